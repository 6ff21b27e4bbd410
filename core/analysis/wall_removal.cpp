// Breadth-first search where entering a block or crossing a thin wall costs 1, and all else costs nothing.
// The cells are taken in order of cost, so the first way into a cell is a cheapest one.
#include <deque>

#include "core/analysis/obstacles.hpp"

namespace mazescope {
namespace {

constexpr Direction unseen = Direction::UpUpRight;  // No side has a knight's direction.

WallsInTheWay walls_on_the_way_to(Cell cell, const Maze& maze, std::span<const Direction> way_back) {
  WallsInTheWay walls;
  while (true) {
    if (maze.grid.at(cell) == wall) walls.blocks.push_back(cell);
    if (cell == maze.first_start()) break;
    const CellSide side = maze.way(cell, way_back[maze.grid.index(cell)]);
    if (maze.walls.has(side.wall)) walls.thin_walls.emplace_back(side.beyond, cell);
    cell = side.beyond;
  }
  std::ranges::reverse(walls.blocks);
  std::ranges::reverse(walls.thin_walls);
  return walls;
}

}  // namespace

std::optional<WallsInTheWay> fewest_walls_to_remove(const Maze& maze, const Progress& progress) {
  if (maze.goals.empty() || !maze.is_inside(maze.first_start())) return std::nullopt;
  const Grid& grid = maze.grid;
  std::vector<bool> is_goal(grid.area());
  for (const Cell goal : maze.goals) is_goal[grid.index(goal)] = true;
  std::vector<Direction> way_back(grid.area(), unseen);
  way_back[grid.index(maze.first_start())] = Direction::Up;
  std::deque<Cell> this_cost{maze.first_start()};
  std::deque<Cell> one_more;
  std::vector<CellSide> thin_walls;  // To be crossed at one more than this cost.
  const auto enter = [&](const CellSide& side) {
    if (way_back[grid.index(side.beyond)] != unseen) return;
    way_back[grid.index(side.beyond)] = side.back;
    (grid.at(side.beyond) == wall ? one_more : this_cost).push_back(side.beyond);
  };

  while (!this_cost.empty() || !one_more.empty() || !thin_walls.empty()) {
    if (this_cost.empty()) {
      this_cost.swap(one_more);
      for (const CellSide& side : std::exchange(thin_walls, {})) enter(side);
      continue;
    }
    progress.check();
    const Cell cell = this_cost.front();
    this_cost.pop_front();
    if (is_goal[grid.index(cell)]) return walls_on_the_way_to(cell, maze, way_back);
    for (const CellSide& side : maze.ways(cell)) {
      if (!maze.is_inside(side.beyond) || way_back[grid.index(side.beyond)] != unseen) continue;
      maze.walls.has(side.wall) ? thin_walls.push_back(side) : enter(side);
    }
  }
  return std::nullopt;
}

}  // namespace mazescope
