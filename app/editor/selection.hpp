// A rectangle of the maze, and what can be done with it. Each change is one undo.
//
// Once it has been moved, turned or pasted, it floats: what it covers comes back if it moves on. Any other
// change to the maze sets it down.
#pragma once

#include <map>

#include "app/editor/document.hpp"
#include "app/editor/maze_edits.hpp"
#include "core/picture/geometry.hpp"

namespace mazescope {

enum class Turn : std::uint8_t { MirrorSideways, MirrorVertically, Clockwise };

class Selection {
 public:
  explicit Selection(Document& document) : document_(document) {}

  /// The selected cells. A floating selection may hang over the maze's edge.
  std::optional<CellRange> range() const { return range_; }
  /// Call after anything else may have changed the document. An undo takes the rectangle back too.
  void catch_up();

  void select(std::optional<CellRange> range);
  void select_all() { select(grid().cells()); }

  /// A press inside the selection begins to move it, and a press outside begins a new one.
  void press(Cell cell);
  void drag(Cell cell);
  void release();
  bool is_dragging() const { return drag_.has_value(); }
  /// Ends the drag, and takes back what it did.
  void abandon();

  // These need a selection. The markers inside move with it.
  void move_by(Cell offset);
  void turn(Turn how);
  /// Leaves floor, or what it was floating over. Markers stay.
  void erase();
  void crop();
  /// Remembers the selection, and gives it as an ASCII grid for the clipboard.
  std::string copy();

  /// Whether the last copy has just one end of some portal.
  bool splits_a_portal() const { return copy_ && !copy_->twins.empty(); }
  /// Whether a text is what copy() last gave.
  bool has_copied(std::string_view text) const;
  /// Pastes the copy without its markers. With no `centre`, it lands where it was copied from.
  void paste(std::optional<Cell> centre);

 private:
  struct Floating {
    Maze beneath;
    Piece piece;
    std::map<Cell, Cell> carried;  // Each marker's place in `beneath`, and in the piece.
    std::vector<Link> stretched;   // Those with `one` in the piece, and `other` left on the maze.
  };

  struct Drag {
    Cell anchor;
    std::optional<CellRange> moved;  // Where it was, if the drag moves it.
    std::uint64_t commits;           // Of the document, when it began.
  };

  struct Copy {
    std::string text;
    Piece piece;
    Cell corner;
    std::uint64_t origin;
    std::map<Cell, Feature>
        twins;  // The ends outside it of portals inside it, on the maze that it came from.
  };

  const Grid& grid() const { return document_.maze().grid; }
  CellRange inside(CellRange range) const { return clipped(range, grid().size()); }
  Floating& lift();
  Cell fitted(Cell corner) const;
  void show_at(Cell corner);
  void commit();

  Document& document_;
  std::optional<CellRange> range_;
  std::optional<Floating> floating_;
  std::optional<Drag> drag_;
  std::optional<Copy> copy_;
  Document::Version version_;                   // Of the document, as this last saw it.
  std::map<std::uint64_t, CellRange> history_;  // The selection, by document state.
};

}  // namespace mazescope
