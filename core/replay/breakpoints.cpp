#include "core/replay/breakpoints.hpp"

namespace mazescope {
namespace {

bool fires(const Triggers& triggers, CellEvent::Kind kind) {
  switch (kind) {
    case CellEvent::Kind::Queued: return triggers.queued;
    case CellEvent::Kind::Revised: return triggers.queued || triggers.improved;
    case CellEvent::Kind::Done: return triggers.popped;
    case CellEvent::Kind::Made: return false;
  }
  past_last_case();
}

}  // namespace

std::optional<Step> find_breakpoint(const Replay& replay, const Breakpoints& breakpoints, Step from,
                                    Towards towards, const std::set<std::size_t>& lines) {
  const auto comes_first = [&](Step one, Step other) {
    return towards == Towards::End ? one < other : one > other;
  };
  std::optional<Step> nearest = replay.find_line(lines, from, towards);
  for (const auto& [cell, triggers] : breakpoints) {
    if (!replay.maze().grid.contains(cell)) continue;
    for (const CellEvent& event : replay.history(cell)) {
      if (fires(triggers, event.kind) && comes_first(from, event.step) &&
          (!nearest || comes_first(event.step, *nearest)))
        nearest = event.step;
    }
  }
  return nearest;
}

Step first_difference(const Replay& one, const Replay& other) {
  Step first = std::min(one.steps(), other.steps());
  one.maze().for_each_cell([&](Cell cell) {
    const auto pushes_in = [&](const Replay& replay) {
      std::set<std::pair<Step, std::string>> pushes;
      for (const CellEvent& event : replay.history(cell)) {
        if (fires({.popped = false}, event.kind)) pushes.emplace(event.step, event.change);
      }
      return pushes;
    };
    std::vector<std::pair<Step, std::string>> unmatched;
    std::ranges::set_symmetric_difference(pushes_in(one), pushes_in(other), std::back_inserter(unmatched));
    if (!unmatched.empty()) first = std::min(first, unmatched.front().first);
  });
  return first;
}

}  // namespace mazescope
