#include "core/generate/noise.hpp"

#include "core/analysis/obstacles.hpp"

namespace mazescope {

Grid random_walls(int rows, int cols, double density, Random& random, const Progress& progress) {
  Grid grid(rows, cols);
  std::vector<Weight> line(cols);
  for (int row = 0; row < rows; ++row) {
    progress.report(row, rows);
    for (Weight& weight : line) weight = random.chance(density) ? wall : plain_floor;
    grid.write({row, 0}, line);
  }
  return grid;
}

void make_walkable(Maze& maze, const Progress& progress, Journal* journal) {
  WallsInTheWay walls = fewest_walls_to_remove(maze, progress).value();
  std::ranges::sort(walls.blocks);
  for (const Cell cell : walls.blocks) {
    maze.grid.set(cell, plain_floor);
    if (journal == nullptr) continue;
    journal->set_weight(cell, plain_floor);
    journal->flash(cell);
    journal->step(noise::breach, {cell});
  }
}

void noise::record_sprinkling(Journal& journal, std::span<const std::string_view> code, const Grid& grid) {
  journal.begin({.code = code,
                 .frontier = "rows to do",
                 .frontier_order = "top first",
                 .entry = "row {row}",
                 .revision = "removed wall",
                 .revised = "Just changed",
                 .cell_name = "wall"},
                {.grid = Grid(grid.rows(), grid.cols())});
  journal.step(begin);
  record_sweep(journal, grid, sprinkle, false);
}

void noise::record_row(Journal& journal, const Grid& grid, int row, const Statement& statement,
                       bool flashes) {
  Facts facts{{row, 0}, {row, grid.cols() - 1}};
  CellRange::of(facts.cell, facts.next).for_each([&](Cell cell) {
    if (journal.look(cell).weight == grid.at(cell)) return;
    ++facts.count;
    journal.set_weight(cell, grid.at(cell));
    if (flashes) journal.flash(cell);
  });
  journal.step(statement, facts);
}

void noise::record_sweep(Journal& journal, const Grid& grid, const Statement& statement, bool flashes) {
  std::vector<Journal::Id> rows(grid.rows());
  for (int row = 0; row < grid.rows(); ++row) rows[row] = journal.push({row, 0}, {}, row);
  for (int row = 0; row < grid.rows(); ++row) {
    journal.remove(rows[row]);
    record_row(journal, grid, row, statement, flashes);
  }
}

}  // namespace mazescope
