#include "core/trace/breakpoints.hpp"

namespace mazescope {

std::optional<Step> find_breakpoint(const Trace& trace, const Breakpoints& breakpoints, Step from,
                                    Towards towards) {
  const Record& record = trace.record();
  std::optional<Step> nearest;
  const auto consider = [&](Step step) {
    if (towards == Towards::End ? step > from && (!nearest || step < *nearest)
                                : step < from && (!nearest || step > *nearest)) {
      nearest = step;
    }
  };
  for (const auto& [cell, triggers] : breakpoints) {
    if (!trace.maze().grid.contains(cell)) continue;
    for (const Side side : {Side::Start, Side::Goal}) {
      for (PushId push = record.latest(trace.space().board().node(cell), side); push != 0;
           push = record.previous(push)) {
        const bool improves = std::ranges::binary_search(record.improvements(), push);
        if (triggers.queued || (triggers.improved && improves)) consider(record.pushed_at(push));
        if (triggers.popped && record.popped_at(push) != 0) consider(record.popped_at(push));
      }
    }
  }
  return nearest;
}

std::optional<Step> find_improvement(const Trace& trace, Step from, Towards towards) {
  const Record& record = trace.record();
  const auto pushes = record.improvements();
  const auto step_of = [&](PushId push) { return record.pushed_at(push); };
  if (towards == Towards::End) {
    const auto next = std::ranges::upper_bound(pushes, from, {}, step_of);
    return next == pushes.end() ? std::nullopt : std::optional(step_of(*next));
  }
  const auto here = std::ranges::lower_bound(pushes, from, {}, step_of);
  return here == pushes.begin() ? std::nullopt : std::optional(step_of(*(here - 1)));
}

Step first_difference(const Trace& one, const Trace& other) {
  const Record& a = one.record();
  const Record& b = other.record();
  const auto fact = [](const Trace& trace, PushId push) {
    return std::tuple(trace.record().pushed_at(push), trace.cell(push),
                      to_real(trace.record().distance(push), trace.answer().unit));
  };
  PushId push = 1;
  while (push <= std::min(a.pushes(), b.pushes()) && fact(one, push) == fact(other, push)) ++push;
  Step step = std::min(one.steps(), other.steps());
  if (push <= a.pushes()) step = std::min(step, a.pushed_at(push));
  if (push <= b.pushes()) step = std::min(step, b.pushed_at(push));
  return step;
}

}  // namespace mazescope
