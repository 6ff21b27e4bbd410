// Single walls at random, less those that shut one corner off from the other.
#include "core/generate/generator.hpp"
#include "core/generate/noise.hpp"

namespace mazescope {

Maze scatter(const Recipe& recipe, double density, Random& random, const Progress& progress,
             Journal* journal) {
  static constexpr auto code =
      std::to_array<std::string_view>({noise::begin.code, noise::sprinkle.code, noise::breach.code});
  Maze maze = corner_to_corner(random_walls(recipe.rows, recipe.cols, density, random, progress));
  if (journal != nullptr) noise::record_sprinkling(*journal, code, maze.grid);
  make_walkable(maze, progress, journal);
  return maze;
}

}  // namespace mazescope
