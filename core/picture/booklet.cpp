#include "core/picture/booklet.hpp"

#include <numeric>

#include "core/analysis/design.hpp"
#include "core/analysis/obstacles.hpp"
#include "core/base/words.hpp"
#include "core/picture/detail/puzzle_place.hpp"
#include "core/picture/detail/scene_layers.hpp"
#include "core/picture/paragraph.hpp"
#include "core/picture/still.hpp"
#include "core/rules/instructions.hpp"
#include "core/search/solver.hpp"

namespace mazescope {
namespace {

constexpr std::size_t keys_a_page = 4;
constexpr std::array<std::string_view, 3> level_names{"Easy", "Medium", "Hard"};
constexpr std::string_view usual_instructions = "Find the way from Start to Finish.";

std::string answer_in_words(const Maze& maze, const Answer& answer, const Progress& progress) {
  if (answer.reason) return "There is no route. " + explain_no_path(maze, *answer.reason, progress);
  return fmt::format("{} {}", answer.grouped_text(), cost_noun(maze, answer.cost.value_or(0)));
}

/// In points. The gutter is at least 0.625 in, which printers ask of a book of up to 500 pages. The first
/// page is a right-hand one.
Rect area_in_a_book(Point size, std::size_t page) {
  constexpr double more_at_the_gutter = 16;
  constexpr double room_for_the_number = 14;
  Rect area = area_within_margins(size);
  page % 2 == 0 ? area.min.x += more_at_the_gutter : area.max.x -= more_at_the_gutter;
  area.max.y -= room_for_the_number;
  return area;
}

/// One of `count` equal places, in reading order.
Rect place_among(std::size_t count, std::size_t place, const Rect& area) {
  constexpr double gap = 24;
  const std::size_t across = count > 2 ? 2 : 1;
  const std::size_t down = count / across;
  const std::size_t row = place / across;
  const Point pitch{(area.width() + gap) / static_cast<double>(across),
                    (area.height() + gap) / static_cast<double>(down)};
  const Point corner =
      area.min + Point{pitch.x * static_cast<double>(place % across), pitch.y * static_cast<double>(row)};
  return {corner, corner + pitch - Point{gap, gap}};
}

/// Gives the left end of a line of that type, and takes its room off the top of the area.
Point take_line(Rect& area, double size) {
  const Point left_end = area.min + Point{0, size / 2};
  area.min.y += 1.6 * size;
  return left_end;
}

double size_of_maze_heading(int per_page) { return per_page == 1 ? 17 : 11; }

}  // namespace

double tallness_in_a_book(const Paper& paper, int per_page) {
  Rect place = place_among(per_page, 0, area_in_a_book(paper.size, 0));
  take_line(place, size_of_maze_heading(per_page));
  return (place.height() - 2 * usual_room_for_a_word(place)) / place.width();
}

Booklet::Booklet(std::vector<Maze> mazes, PrintOptions options, BookLayout layout, const Progress& progress)
    : Printout(std::move(options)), layout_(layout) {
  const Rect place = place_among(layout_.per_page, 0, area_within_margins(size_));
  for (Maze& maze : mazes) {
    require_vector_size(maze);
    maze = with_floors_to_suit(maze, place.max - place.min);
  }
  // A lone worksheet lies on its side if that shows a wide maze larger.
  if (const Point extent = Geometry(mazes.at(0)).extent();
      mazes.size() == 1 && layout_ == BookLayout() && extent.x > 1.2 * extent.y)
    size_ = {size_.y, size_.x};
  if (is_a_book()) options_.palette = &grey_palette;
  for (Maze& maze : mazes) {
    Answer answer = solve(maze, {}, progress.quiet());
    const Solutions solutions = is_usual_puzzle(maze) ? solutions_of(maze, progress.quiet()) : Solutions();
    Puzzle puzzle{.answer = answer_in_words(maze, answer, progress.quiet()),
                  .instructions = solutions.is_unique() || maze.is_measured_in_pixels()
                                      ? std::string(usual_instructions) + instructions_for_links(maze)
                                      : instructions_for(maze, "Start", "Finish"),
                  .is_answered_by_its_route = !answer.reason && maze.find == Find::Goal,
                  .difficulty = solutions.difficulty.value_or(std::ssize(answer.path) - 1)};
    puzzle.solved = still_of(std::move(maze), std::move(answer));
    puzzles_.push_back(std::move(puzzle));
  }
  if (is_a_book() && puzzles_.size() >= level_names.size()) assign_levels();
  paginate();
}

/// The easiest third is Easy, wherever it stands in the book.
void Booklet::assign_levels() {
  std::vector<std::size_t> order(puzzles_.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, {}, [&](std::size_t maze) { return puzzles_[maze].difficulty; });
  for (std::size_t rank = 0; rank < order.size(); ++rank)
    puzzles_[order[rank]].level = static_cast<int>(rank * level_names.size() / order.size());
}

void Booklet::paginate() {
  const bool has_sections = puzzles_[0].level && std::ranges::is_sorted(puzzles_, {}, &Puzzle::level);
  if (is_a_book()) leaves_.push_back({Leaf::Title});
  for (std::size_t maze = 0; maze < puzzles_.size(); ++maze) {
    const std::optional<int> level = puzzles_[maze].level;
    if (has_sections && (maze == 0 || level != puzzles_[maze - 1].level))
      leaves_.push_back({Leaf::Section, maze,
                         static_cast<std::size_t>(std::ranges::count(puzzles_, level, &Puzzle::level))});
    if (leaves_.empty() || leaves_.back().kind != Leaf::Puzzles ||
        std::cmp_equal(leaves_.back().count, layout_.per_page))
      leaves_.push_back({Leaf::Puzzles, maze});
    ++leaves_.back().count;
    puzzles_[maze].page = leaves_.size() - 1;
  }
  for (std::size_t first = 0; first < puzzles_.size(); first += keys_a_page)
    leaves_.push_back({Leaf::Answers, first, std::min(keys_a_page, puzzles_.size() - first)});
}

Scenes Booklet::scenes_of(std::size_t number) {
  words_.trim.clear();
  scenes_.clear();
  const Leaf& leaf = leaves_[number];
  const Rect area = is_a_book() ? area_in_a_book(size_, number) : area_within_margins(size_);
  switch (leaf.kind) {
    case Leaf::Title: add_title_page(area); break;
    case Leaf::Section: add_section_page(leaf, area); break;
    case Leaf::Puzzles: add_puzzles(leaf, area); break;
    case Leaf::Answers: add_answers(leaf, area); break;
  }
  if (is_a_book() && leaf.kind != Leaf::Title) {
    const bool is_on_the_right = number % 2 == 0;
    words_.trim.emplace_back(Caption{{is_on_the_right ? area.max.x : area.min.x, area.max.y + 14},
                                     std::to_string(number + 1),
                                     9,
                                     options_.palette->dim,
                                     is_on_the_right ? Align::Right : Align::Left});
  }
  scenes_.push_back(&words_);
  return scenes_;
}

void Booklet::add_title_page(const Rect& area) {
  const Palette& palette = *options_.palette;
  const double middle = area.centre().x;
  const Paragraph title{
      {{options_.title.empty() ? "Mazes" : options_.title, Tone::Strong}}, size_.x / 12, Align::Centre};
  const double foot = area.min.y + 0.4 * area.height();
  title.add({{area.min.x, std::max(foot - title.height(area.width(), renderer_.measure), area.min.y)},
             {area.max.x, foot}},
            palette, renderer_.measure, words_.trim);
  words_.trim.emplace_back(Caption{{middle, foot + 16},
                                   puzzles_.size() == 1
                                       ? "One maze, with its answer"
                                       : fmt::format("{} mazes, with answers", puzzles_.size()),
                                   13,
                                   palette.dim});
  double y = area.min.y + 0.68 * area.height();
  for (std::size_t page = 0; page < leaves_.size(); ++page) {
    const Leaf& leaf = leaves_[page];
    if (leaf.kind != Leaf::Section && !(leaf.kind == Leaf::Answers && leaf.first == 0)) continue;
    const std::string name(leaf.kind == Leaf::Section ? level_names.at(*puzzles_[leaf.first].level)
                                                      : "Answers");
    words_.trim.emplace_back(Caption{{middle - 62, y}, name, 12, palette.ink, Align::Left});
    words_.trim.emplace_back(
        Caption{{middle + 62, y}, std::to_string(page + 1), 12, palette.dim, Align::Right});
    y += 21;
  }
}

void Booklet::add_section_page(const Leaf& leaf, const Rect& area) {
  const Palette& palette = *options_.palette;
  const Puzzle& first = puzzles_[leaf.first];
  const Point at{area.centre().x, area.min.y + 0.36 * area.height()};
  constexpr double dot_size = 22;
  words_.trim.emplace_back(
      Caption{at, std::string(level_names.at(*first.level)), 32, palette.ink, Align::Centre, true});
  add_level(*first.level, at + Point{1.1 * dot_size, 42}, dot_size);
  words_.trim.emplace_back(
      Caption{at + Point{0, 80},
              leaf.count == 1 ? fmt::format("Maze {}", leaf.first + 1)
                              : fmt::format("Mazes {} to {}", leaf.first + 1, leaf.first + leaf.count),
              13, palette.dim});
  if (first.instructions == usual_instructions)
    words_.trim.emplace_back(Caption{at + Point{0, 104}, first.instructions, 11, palette.dim});
}

/// Three dots, of which as many are filled as the level is high. They suit type of that size.
void Booklet::add_level(int level, Point right_end, double size) {
  for (int dot = 0; dot < std::ssize(level_names); ++dot) {
    const Disc ring{right_end - Point{size * (1.9 - 0.8 * dot), 0}, size * 0.26, options_.palette->dim,
                    size * 0.08};
    words_.trim.emplace_back(ring);
    if (dot <= level) words_.trim.emplace_back(Disc{ring.centre, ring.radius, ring.color});
  }
}

void Booklet::add_puzzles(const Leaf& leaf, Rect area) {
  const Palette& palette = *options_.palette;
  const bool is_alone = layout_.per_page == 1;
  const auto name_of = [&](std::size_t maze) {
    return puzzles_.size() == 1 && !is_a_book() ? "Maze" : fmt::format("Maze {}", maze + 1);
  };
  // These need not be said again beside each maze.
  std::string_view stated = usual_instructions;
  if (!is_a_book()) {
    const std::string name = is_alone ? name_of(leaf.first) : "Mazes";
    area = options_.title.empty()
               ? add_heading(name, "", true)
               : add_heading(options_.title, is_alone && puzzles_.size() > 1 ? name : " ", true);
    const std::span<const Puzzle> shown = std::span(puzzles_).subspan(leaf.first, leaf.count);
    const bool are_alike =
        std::cmp_equal(std::ranges::count(shown, shown[0].instructions, &Puzzle::instructions), leaf.count);
    if (are_alike) add_words(shown[0].instructions, area);
    stated = are_alike ? std::string_view(shown[0].instructions) : "";
  }
  for (std::size_t maze = leaf.first; maze < leaf.first + leaf.count; ++maze) {
    const Puzzle& puzzle = puzzles_[maze];
    Rect place = place_among(layout_.per_page, maze - leaf.first, area);
    if (is_a_book() || !is_alone) {
      const double size = size_of_maze_heading(layout_.per_page);
      const Point left_end = take_line(place, size);
      words_.trim.emplace_back(Caption{left_end, name_of(maze), size, palette.ink, Align::Left, true});
      if (puzzle.level) {
        const double small = is_alone ? 10.5 : 8.5;
        add_level(*puzzle.level, {place.max.x, left_end.y}, small);
        words_.trim.emplace_back(Caption{{place.max.x - 2.7 * small, left_end.y},
                                         std::string(level_names.at(*puzzle.level)),
                                         small,
                                         palette.dim,
                                         Align::Right});
      }
    }
    if (puzzle.instructions != stated) add_words(puzzle.instructions, place, is_alone ? 0.85 : 0.64);
    add_maze(maze, place, false, is_alone);
  }
}

void Booklet::add_answers(const Leaf& leaf, Rect area) {
  const Palette& palette = *options_.palette;
  const bool is_alone = puzzles_.size() == 1;
  const std::string heading = is_alone ? "Answer" : "Answers";
  if (is_a_book()) {
    const double size = size_of_maze_heading(1);
    words_.trim.emplace_back(Caption{take_line(area, size), heading, size, palette.ink, Align::Left, true});
  } else {
    area = add_heading(heading, options_.title, false);
  }
  for (std::size_t maze = leaf.first; maze < leaf.first + leaf.count; ++maze) {
    const Puzzle& puzzle = puzzles_[maze];
    Rect place = place_among(is_alone ? 1 : keys_a_page, maze - leaf.first, area);
    std::string words = is_alone ? puzzle.answer : fmt::format("Maze {}: {}", maze + 1, puzzle.answer);
    if (is_a_book())
      words = fmt::format("Maze {}, page {}{}", maze + 1, puzzle.page + 1,
                          puzzle.is_answered_by_its_route ? "" : ". " + puzzle.answer);
    add_words(words, place, is_alone ? 0.92 : 0.72);
    add_maze(maze, place, true, is_alone);
  }
}

void Booklet::add_maze(std::size_t maze, const Rect& area, bool is_key, bool is_alone) {
  const std::unique_ptr<Playhead> playhead = puzzles_[maze].solved->playhead();
  const Color ink = options_.palette->ink;
  PuzzlePlace place = place_puzzle(playhead->maze(), area, is_alone, is_key ? nullptr : renderer_.measure);
  for (Caption& word : place.words) {
    word.color = ink;
    words_.trim.emplace_back(std::move(word));
  }
  const Style style{.palette = options_.palette,
                    .scale = 0.7,
                    .search = false,
                    .route = is_key,
                    .rulers = false,
                    .wall_width = options_.wall_width,
                    .as_vectors = true,
                    .is_puzzle = true};
  const Scene& scene =
      painters_.at(scenes_.size())
          .paint({.maze = playhead->maze(), .playhead = playhead.get(), .route = playhead->route()},
                 place.view, style);
  if (scene.is_framed) words_.trim.emplace_back(Box{place.view.plot, options_.palette->frame, 0, 1});
  scenes_.push_back(&scene);
}

}  // namespace mazescope
