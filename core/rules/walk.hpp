// The rules `walk` and `king`: one cell in any of the ground's directions, with no regard for corners.
#pragma once

#include "core/rules/ground.hpp"

namespace mazescope {

class Walk {
 public:
  static constexpr bool has_small_costs = true;

  Walk(const Ground& ground, bool has_diagonals) : ground_(ground), has_diagonals_(has_diagonals) {}

  template <class Visit>
  void moves(Node from, Node /*parent*/, const Visit& visit) const {
    for (const Direction direction : ground_.directions) {
      const Node end = ground_.board.neighbour(from, direction);
      if (ground_.board.is_open(end)) visit(end, ground_.entry_cost(end));
    }
  }

  Cost estimate(int rows, int cols) const { return has_diagonals_ ? std::max(rows, cols) : rows + cols; }
  Cost costliest_move() const { return ground_.costliest_entry(); }

 private:
  const Ground& ground_;
  bool has_diagonals_;
};

}  // namespace mazescope
