#include "core/generate/markers.hpp"

#include "core/analysis/far_markers.hpp"
#include "core/generate/noise.hpp"
#include "core/search/solver.hpp"

namespace mazescope {
namespace {

/// In a perfect maze of blocks, a marker may open the outer wall. Any other wall would open a loop.
void make_room_for(Cell marker, std::string_view name, Maze& maze) {
  if (!maze.is_inside(marker))
    throw Error("the {} {} is outside the maze's outline", name, to_string(marker));
  if (maze.grid.is_open(marker)) return;
  const bool is_a_door =
      marker.row % 2 != marker.col % 2 && std::ranges::distance(maze.passages(marker)) == 1;
  if (!maze.is_of_blocks() || !is_a_door)
    throw Error(
        "the {} {} is a wall{}", name, to_string(marker),
        maze.is_of_blocks() ? "; the rooms lie on the odd rows and columns, within the outer wall" : "");
  maze.grid.set(marker, plain_floor);
}

void move_to_given_cells(Maze& maze, const Recipe& recipe) {
  if (recipe.start && recipe.start == recipe.goal)
    throw Error("the start and the goal are both {}", to_string(*recipe.start));
  // A marker that is given the other's place swaps with it.
  if (recipe.start ? !recipe.goal && maze.goals == std::vector{*recipe.start}
                   : maze.starts == std::vector{*recipe.goal})
    std::swap(maze.starts, maze.goals);
  if (recipe.start) maze.starts = {*recipe.start};
  if (recipe.goal) maze.goals = {*recipe.goal};
  require_markers_inside(maze);
}

/// In a perfect maze, the cell of the last floor that is farthest from any other is an end of that floor's
/// own longest route.
std::pair<Cell, Cell> ends_of_longest_climb(const Maze& maze, const Progress& progress) {
  Solver solver(maze);
  const auto farthest_on = [&](int floor, Cell from) {
    solver.set_markers(from, {});
    const std::vector<int> distances = solver.distances(progress);
    std::pair farthest(0, from);
    maze.floors.cells_of(floor, maze.grid.size()).for_each([&](Cell cell) {
      farthest = std::max(farthest, {distances[maze.grid.index(cell)], cell});
    });
    return farthest;
  };
  const int last = maze.floors.count - 1;
  const Cell one = farthest_on(last, maze.first_start()).second;
  const Cell other = farthest_on(last, one).second;
  const auto [start, goal] = std::max(std::pair(farthest_on(0, one), one), {farthest_on(0, other), other});
  return {start.second, goal};
}

}  // namespace

void place_in_first_and_last(Maze& maze) {
  const auto first_floor = [&](int row, int step) {
    while (std::ranges::count(maze.grid.row(row), plain_floor) == 0) row += step;
    return Cell{row, static_cast<int>(std::ranges::find(maze.grid.row(row), plain_floor) -
                                      maze.grid.row(row).begin())};
  };
  const Cell first = first_floor(0, 1);
  Cell last = first_floor(maze.grid.rows() - 1, -1);
  if (!info(maze.tiling).has_rings || last == first) {
    last.col = maze.grid.cols() - 1;
    while (!maze.grid.is_open(last)) --last.col;
  }
  maze.starts = {info(maze.tiling).has_rings ? last : first};
  maze.goals = {info(maze.tiling).has_rings ? first : last};
}

void place_at_left_and_right(Maze& maze) {
  Cell first{0, longest_side};
  Cell last;
  maze.for_each_cell([&](Cell cell) {
    if (maze.grid.at(cell) == wall) return;
    if (cell.col < first.col) first = cell;
    if (cell.col >= last.col) last = cell;
  });
  maze.starts = {first};
  maze.goals = {last};
}

void move_markers_as_asked(Maze& maze, const Generator& generator, const Recipe& recipe,
                           const Progress& progress, Journal* journal) {
  if (recipe.longest) {
    const auto [start, goal] =
        maze.floors.count > 1 ? ends_of_longest_climb(maze, progress) : ends_of_longest_route(maze, progress);
    maze.starts = {start};
    maze.goals = {goal};
  } else if (recipe.start || recipe.goal) {
    move_to_given_cells(maze, recipe);
    if (generator.adjusts == RecipeSetting::Density) make_walkable(maze, progress, journal);
    if (recipe.start) make_room_for(*recipe.start, "start", maze);
    if (recipe.goal) make_room_for(*recipe.goal, "goal", maze);
  }
  tidy_features(maze);
}

}  // namespace mazescope
