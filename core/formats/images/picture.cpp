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
  if (options.crop && std::min(picture.clamped(options.crop->max).x - options.crop->min.x,
                               picture.clamped(options.crop->max).y - options.crop->min.y) < 1)
    throw Error("the crop is outside the picture, which is {} wide and {} high", picture.max.x,
                picture.max.y);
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

Import import_own_puzzle(std::string_view note, Scan& scan, const ReadOptions& options,
                         const Progress& progress) {
  const std::size_t line_end = std::min(note.find('\n'), note.size());
  const std::vector<std::string_view> words = split_words(note.substr(0, line_end));
  const std::string_view file = trim(note.substr(line_end));
  if (words.size() != 4 || !file.starts_with("mazescope "))
    throw Error("the maze that this PNG carries is damaged");
  const auto number = [&](std::size_t word) {
    return real_number(words[word], "the place of the maze that this PNG carries", 0, longest_side);
  };
  Import import = import_maze(file, options, progress);
  import.is_native = false;
  const Viewport view = Viewport::whole(Geometry(import.maze), number(3), {number(1), number(2)});
  const bool has_walls_as_cells = options.blocks && !read_maze(file).is_of_blocks();
  scan.place_of = [=](Cell cell) {
    return has_walls_as_cells ? view.to_pixels({cell.col / 2.0, cell.row / 2.0}) : view.centre(cell);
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

std::optional<Question> question_about(const ScannedMaze& scanned, bool lacks_start, bool lacks_goal) {
  using enum Question::Kind;
  switch (scanned.doubt) {
    case ScannedMaze::Doubt::None:
    case ScannedMaze::Doubt::Ends:
      if (!lacks_start && !lacks_goal) return std::nullopt;
      return Question{
          EndsInPicture,
          fmt::format("where {}? The picture has no two gaps or markers that are clearly its ends.",
                      lacks_start && lacks_goal ? "are the start and the goal"
                      : lacks_start             ? "is the start"
                                                : "is the goal")};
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

void describe_reading(const ScannedMaze& scanned, const ReadOptions& options, Import& import) {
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
  if (import.question || maze.starts.empty() || maze.goals.empty() || maze.find == Find::Regions) return;
  const auto name = [&](Cell cell) {
    return maze.backdrop ? "at " + pixel_name(scanned.place_of(cell)) : to_string(cell);
  };
  const bool has_found_one =
      (!options.start && !options.start_at) || (options.goals.empty() && !options.goal_at);
  if (has_found_one || options.start_at || options.goal_at)
    import.guesses.emplace_back(fmt::format(
        "the start is {} and the goal is {}{}", name(maze.starts[0]), name(maze.goals[0]),
        has_found_one && !scanned.reason_for_ends.empty() ? fmt::format(" ({})", scanned.reason_for_ends)
                                                          : ""));
}

Import import_by_scan(Scan& scan, const ReadOptions& options, const Progress& progress) {
  const Conventions::Markers markers = options.conventions.value_or(Conventions()).markers;
  const Find find = options.find.value_or(Find::Goal);
  const bool needs_start =
      !options.start && markers != Conventions::Markers::Corners && find != Find::Regions;
  const bool needs_goal =
      options.goals.empty() && markers == Conventions::Markers::AsGiven && find == Find::Goal;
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
                                         .needs_ends = needs_start && needs_goal},
                                        progress);
  scan.place_of = scanned.place_of;
  scan.corridor_width = scanned.corridor_width;
  scan.has_light_walls = scanned.has_light_walls;
  Import import{.maze = scanned.maze};
  Maze& maze = import.maze;
  const bool has_maze = scanned.doubt != ScannedMaze::Doubt::NoMaze;
  if (has_maze && !maze.backdrop) apply_options(options, maze);
  import.question =
      question_about(scanned, needs_start && maze.starts.empty(), needs_goal && maze.goals.empty());
  if (has_maze && maze.backdrop && needs_grid)
    import.question = {
        Question::Kind::GridInPicture,
        names_cells ? "where are the start and the goal? The picture has no grid, and so no rows and columns."
                    : "is each pixel a cell? The picture has no grid, so it can only be walked."};
  if (has_maze) describe_reading(scanned, options, import);
  return import;
}

}  // namespace

std::vector<Point> Scan::line_along(const Maze& maze, std::span<const Cell> route) const {
  std::vector<Point> line;
  if (!maze.is_measured_in_pixels()) {
    std::ranges::transform(route, std::back_inserter(line), place_of);
    return line;
  }
  line = maze.backdrop->smoothed(route);
  for (Point& point : line) point = maze.backdrop->area.min + point * maze.backdrop->cell_size();
  return line;
}

std::string puzzle_note(Maze maze, Point origin, double cell_size) {
  maze.lesson = {};
  return fmt::format("place {} {} {}\n{}", origin.x, origin.y, cell_size,
                     write_maze(maze, format_named("maze")));
}

Import import_picture(Pixels pixels, const ReadOptions& options, const Progress& progress) {
  const auto scan = std::make_shared<Scan>(Scan{.zoom = options.picture_zoom});
  const bool is_literal = is_literal_picture(pixels, options);
  const bool takes_note = !pixels.puzzle_note.empty() && !options.pixels && !options.threshold &&
                          !options.crop && !are_walls_light(options);
  Import import = is_literal && !takes_note ? import_literal_picture(pixels, options, progress) : Import();
  scan->image = std::move(pixels.image);
  require_within(*scan, options);
  if (takes_note) {
    import = import_own_puzzle(pixels.puzzle_note, *scan, options, progress);
  } else if (is_literal) {
    scan->place_of = [zoom = scan->zoom](Cell cell) {
      return Point{cell.col + 0.5, cell.row + 0.5} * (1 / zoom);
    };
    scan->has_light_walls = are_walls_light(options).value_or(false);
  } else {
    import = import_by_scan(*scan, options, progress);
  }
  if (takes_note || is_literal) place_given_ends(import.maze, *scan, options);
  import.format = pixels.format;
  import.scan = scan;
  return import;
}

}  // namespace mazescope
