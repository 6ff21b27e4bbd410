// The diameter of a maze, by Takes and Kosters's bounds: each search from one cell bounds how far every other
// cell is from its own farthest, and a few searches usually rule them all out.
#include "core/analysis/far_markers.hpp"
#include "core/search/solver.hpp"

namespace mazescope {

std::pair<Cell, Cell> ends_of_longest_route(const Maze& maze, const Progress& progress) {
  Maze walk = maze.ground();
  walk.count = Count::Moves;
  Solver solver(walk);
  std::vector<int> at_least(maze.grid.area());
  std::vector<int> at_most(maze.grid.area(), std::numeric_limits<int>::max());
  std::pair ends(maze.first_start(), maze.first_start());
  int longest = 0;
  std::size_t from = maze.grid.index(ends.first);
  // The search is from the likeliest end and from the likeliest middle in turn.
  for (bool seeks_end = true;; seeks_end = !seeks_end) {
    solver.set_markers(maze.grid.cell(from), {});
    const std::vector<int> distances = solver.distances(progress);
    const auto farthest = std::ranges::max_element(distances);
    if (*farthest > longest) {
      longest = *farthest;
      ends = std::minmax(maze.grid.cell(from), maze.grid.cell(farthest - distances.begin()));
    }
    std::optional<std::size_t> end;
    std::optional<std::size_t> middle;
    for (std::size_t cell = 0; cell < distances.size(); ++cell) {
      if (distances[cell] < 0) continue;
      at_least[cell] = std::max({at_least[cell], distances[cell], *farthest - distances[cell]});
      at_most[cell] = std::min(at_most[cell], *farthest + distances[cell]);
      if (at_most[cell] > (end ? at_most[*end] : longest)) end = cell;
      if (at_least[cell] < at_most[cell] && (!middle || at_least[cell] < at_least[*middle])) middle = cell;
    }
    if (!end) return ends;
    from = seeks_end ? *end : middle.value_or(*end);
  }
}

}  // namespace mazescope
