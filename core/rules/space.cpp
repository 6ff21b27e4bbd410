#include "core/rules/space.hpp"

#include <cmath>
#include "core/base/error.hpp"
#include "core/base/words.hpp"
#include "core/rules/combinations.hpp"

namespace mazescope {

std::vector<Direction> directions_for(Rule rule, std::string_view order) {
  constexpr std::string_view letters = "urdl";
  const std::string usual = info(rule).rolls ? "dulr" : "urdl";
  const std::string chosen = order.empty() ? usual : lowercase(order);
  if (!std::ranges::is_permutation(chosen, letters))
    throw Error("an order of directions has each of U, R, D and L once, as in URDL, not {}", excerpt(order));
  std::vector<Direction> directions;
  for (const char letter : chosen) directions.push_back(static_cast<Direction>(letters.find(letter)));
  if (info(rule).leaps) {
    directions.clear();
    for (std::size_t i = 0; i < knight_offsets.size(); ++i)
      directions.push_back(static_cast<Direction>(index(Direction::UpUpRight) + i));
  }
  if (info(rule).has_diagonals) {
    using enum Direction;
    for (const Direction diagonal : {UpLeft, UpRight, DownRight, DownLeft}) directions.push_back(diagonal);
  }
  return directions;
}

const std::vector<std::string>& direction_orders() {
  static const std::vector<std::string> all = [] {
    std::vector<std::string> orders{"DULR"};
    for (std::string order = orders[0]; std::ranges::next_permutation(order), order != orders[0];)
      orders.push_back(order);
    return orders;
  }();
  return all;
}

Space::Space(const Maze& maze, std::vector<Direction> directions, bool jumps)
    : board_(maze.grid),
      terrain_{board_, maze.ground(), std::move(directions), maze.count, maze.weights_matter()},
      rule_(make_rule(maze, jumps)) {
  aim_at(maze.goals);
  // A goal may lie in a wall that can be broken, and an estimate must not overlook it.
  if (maze.breaks > 0 || maze.count == Count::Walls) goals_ = Goals(board_, maze.goals, true);
}

Space::AnyRule Space::make_rule(const Maze& maze, bool jumps) const {
  require_markers_inside(maze);
  require_searchable(maze);
  if (jumps) return Jump(terrain_, goals_);
  if (maze.has_mechanics()) return Mechanics(terrain_, maze);
  if (!maze.is_of_blocks() || !maze.links.empty()) return Passages(terrain_, goals_, maze);
  const RuleInfo& rule = info(maze.rule);
  if (rule.rolls) return Roll(terrain_, !rule.can_overshoot);
  if (rule.has_long_diagonals) return Octile(terrain_);
  return Walk(terrain_, rule.has_diagonals);
}

void Space::aim_at(std::span<const Cell> goals) {
  mark_goals(false);
  goals_ = Goals(board_, goals);
  mark_goals(true);
}

void Space::mark_goals(bool present) {
  for (const Node goal : goals_.nodes()) {
    if (auto* roll = std::get_if<Roll>(&rule_)) roll->mark_goal(board_.cell(goal), present);
    if (auto* jump = std::get_if<Jump>(&rule_)) jump->mark_goal(board_.cell(goal), present);
  }
}

std::vector<Move> Space::moves(Node from, Node parent) const {
  std::vector<Move> found;
  with_rule([&](const auto& rule) {
    rule.moves(from, parent, [&](Node end, Cost cost) { found.push_back({end, cost}); });
  });
  return found;
}

Cost Space::estimate(Node node) const {
  return with_rule([&](const auto& rule) { return estimate(rule, node); });
}

void Space::estimate_by(const Estimate& estimate, Cost unit) {
  if (!(estimate.weight >= 0 && estimate.weight <= Estimate::heaviest))
    throw Error("a heuristic's weight goes from 0 to {}", Estimate::heaviest);
  if (const std::string objection = objection_to(estimate, terrain_.ground); !objection.empty())
    throw Error("{}", objection);
  chosen_ = estimate;
  unit_ = unit;
  estimate_scale_ = unit == 1 ? 100'000 : 1;
}

Cost Space::estimate_as_chosen(Node node) const {
  const Cost length =
      chosen_->heuristic
          ? goals_.nearest(cell(node),
                           [&](int rows, int cols) {
                             return heuristic_length(*chosen_->heuristic, rows, cols,
                                                     unit_ * estimate_scale_);
                           })
          : with_rule([&](const auto& rule) { return default_estimate(rule, node); }) * estimate_scale_;
  return std::llround(static_cast<double>(length) * chosen_->weight);
}

}  // namespace mazescope
