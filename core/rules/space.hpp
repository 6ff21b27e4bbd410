// A maze prepared for searching: its board, its goals and the rule that moves over them.
#pragma once

#include <variant>

#include "core/rules/goals.hpp"
#include "core/rules/heuristic.hpp"
#include "core/rules/jump.hpp"
#include "core/rules/mechanics.hpp"
#include "core/rules/octile.hpp"
#include "core/rules/passages.hpp"
#include "core/rules/roll.hpp"
#include "core/rules/walk.hpp"

namespace mazescope {

/// The straight directions in `order`, such as "URDL", then any diagonals. An empty order is the
/// rule's usual one. Throws an Error unless the order has each letter once.
std::vector<Direction> directions_for(Rule rule, std::string_view order = {});

/// All 24 orders that directions_for() takes.
const std::vector<std::string>& direction_orders();

class Space {
 public:
  /// Throws an Error for mechanics that do not go together.
  Space(const Maze& maze, std::vector<Direction> directions, bool jumps = false);
  Space(const Space&) = delete;  // The rule refers to the other members.
  Space& operator=(const Space&) = delete;

  /// Changes the goals, and keeps all that was prepared. Not for a maze with mechanics.
  void aim_at(std::span<const Cell> goals);
  /// Replaces the rule's default heuristic. `unit` is the maze's unit_cost().
  void estimate_by(const Estimate& estimate, Cost unit);

  const Board& board() const { return board_; }
  const Terrain& terrain() const { return terrain_; }
  const Goals& goals() const { return goals_; }

  /// Null for a maze without mechanics. With them, a node is a state and not a place on the board.
  const Mechanics* mechanics() const { return std::get_if<Mechanics>(&rule_); }
  /// Null for a maze of blocks alone, or one with mechanics.
  const Passages* passages() const { return std::get_if<Passages>(&rule_); }
  std::size_t node_count() const {
    return mechanics() != nullptr ? mechanics()->node_count() : board_.node_count();
  }
  Node node(Cell cell, LayerId layer = 0) const {
    return mechanics() != nullptr ? mechanics()->node(cell, layer) : board_.node(cell);
  }
  Cell cell(Node node) const { return mechanics() != nullptr ? mechanics()->cell(node) : board_.cell(node); }
  LayerId layer(Node node) const { return mechanics() != nullptr ? mechanics()->layer(node) : 0; }
  bool has_layers() const { return mechanics() != nullptr && mechanics()->layers().count() > 1; }
  /// How to allocate an array with an item for each node. A search enters few of very many layers.
  Content content_by_node(Content usual = Content::Zeros) const {
    return mechanics() != nullptr && mechanics()->layers().count() > 64 ? Content::Sparse : usual;
  }

  bool wins(Node node) const {
    return mechanics() != nullptr ? mechanics()->wins(node) : goals_.contains(node);
  }
  bool is_in_time(Node node, Cost distance) const {
    return mechanics() == nullptr || mechanics()->is_in_time(node, distance);
  }

  /// Calls `use` with the rule as its own type, so that inner loops inline it.
  template <class Use>
  decltype(auto) with_rule(const Use& use) const {
    return std::visit(use, rule_);
  }

  template <class MovementRule>
  const MovementRule& rule() const {
    return std::get<MovementRule>(rule_);
  }

  std::vector<Move> moves(Node from, Node parent) const;
  /// The heuristic cost to the nearest goal, times estimate_scale(). The rule's default is admissible.
  Cost estimate(Node node) const;
  const std::optional<Estimate>& chosen_estimate() const { return chosen_; }
  /// A chosen heuristic can be fractional, so estimates are multiplied by this.
  Cost estimate_scale() const { return estimate_scale_; }

  template <class MovementRule>
  Cost estimate(const MovementRule& rule, Node node) const {
    if (chosen_) [[unlikely]]
      return estimate_as_chosen(node);
    return default_estimate(rule, node);
  }

  /// The cost of going back over a one-cell move: it enters `from` where the move entered its end.
  Cost reverse_cost(Node from, Move move) const {
    if (terrain_.has_links) return move.cost - terrain_.entry_cost(move.end) + terrain_.entry_cost(from);
    return terrain_.weighted ? move.cost / board_.weight(move.end) * board_.weight(from) : move.cost;
  }

 private:
  using AnyRule = std::variant<Walk, Octile, Roll, Jump, Passages, Mechanics>;

  AnyRule make_rule(const Maze& maze, bool jumps) const;
  void mark_goals(bool present);

  template <class MovementRule>
  Cost default_estimate(const MovementRule& rule, Node node) const {
    const Cell at = std::is_same_v<MovementRule, Mechanics> ? cell(node) : board_.cell(node);
    if constexpr (std::is_same_v<MovementRule, Mechanics> || std::is_same_v<MovementRule, Passages>) {
      // Rows and columns measure distance only on squares. A rule's estimate of one step is 1, or else 0.
      if (terrain_.ground.tiling != Tiling::Square)
        return rule.estimate(1, 0) * goals_.least_steps(terrain_.ground.tiling, at);
    }
    return goals_.nearest(at, [&](int rows, int cols) { return rule.estimate(rows, cols); });
  }
  [[gnu::noinline]] Cost estimate_as_chosen(Node node) const;

  Board board_;
  Terrain terrain_;
  Goals goals_;
  AnyRule rule_;
  std::optional<Estimate> chosen_;
  Cost unit_ = 1;
  Cost estimate_scale_ = 1;
};

}  // namespace mazescope
