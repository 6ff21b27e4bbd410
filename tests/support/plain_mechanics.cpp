#include "tests/support/plain_mechanics.hpp"

namespace mazescope::plain {
namespace {

/// The cell beyond each side that the cell stores, by that side's value in a .maze file.
std::map<int, Cell> stored_sides(Tiling tiling, Cell cell) {
  const auto [row, col] = cell;
  const auto ring = [](int number) { return number == 0 ? 1 : 8 << static_cast<int>(std::log2(number)); };
  if (tiling == Tiling::Polar && row == 0) return {};
  if (tiling == Tiling::Polar)
    return {{1, {row, (col + ring(row) - 1) % ring(row)}}, {2, {row - 1, col * ring(row - 1) / ring(row)}}};
  if (tiling == Tiling::Hex)
    return {{1, {row, col - 1}}, {2, {row - 1, col - 1 + row % 2}}, {4, {row - 1, col + row % 2}}};
  if (tiling == Tiling::Triangle && (row + col) % 2 == 0) return {{1, {row, col - 1}}};
  return {{1, {row, col - 1}}, {2, {row - 1, col}}};
}

bool is_shut(const Maze& maze, Cell from, Cell to) {
  if (maze.is_of_blocks()) return !maze.grid.contains(to);
  const std::map<Cell, bool> beside = neighbours(maze, from);
  return !beside.contains(to) || beside.at(to);
}

std::vector<Cell> ways_of(const Maze& maze, Cell from) {
  const Rule rule = maze.rule;
  std::vector<Cell> ways;
  for (const auto& [end, kind] : linked_to(maze, from)) ways.push_back(end - from);
  if (!maze.is_of_blocks()) {
    for (const auto& [cell, is_walled] : neighbours(maze, from)) {
      if (!is_walled) ways.push_back(cell - from);
    }
    return ways;
  }
  CellRange{{-2, -2}, {3, 3}}.for_each([&](Cell way) {
    const int square = way.row * way.row + way.col * way.col;
    if (info(rule).leaps ? square == 5 : square == 1 || (square == 2 && rule == Rule::King))
      ways.push_back(way);
  });
  return ways;
}

bool has_won(const Maze& maze, const State& state) {
  if (maze.find != Find::Goal) return false;
  for (const auto& [cell, feature] : maze.features.items()) {
    if (maze.collect && feature.kind == FeatureKind::Key && !state.keys.contains(feature.letter()))
      return false;
  }
  return maze.goals.empty() ? maze.collect : maze.is_goal(state.cell);
}

std::map<Cell, int> burning_turns(const Maze& maze) {
  std::map<Cell, int> turns;
  for (const auto& [cell, feature] : maze.features.items()) {
    if (feature.kind == FeatureKind::Fire) turns[cell] = 0;
  }
  for (int turn = 0; turn < std::ssize(turns); ++turn) {
    for (const auto& [cell, caught] : std::map(turns)) {
      for (const Cell way : ways_of(maze, cell)) {
        const Cell next = cell + way;
        if (maze.grid.is_open(next) && maze.features.at(next).kind != FeatureKind::Door &&
            !(maze.find == Find::Goal && maze.is_goal(next)))
          turns.emplace(next, turn + 1);
      }
    }
  }
  return turns;
}

Cell twin_of(const Maze& maze, Cell portal) {
  for (const auto& [cell, feature] : maze.features.items()) {
    if (cell != portal && feature == maze.features.at(portal)) return cell;
  }
  return portal;
}

}  // namespace

std::map<Cell, bool> neighbours(const Maze& maze, Cell cell) {
  std::map<Cell, bool> found;
  CellRange{{std::max(cell.row, 0), 0}, {cell.row + 2, maze.grid.cols()}}.for_each([&](Cell owner) {
    if (!maze.is_inside(owner)) return;
    for (const auto& [value, other] : stored_sides(maze.tiling, owner)) {
      if (maze.is_inside(other) && (owner == cell || other == cell))
        found[owner == cell ? other : owner] = (maze.walls.digit(owner) & value) != 0;
    }
  });
  return found;
}

std::map<Cell, LinkKind> linked_to(const Maze& maze, Cell cell) {
  std::map<Cell, LinkKind> ends;
  for (const auto& [kind, one, other] : maze.links.all()) {
    if (cell == one || cell == other) ends[cell == one ? other : one] = kind;
  }
  return ends;
}

std::optional<std::pair<State, int>> move(const Maze& maze, State state, Cell way) {
  const std::map<Cell, LinkKind> linked = linked_to(maze, state.cell);
  const auto link = linked.find(state.cell + way);
  if (const Feature here = maze.features.at(state.cell);
      here.kind == FeatureKind::Arrow && offset(here.way()) != way)
    return std::nullopt;
  const int turns = state.heading != Cell() && state.heading != way ? 1 : 0;
  int distance = 0;
  int walls = 0;
  for (std::set<std::pair<State, Cell>> seen;;) {
    const Cell next = state.cell + way;
    const Feature feature = maze.features.at(next);
    if ((link == linked.end() && is_shut(maze, state.cell, next)) ||
        (feature.kind == FeatureKind::Door && !state.keys.contains(feature.letter())))
      break;
    if (!maze.grid.is_open(next)) {
      if (distance > 0 || (maze.count != Count::Walls && state.broken == maze.breaks)) break;
      ++walls;
      if (maze.count != Count::Walls) ++state.broken;
    }
    distance += std::max<int>(maze.grid.at(next), 1);
    state.cell = feature.kind == FeatureKind::Portal ? twin_of(maze, next) : next;
    state.heading = way;
    if (feature.kind == FeatureKind::Key) state.keys.insert(feature.letter());
    if (feature.kind == FeatureKind::Arrow) way = offset(feature.way());
    if (!info(maze.rule).rolls && feature.kind != FeatureKind::Ice) break;
    if (maze.rule == Rule::RollCatch && !maze.goals.empty() && has_won(maze, state)) break;
    if (!seen.emplace(state, way).second) return std::nullopt;
  }
  if (distance == 0) return std::nullopt;
  if (link != linked.end() && link->second == LinkKind::Tunnel) ++distance;
  const std::map<Count, int> counted{{Count::Steps, distance},
                                     {Count::Cells, distance},
                                     {Count::Moves, 1},
                                     {Count::Walls, walls},
                                     {Count::Turns, turns}};
  return std::pair(state, counted.at(maze.count) + turns * maze.turn_cost);
}

int answer(const Maze& maze) {
  if (maze.find == Find::Regions) return static_cast<int>(region_sizes(maze).size());
  const int extra = maze.count == Count::Cells ? 1 : 0;
  const std::map<Cell, int> burns = burning_turns(maze);
  std::multimap<int, State> waiting;
  for (const Cell start : maze.starts) {
    if (maze.grid.is_open(start)) waiting.emplace(0, State{start});
  }
  std::map<Cell, int> nearest;
  for (std::set<State> settled; !waiting.empty();) {
    const auto [distance, state] = *waiting.begin();
    waiting.erase(waiting.begin());
    if (has_won(maze, state)) return distance + extra;
    if (!settled.insert(state).second) continue;
    if (maze.grid.is_open(state.cell)) nearest.emplace(state.cell, distance);
    for (const Cell way : ways_of(maze, state.cell)) {
      const auto made = move(maze, state, way);
      if (made && (!burns.contains(made->first.cell) || distance + 1 < burns.at(made->first.cell)))
        waiting.emplace(distance + made->second, made->first);
    }
  }
  int farthest = maze.find == Find::Farthest ? 0 : -1;
  maze.grid.cells().for_each([&](Cell cell) {
    if (maze.grid.is_open(cell) && farthest >= 0)
      farthest = nearest.contains(cell) ? std::max(farthest, nearest[cell] + extra) : -1;
  });
  return farthest;
}

std::vector<std::uint64_t> region_sizes(const Maze& maze) {
  std::vector<std::uint64_t> sizes;
  std::set<Cell> seen;
  maze.grid.cells().for_each([&](Cell first) {
    if (!maze.grid.is_open(first) || !seen.insert(first).second) return;
    std::vector<Cell> region{first};
    for (std::size_t i = 0; i < region.size(); ++i) {
      for (const Cell way : ways_of(maze, region[i])) {
        if (maze.grid.is_open(region[i] + way) && seen.insert(region[i] + way).second)
          region.push_back(region[i] + way);
      }
    }
    sizes.push_back(region.size());
  });
  return sizes;
}

}  // namespace mazescope::plain
