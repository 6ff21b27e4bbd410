// Finds the steps at which something happens to chosen cells.
#pragma once

#include "core/replay/replay.hpp"

namespace mazescope {

/// What must happen to a cell for playback to stop.
struct Triggers {
  bool queued = true;
  bool improved = true;
  bool popped = true;

  bool operator==(const Triggers&) const = default;
};

using Breakpoints = std::map<Cell, Triggers>;

/// The nearest step on that side of `from` at which a breakpoint fires. Never `from` itself.
std::optional<Step> find_breakpoint(const Replay& replay, const Breakpoints& breakpoints, Step from,
                                    Towards towards, const std::set<std::size_t>& lines = {});

/// The first step at which two searches of one maze queue different cells or distances. If they never do, the
/// shorter one's last step.
Step first_difference(const Replay& one, const Replay& other);

}  // namespace mazescope
