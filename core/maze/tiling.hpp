// Which cells are neighbours. A cell is a row and a column on every tiling, and a tiling has no edge: the
// maze says which of its cells exist.
#pragma once

#include <bit>
#include <optional>
#include <ranges>
#include <span>

#include "core/base/error.hpp"
#include "core/base/point.hpp"
#include "core/maze/cell.hpp"

namespace mazescope {

enum class Tiling : std::uint8_t { Square, Hex, Triangle, Polar };

struct TilingInfo {
  Tiling value;
  std::string_view name;
  std::string_view label;
  std::string_view summary;
  std::uint8_t wall_bits;  ///< Every bit of a WallPlace on this tiling.
  bool has_rings = false;  ///< A row is a ring, so the number of rows is the whole size.
};

inline constexpr std::array<TilingInfo, 4> tilings{{
    {Tiling::Square, "square", "Square", "Four neighbours. Every rule and tile works here.", 3},
    {Tiling::Hex, "hex", "Hexagonal", "Six neighbours. Odd rows are shifted right by half a cell.", 7},
    {Tiling::Triangle, "triangle", "Triangular", "Three neighbours: left, right and across the base.", 3},
    {Tiling::Polar, "polar", "Round", "Rings around one cell, counted clockwise from the top.", 3, true},
}};

constexpr const TilingInfo& info(Tiling tiling) { return tilings.at(static_cast<std::size_t>(tiling)); }

inline constexpr int most_rings = 4096;
/// From the middle of one row of hexagons or triangles to the middle of the next.
inline constexpr double slanted_row_pitch = 0.8660254037844386;

/// A ring's cells double whenever its number does, so that they stay about as wide as they are deep.
/// Unrolled:
///
///   ring 0        |               0               |     1 cell
///   ring 1        |       0       |       1       |..   8
///   rings 2, 3    |   0   |   1   |   2   |   3   |..   16
///   rings 4 to 7  | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 |..   32
constexpr int ring_length(int ring) {
  return ring <= 0 ? 1 : 8 * static_cast<int>(std::bit_floor(static_cast<unsigned>(ring)));
}
/// `cols` is the length of the maze's longest row.
constexpr int row_length(Tiling tiling, int row, int cols) {
  return tiling == Tiling::Polar ? ring_length(row) : cols;
}
constexpr bool points_up(Cell triangle) { return ((triangle.row + triangle.col) & 1) == 0; }

/// Names the side between two cells. Of the two, it belongs to the later row, or to the later cell of one
/// row.
///
///      squares        hexagons       triangles           rings
///      +--2--+         2 / \ 4        /\     --2--       1: the anticlockwise side
///      1     |        1 |   |       1/  \    1\  /       2: the inward side
///      +-----+           \ /        /____\     \/        (each number is a Bit)
struct WallPlace {
  enum Bit : std::uint8_t { Previous = 1, Above = 2, AboveRight = 4 };
  Cell cell;
  std::uint8_t bit = Previous;

