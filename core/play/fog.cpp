#include "core/play/fog.hpp"

namespace mazescope {

void Fog::lift_along(const Game& game) {
  const Maze& maze = game.maze();
  if (!maze.contains(game.position())) return;
  const std::vector<Cell> waypoints = game.waypoints();
  for (std::size_t i = 0; i < waypoints.size(); ++i) {
    const Cell to = waypoints[i];
    const Cell from = waypoints[i == 0 ? 0 : i - 1];
    const bool leaps = info(maze.rule).leaps || maze.links.between(from, to) != nullptr ||
                       (maze.features.at(from).kind == FeatureKind::Portal &&
                        maze.features.at(from) == maze.features.at(to));
    if (maze.tiling == Tiling::Square && !leaps)
      for_each_along(from, to, [&](Cell cell) { look_from(cell, maze); });
    look_from(to, maze);
  }
  if (!info(maze.rule).leaps) return;
  for (const Cell leap : knight_offsets) look_into(game.position() + leap, maze);
}

void Fog::look_from(Cell cell, const Maze& maze) {
  look_into(cell, maze);
  for (const CellSide& side : maze.ways(cell))
    maze.walls.has(side.wall) ? known_.set_wall(side, true) : look_into(side.beyond, maze);
  if (!maze.is_of_blocks()) return;
  for (const Cell step : direction_offsets) look_into(cell + step, maze);
}

void Fog::look_into(Cell cell, const Maze& maze) {
  if (!maze.is_inside(cell) || seen_.is_open(cell)) return;
  seen_.set(cell, plain_floor);
  known_.grid.set(cell, maze.grid.at(cell));
  if (const Feature feature = maze.features.at(cell); feature != Feature())
    known_.features.set(known_.grid, cell, feature);
}

}  // namespace mazescope
