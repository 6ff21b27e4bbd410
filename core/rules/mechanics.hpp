// The rule for a maze with features, breaks, turns or a knight. Every mechanic is stated here, once.
//
// Its nodes are states, numbered from 1 as `layer * cells + cell`.
#pragma once

#include <bit>
#include <limits>
#include <tuple>
#include <unordered_map>

#include "core/rules/layers.hpp"
#include "core/rules/terrain.hpp"

namespace mazescope {

class Mechanics {
 public:
  static constexpr bool has_small_costs = false;
  static constexpr std::uint32_t never_burns = std::numeric_limits<std::uint32_t>::max();

  struct Outcome {
    Obstacle obstacle;
    Node end = no_node;
    Cost cost = 0;
  };

  Mechanics(const Terrain& terrain, const Maze& maze);

  const Layers& layers() const { return layers_; }
  std::size_t node_count() const { return layers_.count() * cells_ + 1; }
  Node node(Cell cell, LayerId layer) const { return layer * cells_ + index_of(cell) + 1; }
  LayerId layer(Node node) const { return (node - 1) / cells_; }
  Cell cell(Node node) const {
    const Node place = (node - 1) % cells_;
    return {static_cast<int>(place / cols_), static_cast<int>(place % cols_)};
  }

  bool wins(Node node) const { return wins((node - 1) % cells_, layers_.at(layer(node)).keys); }

  /// In reading order, the turn on which each cell catches. Empty if there is no fire.
  std::span<const std::uint32_t> fire_times() const { return fire_times_; }
  /// Whether the state is reached before the fire. moves() cannot tell, so the search must ask.
  bool is_in_time(Node node, Cost distance) const {
    return fire_times_.empty() || distance < fire_times_[(node - 1) % cells_];
  }

  template <class Visit>
  void moves(Node from, Node /*parent*/, const Visit& visit) const {
    const Cell at = cell(from);
    const Layer now = layers_.at(layer(from));
    terrain_.for_each_direction(at, [&](Direction direction) {
      if (const Outcome outcome = move(at, now, direction, [](Cell, Cell) {});
          outcome.obstacle == Obstacle::None)
        visit(outcome.end, outcome.cost);
    });
  }

  Outcome move(Node from, Direction direction) const {
    return move(cell(from), layers_.at(layer(from)), direction, [](Cell, Cell) {});
  }

  /// Whether every move enters one cell, and ends there.
  bool moves_are_single() const { return moves_are_single_; }
  /// The direction of the cheapest move between the states.
  Direction direction_between(Node from, Node to) const;
  /// The cells that the move passes through, from its start: a new stretch after each portal.
  std::vector<std::vector<Cell>> stretches(Node from, Direction direction) const;

  Cost estimate(int rows, int cols) const;

 private:
  // A cell's code is its Weight, or one of these. Arrows go by Direction, and keys and doors by their bit.
  enum Code : std::uint8_t {
    Edge = heaviest + 1,
    ThinWall,
    Ice,
    Portal,
    Arrow,
    Key = Arrow + 4,
    Door = Key + 32
  };
  static constexpr int rim = 2;  // As far as a knight can leap.

  Node index_of(Cell cell) const { return cell.row * cols_ + cell.col; }
  std::size_t place_of(Cell cell) const {
    return static_cast<std::size_t>(cell.row + rim) * (cols_ + 2 * rim) + cell.col + rim;
  }
  static bool is_arrow(std::uint8_t code) { return code >= Arrow && code < Key; }
  bool wins(Node index, std::uint32_t keys) const {
    return (!collects_ || keys == layers_.all_keys()) && (is_goal_.empty() ? collects_ : is_goal_[index]);
  }
  /// The next cell that way, and its code or that of the side in between.
  std::pair<Cell, std::uint8_t> look(Cell at, Direction way) const {
    if (!is_of_blocks_) [[unlikely]]
      return look_through_side(at, way);
    return {at + offset(way), codes_[place_of(at + offset(way))]};
  }
  [[gnu::noinline]] std::pair<Cell, std::uint8_t> look_through_side(Cell at, Direction way) const;
  std::uint8_t code_of(Feature feature) const;
  void spread_fire(const Maze& maze);

  /// Makes a move. Calls `enter` with each cell entered and the cell landed on, which differ at a portal.
  template <class Enter>
  Outcome move(Cell at, Layer layer, Direction way, const Enter& enter) const {
    if (const std::uint8_t here = codes_[place_of(at)]; is_arrow(here) && here != Arrow + index(way))
      return {Obstacle::Arrow};
    const bool turns = layer.heading.value_or(way) != way;
    Obstacle obstacle = Obstacle::None;
    Cost steps = 0;
    Cost walls = 0;
    // A move that comes round to where it has been would never end. Brent's method needs only one such place.
    std::tuple<Cell, Direction, std::uint32_t> milestone;
    for (std::uint64_t entered = 1;; ++entered) {
      const auto [ahead, code] = look(at, way);
      if (code == Edge) obstacle = Obstacle::Edge;
      if (code == ThinWall) obstacle = Obstacle::ThinWall;
      if (code >= Door && (layer.keys >> (code - Door) & 1) == 0) obstacle = Obstacle::Door;
      if (code == wall && (steps > 0 || (!counts_walls_ && layer.broken == breaks_)))
        obstacle = Obstacle::Wall;
      if (obstacle != Obstacle::None) break;

      walls += code == wall ? 1 : 0;
      layer.broken += code == wall && !counts_walls_ ? 1 : 0;
      steps += code > plain_floor && code <= heaviest ? code : 1;
      if (code >= Key && code < Door) layer.keys |= 1U << (code - Key);
      at = code == Portal ? twins_.at(index_of(ahead)) : ahead;
      enter(ahead, at);
      layer.heading = way;
      if (is_arrow(code)) way = static_cast<Direction>(code - Arrow);
      if ((!rolls_ && code != Ice) || (catches_ && !is_goal_.empty() && wins(index_of(at), layer.keys)))
        break;
      if (entered > 1 && milestone == std::tuple(at, way, layer.keys)) return {Obstacle::Loop};
      if (std::has_single_bit(entered)) milestone = {at, way, layer.keys};
    }
    if (steps == 0) return {obstacle};
    return {Obstacle::None, node(at, layers_.id(layer)),
            counted_cost(steps, walls, turns) + terrain_.surcharge(way) + (turns ? turn_cost_ : 0)};
  }

  Cost counted_cost(Cost steps, Cost walls, bool turns) const {
    switch (terrain_.count) {
      case Count::Steps:
      case Count::Cells: return steps;
      case Count::Moves: return 1;
      case Count::Walls: return walls;
      case Count::Turns: return turns ? 1 : 0;
    }
    past_last_case();
  }

  const Terrain& terrain_;
  Layers layers_;
  Rule rule_;
  Node cols_;
  Node cells_;
  bool is_of_blocks_;  // And has no links.
  bool rolls_;
  bool catches_;
  bool collects_;
  bool counts_walls_;
  bool has_estimate_;
  bool moves_are_single_;
  std::uint32_t breaks_;
  Cost turn_cost_;
  std::vector<std::uint8_t> codes_;
  std::vector<bool> is_goal_;  // Empty if there is no goal.
  std::unordered_map<Node, Cell> twins_;
  std::vector<std::uint32_t> fire_times_;
};

}  // namespace mazescope
