#include "core/rules/jump.hpp"

namespace mazescope {

Jump::Jump(const Ground& ground, const Goals& goals) : ground_(ground), board_(ground.board), goals_(goals) {
  const Bitboard rows = Bitboard::walls_of(board_);
  const Bitboard cols = rows.transposed();
  for (const Cell way : straight_offsets) {
    stops_.push_back(way.row == 0 ? rows.with_wall_ends(way.col) : cols.with_wall_ends(way.row));
  }
  stops_without_goals_ = stops_;
}

void Jump::mark_goal(Cell goal, bool present) {
  for (std::size_t way = 0; way < stops_.size(); ++way) {
    const auto [line, position] = straight_offsets[way].row == 0 ? goal : Cell{goal.col, goal.row};
    stops_[way].assign(line, position, present || stops_without_goals_[way].test(line, position));
  }
}

}  // namespace mazescope
