#include "core/picture/booklet.hpp"

#include "core/analysis/obstacles.hpp"
#include "core/picture/detail/figure_parts.hpp"
#include "core/picture/detail/scene_layers.hpp"
#include "core/picture/still.hpp"
#include "core/search/solver.hpp"

namespace mazescope {
namespace {

// In points.
constexpr double page_margin = 42;
constexpr double heading_size = 22;
constexpr double name_line_width = 170;

std::string answer_in_words(const Maze& maze, const Answer& answer, const Progress& progress) {
  if (answer.reason) return "There is no route. " + explain_no_path(maze, *answer.reason, progress);
  return fmt::format("{} {}", answer.grouped_text(), cost_noun(maze, answer.cost.value_or(0)));
}

}  // namespace

Booklet::Booklet(std::vector<Maze> mazes, BookletOptions options, const Progress& progress)
    : options_(std::move(options)), size_(options_.paper->size), renderer_(options_.find_font) {
  renderer_.require_fonts_for(options_.title);
  // A lone worksheet lies on its side if that shows a wide maze larger.
  if (const Point extent = Geometry(mazes.at(0)).extent(); mazes.size() == 1 && extent.x > 1.2 * extent.y)
    size_ = {size_.y, size_.x};
  for (Maze& maze : mazes) {
    require_vector_size(maze);
    Answer answer = solve(maze, {}, progress.quiet());
    std::string words = answer_in_words(maze, answer, progress.quiet());
    puzzles_.push_back({still_of(std::move(maze), std::move(answer)), std::move(words)});
  }
}

std::size_t Booklet::pages() const {
  return puzzles_.size() + (puzzles_.size() + keys_a_page - 1) / keys_a_page;
}

Page Booklet::page(double zoom) const {
  return {static_cast<int>(std::lround(size_.x * zoom)), static_cast<int>(std::lround(size_.y * zoom)),
          options_.palette->background, true, zoom};
}

std::vector<Color> Booklet::rasterise(std::size_t number, double zoom) {
  return renderer_.rasterise(scenes_of(number), page(zoom));
}

void Booklet::write(std::ostream& out, const Progress& progress) {
  renderer_.write(
      out, pages(), [&](std::size_t number) { return scenes_of(number); }, page(1), FileKind::Pdf, progress);
}

Rect Booklet::add_heading(const std::string& heading, const std::string& subheading, bool has_name_line) {
  const Color ink = ink_on(options_.palette->background);
  const Color faint = options_.palette->dim;
  Rect rest = Rect{{}, size_}.grown(-page_margin);
  const auto add_text = [&](const std::string& text, double size, double room, bool is_heading) {
    // A long title shrinks to fit. Bold text is a little wider than was measured.
    const double fitting = size * std::min(room / (1.06 * renderer_.measure(text, size) + 1), 1.0);
    words_.trim.emplace_back(Caption{rest.min + Point{0, size / 2}, text, fitting, is_heading ? ink : faint,
                                     Align::Left, is_heading});
    rest.min.y += size * 1.45;
  };
  const bool has_two_lines = !subheading.empty();
  const double beside_name = rest.width() - (has_name_line ? name_line_width + 50 : 0);
  add_text(heading, heading_size, has_two_lines ? rest.width() : beside_name, true);
  if (has_two_lines) add_text(subheading, 13, beside_name, false);
  if (has_name_line) {
    const Point end{rest.max.x, rest.min.y - (has_two_lines ? 7 : 13)};
    words_.trim.emplace_back(Caption{end - Point{name_line_width + 6, 4}, "Name", 11, faint, Align::Right});
    words_.trim.emplace_back(Stroke{{end - Point{name_line_width, 0}, end}, faint, 0.6});
  }
  rest.min.y += 8;
  return rest;
}

void Booklet::add_words(const std::string& text, Rect& area) {
  area.min.y = 8 + add_paragraph(text, {.palette = options_.palette, .scale = 0.92}, area.min, area.width(),
                                 renderer_.measure, words_.trim);
}

const Scene* Booklet::paint_maze(std::size_t maze, const Rect& area, bool is_key) {
  const std::unique_ptr<Playhead> playhead = puzzles_[maze].solved->playhead();
  const Geometry geometry(playhead->maze());
  const Point extent = geometry.extent();
  const auto view_within = [&](const Rect& room) {
    const double cell = std::min({room.width() / extent.x, room.height() / extent.y, 72.0});
    return Viewport::whole(geometry, cell, room.centre() - extent * (cell / 2));
  };
  const Viewport view =
      view_within(area.grown(playhead->maze().is_of_blocks() ? 0 : -puzzle_margin(view_within(area))));
  const Style style{.palette = options_.palette,
                    .scale = 0.7,
                    .search = false,
                    .route = is_key,
                    .rulers = false,
                    .wall_width = options_.wall_width,
                    .as_vectors = true,
                    .is_puzzle = true};
  const Scene& scene = painters_[maze % keys_a_page].paint(
      {.maze = playhead->maze(), .playhead = playhead.get(), .route = playhead->route()}, view, style);
  if (scene.is_framed) words_.trim.emplace_back(Box{view.plot, options_.palette->frame, 0, 1});
  return &scene;
}

Scenes Booklet::scenes_of(std::size_t number) {
  words_.trim.clear();
  const std::size_t count = puzzles_.size();
  if (number < count) {
    const std::string numbered = count == 1 ? "Maze" : fmt::format("Maze {}", number + 1);
    Rect area = options_.title.empty() ? add_heading(numbered, "", true)
                                       : add_heading(options_.title, count == 1 ? " " : numbered, true);
    add_words(printed_instructions(puzzles_[number].solved->maze()), area);
    return {paint_maze(number, area, false), &words_};
  }
  Rect area = add_heading(count == 1 ? "Answer" : "Answers", options_.title, false);
  if (count == 1) {
    add_words(puzzles_[0].answer, area);
    return {paint_maze(0, area, true), &words_};
  }
  Scenes scenes;
  const Point quarter = Point{area.width() + 14, area.height() + 14} * 0.5;
  for (std::size_t place = 0, maze = (number - count) * keys_a_page; place < keys_a_page && maze < count;
       ++place, ++maze) {
    const Point corner = area.min + Point{place % 2 == 0 ? 0 : quarter.x, place < 2 ? 0 : quarter.y};
    words_.trim.emplace_back(Caption{corner + Point{0, 8}, std::to_string(maze + 1), 12,
                                     ink_on(options_.palette->background), Align::Left, true});
    words_.trim.emplace_back(
        Caption{corner + Point{30, 8.7}, puzzles_[maze].answer, 10, options_.palette->dim, Align::Left});
    scenes.push_back(paint_maze(maze, {corner + Point{0, 18}, corner + quarter - Point{14, 14}}, true));
  }
  scenes.push_back(&words_);
  return scenes;
}

}  // namespace mazescope
