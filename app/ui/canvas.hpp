// The middle of the window: one to four panes of the maze, with their legend.
#pragma once

#include "app/ui/canvas_input.hpp"
#include "core/picture/painter.hpp"

namespace mazescope {

class Canvas {
 public:
  /// Takes the pointer's input first, so that an edit shows in the frame that it is made in.
  void draw(Shell& shell, const Rect& area);

 private:
  struct PaneView {
    Painter painter;
    RouteTracker routes;
    std::weak_ptr<const Recording> tracked;
  };

  void draw_pane(Shell& shell, std::size_t pane, const Rect& plot, const Style& style);

  std::array<PaneView, most_panes> views_;
  CanvasInput input_;
};

}  // namespace mazescope
