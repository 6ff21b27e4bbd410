// Turns presses and drags on cells into changes of the document. One drag is one undo.
#pragma once

#include "app/editor/document.hpp"
#include "app/editor/painting.hpp"
#include "app/editor/ring_drag.hpp"
#include "app/editor/wall_strokes.hpp"

namespace mazescope {

enum class Tool : std::uint8_t {
  Brush,
  Eraser,
  Line,
  Rectangle,
  Fill,
  Select,
  Features,
  Start,
  Goal,
  Breakpoint,
  Pan
};

struct Press {
  bool erases = false;  ///< The right button.
  bool shift = false;
};

class Tools {
 public:
  static constexpr int largest_brush = 64;

  explicit Tools(Document& document) : document_(document) {}

  Tool tool = Tool::Brush;
  int brush_size = 1;
  Flip mirrors;  ///< Whatever is painted or erased is drawn again in these ways. Markers and portals are not.
  bool fills_with_features = false;  ///< Whether the Fill tool spreads the chosen ice or cost, and not walls.
  // What the Tiles tool paints. With no kind, it is a cost.
  FeatureKind feature_kind = FeatureKind::Key;
  std::optional<LinkKind> link_kind;  ///< If there is one, it makes that in place of a feature.
  char letter = 'a';
  Direction way = Direction::Right;
  int brush_weight = 5;

  void choose(FeatureKind kind);
  void choose(LinkKind kind);
  /// Whether the Tiles tool takes two clicks, or a drag.
  bool joins_two_cells() const { return link_kind || feature_kind == FeatureKind::Portal; }
  Feature feature_of(FeatureKind kind) const;
  /// Why the maze can take no such feature, as a clause. Empty if it can.
  std::string objection_to(FeatureKind kind) const;
  std::string objection_to(LinkKind kind) const;
  /// The same for what the Tiles tool would lay.
  std::string objection_to_its_choice() const {
    return link_kind ? objection_to(*link_kind) : objection_to(feature_kind);
  }
  /// Why the last two cells were not linked, as a clause. Empty if they were.
  const std::string& fault_of_link() const { return fault_of_link_; }
  /// The first end of a portal or of a link, until the second is clicked.
  std::optional<Cell> lone_end() const;

  /// Why the maze can have no thin walls, as a clause. Empty if it can.
  std::string objection_to_thin_walls() const;
  bool offers_thin_walls() const {
    return tool == Tool::Brush || tool == Tool::Line || tool == Tool::Rectangle;
  }
  bool draws_thin_walls() const {
    return offers_thin_walls() && document_.maze().wall_style == WallStyle::Thin;
  }
  /// Changes the style of the maze, as one undo, unless there is an objection.
  void build_with(WallStyle style);
  /// The side that a click at this place of the geometry would draw or erase.
  std::optional<CellSide> side_at(Point place) const;
  /// Whether a press there is on what the cell holds. The rim of a cell is left for drawing its walls.
  bool reaches_into(Cell cell, Point place) const;

  bool uses_brush_size() const {
    return (tool <= Tool::Rectangle && !draws_thin_walls()) ||
           (tool == Tool::Features && !link_kind &&
            (feature_kind == FeatureKind::None || feature_kind == FeatureKind::Ice));
  }
  /// Whether a press on the cell would pick up its key, door, portal or fire.
  bool grabs_feature_at(Cell cell) const;

  bool is_dragging() const { return drag_ && commits_ == document_.commits(); }

  /// The corners of the line that the drag in hand has painted along. Empty for any other drag.
  std::vector<Cell> trail() const;

  /// `place` is the pointer's in the maze's Geometry, and by default the cell's centre.
  void press(Cell cell, Press how = {}, std::optional<Point> place = {});
  void drag(Cell cell, std::optional<Point> place = {});
  void release();
  /// Ends the drag, and takes back what it did.
  void abandon();

 private:
  enum class Action : std::uint8_t { Stroke, Line, Rectangle, Join, MoveStart, MoveGoal, MoveFeature };

  struct Drag {
    Action action;
    Cell anchor;
    Cell last;
    Paint paint;
    bool filled = false;
    std::size_t marker = 0;  // Which start or goal. One past the last adds another.
    std::vector<Cell> stroke;
    Point pressed;
    Point pointer;
    std::optional<WallStroke> wall_stroke;  // Set while thin walls are drawn or erased.
    std::optional<RingDrag> ring_drag;      // Set for a line or a rectangle on rings.
  };

  void begin_marker_drag(Cell cell, Press how);
  bool remove_marker(Cell cell);
  void fill(Cell cell, const Paint& paint, const Mirror& mirror);
  void update(Cell cell, Point place);
  void show_thin_walls();
  void set_walls(Maze& maze, const std::vector<CellSide>& sides, bool are_closed) const;
  void paint_on_rings(Maze& maze) const;
  void carve(Maze& maze, Point from) const;
  void show_marker_at(Cell cell);
  void show_feature_at(Cell cell);
  void show_joined_to(Cell cell);
  /// Returns false if the cells cannot have such a link.
  bool link_up(Maze& maze, const Link& link);
  void show_painted(Maze maze);

  Document& document_;
  std::optional<Drag> drag_;
  std::string fault_of_link_;
  std::uint64_t commits_ = 0;                               // Of the document, when the drag began.
  std::optional<std::pair<Cell, std::uint64_t>> lone_end_;  // With the document's revision.
};

}  // namespace mazescope
