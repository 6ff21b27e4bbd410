#include "tests/support/mazes.hpp"

#include "core/base/table.hpp"
#include "core/generate/noise.hpp"
#include "core/rules/combinations.hpp"
#include "core/trace/search_replay.hpp"

namespace mazescope {

Maze random_maze(Random& random, int longest) {
  const int rows = random.between(1, longest);
  const int cols = random.between(2, longest);
  Maze maze{.grid = random_walls(rows, cols, random.below(5) * 0.09, random),
            .rule = random.pick(plain_rules).value};
  maze.count = random.chance(0.6) ? Count::Steps : random.pick(plain_counts).value;
  const auto any_cell = [&] { return Cell{random.below(rows), random.below(cols)}; };
  for (int left = random.chance(0.3) ? rows * cols / 2 : 0; left > 0; --left) {
    const Cell cell = any_cell();
    maze.grid.set(cell, random.between(1, heaviest));
  }
  maze.starts = {any_cell()};
  maze.grid.set(maze.starts[0], plain_floor);
  for (int left = random.chance(0.7) ? 1 : 3; left > 0 || maze.goals.empty(); --left) {
    const Cell goal = any_cell();
    if (maze.has_marker(goal)) continue;
    maze.goals.push_back(goal);
    maze.grid.set(goal, plain_floor);
  }
  std::ranges::sort(maze.goals);
  return maze;
}

Maze random_level(Random& random) {
  for (;;) {
    Maze maze = random_maze(random, 7);
    const auto any_cell = [&] {
      return Cell{random.below(maze.grid.rows()), random.below(maze.grid.cols())};
    };
    if (maze.rule == Rule::Octile) maze.rule = random.chance(0.4) ? Rule::Knight : Rule::Walk;
    if (random.chance(0.2)) maze.count = random.pick(counts).value;
    if (random.chance(0.2)) maze.find = random.pick(finds).value;
    if (random.chance(0.25)) maze.breaks = random.between(1, 3);
    if (random.chance(0.2)) maze.turn_cost = random.between(1, 5);
    if (const Cell start = any_cell(); random.chance(0.3) && !maze.has_marker(start))
      maze.starts.push_back(start);
    maze.collect = random.chance(0.2);
    if (maze.collect && random.chance(0.4)) maze.goals.clear();
    using enum FeatureKind;
    for (const FeatureKind kind : {Ice, Arrow, Key, Door, Portal, Fire}) {
      for (int left = random.chance(0.4) ? (kind == Ice ? 12 : kind == Fire ? 1 : 4) : 0; left > 0; --left) {
        const std::map<FeatureKind, int> values{{Arrow, random.below(4)},
                                                {Key, 'a' + random.below(3)},
                                                {Door, 'a' + random.below(3)},
                                                {Portal, left % 2}};
        if (const Cell cell = any_cell(); maze.grid.at(cell) == plain_floor)
          maze.features.set(maze.grid, cell, {kind, values.contains(kind) ? values.at(kind) : 0});
      }
    }
    tidy_features(maze);
    if (objection_to(maze).empty()) return maze;
  }
}

Maze random_tiled_maze(Random& random, Tiling tiling, double solid) {
  Maze maze = blank_maze(tiling, random.between(2, 7), random.between(2, 11));
  std::vector<Cell> cells;
  maze.for_each_cell([&](Cell cell) { cells.push_back(cell); });
  random.shuffle(cells);
  maze.starts = {cells[0]};
  maze.goals = {cells[1]};
  for (const Cell cell : std::span(cells).subspan(2)) {
    if (!random.chance(solid)) continue;
    maze.grid.set(cell, wall);
    if (random.chance(0.5)) maze.walls.set_digit(maze.grid.size(), cell, ThinWalls::outside);
  }
  const double closed = tiling == Tiling::Triangle ? 0.07 : 0.2;
  for (const Cell cell : cells) {
    for (const CellSide& side : maze.sides(cell)) {
      if (maze.grid.is_open(cell) && maze.grid.is_open(side.beyond) && random.chance(closed))
        maze.set_wall(side, true);
    }
  }
  return maze.walls.empty() ? random_tiled_maze(random, tiling, solid) : maze;
}

std::vector<Algorithm> searches() {
  std::vector<Algorithm> found(algorithms().begin(), algorithms().end());
  std::erase_if(found, [](const Algorithm& algorithm) { return algorithm.script != nullptr; });
  return found;
}

const Generator& kind_named(std::string_view name) { return named(generators(), name, "generator"); }

Maze maze_of(std::string_view text, Rule rule) { return read_maze(text, {.rule = rule}); }
PaneSet search_of(const Maze& maze) { return {.panes = {replay_of(std::make_shared<const Trace>(maze))}}; }

std::string ascii(const Maze& maze) { return write_maze(maze, format_named("ascii")); }

ReadOptions wall_is(std::string_view symbols) {
  ReadOptions options;
  options.assign(symbols, Meaning::Wall);
  return options;
}

Maze read_blocks(std::string_view text, ReadOptions options) {
  options.blocks = true;
  return read_maze(text, options);
}

std::string read_as_ascii(std::string_view text, const ReadOptions& options) {
  try {
    return ascii(read_maze(text, options));
  } catch (const Error& error) {
    return error.what();
  }
}

std::optional<Question::Kind> question_of(std::string_view text, const ReadOptions& options) {
  const std::optional<Question> question = import_maze(text, options).question;
  return question ? std::optional(question->kind) : std::nullopt;
}

std::string guesses_of(std::string_view text, const ReadOptions& options) {
  std::string all;
  for (const Guess& guess : import_maze(text, options).guesses) all += (all.empty() ? "" : "; ") + guess.text;
  return all;
}

std::string error_of(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace mazescope
