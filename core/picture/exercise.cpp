#include "core/picture/exercise.hpp"

#include "core/base/unicode.hpp"
#include "core/base/words.hpp"
#include "core/picture/typeface.hpp"
#include "core/rules/instructions.hpp"
#include "core/tables/tables.hpp"

namespace mazescope {
namespace {
namespace exercise {

// In points.
constexpr double words_scale = 0.77;
constexpr double code_size = 8.5;
constexpr double code_pitch = 12.5;
constexpr double table_size = 9.5;
constexpr double first_line = 20;  // Of a row, which has to be written in by hand.
constexpr double further_line = 13;
constexpr double column_gap = 22;
constexpr double largest_cell = 38;
constexpr double usual_maze_height = 190;
constexpr double longest_maze_side = 410;
constexpr double ruler_room = 18;

constexpr Step most_rows = 40;

/// Wide enough to read what the question refers to: a cell's name on rings, its cost, or else the rulers.
double smallest_cell(const Maze& maze) {
  if (info(maze.tiling).has_rings) return 19;
  return maze.weights_matter() ? 17 : 9;
}

double height_of(std::size_t lines) { return first_line + further_line * static_cast<double>(lines - 1); }

/// Breaks a queue between its entries.
std::vector<std::string> wrapped(std::string_view queue, double width, const MeasureText& measure) {
  std::vector<std::string> lines(1);
  for (const std::string_view entry : split(queue, ';')) {
    const std::string longer =
        fmt::format("{}{}{}", lines.back(), lines.back().empty() ? "" : "     ", trim(entry));
    if (lines.back().empty() || measure({.text = longer, .size = table_size}) <= width) {
      lines.back() = longer;
    } else {
      lines.emplace_back(trim(entry));
    }
  }
  return lines;
}

}  // namespace exercise
}  // namespace

Exercise::Exercise(std::shared_ptr<const Replay> replay, PrintOptions options)
    : Printout(std::move(options)), replay_(std::move(replay)) {
  const Point extent = Geometry(replay_->maze()).extent();
  const int most_across =
      std::min(longest_exercise_side,
               static_cast<int>(exercise::longest_maze_side / exercise::smallest_cell(replay_->maze())));
  if (std::max(extent.x, extent.y) > most_across + 1)
    throw Error("an exercise has room for such a maze up to {} cells across, and this one is {}", most_across,
                size_text(replay_->maze()));
  if (description_.method.empty())
    throw Error("an exercise needs one of the searches in the list of algorithms");
  if (replay_->steps() == 0) throw Error("this search has no step, so there is nothing to ask");
  // The question has more words above its table than the answers have.
  Scenes scenes;
  fill_rows(add_top(false, scenes));
}

void Exercise::fill_rows(const Rect& area) {
  using namespace exercise;
  StepTable table(*replay_);
  headings_ = table.headings();
  std::vector<std::vector<std::string>> all{headings_};
  for (Step step = 1; step <= std::min(replay_->steps(), most_rows); ++step)
    all.push_back(table.entries(step, StepTable::all_waiting));
  column_starts_ = {0};
  for (std::size_t column = 0; column + 1 < headings_.size(); ++column) {
    double widest = 0;
    for (const auto& entries : all)
      widest = std::max(widest, renderer_.measure({.text = entries[column], .size = table_size}));
    column_starts_.push_back(column_starts_.back() + widest + column_gap);
  }
  double room = area.height() - first_line;
  for (const auto& entries : all | std::views::drop(1)) {
    std::vector<std::string> lines =
        wrapped(entries.back(), area.width() - column_starts_.back(), renderer_.measure);
    room -= height_of(lines.size());
    if (room < 0) break;
    rows_.push_back({entries, std::move(lines)});
  }
  if (rows_.empty()) throw Error("not even the first step of this search fits on a page");
}

std::string Exercise::question() const {
  const Maze& maze = replay_->maze();
  return fmt::format("{} A cell is named {}({}). Use {}. {}", instructions_for(maze, "S", "G"),
                     maze.floors.count > 1 ? "by its floor and " : "",
                     info(maze.tiling).has_rings ? "ring, place" : "row, column", description_.algorithm,
                     description_.method);
}

std::string Exercise::outcome() const {
  playhead_->seek({Position::last_step});
  return fmt::format("The search has {}. The last is this: {}", counted(replay_->steps(), "step"),
                     plain_text(playhead_->sentence()));
}

Rect Exercise::add_top(bool has_answers, Scenes& scenes) {
  using namespace exercise;
  words_.trim.clear();
  const std::string title = options_.title.empty() ? description_.algorithm + " by hand" : options_.title;
  Rect area = add_heading(has_answers ? title + ": answers" : title, "", !has_answers);
  add_words(has_answers ? outcome() : question(), area, words_scale);

  const std::size_t longest_line =
      count_characters(std::ranges::max(description_.code, {}, count_characters));
  const double code_width = static_cast<double>(longest_line) * code_size * mono_width;
  const double code_height = 12 + code_pitch * static_cast<double>(description_.code.size());
  const Point extent = Geometry(replay_->maze()).extent();
  const double smallest = smallest_cell(replay_->maze());
  const double beside_code = (area.width() - code_width - column_gap - ruler_room) / extent.x;
  const double cell = std::max(smallest, std::min({largest_cell, beside_code, usual_maze_height / extent.y}));
  const Point maze_size = extent * cell + Point{ruler_room, ruler_room};
  scenes.push_back(&paint_maze({area.min, area.min + maze_size}, has_answers));
  const Point code_corner =
      beside_code >= smallest ? Point{area.width() - code_width, 0} : Point{0, maze_size.y};
  add_code(area.min + code_corner + Point{0, 12});
  area.min.y += std::max(maze_size.y, code_corner.y + code_height) + 10;

  const std::string which =
      steps_asked() == replay_->steps() ? "each step" : "each of the first " + counted(steps_asked(), "step");
  const std::string order =
      description_.frontier.empty() || description_.is_robot
          ? ""
          : fmt::format(" List the {} in order, {}.", description_.frontier, description_.frontier_order);
  add_words(has_answers ? fmt::format("The picture shows the search after step {}.", steps_asked())
                        : fmt::format("Fill in a row for {}.{}", which, order),
            area, words_scale);
  return area;
}

const Scene& Exercise::paint_maze(const Rect& area, bool has_answers) {
  const Maze& maze = replay_->maze();
  const Style style{.palette = options_.palette,
                    .scale = 0.62,
                    .search = has_answers,
                    .route = has_answers,
                    .parents = false,
                    .wall_width = options_.wall_width,
                    .smallest_number = 6,
                    .as_vectors = true};
  const Point corner = area.min + ruler_margin(maze, style) + Point{2, 2};
  const Geometry geometry(maze);
  const double cell =
      std::min((area.max.x - corner.x) / geometry.extent().x, (area.max.y - corner.y) / geometry.extent().y);
  const Viewport view = Viewport::whole(geometry, cell, corner);
  playhead_->seek({has_answers ? steps_asked() : 0});
  const Scene& scene = painter_.paint(contents_at(*playhead_, {}, replay_->steps(), {}), view, style);
  if (scene.is_framed) words_.trim.emplace_back(Box{view.plot, options_.palette->frame, 0, 0.8});
  // Rings have no rulers, so each cell is named.
  if (!info(maze.tiling).has_rings || has_answers) return scene;
  maze.for_each_cell([&](Cell at) {
    if (maze.grid.is_open(at) && !maze.has_marker(at))
      words_.trim.emplace_back(
          Caption{view.centre(at), to_string(at), view.room() * 0.3, options_.palette->ink});
  });
  return scene;
}

void Exercise::add_code(Point corner) {
  for (const std::string& line : description_.code) {
    words_.trim.emplace_back(Caption{.at = corner + Point{0, exercise::code_pitch / 2},
                                     .text = line,
                                     .size = exercise::code_size,
                                     .color = options_.palette->ink,
                                     .align = Align::Left,
                                     .is_code = true});
    corner.y += exercise::code_pitch;
  }
}

void Exercise::add_table(Rect area, bool has_answers) {
  using namespace exercise;
  const Color ink = options_.palette->ink;
  const auto add_entry = [&](std::size_t column, std::size_t line, const std::string& text, bool is_heading) {
    const Point at =
        area.min + Point{column_starts_[column], first_line / 2 + further_line * static_cast<double>(line)};
    words_.trim.emplace_back(Caption{at, text, table_size, ink, Align::Left, is_heading});
  };
  const auto end_row = [&](std::size_t lines, Color color) {
    area.min.y += height_of(lines);
    words_.trim.emplace_back(Stroke{{area.min, {area.max.x, area.min.y}}, color, 0.6});
  };
  const Color faint = mix(options_.palette->background, ink, 0.22);
  const double top = area.min.y;
  for (std::size_t column = 0; column < headings_.size(); ++column)
    add_entry(column, 0, headings_[column], true);
  end_row(1, ink);
  for (const auto& [entries, last_entry] : rows_) {
    for (std::size_t column = 0; column + 1 < (has_answers ? entries.size() : 2); ++column)
      add_entry(column, 0, entries[column], false);
    for (std::size_t line = 0; has_answers && line < last_entry.size(); ++line)
      add_entry(entries.size() - 1, line, last_entry[line], false);
    end_row(last_entry.size(), faint);
  }
  for (const double start : column_starts_ | std::views::drop(1)) {
    const double x = area.min.x + start - column_gap / 3;
    words_.trim.emplace_back(Stroke{{{x, top}, {x, area.min.y}}, faint, 0.6});
  }
}

Scenes Exercise::scenes_of(std::size_t number) {
  Scenes scenes;
  add_table(add_top(number == 1, scenes), number == 1);
  scenes.push_back(&words_);
  return scenes;
}

}  // namespace mazescope
