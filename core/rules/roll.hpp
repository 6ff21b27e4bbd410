// The rules `roll` and `roll-catch`: a ball goes on until something stops it.
#pragma once

#include "core/rules/bitboard.hpp"
#include "core/rules/terrain.hpp"

namespace mazescope {

class Roll {
 public:
  static constexpr bool has_small_costs = true;

  Roll(const Terrain& terrain, bool goals_catch)
      : terrain_(terrain),
        goals_catch_(goals_catch),
        counts_moves_(terrain.count == Count::Moves),
        rows_(terrain.board),
        cols_(rows_.transposed()) {
    for (std::size_t place = 0; place < terrain.directions.size(); ++place) {
      places_[index(terrain.directions[place])] = place;
    }
  }

  void mark_goal(Cell goal, bool present) {
    if (!goals_catch_) return;
    rows_.assign(goal, present);
    cols_.assign(goal, present);
  }

  template <class Visit>
  void moves(Node from, Node parent, const Visit& visit) const {
    using enum Direction;
    const Cell at = terrain_.board.cell(from);
    // A ball that a wall has stopped can only go back or turn, and its parent had the shorter way back.
    if (parent == no_node || goals_catch_) {
      for (const Direction direction : terrain_.directions) roll(from, at, direction, visit);
    } else if (terrain_.board.cell(parent).col == at.col) {
      turn<Left, Right>(from, at, visit);
    } else {
      turn<Up, Down>(from, at, visit);
    }
  }

  /// One move can cross the whole maze, so counted in moves only the need to turn is certain.
  Cost estimate(int rows, int cols) const {
    return counts_moves_ ? std::min(rows, 1) + std::min(cols, 1) : rows + cols;
  }

  Cost costliest_move() const {
    if (counts_moves_) return 1;
    return std::max(terrain_.board.rows(), terrain_.board.cols()) * terrain_.costliest_entry();
  }

 private:
  template <Direction One, Direction Other, class Visit>
  void turn(Node from, Cell at, const Visit& visit) const {
    if (places_[index(Other)] < places_[index(One)]) roll(from, at, Other, visit);
    roll(from, at, One, visit);
    if (places_[index(One)] < places_[index(Other)]) roll(from, at, Other, visit);
  }

  template <class Visit>
  void roll(Node from, Cell at, Direction direction, const Visit& visit) const {
    const Board& board = terrain_.board;
    const Cell way = offset(direction);
    const Bitboard& line = way.row == 0 ? rows_ : cols_;
    int length = way.row + way.col > 0 ? line.ahead(line.bit(at)) : line.behind(line.bit(at));
    const bool caught = goals_catch_ && board.is_open(at + way * length);
    if (!caught) --length;
    if (length > 0) visit(board.node(at + way * length), cost(from, direction, length));
  }
  Cost cost(Node from, Direction direction, int length) const {
    if (!terrain_.weighted) return counts_moves_ ? 1 : length;
    Cost total = 0;
    for (; length > 0; --length) {
      from = terrain_.board.neighbour(from, direction);
      total += terrain_.board.weight(from);
    }
    return total;
  }

  const Terrain& terrain_;
  bool goals_catch_;
  bool counts_moves_;
  Bitboard rows_;  // Walls, and the goals that catch.
  Bitboard cols_;
  std::array<std::size_t, 4> places_{};  // Of each direction in the order.
};

}  // namespace mazescope
