// Mirror drawing: the places at which a stroke is drawn again.
#pragma once

#include "core/picture/geometry.hpp"

namespace mazescope {

/// Which ways something is turned over.
struct Flip {
  bool left_to_right = false;
  bool top_to_bottom = false;
};

/// Its axes are the lines of the tiling's own symmetry that are nearest to the middle of the maze. So an
/// image may lie just outside the maze, as with an even number of rows of hexagons.
class Mirror {
 public:
  Mirror() = default;
  Mirror(const Maze& maze, Flip chosen);

  /// Where the axes cross, in the maze's Geometry.
  Point centre() const { return centre_; }
  /// One for each image, beginning with the stroke itself.
  const std::vector<Flip>& flips() const { return flips_; }

  Cell image(Cell cell, Flip flip) const;
  CellSide image(const CellSide& side, Flip flip) const;
  static Feature image(Feature feature, Flip flip);

 private:
  Geometry geometry_;
  Tiling tiling_ = Tiling::Square;
  Point centre_;
  std::vector<Flip> flips_{{}};
};

}  // namespace mazescope
