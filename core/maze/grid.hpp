// The walls and weights of a maze. Copies share bands of rows until one of them writes, so a
// snapshot for a worker thread costs a few pointers however large the maze is.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/maze/cell.hpp"

namespace mazescope {

/// What it costs to enter a cell, from 1 to 9, or 0 for a wall.
using Weight = std::uint8_t;
inline constexpr Weight wall = 0;
inline constexpr Weight plain_floor = 1;
inline constexpr Weight heaviest = 9;

inline constexpr int longest_side = 16384;

/// Throws an Error unless both sides are from 1 to `longest_side`.
void require_legal_size(std::int64_t rows, std::int64_t cols);

/// Whatever takes a Weight throws an Error for one above `heaviest`, and changes nothing.
class Grid {
 public:
  static constexpr int band_rows = 64;
  using Band = std::vector<Weight>;

  Grid() : Grid(1, 1) {}
  Grid(int rows, int cols, Weight everywhere = plain_floor);
  /// From `rows * cols` weights in reading order.
  Grid(int rows, int cols, std::span<const Weight> weights);

  int rows() const { return rows_; }
  int cols() const { return cols_; }
  std::size_t area() const { return static_cast<std::size_t>(rows_) * cols_; }
  Cell size() const { return {rows_, cols_}; }
  Cell last_cell() const { return {rows_ - 1, cols_ - 1}; }
  CellRange cells() const { return {{}, {rows_, cols_}}; }
  bool has_weights() const { return weighted_cells_ > 0; }
  bool same_size(const Grid& other) const { return last_cell() == other.last_cell(); }

  bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows_ && cell.col >= 0 && cell.col < cols_;
  }
  bool is_open(Cell cell) const { return contains(cell) && at(cell) != wall; }

  Weight at(Cell cell) const {
    assert(contains(cell));
    return row(cell.row)[cell.col];
  }

  /// The cell's place in reading order.
  std::size_t index(Cell cell) const { return static_cast<std::size_t>(cell.row) * cols_ + cell.col; }

  Cell cell(std::size_t index) const {
    return {static_cast<int>(index / cols_), static_cast<int>(index % cols_)};
  }

  std::span<const Weight> row(int row) const {
    assert(row >= 0 && row < rows_);
    return std::span(*bands_[row / band_rows]).subspan(index({row % band_rows, 0}), cols_);
  }

  /// The storage behind a row. While it is held, an equal pointer means equal cells.
  std::shared_ptr<const Band> band_of(int row) const { return bands_[row / band_rows]; }

  void set(Cell cell, Weight weight) { fill(cell, 1, weight); }
  /// Both write along one row, from `first` to the right.
  void fill(Cell first, int length, Weight weight);
  void write(Cell first, std::span<const Weight> weights);

  bool operator==(const Grid& other) const;

 private:
  std::span<Weight> take_for_writing(Cell first, std::size_t length);

  int rows_;
  int cols_;
  std::size_t weighted_cells_ = 0;
  std::vector<std::shared_ptr<Band>> bands_;
};

/// Walls become plain floor, and every floor a wall.
Grid inverted(const Grid& grid);
/// The cells along the four sides, each once, in reading order.
std::vector<Cell> border_cells(int rows, int cols);

}  // namespace mazescope
