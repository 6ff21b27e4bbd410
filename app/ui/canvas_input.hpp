// The pointer on the canvas: drawing, dragging markers, panning and zooming.
#pragma once

#include <span>

#include "app/ui/shell.hpp"

namespace mazescope {

class CanvasInput {
 public:
  /// Each pane has a header of this height, which is not the canvas's to handle.
  void handle(Shell& shell, std::span<const Rect> panes, std::span<const Rect> plots, double header);
  /// Outlines the cells that the tool would touch. Zoomed out, also traces what it has painted.
  void draw_pointer(Shell& shell) const;

 private:
  struct Drag {
    Button button;
    bool pans;
    Point last;
  };

  void press(Shell& shell, const Event& event);
  Viewport viewport(const Shell& shell) const;
  Cell grabbed_cell(const Shell& shell, Point pointer) const;

  std::optional<Drag> drag_;
  Point pressed_at_;
  Rect plot_;  // Of the pane under the pointer, or where the drag began.
};

}  // namespace mazescope
