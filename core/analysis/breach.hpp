// The fewest walls that stand between a walker and a goal.
#pragma once

#include "core/base/progress.hpp"
#include "core/maze/maze.hpp"

namespace mazescope {

/// Walls under the markers count too. Empty if there is a way already, or no goal.
std::vector<Cell> fewest_walls_to_remove(const Maze& maze, const Progress& progress = {});

}  // namespace mazescope
