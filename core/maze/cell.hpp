// Places on a grid, and the ways between them.
#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace mazescope {

/// Row and column, counted from 0 at the top left. Cells sort in reading order.
struct Cell {
  int row = 0;
  int col = 0;

  friend constexpr auto operator<=>(Cell, Cell) = default;
  friend constexpr Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.col + b.col}; }
  friend constexpr Cell operator-(Cell a, Cell b) { return {a.row - b.row, a.col - b.col}; }
  friend constexpr Cell operator*(Cell a, int times) { return {a.row * times, a.col * times}; }
};

inline std::string to_string(Cell cell) { return std::to_string(cell.row) + "," + std::to_string(cell.col); }
/// For a person: "(4, 8)".
inline std::string coordinates(Cell cell) {
  return "(" + std::to_string(cell.row) + ", " + std::to_string(cell.col) + ")";
}

/// From `first` up to, but not including, `end`.
struct CellRange {
  Cell first;
  Cell end;

  /// The least range that holds both cells.
  static constexpr CellRange of(Cell one, Cell other) {
    return {{std::min(one.row, other.row), std::min(one.col, other.col)},
            {std::max(one.row, other.row) + 1, std::max(one.col, other.col) + 1}};
  }
  static constexpr CellRange of(Cell cell) { return of(cell, cell); }

  bool operator==(const CellRange&) const = default;
  int rows() const { return end.row - first.row; }
  int cols() const { return end.col - first.col; }
  bool contains(Cell cell) const {
    return cell.row >= first.row && cell.row < end.row && cell.col >= first.col && cell.col < end.col;
  }
  bool overlaps(const CellRange& other) const {
    return first.row < other.end.row && other.first.row < end.row && first.col < other.end.col &&
           other.first.col < end.col;
  }
  /// The cell's place in the range, in reading order.
  std::size_t index(Cell cell) const {
    return static_cast<std::size_t>(cell.row - first.row) * cols() + (cell.col - first.col);
  }
  /// The fewest king's moves from the cell into the range.
  int steps_from(Cell cell) const {
    return std::max(
        {first.row - cell.row, cell.row - end.row + 1, first.col - cell.col, cell.col - end.col + 1, 0});
  }

  template <class Visit>
  void for_each(const Visit& visit) const {
    for (int row = first.row; row < end.row; ++row) {
      for (int col = first.col; col < end.col; ++col) visit(Cell{row, col});
    }
  }
};

enum class Direction : std::uint8_t {
  Up,
  Right,
  Down,
  Left,
  UpLeft,
  UpRight,
  DownRight,
  DownLeft,
  // A knight's, clockwise. The way that is named twice is the longer.
  UpUpRight,
  RightRightUp,
  RightRightDown,
  DownDownRight,
  DownDownLeft,
  LeftLeftDown,
  LeftLeftUp,
  UpUpLeft,
  // On rings. A cell may have up to eight outward sides: see outward().
  Clockwise,
  Inward,
  Anticlockwise,
  Outward,
  // Through a link: see through(). A cell has a tunnel or a wrap for each straight way, and may have many
  // stairs.
  Tunnel = Outward + 8,
  Wrap = Tunnel + 4,
  Stairs = Wrap + 4
};

inline constexpr std::array<Cell, 4> straight_offsets{{{-1, 0}, {0, 1}, {1, 0}, {0, -1}}};
inline constexpr std::array<Cell, 8> direction_offsets{
    {{-1, 0}, {0, 1}, {1, 0}, {0, -1}, {-1, -1}, {-1, 1}, {1, 1}, {1, -1}}};
inline constexpr std::array<Cell, 8> knight_offsets{
    {{-2, 1}, {-1, 2}, {1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}}};

constexpr std::size_t index(Direction direction) { return static_cast<std::size_t>(direction); }
/// A cell's outward sides are numbered clockwise, from 0.
constexpr Direction outward(int number) { return static_cast<Direction>(index(Direction::Outward) + number); }

/// `first` is Tunnel or Wrap with the index of a straight direction, or Stairs with their number in the cell.
constexpr Direction through(Direction first, std::size_t number) {
  return static_cast<Direction>(index(first) + number);
}
constexpr bool is_link(Direction direction) { return direction >= Direction::Tunnel; }
constexpr bool is_tunnel(Direction direction) { return is_link(direction) && direction < Direction::Wrap; }
constexpr bool is_stairs(Direction direction) { return direction >= Direction::Stairs; }
/// The side that a tunnel or a wrap leaves through. Any other direction stays as it is.
constexpr Direction side_taken(Direction direction) {
  return is_link(direction) && !is_stairs(direction)
             ? static_cast<Direction>((index(direction) - index(Direction::Tunnel)) % 4)
             : direction;
}

/// On squares. The directions of rings have no offset.
constexpr Cell offset(Direction direction) {
  assert(direction < Direction::Clockwise);
  return index(direction) < 8 ? direction_offsets[index(direction)] : knight_offsets[index(direction) - 8];
}
constexpr bool is_diagonal(Direction direction) { return direction >= Direction::UpLeft; }

constexpr std::string_view name(Direction direction) {
  constexpr std::array<std::string_view, 20> names{"up",
                                                   "right",
                                                   "down",
                                                   "left",
                                                   "up-left",
                                                   "up-right",
                                                   "down-right",
                                                   "down-left",
                                                   "two up and one right",
                                                   "two right and one up",
                                                   "two right and one down",
                                                   "two down and one right",
                                                   "two down and one left",
                                                   "two left and one down",
                                                   "two left and one up",
                                                   "two up and one left",
                                                   "clockwise",
                                                   "inward",
                                                   "anticlockwise",
                                                   "outward"};
  constexpr std::array<std::string_view, 9> of_links{
      "up through the tunnel",   "right through the tunnel", "down through the tunnel",
      "left through the tunnel", "up across the edge",       "right across the edge",
      "down across the edge",    "left across the edge",     "by the stairs"};
  if (is_link(direction))
    return of_links[index(std::min(direction, Direction::Stairs)) - index(Direction::Tunnel)];
  return names[index(std::min(direction, Direction::Outward))];
}

/// One step from `from` towards `to`: diagonal until they share a row or a column, then straight.
constexpr Cell step_towards(Cell from, Cell to) {
  return {std::clamp(to.row - from.row, -1, 1), std::clamp(to.col - from.col, -1, 1)};
}

/// The direction of that step. The cells must differ.
constexpr Direction heading(Cell from, Cell to) {
  assert(from != to);
  return static_cast<Direction>(
      std::find(direction_offsets.begin(), direction_offsets.end(), step_towards(from, to)) -
      direction_offsets.begin());
}

/// Visits the cells nearest to the straight line between two centres, from the first up to the second.
template <class Visit>
void for_each_along(Cell from, Cell to, const Visit& visit) {
  const int steps = CellRange::of(from).steps_from(to);
  const auto part = [&](int length, int step) {
    return (2 * length * step + (length < 0 ? -steps : steps)) / (2 * steps);
  };
  for (int step = 0; step < steps; ++step)
    visit(from + Cell{part(to.row - from.row, step), part(to.col - from.col, step)});
}

}  // namespace mazescope
