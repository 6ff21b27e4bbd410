#include "core/picture/geometry.hpp"

#include <numbers>

namespace mazescope {
namespace {

constexpr double full_turn = 2 * std::numbers::pi;
constexpr double hexagon_side = slanted_row_pitch * 2 / 3;
constexpr double farthest = 1e6;

/// The number must be within 4 * `farthest` of 0. Unlike std::floor, this is no call into a library.
int floored(double number) {
  constexpr int bias = 1 << 23;
  return static_cast<int>(number + bias) - bias;
}

double cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }

/// In turns, clockwise from the top, from 0 to 1.
double bearing(Point from_hub) {
  const double turns = std::atan2(from_hub.x, -from_hub.y) / full_turn;
  return turns < 0 ? turns + 1 : turns;
}

Cell square_at(Point point) { return {floored(point.y), floored(point.x)}; }

Cell hexagon_at(Point point) {
  int row = floored(point.y / slanted_row_pitch);
  const double across = point.x - 0.5 * (row & 1);
  // Between the tips of this row are the tips of the row above.
  row -= static_cast<int>(point.y - row * slanted_row_pitch <
                          std::abs(across - floored(across) - 0.5) * hexagon_side);
  return {row, floored(point.x - 0.5 * (row & 1))};
}

Cell triangle_at(Point point) {
  const Cell right{floored(point.y / slanted_row_pitch), floored(2 * point.x)};
  const double down = point.y / slanted_row_pitch - right.row;
  return {right.row,
          right.col - static_cast<int>(2 * point.x - right.col < (points_up(right) ? 1 - down : down))};
}

Cell ring_cell_at(double radius, double turns) {
  const int ring = static_cast<int>(radius);
  return {ring, floored(turns * ring_length(ring)) & (ring_length(ring) - 1)};
}

}  // namespace

CellRange clipped(CellRange range, Cell size) {
  const auto inside = [&](Cell cell) {
    return Cell{std::clamp(cell.row, 0, size.row), std::clamp(cell.col, 0, size.col)};
  };
  return {inside(range.first), inside(range.end)};
}

void CellRanges::add(CellRange range) {
  if (range.rows() <= 0 || range.cols() <= 0) return;
  if (ranges_.empty()) bounds_ = range;
  bounds_ = {{std::min(bounds_.first.row, range.first.row), std::min(bounds_.first.col, range.first.col)},
             {std::max(bounds_.end.row, range.end.row), std::max(bounds_.end.col, range.end.col)}};
  ranges_.push_back(range);
  firsts_.push_back(size() + static_cast<std::size_t>(range.rows()) * range.cols());
}

Point Geometry::extent() const {
  const auto [rows, cols] = size_;
  switch (tiling_) {
    case Tiling::Square: return {1.0 * cols, 1.0 * rows};
    case Tiling::Hex: return {cols + (rows > 1 ? 0.5 : 0), rows * slanted_row_pitch + hexagon_side / 2};
    case Tiling::Triangle: return {(cols + 1) / 2.0, rows * slanted_row_pitch};
    case Tiling::Polar: return {2.0 * rows, 2.0 * rows};
  }
  past_last_case();
}

double Geometry::room() const {
  switch (tiling_) {
    case Tiling::Square: return 1;
    case Tiling::Hex: return 0.92;
    case Tiling::Triangle: return 0.58;
    case Tiling::Polar: return 0.85;
  }
  past_last_case();
}

Curve Geometry::line_of(WallPlace side) const {
  const auto [row, col] = side.cell;
  const bool is_previous = side.bit == WallPlace::Previous;
  switch (tiling_) {
    case Tiling::Square: {
      const Point corner{1.0 * col, 1.0 * row};
      return {corner, corner + (is_previous ? Point{0, 1} : Point{1, 0})};
    }
    case Tiling::Hex: {
      const Point tip = centre(side.cell) - Point{0, hexagon_side};
      const Point shoulder = tip + Point{-0.5, hexagon_side / 2};
      if (side.bit == WallPlace::AboveRight) return {tip, shoulder + Point{1, 0}};
      return {shoulder, is_previous ? shoulder + Point{0, hexagon_side} : tip};
    }
    case Tiling::Triangle: {
      const Point corner{col / 2.0, row * slanted_row_pitch};
      if (!is_previous) return {corner, corner + Point{1, 0}};
      const double top = points_up(side.cell) ? 0.5 : 0;
      return {corner + Point{top, 0}, corner + Point{0.5 - top, slanted_row_pitch}};
    }
    case Tiling::Polar: {
      const double sweep = full_turn / ring_length(row);
      const Point out = rotated({0, -1}, col * sweep);
      if (is_previous) return {hub() + out * row, hub() + out * (row + 1)};
      return {hub() + out * row, hub() + rotated(out, sweep) * row, sweep};
    }
  }
  past_last_case();
}

