// Smooths noise into caverns: again and again, each cell takes the side of the majority around it.
#include "core/generate/generator.hpp"
#include "core/generate/noise.hpp"

namespace mazescope {
namespace {

Grid smoothed(const Grid& grid, const Progress& progress) {
  Grid result(grid.rows(), grid.cols());
  std::vector<Weight> line(grid.cols());
  for (int row = 0; row < grid.rows(); ++row) {
    progress.check();
    std::vector<int> floors(grid.cols() + 2);  // In each column, within one row of this. Outside is wall.
    for (int near = std::max(row - 1, 0); near <= std::min(row + 1, grid.rows() - 1); ++near) {
      const auto cells = grid.row(near);
      for (int col = 0; col < grid.cols(); ++col) floors[col + 1] += cells[col];
    }
    for (int col = 0; col < grid.cols(); ++col) {
      line[col] = floors[col] + floors[col + 1] + floors[col + 2] >= 5 ? plain_floor : wall;
    }
    result.write({row, 0}, line);
  }
  return result;
}

/// The first open cell on the diagonal from one corner towards the other, within its own half.
Cell first_floor(const Grid& grid, Cell corner, Cell opposite) {
  const Cell span = opposite - corner;
  const int length = std::max(std::abs(span.row), std::abs(span.col));
  for (int along = 0; 2 * along + 2 < length; ++along) {
    const Cell cell = corner + Cell{span.row * along / length, span.col * along / length};
    if (grid.is_open(cell)) return cell;
  }
  return corner;
}

}  // namespace

Maze caves(const Recipe& recipe, double density, Random& random, const Progress& progress, Journal* journal) {
  static constexpr Statement smooth{"  follow the majority of its 3 x 3",
                                    "Row {row} follows the majority around each cell, which changes {count}.",
                                    "cell"};
  static constexpr Statement next_round{"four times, for each cell:", "Smoothing has {count} to go.", "round",
                                        Landmark::WaveEnd};
  static constexpr auto code = std::to_array<std::string_view>(
      {noise::begin.code, noise::sprinkle.code, next_round.code, smooth.code, noise::breach.code});
  Grid grid = random_walls(recipe.rows, recipe.cols, density, random, progress);
  if (journal != nullptr) noise::record_sprinkling(*journal, code, grid);
  for (int passes = 4; passes > 0; --passes) {
    grid = smoothed(grid, progress);
    if (journal == nullptr) continue;
    journal->step(next_round, {.count = passes});
    noise::record_sweep(*journal, grid, smooth, true);
  }
  Maze maze{.grid = grid,
            .starts = {first_floor(grid, {}, grid.last_cell())},
            .goals = {first_floor(grid, grid.last_cell(), {})}};
  make_walkable(maze, progress, journal);
  return maze;
}

}  // namespace mazescope
