// The rules `roll` and `roll-catch`: a ball goes on until something stops it.
#pragma once

#include "core/rules/bitboard.hpp"
#include "core/rules/ground.hpp"

namespace mazescope {

class Roll {
 public:
  static constexpr bool has_small_costs = true;

  Roll(const Ground& ground, bool goals_catch, Cost extra_cost)
      : ground_(ground),
        goals_catch_(goals_catch),
        extra_cost_(extra_cost),
        rows_(Bitboard::walls_of(ground.board)),
        cols_(rows_.transposed()) {}

  void mark_goal(Cell goal, bool present) {
    if (!goals_catch_) return;
    rows_.assign(goal.row, goal.col, present);
    cols_.assign(goal.col, goal.row, present);
  }

  template <class Visit>
  void moves(Node from, Node /*parent*/, const Visit& visit) const {
    const Board& board = ground_.board;
    const Cell at = board.cell(from);
    const std::array<int, 4> to_obstacle{cols_.behind(at.col, at.row), rows_.ahead(at.row, at.col),
                                         cols_.ahead(at.col, at.row), rows_.behind(at.row, at.col)};
    for (const Direction direction : ground_.directions) {
      int length = to_obstacle[index(direction)];
      const bool caught = goals_catch_ && board.is_open(at + offset(direction) * length);
      if (!caught) --length;
      if (length > 0)
        visit(board.node(at + offset(direction) * length), cost(from, direction, length) + extra_cost_);
    }
  }

  /// One move can cross the whole maze, so counted in moves only the need to turn is certain.
  Cost estimate(int rows, int cols) const {
    return ground_.count == Count::Moves ? std::min(rows, 1) + std::min(cols, 1) : rows + cols;
  }

  Cost costliest_move() const {
    if (ground_.count == Count::Moves) return 1 + extra_cost_;
    return std::max(ground_.board.rows(), ground_.board.cols()) * ground_.costliest_entry() + extra_cost_;
  }

 private:
  Cost cost(Node from, Direction direction, int length) const {
    if (!ground_.weighted) return ground_.count == Count::Moves ? 1 : length;
    Cost total = 0;
    for (; length > 0; --length) {
      from = ground_.board.neighbour(from, direction);
      total += ground_.board.weight(from);
    }
    return total;
  }

  const Ground& ground_;
  bool goals_catch_;
  Cost extra_cost_;
  Bitboard rows_;  // Walls, and the goals that catch.
  Bitboard cols_;
};

}  // namespace mazescope
