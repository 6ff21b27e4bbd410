#include "tests/support/plain_solver.hpp"

#include <cmath>

#include "tests/support/plain_mechanics.hpp"

namespace mazescope::plain {

std::vector<Move> moves(const Maze& maze, Cell from, std::string_view order) {
  const std::map<char, Cell> ways{{'U', {-1, 0}}, {'R', {0, 1}}, {'D', {1, 0}}, {'L', {0, -1}}};
  const Grid& grid = maze.grid;
  std::vector<Move> found;
  if (!maze.is_of_blocks()) {
    for (const auto& [next, has_wall] : neighbours(maze, from)) {
      if (!has_wall && grid.is_open(next))
        found.push_back({next, maze.count == Count::Moves ? 1.0 : grid.at(next)});
    }
    return found;
  }
  for (const char letter : order) {
    Move move{from, 0};
    while (grid.is_open(move.end + ways.at(letter))) {
      move.end = move.end + ways.at(letter);
      move.cost += grid.at(move.end);
      if (maze.rule != Rule::Roll && (maze.rule != Rule::RollCatch || maze.is_goal(move.end))) break;
    }
    if (move.cost > 0) found.push_back(move);
  }
  for (const Cell way : {Cell{-1, -1}, Cell{-1, 1}, Cell{1, 1}, Cell{1, -1}}) {
    if (!grid.is_open(from + way)) continue;
    if (maze.rule == Rule::King) found.push_back({from + way, 1.0 * grid.at(from + way)});
    if (maze.rule == Rule::Octile && grid.is_open(from + Cell{way.row, 0}) &&
        grid.is_open(from + Cell{0, way.col})) {
      found.push_back({from + way, std::sqrt(2.0) * grid.at(from + way)});
    }
  }
  for (Move& move : found) move.cost = maze.count == Count::Moves ? 1 : move.cost;
  return found;
}

std::map<Cell, double> distances(const Maze& maze) {
  std::map<Cell, double> settled;
  std::multimap<double, Cell> waiting;
  if (maze.grid.is_open(maze.starts[0])) waiting.emplace(0, maze.starts[0]);
  while (!waiting.empty()) {
    const auto [distance, cell] = *waiting.begin();
    waiting.erase(waiting.begin());
    if (!settled.emplace(cell, distance).second || maze.is_goal(cell)) continue;
    for (const Move& move : moves(maze, cell)) waiting.emplace(distance + move.cost, move.end);
  }
  return settled;
}

double shortest(const Maze& maze) {
  double best = -1;
  for (const auto& [cell, distance] : distances(maze)) {
    if (maze.is_goal(cell) && (best < 0 || distance < best)) best = distance;
  }
  return best >= 0 && maze.count == Count::Cells ? best + 1 : best;
}

std::optional<double> path_cost(const Maze& maze, const std::vector<Cell>& path) {
  if (path.empty() || path.front() != maze.starts[0] || !maze.is_goal(path.back())) return std::nullopt;
  double total = maze.count == Count::Cells ? 1 : 0;
  for (std::size_t i = 1; i < path.size(); ++i) {
    const std::vector<Move> legal = moves(maze, path[i - 1]);
    const auto move = std::ranges::find(legal, path[i], &Move::end);
    if (move == legal.end()) return std::nullopt;
    total += move->cost;
  }
  return total;
}

std::vector<Step> fifo_steps(const Maze& maze, std::string_view order, bool relaxes) {
  std::vector<Step> steps;
  Step now{maze.starts[0], {{maze.starts[0], 0}}, {maze.starts[0]}};
  while (!now.queue.empty()) {
    now.cell = now.queue.front();
    now.queue.erase(now.queue.begin());
    for (const Move& move : moves(maze, now.cell, order)) {
      const double distance = now.distances[now.cell] + move.cost;
      if (now.distances.contains(move.end) && (!relaxes || distance > now.distances[move.end] - 1e-9))
        continue;
      now.distances[move.end] = distance;
      now.queue.push_back(move.end);
    }
    steps.push_back(now);
  }
  return steps;
}

}  // namespace mazescope::plain
