// Queue relaxation: a FIFO queue, where a cell is pushed again each time its distance improves.
#include "core/search/explore.hpp"

namespace mazescope {
namespace {

using enum CodeRole;

constexpr Policy policy{Ordering::Oldest, Revisit::IfShorter, Stop::WhenEmpty};

constexpr auto code = std::to_array<CodeLine>({
    {Start, "dist[start] = 0; push(start)"},
    {Loop, "while the queue is not empty:"},
    {Pop, "  cell = pop()"},
    {EachMove, "  for each direction:"},
    {Move, "    next, cost = {}(cell)"},
    {Test, "    if dist[cell] + cost < dist[next]:"},
    {Update, "      update dist[next]; push(next)"},
});

}  // namespace

Algorithm relax() {
  return {
      .name = "relax",
      .label = "Queue relaxation",
      .summary = "A cell is queued again whenever its distance improves. Exact, but it can be slow.",
      .ordering = policy.ordering,
      .code = code,
      .run = explore<policy>,
      .has_pop_budget = true,
  };
}

}  // namespace mazescope
