#include "core/search/algorithm.hpp"

#include <array>

#include "core/base/table.hpp"

namespace mazescope {

// Each is defined in the file of its name.
Algorithm bfs();
Algorithm relax();
Algorithm dijkstra();
Algorithm astar();
Algorithm greedy();
Algorithm dfs();
Algorithm bidirectional();
Algorithm jps();
Algorithm dead_ends();
Algorithm theta();
// These two are in deepening.cpp.
Algorithm iddfs();
Algorithm idastar();
// These three are in walkers.cpp.
Algorithm left_hand();
Algorithm right_hand();
Algorithm tremaux();
// These four are in robots/.
Algorithm flood_fill();
Algorithm repeated_astar();
Algorithm adaptive_astar();
Algorithm dstar_lite();

std::span<const Algorithm> algorithms() {
  static const std::array table{
      bfs(),   relax(),      dijkstra(),       astar(),          greedy(),    dfs(),   bidirectional(),
      jps(),   left_hand(),  right_hand(),     tremaux(),        dead_ends(), iddfs(), idastar(),
      theta(), flood_fill(), repeated_astar(), adaptive_astar(), dstar_lite()};
  return table;
}

const Algorithm& algorithm_named(std::string_view name) { return named(algorithms(), name, "algorithm"); }

std::string objection_unless_a_plain_walk(const Maze& maze) {
  if (maze.rule != Rule::Walk) return "needs the walk rule";
  return maze.is_plain() ? "" : "needs a plain maze: one start, a goal to find, and no mechanics";
}

std::string objection_unless_plain_octile(const Maze& maze) {
  if (!maze.is_of_blocks()) return "needs square blocks, and this maze has " + walls_phrase(maze);
  if (maze.rule != Rule::Octile) return "needs the octile rule";
  if (!maze.is_plain()) return "needs a plain maze: one start, a goal to find, and no mechanics";
  if (maze.count == Count::Moves) return "needs steps or cells to be counted, not moves";
  return maze.grid.has_weights() ? "needs a maze without weights" : "";
}

const Algorithm& fastest_exact(const Maze& maze) {
  if (maze.moves_cost_the_same()) return algorithm_named("bfs");
  // Of routes that cost the same, two algorithms may take two whose lengths in pixels differ.
  if (maze.backdrop) return simplest_exact(maze);
  const Algorithm& jumping = algorithm_named("jps");
  return jumping.objection(maze).empty() ? jumping : algorithm_named("astar");
}

const Algorithm& simplest_exact(const Maze& maze) {
  // On a tracing, relaxation would correct each cell many times over.
  return algorithm_named(maze.moves_cost_the_same() ? "bfs" : maze.backdrop ? "dijkstra" : "relax");
}

}  // namespace mazescope
