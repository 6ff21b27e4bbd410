// One way to read a picture: the maze that a floor plan gives, with its ends and its route.
#pragma once

#include "core/scan/ends.hpp"
#include "core/scan/scan.hpp"

namespace mazescope {

using Doubt = ScannedMaze::Doubt;

struct Reading : ScannedMaze {
  std::vector<Point> route;  ///< In the image's pixels.
  double strength = 0;       ///< Its threshold, as a multiple of the ink's own.
  bool has_grid = false;
  bool has_outer_wall = false;
  bool is_plain_drawing = false;
  bool assumes_ends = false;  ///< See Ends::are_assumed.
};

/// In agreement.cpp. Of readings of one picture, from the palest ink to the darkest, the one to believe. It
/// has a doubt unless another reading or its own grid bears it out.
Reading most_trusted(const std::vector<Reading>& readings);

/// The plan's placement and the markers' centres must be in the image's pixels.
Reading reading_of(const FloorPlan& plan, std::vector<Marker> markers, const ScanOptions& options,
                   const Progress& progress);

}  // namespace mazescope