Curve Geometry::line_between(Cell from, Cell to) const {
  return line_of(side_of(tiling_, from, direction_between(tiling_, from, to)).wall);
}

Curve Geometry::line_around(Cell cell, const CellSide& side) const {
  const Curve line = line_of(side.wall);
  const Point middle = centre(cell);
  return cross(line.from - middle, line.to - middle) > 0 ? line : line.reversed();
}

Curve Geometry::way(Cell from, Cell to) const {
  Curve curve{centre(from), centre(to)};
  if (info(tiling_).has_rings && from.row == to.row)
    curve.sweep = std::remainder(full_turn * (to.col - from.col) / ring_length(from.row), full_turn);
  return curve;
}

Point Geometry::along(const Curve& curve, double share) const {
  if (curve.sweep == 0) return curve.from + (curve.to - curve.from) * share;
  return hub() + rotated(curve.from - hub(), curve.sweep * share);
}

Cell Geometry::cell_at(Point point) const {
  point = Rect().grown(farthest).clamped(point);
  switch (tiling_) {
    case Tiling::Square:
      return {static_cast<int>(std::floor(point.y)), static_cast<int>(std::floor(point.x))};
    case Tiling::Hex: return hexagon_at(point);
    case Tiling::Triangle: return triangle_at(point);
    case Tiling::Polar: return ring_cell_at(length(point - hub()), bearing(point - hub()));
  }
  past_last_case();
}

void Geometry::cells_along(Point first, double step, std::span<Cell> cells) const {
  const auto fill = [&](auto find) {
    for (int i = 0; i < std::ssize(cells); ++i) cells[i] = find(Point{first.x + i * step, first.y});
  };
  switch (tiling_) {
    case Tiling::Square: return fill([](Point point) { return square_at(point); });
    case Tiling::Hex: return fill([](Point point) { return hexagon_at(point); });
    case Tiling::Triangle: return fill([](Point point) { return triangle_at(point); });
    case Tiling::Polar: break;
  }
  first = first - hub();
  double turns = bearing(first - Point{step, 0});
  fill([&](Point point) {
    // Away from the middle, the angle that a step adds is as good as its tangent.
    const double squared = dot(point, point);
    turns = squared < 2500 * step * step ? bearing(point)
                                         : turns - point.y * step / ((squared - point.x * step) * full_turn);
    return ring_cell_at(std::sqrt(squared), turns);
  });
}

double Geometry::distance(Point point, const Curve& curve) const {
  const Point chord = curve.to - curve.from;
  return length(point -
                along(curve, std::clamp(dot(point - curve.from, chord) / dot(chord, chord), 0.0, 1.0)));
}

CellSide Geometry::side_at(Point point) const {
  const auto distance_to = [&](const CellSide& side) { return distance(point, line_of(side.wall)); };
  return std::ranges::min(sides(cell_at(point)), {}, distance_to);
}

CellRanges Geometry::cells_in(const Rect& rect) const {
  if (info(tiling_).has_rings) return ring_cells_in(rect);
  // Slanted cells reach into the rows and the columns beside their own.
  const Cell reach = is_rectilinear() ? Cell() : Cell{1, 1};
  CellRanges cells;
  cells.add(clipped({cell_at(rect.min) - reach, cell_at(rect.max) + reach + Cell{1, 1}}, size_));
  return cells;
}

CellRanges Geometry::ring_cells_in(const Rect& rect) const {
  const std::array corners{rect.min - hub(), rect.max - hub(), Point{rect.min.x, rect.max.y} - hub(),
                           Point{rect.max.x, rect.min.y} - hub()};
  const double nearest = length(rect.clamped(hub()) - hub());
  const int end =
      static_cast<int>(std::min<double>(length(std::ranges::max(corners, {}, length)) + 1, size_.row));
  // Seen from the middle, the rectangle fills less than half of a turn, unless the middle is in it.
  const double ahead = bearing(rect.centre() - hub());
  const auto aside = [&](Point corner) { return std::remainder(bearing(corner) - ahead, 1.0); };
  const auto [left, right] = std::ranges::minmax(corners, {}, aside);
  CellRanges cells;
  // Rings of one length make one range, or two where the rectangle spans the top.
  for (int ring = static_cast<int>(std::min(nearest, farthest)); ring < end;) {
    const int count = ring_length(ring);
    const int next = std::min(std::max(count / 4, 1), end);
    int first = floored((ahead + aside(left)) * count);
    int last = floored((ahead + aside(right)) * count);
    if (nearest < 1) std::tie(first, last) = std::pair(0, count - 1);
    cells.add({{ring, std::max(first, 0)}, {next, std::min(last + 1, count)}});
    if (first < 0) cells.add({{ring, first + count}, {next, count}});
    if (last >= count) cells.add({{ring, 0}, {next, last + 1 - count}});
    ring = next;
  }
  return cells;
}

}  // namespace mazescope
