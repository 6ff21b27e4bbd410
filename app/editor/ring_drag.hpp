// On rings, a line follows a ring or a radius, and a rectangle is a sector.
#pragma once

#include "core/picture/geometry.hpp"

namespace mazescope {

/// Points are in the geometry's own lengths.
class RingDrag {
 public:
  RingDrag(const Maze& maze, Point pressed);

  /// It counts the turns, so a drag may go more than halfway round.
  void move_to(Point pointer);

  std::vector<CellSide> sides_of_line() const;
  std::vector<Cell> cells_of_line() const;
  /// Those around it, and with `and_inner` those within it.
  std::vector<CellSide> sides_of_sector(bool and_inner) const;
  /// Those that are within `depth` cells of its edge.
  std::vector<Cell> cells_of_sector(int depth) const;

 private:
  /// The `end` is left out. Columns may run past a whole turn, or below 0.
  struct Span {
    int first;
    int end;
  };

  bool follows_a_radius() const;
  Span rings() const;
  /// Those under the drag. Their ends line up with the walls of ring `aligned_to`, so that they are straight.
  Span columns(int ring, int aligned_to) const;

  Point hub_;
  int rings_;
  // Radii are in rings, and bearings in turns, clockwise from the top.
  double first_radius_;
  double first_bearing_;
  double radius_ = first_radius_;
  double bearing_ = first_bearing_;
};

}  // namespace mazescope
