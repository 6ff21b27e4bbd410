// A grid laid out for searching. A rim of walls saves every bounds check, and strips eight columns
// wide keep a cell's upper and lower neighbours in the same cache line. The nodes run down each strip in
// turn:
//
//     the rim        columns 0-7       columns 8-15
//   0  1 ..  7     8h    .. 8h+7     16h   .. 16h+7      h is the height, with the rim
//   8  9 .. 15     8h+8  .. 8h+15    16h+8 .. 16h+15     down is +8; right is +1, or 8h-7 into the next strip
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "core/base/buffer.hpp"
#include "core/rules/move.hpp"

namespace mazescope {

class Board {
 public:
  static constexpr int strip_width = 8;
  /// The walls above and to the left. As wide as a strip, so that strips copy whole from a Grid.
  static constexpr int rim = strip_width;

  explicit Board(const Grid& grid);

  int rows() const { return rows_; }
  int cols() const { return cols_; }
  std::size_t node_count() const { return weights_.size(); }
  std::span<const Weight> weights() const { return weights_.span(); }
  Weight weight(Node node) const { return weights_[node]; }
  bool is_open(Node node) const { return weights_[node] != wall; }
  bool is_open(Cell cell) const { return is_open(node(cell)); }

  /// The cell may lie one outside the grid.
  Node node(Cell cell) const {
    const auto col = static_cast<Node>(cell.col + rim);
    return (col / strip_width * height_ + cell.row + rim) * strip_width + col % strip_width;
  }

  Cell cell(Node node) const {
    const Node line = node / strip_width;
    const auto strip = static_cast<Node>((line * height_reciprocal_) >> reciprocal_bits);
    return {static_cast<int>(line - strip * height_) - rim,
            static_cast<int>(strip * strip_width + node % strip_width) - rim};
  }

  Node neighbour(Node node, Direction direction) const {
    return node + strides_[node % strip_width][index(direction)];
  }

 private:
  static constexpr int reciprocal_bits = 42;  // Enough for an exact quotient on the largest board.

  int rows_;
  int cols_;
  Node height_;
  std::uint64_t height_reciprocal_;
  std::array<std::array<Node, 8>, strip_width> strides_{};  // Negative ones wrap around.
  Buffer<Weight> weights_;
};

}  // namespace mazescope
