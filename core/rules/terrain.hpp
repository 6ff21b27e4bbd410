// What every movement rule stands on.
//
// A rule is a class made from a Terrain, with:
//   moves(from, parent, visit)  calls visit(end, cost) for each move, in the order of `directions`.
//                               Given a parent, it may leave out those that gain nothing on the parent's own;
//   estimate(rows, cols)        a consistent lower bound on the cost to a goal that far away;
//   has_small_costs             whether a bucket queue suits it. If so, costliest_move() sizes the queue.
#pragma once

#include <vector>

#include "core/maze/maze.hpp"
#include "core/rules/board.hpp"
#include "core/rules/cost.hpp"

namespace mazescope {

struct Terrain {
  const Board& board;
  Maze ground;                        ///< As Maze::ground() gives it.
  std::vector<Direction> directions;  ///< For squares. On other tilings, each cell has its own.
  Count count;
  bool weighted;  ///< Whether some cell costs more than 1 under this count.
  bool has_links = !ground.links.empty();

  /// The sides that are tried from the cell, in order.
  std::span<const Direction> directions_at(Cell cell) const {
    return ground.tiling == Tiling::Square ? directions : directions_of(ground.tiling, cell);
  }
  /// Visits those directions, and then those of the cell's links.
  template <class Visit>
  void for_each_direction(Cell cell, const Visit& visit) const {
    const std::span<const Direction> sides = directions_at(cell);
    const std::span<const CellSide> links = ground.links.from(cell);
    // One call, so that it is inlined.
    for (std::size_t i = 0; i < sides.size() + links.size(); ++i)
      visit(i < sides.size() ? sides[i] : links[i - sides.size()].direction);
  }
  /// The cell that a move enters first. It may lie outside the maze.
  Cell ahead(Cell cell, Direction way) const {
    return ground.tiling == Tiling::Square && !is_link(way) ? cell + offset(way)
                                                            : ground.way(cell, way).beyond;
  }
  bool has_thin_wall(Cell cell, Direction way) const {
    return !ground.walls.empty() && ground.walls.has(ground.way(cell, way).wall);
  }
  Cost entry_cost(Node node) const { return weighted ? board.weight(node) : 1; }
  /// What a move costs besides the cell that it enters: a tunnel passes under one more.
  Cost surcharge(Direction way) const { return is_tunnel(way) && counts_distance(count) ? 1 : 0; }
  Cost costliest_entry() const { return (weighted ? heaviest : 1) + (has_links ? 1 : 0); }
};

}  // namespace mazescope
