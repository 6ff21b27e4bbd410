// Depth-first search. A waiting cell that is met again moves to the top of the stack: marking cells
// when they are pushed would give an order that is not depth-first.
#include "core/search/explore.hpp"

namespace mazescope {
namespace {

using enum CodeRole;

constexpr Policy policy{Ordering::Newest, Revisit::UntilExpanded};

constexpr auto code = std::to_array<CodeLine>({
    {Start, "dist[start] = 0; push(start)"},
    {Loop, "while the stack is not empty:"},
    {Pop, "  cell = pop the newest"},
    {Goal, "  if cell is a goal: stop"},
    {EachMove, "  for each direction:"},
    {Move, "    next, cost = {}(cell)"},
    {Test, "    if next is not expanded:"},
    {Update, "      set dist[next]; put it on top"},
});

}  // namespace

Algorithm dfs() {
  return {
      .name = "dfs",
      .label = "Depth-first search",
      .summary = "Follows one way as far as it goes before it backs up. Finds a route, seldom the shortest.",
      .ordering = policy.ordering,
      .code = code,
      .run = explore<policy>,
      .is_exact = [](const Maze&) { return false; },
  };
}

}  // namespace mazescope
