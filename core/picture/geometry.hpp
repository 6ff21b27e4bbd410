// Where a maze's cells are. Lengths are those of centre_of(), from the top left of the maze's bounding box.
#pragma once

#include <vector>

#include "core/maze/maze.hpp"

namespace mazescope {

/// A straight line, or with a sweep an arc around Geometry::hub().
struct Curve {
  Point from;
  Point to;
  double sweep = 0;  ///< In radians, clockwise.

  Curve reversed() const { return {to, from, -sweep}; }
};

/// The part of the range that lies on a grid of this size. It may have no rows or no columns.
CellRange clipped(CellRange range, Cell size);

/// A few ranges of cells that do not overlap, numbered one after the other.
class CellRanges {
 public:
  void add(CellRange range);

  bool operator==(const CellRanges&) const = default;
  const std::vector<CellRange>& ranges() const { return ranges_; }
  /// The least range that holds them all.
  const CellRange& bounds() const { return bounds_; }
  std::size_t size() const { return firsts_.back(); }
  /// size() for a cell that is in none of the ranges.
  std::size_t index(Cell cell) const {
    for (std::size_t i = ranges_.size(); i-- > 0;) {
      if (ranges_[i].contains(cell)) return firsts_[i] + ranges_[i].index(cell);
    }
    return size();
  }
  bool contains(Cell cell) const { return index(cell) != size(); }

  template <class Visit>
  void for_each(const Visit& visit) const {
    for (const CellRange& range : ranges_) range.for_each(visit);
  }

 private:
  std::vector<CellRange> ranges_;
  std::vector<std::size_t> firsts_{0};
  CellRange bounds_;
};

/// Unless a function says otherwise, its cells and points may lie beyond the maze, where the tiling goes on.
class Geometry {
 public:
  Geometry() = default;
  Geometry(Tiling tiling, Cell size) : tiling_(tiling), size_(size) {}
  explicit Geometry(const Maze& maze) : Geometry(maze.tiling, maze.grid.size()) {}

  bool operator==(const Geometry&) const = default;
  auto sides(Cell cell) const { return sides_of(tiling_, cell); }
  /// Whether cells are squares in straight rows and columns, so that an offset between cells is also a line.
  bool is_rectilinear() const { return tiling_ == Tiling::Square; }
  /// The width and the height of the bounding box.
  Point extent() const;
  /// The middle of the rings. On other tilings, the origin.
  Point hub() const { return info(tiling_).has_rings ? extent() * 0.5 : Point(); }
  /// The width of a round marker that fills a cell.
  double room() const;

  Point centre(Cell cell) const { return hub() + centre_of(tiling_, cell); }
  /// Sides that continue each other run the same way.
  Curve line_of(WallPlace side) const;
  /// The line of the side that two neighbours share.
  Curve line_between(Cell from, Cell to) const;
  /// The side's line, as the cell's clockwise outline has it.
  Curve line_around(Cell cell, const CellSide& side) const;
  /// From a cell's centre to that of its neighbour. It follows a ring.
  Curve way(Cell from, Cell to) const;
  /// `share` is from 0 to 1.
  Point along(const Curve& curve, double share) const;
  Curve first_part(const Curve& curve, double share) const {
    return {curve.from, along(curve, share), curve.sweep * share};
  }

  Cell cell_at(Point point) const;
  /// As cell_at() for points that are `step` apart from `first` to the right, but faster.
  void cells_along(Point first, double step, std::span<Cell> cells) const;
  double distance(Point point, const Curve& curve) const;
  /// The nearest side of the cell at the point.
  CellSide side_at(Point point) const;
  /// The maze's own cells that the rectangle touches, and perhaps some more nearby.
  CellRanges cells_in(const Rect& rect) const;

 private:
  CellRanges ring_cells_in(const Rect& rect) const;

  Tiling tiling_ = Tiling::Square;
  Cell size_{1, 1};
};

}  // namespace mazescope
