// The one renderer: a maze, a step and a viewport in, a Scene out. Its cost follows the viewport.
#pragma once

#include "core/picture/cell_raster.hpp"
#include "core/picture/scene_contents.hpp"
#include "core/picture/viewport.hpp"
#include "core/picture/wall_levels.hpp"

namespace mazescope {

/// The room that rulers and the floors' captions need above and to the left of the plot.
Point ruler_margin(const Maze& maze, const Style& style);

/// Keeps its caches and its memory from one scene to the next.
class Painter {
 public:
  Scene& paint(const SceneContents& contents, const Viewport& view, const Style& style);

  /// The cells alone, as one picture.
  const Mosaic& paint_thumbnail(const SceneContents& contents, const Viewport& view, const Style& style);

 private:
  Scene& paint_scene(const SceneContents& contents, const Viewport& view, const Style& style);
  /// Paints the cells and any thin walls, and gives the colours of the visible cells.
  std::span<const Color> paint_ground(const SceneContents& contents, const Viewport& view, const Style& style,
                                      bool may_use_shapes);

  WallLevels walls_;
  CellRaster raster_;
  Mosaic range_mosaic_;
  std::vector<Color> colors_;
  Scene scene_;
};

}  // namespace mazescope
