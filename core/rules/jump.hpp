// Octile movement in jumps (Harabor and Grastien's jump point search, without corner cutting).
// A jump runs diagonally and then straight, and lands only where a shortest route may have to turn:
// past the end of a wall, or on a goal. The turn from diagonal to straight is never queued.
#pragma once

#include <cstdlib>

#include "core/rules/bitboard.hpp"
#include "core/rules/goals.hpp"
#include "core/rules/ground.hpp"

namespace mazescope {

class Jump {
 public:
  static constexpr bool has_small_costs = false;

  Jump(const Ground& ground, const Goals& goals);

  void mark_goal(Cell goal, bool present);

  template <class Visit>
  void moves(Node from, Node parent, const Visit& visit) const {
    using enum Direction;
    const Cell at = board_.cell(from);
    if (parent == no_node) {
      for (const Direction direction : ground_.directions) first_jump(direction, at, visit);
      return;
    }
    // The longer side of the last jump is its straight part.
    const Cell travelled = at - board_.cell(parent);
    if (std::abs(travelled.row) > std::abs(travelled.col)) {
      travelled.row < 0 ? carry_on<Up, Left, Right>(at, visit) : carry_on<Down, Left, Right>(at, visit);
    } else if (std::abs(travelled.row) < std::abs(travelled.col)) {
      travelled.col < 0 ? carry_on<Left, Up, Down>(at, visit) : carry_on<Right, Up, Down>(at, visit);
    }
  }

  static Cost estimate(int rows, int cols) {
    return octile_straight * std::max(rows, cols) +
           (octile_diagonal - octile_straight) * std::min(rows, cols);
  }

 private:
  template <class Visit>
  void first_jump(Direction direction, Cell at, const Visit& visit) const {
    using enum Direction;
    switch (direction) {
      case Up: return straight<Up>(at, 0, visit);
      case Right: return straight<Right>(at, 0, visit);
      case Down: return straight<Down>(at, 0, visit);
      case Left: return straight<Left>(at, 0, visit);
      case UpLeft: return diagonal<Up, Left>(at, visit);
      case UpRight: return diagonal<Up, Right>(at, visit);
      case DownRight: return diagonal<Down, Right>(at, visit);
      case DownLeft: return diagonal<Down, Left>(at, visit);
    }
  }

  template <Direction Ahead, Direction OneSide, Direction OtherSide, class Visit>
  void carry_on(Cell at, const Visit& visit) const {
    straight<Ahead>(at, 0, visit);
    round_corner<Ahead, OneSide>(at, visit);
    round_corner<Ahead, OtherSide>(at, visit);
  }

  template <Direction Ahead, Direction Side, class Visit>
  void round_corner(Cell at, const Visit& visit) const {
    if (!board_.is_open(at + offset(Side)) || board_.is_open(at + offset(Side) - offset(Ahead))) return;
    straight<Side>(at, 0, visit);
    diagonal<Ahead, Side>(at, visit);
  }

  template <Direction Way, class Visit>
  void straight(Cell at, Cost so_far, const Visit& visit) const {
    const Bitboard& stops = stops_[index(Way)];
    const int length = Way == Direction::Up      ? stops.behind(at.col, at.row)
                       : Way == Direction::Right ? stops.ahead(at.row, at.col)
                       : Way == Direction::Down  ? stops.ahead(at.col, at.row)
                                                 : stops.behind(at.row, at.col);
    const Node end = board_.node(at + offset(Way) * length);
    if (board_.is_open(end)) visit(end, so_far + length * octile_straight);
  }

  template <Direction One, Direction Other, class Visit>
  void diagonal(Cell at, const Visit& visit) const {
    Node node = board_.node(at);
    for (Cost so_far = octile_diagonal;; so_far += octile_diagonal) {
      const Node beside = board_.neighbour(node, One);
      if (!board_.is_open(beside) || !board_.is_open(board_.neighbour(node, Other))) return;
      node = board_.neighbour(beside, Other);
      if (!board_.is_open(node)) return;
      if (goals_.contains(node)) return visit(node, so_far);
      at = at + offset(One) + offset(Other);
      straight<One>(at, so_far, visit);
      straight<Other>(at, so_far, visit);
    }
  }

  const Ground& ground_;
  const Board& board_;
  const Goals& goals_;
  std::vector<Bitboard> stops_without_goals_;  // For each straight direction: walls and jump points.
  std::vector<Bitboard> stops_;
};

}  // namespace mazescope
