// Paints cells and thin walls pixel by pixel, where too many are in view to be drawn as shapes.
#pragma once

#include "core/picture/scene_contents.hpp"
#include "core/picture/viewport.hpp"

namespace mazescope {

/// Remembers which cell each pixel shows and how much wall covers it, so that a step only changes colours.
class CellRaster {
 public:
  /// `colors` has a colour for each of `blocks`, which are at `level`, and then the background's.
  void paint(const SceneContents& contents, const Viewport& view, const Style& style,
             const CellRanges& blocks, int level, std::span<const Color> colors, Mosaic& mosaic);

 private:
  void find_cells(const CellRanges& blocks, int level);
  void cover_walls(const Style& style);
  void cover_line(Point from, Point to, double width);

  Viewport view_;
  Maze ground_;
  double wall_width_ = -1;
  CellRange pixels_;
  std::vector<std::uint32_t> indices_;
  std::vector<std::uint8_t> covers_;
};

}  // namespace mazescope
