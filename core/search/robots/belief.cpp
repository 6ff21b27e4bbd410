#include "core/search/robots/belief.hpp"

namespace mazescope::robots {

Belief::Belief(const Maze& maze, const Terrain& truth)
    : truth_(truth),
      unexplored_(mazescope::unexplored(maze), truth.directions),
      tiling_(maze.tiling),
      keeps_off_corners_(info(maze.rule).has_long_diagonals),
      has_shortcuts_(!maze.cost_grows_with_length()),
      straight_(unit_cost(maze)),
      diagonal_(straight_ > 1                   ? octile_diagonal
                : info(maze.rule).has_diagonals ? 1
                                                : 2),
      places_(board_.node_count()),
      is_seen_(places_.size()),
      has_looked_from_(places_.size()) {
  std::ranges::transform(board_.weights(), places_.begin(), [](Weight weight) { return Place{weight}; });
  for (std::size_t side = 0; side < lengths_.size(); ++side)
    lengths_[side] = side < 4 || tiling_ != Tiling::Square ? straight_ : diagonal_;
}

const Discoveries& Belief::look_from(Node here) {
  found_.cells.clear();
  found_.walls.clear();
  found_.changed.clear();
  if (has_looked_from_[here]) return found_;
  has_looked_from_[here] = true;
  look_into(here);
  const Cell at = cell(here);
  for_each_side(here, [&](std::size_t side, Node next) {
    if (!board_.is_open(next)) return;
    if (!truth_.has_thin_wall(at, truth_.directions_at(at)[side])) return look_into(next);
    if ((places_[here].closed_sides >> side & 1) != 0) return;
    close(here, next);
    found_.walls.push_back(next);
    found_.changed.insert(found_.changed.end(), {here, next});
  });
  for (const CellSide& link : truth_.ground.links.from(at)) look_into(board_.node(link.beyond));
  return found_;
}

void Belief::look_into(Node node) {
  if (is_seen_[node]) return;
  is_seen_[node] = true;
  found_.cells.push_back(node);
  const Weight weight = truth_.board.is_open(node) ? static_cast<Weight>(truth_.entry_cost(node)) : wall;
  if (weight == plain_floor) return;
  places_[node].weight = weight;
  for_each_move(node, [&](Node neighbour, Length /*length*/) { found_.changed.push_back(neighbour); });
  if (weight != wall) return;
  found_.changed.push_back(node);
  places_[node].closed_sides = 0xFF;
  for (std::size_t way = 0; keeps_off_corners_ && way < 4; ++way)
    close(board_.neighbour(node, sides::square[way]), board_.neighbour(node, sides::square[(way + 1) % 4]));
}

void Belief::close(Node one, Node other) {
  for (const auto& [from, to] : {std::pair(one, other), {other, one}}) {
    if (!board_.is_open(from)) continue;
    for_each_side(from, [&, node = from, end = to](std::size_t side, Node next) {
      if (next == end) places_[node].closed_sides |= 1 << side;
    });
  }
}

}  // namespace mazescope::robots
