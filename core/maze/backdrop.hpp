// The picture behind a maze that was traced from it, pixel by pixel, because it has no grid.
#pragma once

#include "core/base/image.hpp"
#include "core/base/point.hpp"
#include "core/maze/grid.hpp"

namespace mazescope {

struct Backdrop {
  Image image;  ///< It covers the maze's cells exactly.
  Grid traced;  ///< The cells as they were read. One that differs has been drawn on since.
  Rect area;    ///< Where the cells lie, in the pixels of the picture's file.

  /// In the file's pixels.
  double cell_size() const { return area.width() / traced.cols(); }
  /// With the cells that differ in `grid` painted on it.
  Image edited(const Grid& grid) const;
  /// A line along a route of neighbouring cells, without its stair steps. Its lengths are in cells.
  std::vector<Point> smoothed(std::span<const Cell> route) const;
  /// In the file's pixels.
  double length_of(std::span<const Cell> route) const;
};

}  // namespace mazescope
