#include "core/rules/mechanics.hpp"
#include <utility>

namespace mazescope {

Mechanics::Mechanics(const Terrain& terrain, const Maze& maze)
    : terrain_(terrain),
      layers_(maze),
      rule_(maze.rule),
      cols_(maze.grid.cols()),
      cells_(maze.grid.area()),
      is_of_blocks_(maze.is_of_blocks() && maze.links.empty()),
      rolls_(info(maze.rule).rolls),
      catches_(maze.rule == Rule::RollCatch),
      collects_(maze.collect),
      counts_walls_(maze.count == Count::Walls),
      has_estimate_(maze.cost_grows_with_length()),
      moves_are_single_(!rolls_ && !maze.features.has_surface() && !maze.features.has(FeatureKind::Portal)),
      breaks_(maze.breaks),
      turn_cost_(maze.turn_cost),
      codes_(place_of(maze.grid.last_cell() + Cell{rim, rim}) + 1, Edge),
      is_goal_(maze.goals.empty() ? 0 : cells_) {
  const Grid& grid = maze.grid;
  for (int row = 0; row < grid.rows(); ++row) std::ranges::copy(grid.row(row), &codes_[place_of({row, 0})]);
  for (const auto& [one, other] : maze.features.portals())
    twins_.insert({{index_of(one), other}, {index_of(other), one}});
  maze.features.for_each(grid.cells(), [&](Cell cell, Feature feature) {
    if (feature.kind != FeatureKind::Portal || twins_.contains(index_of(cell)))
      codes_[place_of(cell)] = code_of(feature);
  });
  for (const Cell goal : maze.goals) is_goal_[index_of(goal)] = true;
  if (maze.features.has(FeatureKind::Fire)) spread_fire(maze);
}

std::pair<Cell, std::uint8_t> Mechanics::look_through_side(Cell at, Direction way) const {
  const Maze& ground = terrain_.ground;
  const CellSide side = ground.way(at, way);
  if (!ground.is_inside(side.beyond)) return {side.beyond, Edge};
  if (ground.walls.has(side.wall)) return {side.beyond, ThinWall};
  return {side.beyond, codes_[place_of(side.beyond)]};
}

std::uint8_t Mechanics::code_of(Feature feature) const {
  // A door without a key waits for a bit that nobody ever holds.
  const auto bit = static_cast<int>(std::min(layers_.letters().find(feature.letter()), std::size_t{31}));
  switch (feature.kind) {
    case FeatureKind::None:
    case FeatureKind::Fire: return plain_floor;
    case FeatureKind::Ice: return Ice;
    case FeatureKind::Arrow: return Arrow + feature.value;
    case FeatureKind::Key: return Key + bit;
    case FeatureKind::Door: return Door + bit;
    case FeatureKind::Portal: return Portal;
  }
  past_last_case();
}

void Mechanics::spread_fire(const Maze& maze) {
  fire_times_.assign(cells_, never_burns);
  std::vector<Cell> burning;
  for (const auto& [cell, feature] : maze.features.items()) {
    if (feature.kind != FeatureKind::Fire) continue;
    fire_times_[index_of(cell)] = 0;
    burning.push_back(cell);
  }
  for (std::uint32_t turn = 1; !burning.empty(); ++turn) {
    for (const Cell cell : std::exchange(burning, {})) {
      for (const Direction way : directions_of(maze.tiling, cell)) {
        const auto [next, code] = look(cell, way);
        if (code == wall || code == Edge || code == ThinWall || code >= Door ||
            fire_times_[index_of(next)] != never_burns || (!is_goal_.empty() && is_goal_[index_of(next)]))
          continue;
        fire_times_[index_of(next)] = turn;
        burning.push_back(next);
      }
    }
  }
}

Direction Mechanics::direction_between(Node from, Node to) const {
  if (const CellSide* link = terrain_.ground.links.between(cell(from), cell(to))) return link->direction;
  return std::ranges::min(terrain_.directions_at(cell(from)), {}, [&](Direction direction) {
    const Outcome outcome = move(from, direction);
    return std::pair(outcome.end != to, outcome.cost);
  });
}

std::vector<std::vector<Cell>> Mechanics::stretches(Node from, Direction direction) const {
  std::vector<std::vector<Cell>> found{{cell(from)}};
  move(cell(from), layers_.at(layer(from)), direction, [&](Cell entered, Cell left_on) {
    found.back().push_back(entered);
    if (left_on != entered) found.push_back({left_on});
  });
  return found;
}

Cost Mechanics::estimate(int rows, int cols) const {
  if (!has_estimate_) return 0;
  if (info(rule_).leaps) return std::max((std::max(rows, cols) + 1) / 2, (rows + cols + 2) / 3);
  return info(rule_).has_diagonals ? std::max(rows, cols) : rows + cols;
}

}  // namespace mazescope
