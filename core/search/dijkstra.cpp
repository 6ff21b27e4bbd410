// Dijkstra's algorithm: always expand the nearest waiting cell.
#include "core/search/explore.hpp"

namespace mazescope {
namespace {

using enum CodeRole;

constexpr Policy policy{Ordering::LeastDistance, Revisit::IfShorter};

constexpr auto code = std::to_array<CodeLine>({
    {Start, "g[start] = 0; push(start)"},
    {Loop, "while the queue is not empty:"},
    {Pop, "  cell = pop the least g"},
    {Goal, "  if cell is a goal: stop"},
    {EachMove, "  for each direction:"},
    {Move, "    next, cost = {}(cell)"},
    {Test, "    if g[cell] + cost < g[next]:"},
    {Update, "      update g[next]; push(next)"},
});

}  // namespace

Algorithm dijkstra() {
  return {
      .name = "dijkstra",
      .label = "Dijkstra",
      .summary = "Expands the nearest waiting cell, so each is expanded once. Exact.",
      .ordering = policy.ordering,
      .code = code,
      .run = explore<policy>,
  };
}

}  // namespace mazescope
