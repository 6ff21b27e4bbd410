// Greedy best-first search: follow the estimate, whatever the route has cost so far.
#include "core/search/explore.hpp"

namespace mazescope {
namespace {

using enum CodeRole;

constexpr Policy policy{Ordering::LeastEstimate, Revisit::Never};

constexpr auto code = std::to_array<CodeLine>({
    {Start, "g[start] = 0; push(start)"},
    {Loop, "while the queue is not empty:"},
    {Pop, "  cell = pop the least h"},
    {Goal, "  if cell is a goal: stop"},
    {EachMove, "  for each direction:"},
    {Move, "    next, cost = {}(cell)"},
    {Test, "    if next has no distance yet:"},
    {Update, "      set g[next]; push(next)"},
});

}  // namespace

Algorithm greedy() {
  return {
      .name = "greedy",
      .label = "Greedy best-first",
      .summary = "Expands the cell that looks nearest to the goal. Quick, but not always shortest.",
      .ordering = policy.ordering,
      .code = code,
      .run = explore<policy>,
      .is_exact = [](const Maze&) { return false; },
      .can_improve = false,
  };
}

}  // namespace mazescope
