#include "core/analysis/analysis.hpp"
#include "core/base/words.hpp"
#include "core/search/solver.hpp"

namespace mazescope {

int ways_out(const Maze& maze, Cell cell) {
  return maze.grid.is_open(cell) ? static_cast<int>(std::ranges::distance(maze.passages(cell))) : 0;
}

Structure structure_of(const Maze& maze, const Progress& progress) {
  Structure structure;
  std::size_t floor = 0;
  std::size_t passage_ends = 0;
  maze.for_each_cell([&](Cell cell) {
    if (cell.col == 0) progress.check();
    const int ways = ways_out(maze, cell);
    floor += maze.grid.is_open(cell) ? 1 : 0;
    passage_ends += ways;
    structure.dead_ends += ways == 1 ? 1 : 0;
    structure.junctions += ways >= 3 ? 1 : 0;
  });
  Maze ground = maze.ground();
  ground.find = Find::Regions;
  // A region without loops has one passage fewer than it has cells.
  structure.loops = passage_ends / 2 + solve(ground, {}, progress).sizes.size() - floor;
  return structure;
}

std::string describe(const Structure& structure) {
  return listed({counted(structure.dead_ends, "dead end"), counted(structure.junctions, "junction"),
                 counted(structure.loops, "loop")});
}

}  // namespace mazescope
