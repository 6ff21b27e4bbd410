#include "core/maze/maze.hpp"

#include "core/base/error.hpp"

namespace mazescope {

Maze corner_to_corner(Grid grid) {
  const Cell goal = grid.last_cell();
  return {.grid = std::move(grid), .goals = {goal}};
}

void require_markers_inside(const Maze& maze) {
  const auto require = [&](Cell cell, std::string_view marker) {
    if (maze.grid.contains(cell)) return;
    throw Error("the {0} {1} is outside the {2} x {3} maze; --{0} takes ROW,COLUMN from 0,0 to {4}", marker,
                to_string(cell), maze.grid.rows(), maze.grid.cols(), to_string(maze.grid.last_cell()));
  };
  require(maze.start, "start");
  for (const Cell goal : maze.goals) require(goal, "goal");
}

}  // namespace mazescope
