// Which part of a maze is seen, and how large.
#pragma once

#include "core/picture/geometry.hpp"
#include "core/picture/scene.hpp"

namespace mazescope {

struct Viewport {
  Rect plot;
  Point origin;           ///< The top left corner of the maze's bounding box.
  double cell_size = 32;  ///< The pixels that one of the geometry's lengths takes.
  Geometry geometry;

  /// A view of the whole maze.
  static Viewport whole(const Geometry& geometry, double cell_size, Point origin = {}) {
    return {{origin, origin + geometry.extent() * cell_size}, origin, cell_size, geometry};
  }

  bool operator==(const Viewport&) const = default;
  Point to_pixels(Point place) const { return origin + place * cell_size; }
  Point to_place(Point pixel) const { return (pixel - origin) * (1 / cell_size); }
  Rect bounds() const { return {origin, to_pixels(geometry.extent())}; }
  /// The width of what can be drawn in a cell.
  double room() const { return cell_size * geometry.room(); }

  Point centre(Cell cell) const { return to_pixels(geometry.centre(cell)); }
  /// On squares the cell itself, and elsewhere a square of room() around its centre.
  Rect rect(Cell cell) const { return Rect{centre(cell), centre(cell)}.grown(room() / 2); }
  Rect rect(CellRange cells) const { return {rect(cells.first).min, rect(cells.end - Cell{1, 1}).max}; }
  /// The cell may lie outside the maze.
  Cell cell_at(Point pixel) const { return geometry.cell_at(to_place(pixel)); }
  /// With a margin, also the cells within so many pixels of the plot.
  CellRanges visible(double margin = 0) const {
    return geometry.cells_in({to_place(plot.grown(margin).min), to_place(plot.grown(margin).max)});
  }

  /// An empty path that can take the geometry's curves.
  Polycurve path(Color color, double width) const { return {{}, to_pixels(geometry.hub()), color, width}; }
  /// Goes on from the path's end if the curve begins there, and otherwise begins a new line.
  void extend(Polycurve& path, const Curve& curve) const {
    const Point from = to_pixels(curve.from);
    if (path.legs.empty() || length(path.legs.back().to - from) > 1e-4 * cell_size)
      path.legs.push_back({from, 0, true});
    path.legs.push_back({to_pixels(curve.to), curve.sweep});
  }
  Polycurve path(const Curve& curve, Color color, double width) const {
    Polycurve line = path(color, width);
    extend(line, curve);
    return line;
  }
  /// Adds the cell's outline as a line of its own.
  void add_outline(Polycurve& path, Cell cell) const {
    const std::size_t first = path.legs.size();
    for (const CellSide& side : geometry.sides(cell)) {
      const Curve curve = geometry.line_around(cell, side);
      if (path.legs.size() == first) path.legs.push_back({to_pixels(curve.from), 0, true});
      path.legs.push_back({to_pixels(curve.to), curve.sweep});
    }
  }
};

}  // namespace mazescope
