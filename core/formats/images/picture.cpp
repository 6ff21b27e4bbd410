#include "core/formats/images/picture.hpp"

#include "core/base/words.hpp"
#include "core/formats/meanings/infer.hpp"
#include "core/formats/writer.hpp"
#include "core/picture/viewport.hpp"
#include "core/scan/scan.hpp"

namespace mazescope {
namespace {

std::string pixel_name(Point point) { return fmt::format("{},{}", std::floor(point.x), std::floor(point.y)); }

void require_within(const Scan& scan, const ReadOptions& options) {
  const Rect picture{{}, scan.size()};
  for (const std::optional<Point>& end : {options.start_at, options.goal_at}) {
    if (end && !picture.contains(*end))
      throw Error("{} is outside the picture, which is {} wide and {} high", pixel_name(*end), picture.max.x,
                  picture.max.y);
  }
  if (!options.crop) return;
  const Rect crop{picture.clamped(options.crop->min), picture.clamped(options.crop->max)};
  if (std::min(crop.width(), crop.height()) < 1)
    throw Error("the crop holds nothing of the picture, which is {} wide and {} high", picture.max.x,
                picture.max.y);
  for (const std::optional<Point>& end : {options.start_at, options.goal_at}) {
    if (end && !crop.contains(*end)) throw Error("{} is outside the crop", pixel_name(*end));
  }
}

/// For a maze that was read without them.
void place_given_ends(Maze& maze, const Scan& scan, const ReadOptions& options) {
  for (const auto& [end, markers] :
       {std::pair(options.start_at, &maze.starts), {options.goal_at, &maze.goals}}) {
    if (const std::optional<Cell> cell = end ? nearest_floor(maze, scan.place_of, *end) : std::nullopt)
      *markers = {*cell};
  }
  if (options.start_at || options.goal_at) tidy_features(maze);
}

Import import_own_puzzle(std::string_view note, Scan& scan, ReadOptions options, const Progress& progress) {
  options.start_at = options.goal_at = std::nullopt;
  const std::size_t line_end = std::min(note.find('\n'), note.size());
  const std::vector<std::string_view> words = split_words(note.substr(0, line_end));
  const std::string_view file = trim(note.substr(line_end));
  if (words.size() != 7 || !file.starts_with("mazescope "))
    throw Error("the maze that this PNG carries is damaged");
  const auto number = [&](std::size_t word) {
    return real_number(words[word], "the place of the maze that this PNG carries", 0, longest_side);
  };
  Import import = import_maze(file, options, progress);
  import.is_native = false;
  const auto count = [&](std::size_t word) { return static_cast<int>(number(word)); };
  const Floors stored = import.maze.floors;
  const Floors drawn{stored.count, std::clamp(count(4), 1, stored.count), {count(5), count(6)}};
  const Cell size = import.maze.grid.size();
  const Viewport view = Viewport::whole(Geometry(import.maze), number(3), {number(1), number(2)});
  const bool has_walls_as_cells = options.blocks && !read_maze(file).is_of_blocks();
  scan.place_of = [=](Cell cell) {
    return has_walls_as_cells ? view.to_pixels({cell.col / 2.0, cell.row / 2.0})
                              : view.centre(stored.place_among(drawn, cell, size));
  };
  scan.corridor_width = view.room();
  return import;
}

/// Whether the options leave the maze a plain walk, which alone has a length in pixels.
bool asks_for_a_walk(const ReadOptions& options) {
  Maze maze = corner_to_corner({});
  apply_options({.rule = options.rule,
                 .count = options.count,
                 .find = options.find,
                 .breaks = options.breaks,
                 .turn_cost = options.turn_cost,
                 .collect = options.collect},
                maze);
  return maze == corner_to_corner({}) && !options.conventions;
}

/// Those that the picture, or a place in it, must supply.
struct NeededEnds {
  bool start;
  bool goal;
};

NeededEnds ends_needed_by(const ReadOptions& options) {
  const Conventions::Markers markers = options.conventions.value_or(Conventions()).markers;
  const Find find = options.find.value_or(Find::Goal);
  return {!options.start && markers != Conventions::Markers::Corners && find != Find::Regions,
          options.goals.empty() && markers == Conventions::Markers::AsGiven && find == Find::Goal};
}

std::optional<Question> question_about(const ScannedMaze& scanned, const ReadOptions& options,
                                       bool lacks_start, bool lacks_goal) {
  using enum Question::Kind;
  switch (scanned.doubt) {
    case ScannedMaze::Doubt::None:
    case ScannedMaze::Doubt::Ends:
      if (!lacks_start && !lacks_goal) return std::nullopt;
      return Question{EndsInPicture,
                      fmt::format("where {}? {}",
                                  lacks_start && lacks_goal ? "are the start and the goal"
                                  : lacks_start             ? "is the start"
                                                            : "is the goal",
                                  (lacks_start && options.start_at) || (lacks_goal && options.goal_at)
                                      ? "There is no floor near the place that was given."
                                      : "The picture has no two gaps or markers that are clearly its ends.")};
    case ScannedMaze::Doubt::NoRoute:
      return Question{EndsInPicture,
                      "where are the start and the goal? No way was found between these two, though "
                      "the picture may hide a narrow one."};
    case ScannedMaze::Doubt::FaintWalls:
      return Question{WallsInPicture,
                      "which strokes are walls? The route depends on whether the pale ones count."};
    case ScannedMaze::Doubt::NoMaze:
      return Question{MazeInPicture, "where is the maze? No walls with corridors between them were found."};
  }
  past_last_case();
}

void describe_reading(const ScannedMaze& scanned, const ReadOptions& options, NeededEnds needs,
                      Import& import) {
  const Maze& maze = import.maze;
  const std::string_view walls = scanned.has_light_walls ? "light" : "dark";
  if (maze.backdrop) {
    import.guesses.emplace_back(fmt::format(
        "{} is wall, and there is no grid, so the answer is the route's length in pixels", walls));
  } else {
    import.guesses.emplace_back(
        fmt::format("{} is wall, on a grid of {} x {}", walls, maze.grid.rows(), maze.grid.cols()));
  }
  if (scanned.has_thin_walls)
    import.guesses.push_back(options.blocks
                                 ? Guess(std::string(walls_became_cells))
                                 : Guess(std::string(distances_count_rooms), Remedy::ReadAsBlocks));
  if (import.question) return;
  // Only the ends that were found, or moved to the floor.
  std::vector<std::string> ends;
  for (const auto& [word, markers, is_told] :
       {std::tuple("start", &maze.starts, needs.start), {"goal", &maze.goals, needs.goal}}) {
    if (is_told)
      ends.push_back(fmt::format(
          "the {} is {}", word,
          maze.backdrop ? "at " + pixel_name(scanned.place_of(markers->at(0))) : to_string(markers->at(0))));
  }
  const bool has_found_one = (needs.start && !options.start_at) || (needs.goal && !options.goal_at);
  if (!ends.empty())
    import.guesses.emplace_back(join(ends, " and ") + (has_found_one && !scanned.reason_for_ends.empty()
                                                           ? fmt::format(" ({})", scanned.reason_for_ends)
                                                           : ""));
}

/// An option that names the cell of one end may mean what was found to be the other.
void face_away_from_given_cell(Maze& maze, const ReadOptions& options) {
  if (maze.starts.size() != 1 || maze.goals.size() != 1) return;
  const auto is_at = [](Cell given, Cell found) { return CellRange::of(found).steps_from(given) <= 1; };
  if ((options.start && is_at(*options.start, maze.goals[0]) && !options.goal_at) ||
      (!options.goals.empty() && is_at(options.goals[0], maze.starts[0]) && !options.start_at))
    std::swap(maze.starts, maze.goals);
}

Import import_by_scan(Scan& scan, const ReadOptions& options, const Progress& progress) {
  const NeededEnds needs = ends_needed_by(options);
  const bool names_cells = options.start || !options.goals.empty() || !options.added_starts.empty();
  const bool needs_grid = names_cells || !asks_for_a_walk(options);
  const ScannedMaze scanned = scan_maze(scan.image,
                                        {.start = options.start_at,
                                         .goal = options.goal_at,
                                         .crop = options.crop,
                                         .zoom = scan.zoom,
                                         .has_light_walls = are_walls_light(options),
                                         .threshold = options.threshold,
                                         .as_blocks = options.blocks,
                                         .needs_grid = needs_grid,
                                         .needs_ends = needs.start && needs.goal},
                                        progress);
  scan.place_of = scanned.place_of;
  scan.corridor_width = scanned.corridor_width;
  scan.has_light_walls = scanned.has_light_walls;
  Import import{.maze = scanned.maze};
  Maze& maze = import.maze;
  const bool has_maze = scanned.doubt != ScannedMaze::Doubt::NoMaze;
  if (has_maze && !maze.backdrop) {
    face_away_from_given_cell(maze, options);
    apply_options(options, maze);
  }
  import.question =
      question_about(scanned, options, needs.start && maze.starts.empty(), needs.goal && maze.goals.empty());
  if (has_maze && maze.backdrop && needs_grid)
    import.question =
        names_cells ? Question{Question::Kind::EndsInPicture,
                               "where are the start and the goal? The picture has no grid, and so no rows "
                               "and columns."}
                    : Question{Question::Kind::GridInPicture,
                               "is each pixel a cell? The picture has no grid, so it can only be walked."};
  if (has_maze) describe_reading(scanned, options, needs, import);
  return import;
}

}  // namespace

std::vector<std::vector<Point>> Scan::lines_along(const Maze& maze, std::span<const Cell> route) const {
  if (route.empty()) return {};
  if (maze.is_measured_in_pixels()) {
    std::vector<Point> line = maze.backdrop->smoothed(route);
    for (Point& point : line) point = maze.backdrop->area.min + point * maze.backdrop->cell_size();
    return {std::move(line)};
  }
  std::vector<std::vector<Point>> lines;
  for (std::size_t i = 0; i < route.size(); ++i) {
    if (i == 0 || maze.links.between(route[i - 1], route[i]) != nullptr) lines.emplace_back();
    lines.back().push_back(place_of(route[i]));
  }
  return lines;
}

std::string puzzle_note(Maze maze, const Floors& drawn, Point origin, double cell_size) {
  maze.lesson = {};
  return fmt::format("place {} {} {} {} {} {}\n{}", origin.x, origin.y, cell_size, drawn.across,
                     drawn.gap.row, drawn.gap.col, write_maze(maze, format_named("maze")));
}

Import import_picture(Pixels pixels, const ReadOptions& options, const Progress& progress) {
  const bool takes_note = !pixels.puzzle_note.empty() && !options.pixels && !options.threshold &&
                          !options.crop && !are_walls_light(options);
  const bool is_literal = !takes_note && is_literal_picture(pixels, options);
  const auto scan = std::make_shared<Scan>(Scan{std::move(pixels.image), options.picture_zoom});
  require_within(*scan, options);
  Import import = takes_note   ? import_own_puzzle(pixels.puzzle_note, *scan, options, progress)
                  : is_literal ? import_literal_picture(pixels.marker_note, *scan, options, progress)
                               : import_by_scan(*scan, options, progress);
  if (takes_note || is_literal) place_given_ends(import.maze, *scan, options);
  import.format = pixels.format;
  import.scan = scan;
  return import;
}

}  // namespace mazescope
