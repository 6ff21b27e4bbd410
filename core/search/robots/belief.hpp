// The map that a robot believes in. Every side that it has not seen is open, and every such cell costs 1. So
// whatever it learns makes a way dearer, and never cheaper.
#pragma once

#include "core/rules/space.hpp"

namespace mazescope::robots {

/// What one look has added to the map.
struct Discoveries {
  std::vector<Node> cells;  ///< Those that it saw for the first time.
  std::vector<Node> walls;  ///< The cell beyond each new thin wall.
  /// The cells from which some move has gone, or costs more. A cell may be listed twice.
  std::vector<Node> changed;
};

/// What a move costs, whichever way it is made, for each weight of the cell that it enters.
struct Length {
  Cost times;
  Cost more = 0;

  Cost into(Cost weight) const { return times * weight + more; }
};

class Belief {
 public:
  /// `truth` must outlive it.
  Belief(const Maze& maze, const Terrain& truth);

  /// The maze before the first look. It has the nodes, the goals and the estimates.
  const Space& unexplored() const { return unexplored_; }
  Cell cell(Node node) const { return board_.cell(node); }
  /// What entering the cell is believed to cost. `wall` for a block.
  Cost weight(Node node) const { return places_[node].weight; }
  Cost unit() const { return straight_; }
  /// Rounded down.
  Cost in_moves(Cost cost) const { return straight_ == 1 ? cost : cost / octile_straight; }

  /// Calls `visit` with the end and the Length of each move. Each can also be made backwards. The links are
  /// known from the start.
  template <class Visit>
  void for_each_move(Node from, const Visit& visit) const {
    const unsigned closed = places_[from].closed_sides;
    for_each_side(from, [&](std::size_t side, Node next) {
      if ((closed >> side & 1) == 0 && places_[next].weight != wall) visit(next, Length{lengths_[side]});
    });
    if (truth_.has_links) [[unlikely]]
      for_each_link(from, visit);
  }

  /// A lower bound on the cost from one cell to the other, which obeys the triangle inequality.
  Cost least_cost(Cell one, Cell other) const {
    if (has_shortcuts_) return 0;
    const int rows = std::abs(one.row - other.row);
    if (tiling_ == Tiling::Square)
      return octile_distance(rows, std::abs(one.col - other.col), straight_, diagonal_);
    return info(tiling_).has_rings ? rows : least_steps(tiling_, one, other);
  }

  /// The result is valid until the next look.
  const Discoveries& look_from(Node here);

 private:
  template <class Visit>
  [[gnu::noinline]] void for_each_link(Node from, Visit visit) const {
    for (const CellSide& link : truth_.ground.links.from(cell(from)))
      visit(board_.node(link.beyond), Length{1, truth_.surcharge(link.direction)});
  }

  struct Place {
    Weight weight = wall;
    std::uint8_t closed_sides = 0;  // A bit for each, in the order of Terrain::directions_at().
  };

  template <class Visit>
  void for_each_side(Node node, const Visit& visit) const {
    if (tiling_ == Tiling::Square) [[likely]] {
      for (std::size_t side = 0; side < 4; ++side) visit(side, board_.neighbour(node, directions_[side]));
      for (std::size_t side = 4; side < directions_.size(); ++side)
        visit(side, board_.neighbour(node, directions_[side]));
      return;
    }
    for (std::size_t place = 0; const CellSide& side : sides_of(tiling_, cell(node)))
      visit(place++, truth_.ground.grid.contains(side.beyond) ? board_.node(side.beyond) : no_node);
  }

  void look_into(Node node);
  void close(Node one, Node other);

  const Terrain& truth_;
  Space unexplored_;
  const Board& board_ = unexplored_.board();
  Tiling tiling_;
  std::span<const Direction> directions_ = truth_.directions;
  bool keeps_off_corners_;
  bool has_shortcuts_;
  Cost straight_;
  Cost diagonal_;  // Where there are no diagonal moves, that of two straight ones.
  std::array<Cost, 8> lengths_{};
  std::vector<Place> places_;
  std::vector<bool> is_seen_;
  std::vector<bool> has_looked_from_;
  Discoveries found_;
};

}  // namespace mazescope::robots
