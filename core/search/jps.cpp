// Jump point search: A* over the jumps of core/rules/jump.hpp.
#include "core/search/explore.hpp"

namespace mazescope {
namespace {

constexpr Policy jps_policy{Ordering::LeastSum, Revisit::IfShorter};
constexpr auto jps_code = best_first_code(
    "  cell = pop the least f = g + h", "  for each way that is not pruned:", "    next, cost = jump(cell)");

}  // namespace

Algorithm jps() {
  return {
      .name = "jps",
      .label = "Jump point search",
      .summary =
          "A* that jumps over open ground and stops only at corners. It finds a shortest route, under the "
          "octile rule and without costs.",
      .ordering = jps_policy.ordering,
      .code = jps_code,
      .run = [](Search& search) { return explore_with<jps_policy>(search, search.space.rule<Jump>()); },
      .objection = [](const Maze& maze) -> std::string {
        if (!maze.is_of_blocks()) return "needs square blocks, and this maze has " + walls_phrase(maze);
        if (maze.rule != Rule::Octile) return "needs the octile rule";
        if (!maze.is_plain()) return "needs a plain maze: one start, a goal to find, and no mechanics";
        if (maze.count == Count::Moves) return "needs steps or cells to be counted, not moves";
        return maze.grid.has_weights() ? "needs a maze without weights" : "";
      },
      .jumps = true,
  };
}

}  // namespace mazescope
