// Breadth-first search: a FIFO queue, where a cell keeps the first distance that it gets.
#include "core/search/explore.hpp"

namespace mazescope {
namespace {

using enum CodeRole;

constexpr Policy policy{Ordering::Oldest, Revisit::Never};

constexpr auto code = std::to_array<CodeLine>({
    {Start, "dist[start] = 0; push(start)"},
    {Loop, "while the queue is not empty:"},
    {Pop, "  cell = pop()"},
    {Goal, "  if cell is a goal: stop"},
    {EachMove, "  for each direction:"},
    {Move, "    next, cost = {}(cell)"},
    {Test, "    if next has no distance yet:"},
    {Update, "      set dist[next]; push(next)"},
});

}  // namespace

Algorithm bfs() {
  return {
      .name = "bfs",
      .label = "Breadth-first search",
      .summary = "A cell keeps the first distance that it gets. Exact only where all moves cost the same.",
      .ordering = policy.ordering,
      .code = code,
      .run = explore<policy>,
      .is_exact = [](const Maze& maze) { return maze.moves_cost_the_same(); },
      .can_improve = false,
      .goes_in_waves = true,
  };
}

}  // namespace mazescope
