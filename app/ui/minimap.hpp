// The whole maze in a corner of a pane that shows only part of it.
#pragma once

#include "app/ui/shell.hpp"
#include "core/picture/painter.hpp"

namespace mazescope {

class Minimap {
 public:
  /// The minimap's viewport, or nothing if the whole maze is in view already.
  static std::optional<Viewport> place(const Widgets& ui, const Viewport& view);

  void draw(Shell& shell, SceneContents contents, Style style, const Viewport& map, const Viewport& view);

 private:
  Painter painter_;
};

}  // namespace mazescope