  auto operator<=>(const WallPlace&) const = default;
};

/// One side of a cell, as seen from that cell.
struct CellSide {
  Direction direction;
  Cell beyond;     ///< It may lie outside the maze.
  Direction back;  ///< The direction of the same side as seen from `beyond`.
  WallPlace wall;
};

/// The direction of the move between two cells: neighbours, or on squares any two that differ.
Direction direction_between(Tiling tiling, Cell from, Cell to);

/// A consistent lower bound on the number of sides that a walk between the cells crosses.
int least_steps(Tiling tiling, Cell one, Cell other);

/// Cells of one pattern, 0 or 1, have their neighbours at the same offsets. Where a ring wraps round or
/// forks, a cell has no pattern.
std::optional<int> pattern_of(Tiling tiling, Cell cell);
/// A cell that has that pattern, or on a tiling with one pattern, that one.
constexpr Cell example_of_pattern(Tiling tiling, int pattern) {
  return tiling == Tiling::Hex ? Cell{pattern, 1} : Cell{5, 1 + pattern};
}

/// A square's side, a hexagon's width, a triangle's side and a ring's thickness are each 1. The origin is the
/// middle of the rings, or else the top left of the first cell's bounding box.
Point centre_of(Tiling tiling, Cell cell);

namespace sides {

using enum Direction;
inline constexpr std::array square{Up, Right, Down, Left};
inline constexpr std::array hexagon{UpRight, Right, DownRight, DownLeft, Left, UpLeft};
inline constexpr std::array up_triangle{Right, Down, Left};
inline constexpr std::array down_triangle{Up, Right, Left};
inline constexpr std::array ring{Outward, Clockwise, Inward, Anticlockwise};
inline constexpr std::array forking_ring{Outward, outward(1), Clockwise, Inward, Anticlockwise};
inline constexpr std::array hub{Outward,    outward(1), outward(2), outward(3),
                                outward(4), outward(5), outward(6), outward(7)};

constexpr CellSide of_square(Cell cell, Direction way) {
  assert(!is_diagonal(way));
  const Cell beyond = cell + straight_offsets[index(way)];
  return {way,
          beyond,
          static_cast<Direction>(index(way) ^ 2),
          {way == Up || way == Left ? cell : beyond,
           way == Up || way == Down ? WallPlace::Above : WallPlace::Previous}};
}

constexpr CellSide of_hexagon(Cell cell, Direction way) {
  if (way == Left || way == Right) return of_square(cell, way);
  const Cell slant = offset(way);
  const Cell beyond = cell + Cell{slant.row, (cell.row & 1) - (slant.col < 0 ? 1 : 0)};
  return {way,
          beyond,
          static_cast<Direction>(index(way) ^ 2),
          {slant.row < 0 ? cell : beyond, slant.row == slant.col ? WallPlace::Above : WallPlace::AboveRight}};
}

constexpr CellSide of_ring(Cell cell, Direction way) {
  const int length = ring_length(cell.row);
  if (way == Inward) {
    const int forks = length / ring_length(cell.row - 1);
    return {way, {cell.row - 1, cell.col / forks}, outward(cell.col % forks), {cell, WallPlace::Above}};
  }
  if (way == Anticlockwise) return {way, {cell.row, (cell.col - 1) & (length - 1)}, Clockwise, {cell}};
  if (way == Clockwise) {
    const Cell beyond{cell.row, (cell.col + 1) & (length - 1)};
    return {way, beyond, Anticlockwise, {beyond}};
  }
  const int first = ring_length(cell.row + 1) == length ? cell.col : 2 * cell.col;
  const Cell beyond{cell.row + 1, first + static_cast<int>(index(way) - index(Outward))};
  return {way, beyond, Inward, {beyond, WallPlace::Above}};
}

}  // namespace sides

/// The directions of a cell's sides, clockwise: from twelve o'clock, or on rings from the first outward side.
constexpr std::span<const Direction> directions_of(Tiling tiling, Cell cell) {
  switch (tiling) {
    case Tiling::Square: return sides::square;
    case Tiling::Hex: return sides::hexagon;
    case Tiling::Triangle: return points_up(cell) ? sides::up_triangle : sides::down_triangle;
    case Tiling::Polar:
      if (cell.row == 0) return sides::hub;
      if (ring_length(cell.row + 1) > ring_length(cell.row)) return sides::forking_ring;
      return sides::ring;
  }
  past_last_case();
}

/// `way` must be one of directions_of() the cell.
constexpr CellSide side_of(Tiling tiling, Cell cell, Direction way) {
  switch (tiling) {
    case Tiling::Square:
    case Tiling::Triangle: return sides::of_square(cell, way);
    case Tiling::Hex: return sides::of_hexagon(cell, way);
    case Tiling::Polar: return sides::of_ring(cell, way);
  }
  past_last_case();
}

/// A range of the cell's CellSides, in the order of directions_of().
inline auto sides_of(Tiling tiling, Cell cell) {
  return directions_of(tiling, cell) |
         std::views::transform([=](Direction way) { return side_of(tiling, cell, way); });
}

}  // namespace mazescope
