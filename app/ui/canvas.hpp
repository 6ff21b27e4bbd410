// The middle of the window in every mode: one to four panes of the maze under one camera, with a legend.
#pragma once

#include "app/editor/document.hpp"
#include "app/editor/stepper.hpp"
#include "app/storage/settings.hpp"
#include "app/ui/canvas_pointer.hpp"
#include "app/ui/minimap.hpp"
#include "core/picture/painter.hpp"

namespace mazescope {

class Canvas {
 public:
  struct Plan {
    std::size_t panes = 1;
    std::size_t focus = 0;     ///< The pane that has the minimap.
    double table_height = 0;   ///< The height of the comparison table, if there is one.
    double footer_height = 0;  ///< The height of the strip between the panes and the legend.
    LegendWords legend;
    const Overlay* overlay = nullptr;
    bool shows_steps = true;
    bool left_button_pans = true;
    bool is_presented = false;  ///< Two panes then stand side by side, over their code.
    bool shows_truth = false;
  };

  Canvas(Shell& shell, const Document& document, const Settings& settings)
      : shell_(shell), document_(document), settings_(settings) {}

  CanvasPointer pointer;
  bool shows_maze_only = false;
  /// The maze that the mode shows. Null for the document's maze.
  std::shared_ptr<const Maze> own_maze;

  /// Lays the panes out, draws the legend and takes the pointer's input. That comes before any pane is
  /// drawn, so that an edit shows in the frame that it is made in.
  std::vector<Gesture> begin(const Rect& area, const Plan& plan);
  /// begin() for a mode that only watches: a click pins a cell, and a right click sets a breakpoint. Returns
  /// whether a cell was clicked.
  bool begin_watching(const Rect& area, const Plan& plan, Stepper& stepper);

  /// The pane's replay at its place, or a faint wash of the last one while the next is awaited.
  SceneContents contents_of(const Stepper& stepper, std::size_t pane) const;
  /// `more` lies over the scene's own marks.
  void draw(std::size_t pane, const SceneContents& contents, std::span<const Shape> more = {});

  const PaneArea& area(std::size_t pane) const { return areas_[pane]; }
  Viewport viewport(std::size_t pane) const { return camera_.viewport(geometry(), areas_[pane].plot); }
  const Style& style() const { return style_; }
  /// Empty if the mazes need the room.
  const std::optional<Rect>& table_area() const { return table_; }
  const Rect& footer_area() const { return footer_; }

  void fit() { camera_.fit(); }
  void pan(Point pixels) { camera_.pan(geometry(), areas_[0].plot, pixels); }
  void zoom(double factor) { camera_.zoom(geometry(), areas_[0].plot, areas_[0].plot.centre(), factor); }
  void reveal(Point place, double least_cell = 0) {
    camera_.reveal(geometry(), areas_[0].plot, place, least_cell);
  }
  /// Pins the cell, and brings it into view at a size that can be read.
  void go_to(Cell cell, Stepper& stepper);
  /// Keeps the current cell in view, if the settings say so.
  void follow(const Stepper& stepper);

  /// Lets the camera move for `seconds`.
  void update(double seconds);
  bool is_moving() const { return camera_.is_moving(); }

 private:
  const Maze& maze() const { return own_maze ? *own_maze : document_.maze(); }
  Geometry geometry() const { return Geometry(maze()); }
  void lay_out(const Rect& area, const Plan& plan);

  Shell& shell_;
  const Document& document_;
  const Settings& settings_;
  Camera camera_;
  std::pair<std::uint64_t, Geometry>
      framed_;  // The origin and the geometry of the maze that the camera was set for.
  Style style_;
  std::vector<PaneArea> areas_{{.plot = {{}, {1, 1}}}};
  std::vector<Painter> painters_;
  std::optional<Rect> table_;
  Rect footer_;
  Minimap minimap_;
  std::optional<Step> followed_;
};

}  // namespace mazescope
