// From a judge's case to a maze, and back.
#include "core/problems/input.hpp"

namespace mazescope {
namespace {

/// A shortest route enters no more walls than this.
int useful_breaks(Cell size) { return std::max(size.row + size.col - 3, 0); }

Maze maze_within(const JudgeProblem& problem, const JudgeCase& given, int ring) {
  const Cell shift{ring, ring};
  const Cell size = given.size() + shift * 2;
  Maze maze{
      .grid = Grid(size.row, size.col),
      .rule = problem.rule,
      .count = problem.count,
      .find = problem.find,
      .breaks = problem.gives_breaks() ? std::min(given.breaks, useful_breaks(size)) : problem.breaks.most,
      .turn_cost = problem.turn_cost,
      .collect = problem.collect,
      .origin = Cell{problem.first_index, problem.first_index} - shift};
  std::vector<Weight> weights(given.size().col);
  for (int row = 0; row < given.size().row; ++row) {
    const std::string& symbols = given.rows[row];
    std::ranges::transform(symbols, weights.begin(), [](char symbol) -> Weight {
      return symbol == JudgeCase::wall ? wall : symbol >= '2' && symbol <= '9' ? symbol - '0' : plain_floor;
    });
    maze.grid.write(Cell{row, 0} + shift, weights);
    for (int col = 0; col < given.size().col; ++col) {
      const char symbol = symbols[col];
      if ((symbol == JudgeCase::wall ? JudgeCase::floor : symbol) == JudgeCase::floor) continue;
      const Cell cell = Cell{row, col} + shift;
      if (symbol == JudgeCase::start) maze.starts.push_back(cell);
      if (symbol == JudgeCase::goal) maze.goals.push_back(cell);
      if (symbol == JudgeCase::fire) maze.features.set(maze.grid, cell, {FeatureKind::Fire});
      if (symbol >= 'a') maze.features.set(maze.grid, cell, {FeatureKind::Key, symbol});
      if (symbol >= 'A' && symbol <= 'Z')
        maze.features.set(maze.grid, cell, {FeatureKind::Door, symbol + 'a' - 'A'});
    }
  }
  if (problem.symbols.start == problem.symbols.goal && !maze.starts.empty() && !maze.goals.empty() &&
      maze.goals[0] < maze.starts[0])
    std::swap(maze.starts[0], maze.goals[0]);
  switch (problem.markers) {
    case MarkerPlaces::InGrid: break;
    case MarkerPlaces::Corners:
      maze.starts = {Cell()};
      maze.goals = {maze.grid.last_cell()};
      break;
    case MarkerPlaces::Pairs:
    case MarkerPlaces::Entrance:
      maze.starts = {given.places[0]};
      maze.goals = given.places.size() > 1 ? std::vector{given.places[1]} : border_exits(maze);
      break;
    case MarkerPlaces::OffGrid:
      if (ring > 0) maze.goals = border_cells(size.row, size.col);
      break;
  }
  return maze;
}

bool has_ring(const Maze& maze) {
  const Cell last = maze.grid.last_cell();
  std::vector<Cell> goals = maze.goals;
  std::ranges::sort(goals);
  const auto is_in_ring = [&](Cell cell) {
    const bool is_corner = cell.row % last.row == 0 && cell.col % last.col == 0;
    return is_corner || (maze.grid.is_open(cell) && std::ranges::binary_search(goals, cell));
  };
  return last.row > 1 && last.col > 1 &&
         std::ranges::all_of(border_cells(last.row + 1, last.col + 1), is_in_ring);
}

char symbol_for(const JudgeProblem& problem, Feature feature) {
  const auto letter = static_cast<std::size_t>(feature.letter() - 'a');
  if (feature.kind == FeatureKind::Fire && !problem.symbols.fire.empty()) return JudgeCase::fire;
  if (feature.kind == FeatureKind::Key && letter < problem.symbols.keys.size()) return feature.letter();
  if (feature.kind == FeatureKind::Door && letter < problem.symbols.doors.size())
    return static_cast<char>('A' + letter);
  throw Error("{} has no {}", problem.short_title(), describe(feature));
}

}  // namespace

Maze maze_of(const JudgeProblem& problem, const JudgeCase& given) {
  return maze_within(problem, given, problem.markers == MarkerPlaces::OffGrid ? 1 : 0);
}

Maze maze_without_ring(const JudgeProblem& problem, const JudgeCase& given) {
  return maze_within(problem, given, 0);
}

void require_no_links(const JudgeProblem& problem, const Maze& maze) {
  if (!maze.links.empty()) throw Error("{} has no {}", problem.short_title(), maze.links.plural_name());
}

JudgeCase case_of(const JudgeProblem& problem, const Maze& maze) {
  require_no_links(problem, maze);
  if (!maze.is_of_blocks())
    throw Error("{} has square blocks, and this maze has {}", problem.short_title(), walls_phrase(maze));
  const JudgeSymbols& symbols = problem.symbols;
  const int ring = problem.markers == MarkerPlaces::OffGrid && has_ring(maze) ? 1 : 0;
  if (problem.markers == MarkerPlaces::OffGrid && ring == 0 && maze.origin.row < 0)
    throw Error("the ring of goals, which stands for the outside, is broken");
  const CellRange inner{{ring, ring}, maze.grid.cells().end - Cell{ring, ring}};
  JudgeCase given{std::vector(inner.rows(), std::string(inner.cols(), JudgeCase::floor))};
  inner.for_each([&](Cell cell) {
    const Weight weight = maze.grid.at(cell);
    if (weight == plain_floor) return;
    if ((weight == wall ? symbols.wall : symbols.weights).empty())
      throw Error("{} has no {}", problem.short_title(), weight == wall ? "walls" : "costs");
    given[cell - inner.first] = weight == wall ? JudgeCase::wall : static_cast<char>('0' + weight);
  });
  maze.features.for_each(
      inner, [&](Cell cell, Feature feature) { given[cell - inner.first] = symbol_for(problem, feature); });
  const auto mark = [&](const std::vector<Cell>& markers, std::string_view spelling, char symbol) {
    for (const Cell cell : markers) {
      if (spelling.empty() || !inner.contains(cell)) continue;
      char& held = given[cell - inner.first];
      if (held != JudgeCase::floor && held != symbol)
        throw Error("in {}, a marker stands alone on floor, unlike that at {}", problem.short_title(),
                    maze.name_of(cell));
      held = symbol;
    }
  };
  mark(maze.starts, symbols.start, JudgeCase::start);
  mark(maze.goals, symbols.goal, JudgeCase::goal);
  if (const int places = problem.given_places(); places > 0) {
    if (maze.starts.size() != 1 || (places == 2 && maze.goals.size() != 1))
      throw Error("{} has one start{}", problem.short_title(), places == 2 ? " and one goal" : "");
    given.places = {maze.starts[0]};
    if (places == 2) given.places.push_back(maze.goals[0]);
  }
  if (problem.gives_breaks())
    given.breaks = useful_breaks(given.size()) == 0 ? std::max(maze.breaks, 1) : maze.breaks;
  return given;
}

}  // namespace mazescope
