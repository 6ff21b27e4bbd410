#include "core/picture/wall_levels.hpp"

#include <numeric>

namespace mazescope {
namespace {

std::vector<std::uint8_t> reduce_band(const Grid& grid, int top, int level) {
  const int side = 1 << level;
  std::vector<std::uint8_t> covers;
  std::vector<std::uint8_t> walls_in_column(grid.cols());
  for (int first = top; first < std::min(top + Grid::band_rows, grid.rows()); first += side) {
    const int height = std::min(side, grid.rows() - first);
    std::ranges::fill(walls_in_column, 0);
    for (int row = first; row < first + height; ++row) {
      std::ranges::transform(
          walls_in_column, grid.row(row), walls_in_column.begin(),
          [](std::uint8_t walls, Weight weight) { return walls + static_cast<int>(weight == wall); });
    }
    for (int col = 0; col < grid.cols(); col += side) {
      const int width = std::min(side, grid.cols() - col);
      const int walls = std::accumulate(&walls_in_column[col], &walls_in_column[col] + width, 0);
      const int cells = width * height;
      // Rounds up, so that one wall is enough to show.
      const int scaled = walls * fullest_cover + cells - 1;
      covers.push_back(cells == side * side ? scaled >> 2 * level : scaled / cells);
    }
  }
  return covers;
}

}  // namespace

std::span<const std::uint8_t> WallLevels::row(const Grid& grid, int level, int block_row) {
  const int first_row = block_row << level;
  bands_.resize(blocks_across(grid.rows(), deepest_level));
  Reduced& band = bands_[first_row / Grid::band_rows];
  if (auto source = grid.band_of(first_row); source != band.source) band = {std::move(source), {}};

  std::vector<std::uint8_t>& covers = band.levels[level - 1];
  if (covers.empty()) covers = reduce_band(grid, first_row - first_row % Grid::band_rows, level);
  const std::size_t width = blocks_across(grid.cols(), level);
  return std::span(covers).subspan(((first_row % Grid::band_rows) >> level) * width, width);
}

}  // namespace mazescope
