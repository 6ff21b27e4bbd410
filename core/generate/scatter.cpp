// Single walls at random, less those that shut one corner off from the other.
#include "core/generate/noise.hpp"

namespace mazescope {

Maze scatter(int rows, int cols, double density, Random& random, const Progress& progress) {
  Maze maze = corner_to_corner(random_walls(rows, cols, density, random, progress));
  make_walkable(maze, progress);
  return maze;
}

}  // namespace mazescope
