// What all robots share. A robot looks around, lets its planner mend its plan, and makes the plan's first
// move.
#pragma once

#include "core/search/robots/robot_journal.hpp"
#include "core/search/search.hpp"

namespace mazescope::robots {

class Robot {
 public:
  Robot(const Search& search, const RobotLines& lines);

  const Belief& belief() const { return belief_; }
  Node here() const { return here_; }
  /// Null unless the planning is being recorded.
  RobotJournal* journal() { return journal_ && journal_->records_planning() ? &*journal_ : nullptr; }

  /// Whether the plan still leads from here to a goal, at the cost that it had.
  bool has_plan() const { return plan_.size() > 1 && plan_.back().node == here_; }
  /// What is left of a spoilt plan is otherwise kept, since it is still a shortest way from where it begins.
  void drop_plan() { plan_.clear(); }
  /// Makes the plan, by following `next` from here until that meets a goal or the rest of the old plan.
  void plan_along(const std::function<Node(Node)>& next);

  /// For a planner that knows its next move anywhere. Unless it is recorded, the plan ends after that one
  /// move.
  void plan_greedily(const std::function<Node(Node)>& next);

  /// Call this for each cell that planning takes from its queue.
  void count_expansion(std::size_t queue_size) {
    stats_.largest_queue = std::max<std::uint64_t>(stats_.largest_queue, queue_size);
    if (++stats_.expanded % pops_between_checks == 0) pause_planning();
  }

  /// Walks until it is on a goal or has no plan. `think` is called with Discoveries::changed whenever the map
  /// has changed or there is no plan. It leaves a plan if there is a route.
  SearchResult walk(const std::function<void(std::span<const Node>)>& think);

 private:
  struct Stop {
    Node node;
    Cost remaining;  ///< From here to the plan's end.
    Journal::Id in_journal;
  };

  /// `unreachable` if there is no such move.
  Cost move_cost(Node from, Node to) const;
  bool is_on_plan(Node node) const {
    return places_in_plan_[node] < plan_.size() && plan_[places_in_plan_[node]].node == node;
  }
  void cut_plan_at(std::span<const Node> changed);
  void pause_planning();
  void move_to(Node next, Cost cost);

  const Search& search_;
  Belief belief_;
  std::optional<RobotJournal> journal_;
  Node here_ = no_node;
  std::vector<Cell> walk_;
  Cost walked_ = 0;
  std::vector<Stop> plan_;  // From the goal back to the robot.
  Buffer<std::uint32_t> places_in_plan_;
  std::vector<Node> new_stops_;
  SearchStats stats_;
};

/// As Algorithm::most_compared_states, for a robot whose work stays near it.
inline constexpr std::uint64_t most_compared_cells = 40'000;

/// Fills in what all robots have in common.
Algorithm robot_algorithm(Algorithm named);

}  // namespace mazescope::robots
