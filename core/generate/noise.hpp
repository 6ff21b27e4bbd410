// What the generators that begin from random walls have in common.
#pragma once

#include "core/base/progress.hpp"
#include "core/base/random.hpp"
#include "core/maze/maze.hpp"

namespace mazescope {

Grid random_walls(int rows, int cols, double density, Random& random, const Progress& progress = {});

/// Removes the fewest walls that let a walker reach a goal.
void make_walkable(Maze& maze, const Progress& progress = {});

}  // namespace mazescope
