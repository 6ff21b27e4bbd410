#include "app/editor/ring_drag.hpp"

#include <numbers>

namespace mazescope {
namespace {

double turns_from_top(Point from_hub) { return std::atan2(from_hub.x, -from_hub.y) / (2 * std::numbers::pi); }

int rounded_down(double number) { return static_cast<int>(std::floor(number)); }
int nearest_whole(double number) { return static_cast<int>(std::lround(number)); }

Cell cell_on_ring(int ring, int col) { return {ring, col & (ring_length(ring) - 1)}; }

CellSide side_on_ring(int ring, int col, Direction way) {
  return side_of(Tiling::Polar, cell_on_ring(ring, col), way);
}

}  // namespace

RingDrag::RingDrag(const Maze& maze, Point pressed)
    : hub_(Geometry(maze).hub()),
      rings_(maze.grid.rows()),
      first_radius_(length(pressed - hub_)),
      first_bearing_(turns_from_top(pressed - hub_)) {}

void RingDrag::move_to(Point pointer) {
  radius_ = length(pointer - hub_);
  bearing_ += std::remainder(turns_from_top(pointer - hub_) - bearing_, 1.0);
}

bool RingDrag::follows_a_radius() const {
  const double arc =
      2 * std::numbers::pi * std::abs(bearing_ - first_bearing_) * std::min(radius_, first_radius_);
  return std::abs(radius_ - first_radius_) > arc;
}

RingDrag::Span RingDrag::rings() const {
  return {rounded_down(std::min(first_radius_, radius_)),
          std::min(rounded_down(std::max(first_radius_, radius_)) + 1, rings_)};
}

RingDrag::Span RingDrag::columns(int ring, int aligned_to) const {
  if (ring == 0) return {0, 1};
  const int count = ring_length(std::max(aligned_to, 1));
  const int first = rounded_down(std::min(first_bearing_, bearing_) * count);
  const int end = std::min(rounded_down(std::max(first_bearing_, bearing_) * count) + 1, first + count);
  return {first * (ring_length(ring) / count), end * (ring_length(ring) / count)};
}

std::vector<CellSide> RingDrag::sides_of_line() const {
  std::vector<CellSide> sides;
  // A wall runs from the corner that is nearest to one end of the drag to that nearest to the other.
  const auto between = [](double one, double other) {
    return Span{nearest_whole(std::min(one, other)), nearest_whole(std::max(one, other))};
  };
  if (follows_a_radius()) {
    const Span crossed = between(first_radius_, radius_);
    const int innermost = std::max(crossed.first, 1);
    const int spoke = nearest_whole(first_bearing_ * ring_length(innermost));
    for (int ring = innermost; ring < std::min(crossed.end, rings_); ++ring)
      sides.push_back(
          side_on_ring(ring, spoke * (ring_length(ring) / ring_length(innermost)), Direction::Anticlockwise));
  } else if (const int ring = std::max(nearest_whole(first_radius_), 1); ring < rings_) {
    const Span cols = between(first_bearing_ * ring_length(ring), bearing_ * ring_length(ring));
    for (int col = cols.first; col < cols.end; ++col)
      sides.push_back(side_on_ring(ring, col, Direction::Inward));
  }
  return sides;
}

std::vector<Cell> RingDrag::cells_of_line() const {
  std::vector<Cell> cells;
  if (follows_a_radius()) {
    for (int ring = rings().first; ring < rings().end; ++ring)
      cells.push_back(cell_on_ring(ring, rounded_down(first_bearing_ * ring_length(ring))));
  } else if (const int ring = rounded_down(first_radius_); ring < rings_) {
    const Span cols = columns(ring, ring);
    for (int col = cols.first; col < cols.end; ++col) cells.push_back(cell_on_ring(ring, col));
  }
  return cells;
}

std::vector<CellSide> RingDrag::sides_of_sector(bool and_inner) const {
  std::vector<CellSide> sides;
  const auto [innermost, beyond] = rings();
  for (int ring = std::max(innermost, 1); ring <= beyond && innermost < beyond; ++ring) {
    const auto [first, end] = beyond == 1 ? Span{0, ring_length(1)} : columns(ring, innermost);
    const bool is_whole = end - first == ring_length(ring);
    // The middle cell is walled off from the part of its ring that is outside the sector.
    for (int col = end; ring == 1 && innermost == 0 && col < first + ring_length(1); ++col)
      sides.push_back(side_on_ring(ring, col, Direction::Inward));
    for (int col = first; (and_inner || ring == innermost || ring == beyond) && col < end; ++col)
      sides.push_back(side_on_ring(ring, col, Direction::Inward));
    for (int col = first; ring < beyond && (and_inner || !is_whole) && col <= end;
         col += and_inner ? 1 : end - first)
      sides.push_back(side_on_ring(ring, col, Direction::Anticlockwise));
  }
  return sides;
}

std::vector<Cell> RingDrag::cells_of_sector(int depth) const {
  std::vector<Cell> cells;
  const auto [innermost, beyond] = rings();
  for (int ring = innermost; ring < beyond; ++ring) {
    const auto [first, end] = columns(ring, innermost);
    const bool is_on_an_arc = ring < innermost + depth || ring >= beyond - depth;
    if (!is_on_an_arc && end - first == ring_length(ring)) continue;
    for (int col = first; col < end; ++col) {
      if (!is_on_an_arc && col == first + depth) col = std::max(col, end - depth);
      cells.push_back(cell_on_ring(ring, col));
    }
  }
  return cells;
}

}  // namespace mazescope
