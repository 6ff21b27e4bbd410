// Walking and rolling where sides, and not only cells, can be closed: between thin walls, on every tiling,
// and through links.
#pragma once

#include "core/rules/goals.hpp"
#include "core/rules/terrain.hpp"

namespace mazescope {

/// Most cells have their neighbours at the same offsets as every second cell does. For those, one byte says
/// which sides are open, and a table where they lead. The few others, on rings, ask the tiling.
class Passages {
 public:
  static constexpr bool has_small_costs = true;

  /// Which sides of a node are open, by their place in the order of trial, and in the top bits its pattern.
  using Code = std::uint8_t;
  static constexpr int most_sides = 6;
  static constexpr Code odd_pattern = 1 << most_sides;
  static constexpr Code irregular = 2 * odd_pattern;
  using Strides = std::array<Node, most_sides>;

  Passages(const Terrain& terrain, const Goals& goals, const Maze& maze);

  const Code* codes() const { return codes_.data(); }
  /// How many sides a regular cell has.
  std::size_t sides() const {
    return terrain_.directions_at(example_of_pattern(terrain_.ground.tiling, 0)).size();
  }
  /// What to add to a regular node to cross each of its sides.
  const Strides& strides(Node node, Code code) const {
    return strides_[code / odd_pattern][node % Board::strip_width];
  }

  /// Calls `visit` with each neighbour that the node has an open side to, and that side's place in the order.
  template <class Visit>
  void for_each_open(Node from, const Visit& visit) const {
    const Code code = codes_[from];
    Neighbours odd_ones;
    if (code == irregular) [[unlikely]]
      odd_ones = open_neighbours(from);
    for (unsigned open = code == irregular ? odd_ones.open : code % odd_pattern; open != 0;
         open &= open - 1) {
      const int side = std::countr_zero(open);
      visit(code == irregular ? odd_ones.nodes[side] : from + strides(from, code)[side], side);
    }
  }

  template <class Visit>
  void moves(Node from, Node /*parent*/, const Visit& visit) const {
    for_each_open(from, [&](Node end, int side) {
      Cost cost = terrain_.entry_cost(end);
      while (rolls_ && (codes_[end] >> side & 1) != 0 && !(goals_catch_ && goals_.contains(end))) {
        end += strides(end, codes_[end])[side];
        cost += terrain_.count == Count::Moves ? 0 : terrain_.entry_cost(end);
      }
      visit(end, cost);
    });
    if (!has_link_.empty() && has_link_[from]) [[unlikely]] {
      for (const CellSide& link : terrain_.ground.links.from(terrain_.board.cell(from))) {
        const Node end = terrain_.board.node(link.beyond);
        visit(end, terrain_.entry_cost(end) + terrain_.surcharge(link.direction));
      }
    }
  }

  Cost estimate(int rows, int cols) const {
    if (!has_estimate_) return 0;
    return rolls_ && terrain_.count == Count::Moves ? std::min(rows, 1) + std::min(cols, 1) : rows + cols;
  }
  Cost costliest_move() const {
    return terrain_.costliest_entry() * (rolls_ ? std::max(terrain_.board.rows(), terrain_.board.cols()) : 1);
  }

 private:
  struct Neighbours {
    unsigned open = 0;
    std::array<Node, 8> nodes;
  };

  [[gnu::noinline]] Neighbours open_neighbours(Node node) const;
  void find_strides();
  void find_codes();

  const Terrain& terrain_;
  const Goals& goals_;
  bool rolls_;
  bool goals_catch_;
  bool has_estimate_;
  std::vector<bool> has_link_;  // For each node. Empty if the maze has none.
  Buffer<Code> codes_;
  std::array<std::array<Strides, Board::strip_width>, 2> strides_{};
};

}  // namespace mazescope
