// Breadth-first search: a FIFO queue, where a cell keeps the first distance that it gets.
#include "core/search/explore.hpp"

namespace mazescope {
namespace {

constexpr Policy bfs_policy{Ordering::Oldest, Revisit::Never};

constexpr auto bfs_code = search_code("dist[start] = 0; push(start)", "  cell = pop()",
                                      "    if next has no distance yet:", "      set dist[next]; push(next)");

}  // namespace

Algorithm bfs() {
  return {
      .name = "bfs",
      .label = "Breadth-first search",
      .summary =
          "A cell keeps the first distance that it gets. That is the shortest only if all moves cost the "
          "same.",
      .ordering = bfs_policy.ordering,
      .code = bfs_code,
      .run = explore<bfs_policy>,
      .is_exact = [](const Maze& maze) { return maze.moves_cost_the_same(); },
      .objection = [](const Maze&) { return std::string(); },
      .can_improve = false,
      .has_fast_bfs = true,
  };
}

}  // namespace mazescope
