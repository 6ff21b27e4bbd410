// A*: Dijkstra steered by the rule's estimate. Estimates are consistent, so no cell is expanded twice.
#include "core/search/explore.hpp"

namespace mazescope {
namespace {

using enum CodeRole;

constexpr Policy policy{Ordering::LeastSum, Revisit::IfShorter};

constexpr auto code = std::to_array<CodeLine>({
    {Start, "g[start] = 0; push(start)"},
    {Loop, "while the queue is not empty:"},
    {Pop, "  cell = pop the least f = g + h"},
    {Goal, "  if cell is a goal: stop"},
    {EachMove, "  for each direction:"},
    {Move, "    next, cost = {}(cell)"},
    {Test, "    if g[cell] + cost < g[next]:"},
    {Update, "      update g[next]; push(next)"},
});

}  // namespace

Algorithm astar() {
  return {
      .name = "astar",
      .label = "A*",
      .summary = "Dijkstra, steered towards the goal by an estimate that never overshoots. Exact.",
      .ordering = policy.ordering,
      .code = code,
      .run = explore<policy>,
  };
}

}  // namespace mazescope
