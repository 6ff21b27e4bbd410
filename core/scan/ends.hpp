// Decides where a pictured maze begins and ends.
#pragma once

#include "core/scan/floor_plan.hpp"
#include "core/scan/ink.hpp"

namespace mazescope {

/// Whether the floor runs all round inside the outer wall, which may then be only a frame.
bool is_framed(const FloorPlan& plan);

/// The largest connected part of the floor.
cv::Mat main_floor_of(const FloorPlan& plan);

/// The middles of the gaps in the outer wall, in cells and in reading order.
std::vector<Point> openings_of(const FloorPlan& plan);

/// How far from a gap a marker or a word may stand that points to it, in cells.
inline double reach_of_gaps(const FloorPlan& plan) {
  return std::max(5 * plan.width, longer_side(plan.floor.size()) / 6.0);
}

struct Ends {
  /// In cells: the start, and then the goals. Where there are fewer than two, they are all that was found.
  std::vector<Point> places;
  std::string_view reason;   ///< What they are, such as "the gaps in the outer wall".
  bool are_assumed = false;  ///< Nothing in the picture marks them.
};

/// The markers are measured in cells.
Ends find_ends(const FloorPlan& plan, const std::vector<Point>& openings, std::vector<Marker> markers);

}  // namespace mazescope
