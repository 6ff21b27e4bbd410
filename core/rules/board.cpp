#include "core/rules/board.hpp"

#include <algorithm>
#include <cstring>

namespace mazescope {

Board::Board(const Grid& grid)
    : rows_(grid.rows()),
      cols_(grid.cols()),
      // An odd number of cache lines, so that neighbouring strips do not fight over one cache set.
      height_((((rows_ + rim) / 8 + 1) | 1) * 8),
      height_reciprocal_((std::uint64_t{1} << reciprocal_bits) / height_ + 1),
      weights_(std::size_t{height_} * strip_width * (cols_ / strip_width + 2)) {
  for (int col = 0; col < strip_width; ++col) {
    for (std::size_t way = 0; way < direction_offsets.size(); ++way) {
      strides_[col][way] = node(Cell{0, col} + direction_offsets[way]) - node({0, col});
    }
  }
  // A band at a time: its rows stay in the cache, and each strip is written in order.
  for (int top = 0; top < rows_; top += Grid::band_rows) {
    const int band_height = std::min(Grid::band_rows, rows_ - top);
    const Weight* band = grid.row(top).data();
    for (int col = 0; col < cols_; col += strip_width) {
      const Weight* from = band + col;
      Weight* to = &weights_[node({top, col})];
      const int width = cols_ - col;
      for (int row = 0; row < band_height; ++row, from += cols_, to += strip_width) {
        if (width >= strip_width) {
          std::memcpy(to, from, strip_width);
        } else {
          std::copy_n(from, width, to);
        }
      }
    }
  }
}

}  // namespace mazescope
