#include "core/maze/grid.hpp"

#include <algorithm>

#include "core/base/error.hpp"

namespace mazescope {
namespace {

void require_legal_weight(Weight weight) {
  if (weight > heaviest) throw Error("a cell may cost from 1 to {}, not {}", heaviest, weight);
}

/// Throws an Error for an illegal weight.
std::size_t count_weighted(std::span<const Weight> weights) {
  // Most rows have none, and this loop runs many bytes to an instruction.
  Weight largest = 0;
  for (const Weight weight : weights) largest = std::max(largest, weight);
  if (largest <= plain_floor) return 0;
  require_legal_weight(largest);
  return std::ranges::count_if(weights, [](Weight weight) { return weight > plain_floor; });
}

}  // namespace

void require_legal_size(std::int64_t rows, std::int64_t cols) {
  if (rows < 1 || cols < 1) throw Error("a maze of {} x {} has no cells", rows, cols);
  if (rows > longest_side || cols > longest_side)
    throw Error("a maze of {0} x {1} is past the limit of {2} x {2}", rows, cols, longest_side);
}

Grid::Grid(int rows, int cols, Weight everywhere) : rows_(rows), cols_(cols) {
  require_legal_size(rows, cols);
  require_legal_weight(everywhere);
  const auto band = std::make_shared<Band>(index({std::min(rows, band_rows), 0}), everywhere);
  bands_.assign((rows + band_rows - 1) / band_rows, band);
  if (everywhere > plain_floor) weighted_cells_ = area();
}

Grid::Grid(int rows, int cols, std::span<const Weight> weights) : Grid(rows, cols) {
  for (int row = 0; row < rows; ++row) write({row, 0}, weights.subspan(index({row, 0}), cols));
}

std::span<Weight> Grid::take_for_writing(Cell first, std::size_t length) {
  assert(length == 0 || (contains(first) && std::cmp_less_equal(first.col + length, cols_)));
  std::shared_ptr<Band>& band = bands_[first.row / band_rows];
  // use_count() alone orders nothing. Dropping a copy does, so our write follows another thread's last read.
  const bool shared = std::shared_ptr<Band>(band).use_count() > 2;
  if (shared) band = std::make_shared<Band>(*band);
  const auto cells = std::span(*band).subspan(index({first.row % band_rows, first.col}), length);
  if (has_weights()) weighted_cells_ -= count_weighted(cells);
  return cells;
}

void Grid::fill(Cell first, int length, Weight weight) {
  require_legal_weight(weight);
  std::ranges::fill(take_for_writing(first, length), weight);
  if (weight > plain_floor) weighted_cells_ += length;
}

void Grid::write(Cell first, std::span<const Weight> weights) {
  const std::size_t weighted = count_weighted(weights);
  std::ranges::copy(weights, take_for_writing(first, weights.size()).begin());
  weighted_cells_ += weighted;
}

bool Grid::operator==(const Grid& other) const {
  if (!same_size(other)) return false;
  for (int r = 0; r < rows_; ++r) {
    const auto ours = row(r);
    const auto theirs = other.row(r);
    if (ours.data() != theirs.data() && !std::equal(ours.begin(), ours.end(), theirs.begin())) return false;
  }
  return true;
}

Grid inverted(const Grid& grid) {
  Grid result(grid.rows(), grid.cols());
  std::vector<Weight> line(grid.cols());
  for (int row = 0; row < grid.rows(); ++row) {
    std::ranges::transform(grid.row(row), line.begin(),
                           [](Weight was) { return was == wall ? plain_floor : wall; });
    result.write({row, 0}, line);
  }
  return result;
}

std::vector<Cell> border_cells(int rows, int cols) {
  std::vector<Cell> cells;
  for (int row = 0; row < rows; ++row) {
    const int stride = row == 0 || row == rows - 1 ? 1 : std::max(cols - 1, 1);
    for (int col = 0; col < cols; col += stride) cells.push_back({row, col});
  }
  return cells;
}

}  // namespace mazescope
