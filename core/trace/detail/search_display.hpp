// How a search is shown at one step: its cells' Shades, and its g, h and f as text.
#pragma once

#include <fmt/core.h>

#include "core/rules/space.hpp"
#include "core/trace/frame.hpp"
#include "core/trace/overview.hpp"
#include "core/trace/trace.hpp"

namespace mazescope {

/// For an estimate, or a priority.
inline std::string estimate_figure(const Trace& trace, Cost estimate) {
  return cost_text(estimate, trace.answer().unit * trace.space().estimate_scale(), 1);
}

inline std::string sum_figure(const Trace& trace, Cost distance, Cost estimate) {
  return estimate_figure(trace, distance * trace.space().estimate_scale() + estimate);
}

/// What the list of the queue says beside a cell.
inline std::string queue_figures(const Trace& trace, Cost distance, Cost estimate) {
  std::string g = grouped_cost(distance, trace.answer().unit, 1);
  switch (trace.algorithm().ordering) {
    case Ordering::Oldest:
    case Ordering::Newest:
    case Ordering::LeastDistance: return g;
    case Ordering::LeastEstimate: return fmt::format("h {}   g {}", estimate_figure(trace, estimate), g);
    case Ordering::LeastSum:
      return fmt::format("f {} = {} + {}", sum_figure(trace, distance, estimate), g,
                         estimate_figure(trace, estimate));
  }
  past_last_case();
}

Shade waiting_shade(Status status, Side side);

/// As Playhead::shade. The overview, if there is one, serves where there are too many cells to look up.
void shade_search(const Frame& frame, const Overview* overview, int level, CellRange blocks,
                  std::span<Shade> out);

}  // namespace mazescope
