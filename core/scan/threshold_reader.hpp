// Reads a picture at one threshold: as a grid if it has one, and otherwise by tracing it.
#pragma once

#include "core/scan/inked_picture.hpp"
#include "core/scan/outline.hpp"
#include "core/scan/reading.hpp"

namespace mazescope {

class ThresholdReader {
 public:
  /// With `drops_routes`, the ink's coloured_routes are floor.
  ThresholdReader(const InkedPicture& inked, bool drops_routes, const ScanOptions& options,
                  const Progress& progress);

  /// At so many times the ink's own threshold.
  Reading read(double strength) const;

 private:
  /// Of all the ink, as it lies.
  std::optional<FloorPlan> grid_as_drawn(const cv::Mat& walls, double strength) const;
  /// Of a crisp picture whose obstacles keep no rhythm. Nothing unless its pixels, or squares of them, are
  /// cells.
  std::optional<FloorPlan> exact_map(const cv::Mat& walls) const;
  FloorPlan plan_as_drawn(Lattice lattice) const;
  std::optional<FloorPlan> straightened_grid(const cv::Mat& walls) const;
  Reading read_tracing(const MazeInk& own, double threshold) const;
  Reading read_plan(FloorPlan plan) const;

  const InkedPicture& inked_;
  const ScanOptions& options_;
  const Progress& progress_;
  bool drops_routes_;
  cv::Mat depth_;
  bool has_whole_pixels_ = inked_.is_crisp && !inked_.is_reduced;
  bool is_fine_ = has_whole_pixels_ && inked_.width < finest_blurred_width;
};

}  // namespace mazescope
