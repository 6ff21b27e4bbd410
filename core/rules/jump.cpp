#include "core/rules/jump.hpp"

namespace mazescope {

namespace {

std::array<Bitboard, 4> walls_each_way(const Board& board) {
  const Bitboard right(board);
  const Bitboard down = right.transposed();
  return {down.reversed(), right, down, right.reversed()};
}

}  // namespace

Jump::Jump(const Ground& ground, const Goals& goals)
    : ground_(ground), goals_(goals), walls_(walls_each_way(ground.board)), stops_(walls_) {
  for (Bitboard& stops : stops_) stops = stops.with_wall_ends();
}

void Jump::mark_goal(Cell goal, bool present) {
  for (std::size_t way = 0; way < stops_.size(); ++way) {
    const Bitboard& walls = walls_[way];
    const Bitboard::Bit side = walls.stride(straight_offsets[(way + 1) % 4]);
    const bool is_jump_point =
        walls.ends_wall(walls.bit(goal) + side) || walls.ends_wall(walls.bit(goal) - side);
    stops_[way].assign(goal, present || is_jump_point);
  }
}

}  // namespace mazescope
