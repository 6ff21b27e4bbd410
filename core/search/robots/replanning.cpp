// Robots that run A* afresh whenever their plan is spoilt. Adaptive A* (Koenig and Likhachev, 2005) also
// learns from each search: the goal is at least g[goal] - g[cell] from a cell that was expanded.
#include "core/search/robots/robot.hpp"

namespace mazescope {
namespace robots {
namespace {

constexpr Statement expand{"      push each neighbour that improves",
                           "Took {cell}, with g {working} and h {number}, and tried its neighbours."};
constexpr Statement take_goal{"    until a goal is popped:", "Took the goal {cell}, with g {working}."};
constexpr Statement learn{"    h = g[goal] - g, where expanded",
                          "Each cell that was expanded keeps {old} minus its g as its h."};
constexpr std::string_view if_spoilt = "  if the plan is spoilt, or missing:";
constexpr RobotLines astar_lines{"  look at this cell's sides", if_spoilt, if_spoilt,
                                 "  move along the plan"};
constexpr auto adaptive_code = std::to_array<std::string_view>(
    {until_on_a_goal, astar_lines.look, if_spoilt, "    g[robot] = 0; push(robot)", take_goal.code,
     "      cell = pop the least g + h", expand.code, learn.code, astar_lines.move});
constexpr auto repeated_code = [] {
  std::array<std::string_view, adaptive_code.size() - 1> code;
  std::ranges::remove_copy(adaptive_code, code.begin(), learn.code);
  return code;
}();

constexpr Script astar_script(std::span<const std::string_view> code, std::string_view revised) {
  return {.code = code,
          .frontier = "queue",
          .frontier_order = "least f = g + h first",
          .entry_figures = "f {key}",
          .waiting = "In the queue",
          .done = "Expanded for this plan",
          .revised = revised,
          .is_robot = true,
          .tie_rule = "Among equal f the least h goes first. A tie beyond that may go either way.",
          .working = "g"};
}
constexpr Script repeated_script = astar_script(repeated_code, "");
constexpr Script adaptive_script = astar_script(adaptive_code, "h raised");

class Replanner {
 public:
  Replanner(Robot& robot, bool learns)
      : robot_(robot), learns_(learns), visits_(space_.node_count()), queue_(visits_.size()) {}

  void think() {
    if (robot_.has_plan()) return;
    robot_.drop_plan();
    const Node goal = search();
    if (goal == no_node) return;
    if (learns_) learn_from(visits_[goal].g);
    // The chain of parents is turned round, to lead to the goal.
    for (Node node = goal, onward = no_node; node != no_node;)
      node = std::exchange(visits_[node].parent, std::exchange(onward, node));
    robot_.plan_along([&](Node node) { return visits_[node].parent; });
  }

 private:
  struct Visit {
    Cost g;
    Cost h;
    Node parent;
    std::uint32_t search;  // The last that reached the cell, or 0. Only for that one does g count.
    bool has_learnt;
  };

  Cost kept_estimate(Node node) const { return visits_[node].has_learnt ? visits_[node].h : unreachable; }

  void reach(Node node, Node parent, Cost g) {
    Visit& visit = visits_[node];
    if (visit.search == searches_ && visit.g <= g) return;
    if (visit.search == 0) visit.h = space_.estimate(node);
    visit = {g, visit.h, parent, searches_, visit.has_learnt};
    // Among equal f, the cell that is nearest the goal goes first.
    const Key key(g + visit.h, belief_.in_moves(visit.h), node);
    queue_.put(key);
    if (RobotJournal* journal = robot_.journal()) [[unlikely]] {
      journal->show(node, visit.h, g, key);
      journal->tidy_later(node, kept_estimate(node));
    }
  }

  /// Gives the goal that it reaches, or no_node.
  Node search() {
    ++searches_;
    queue_.clear();
    expanded_.clear();
    for (reach(robot_.here(), no_node, 0); !queue_.empty();) {
      const Node node = queue_.top().node();
      robot_.count_expansion(queue_.size());
      queue_.remove(node);
      const Cost g = visits_[node].g;
      const bool is_goal = space_.wins(node);
      if (!is_goal)
        belief_.for_each_move(node, [&](Node next, Length length) {
          reach(next, node, g + length.into(belief_.weight(next)));
        });
      if (RobotJournal* journal = robot_.journal()) [[unlikely]] {
        journal->show_expanded(node, visits_[node].h, g, kept_estimate(node));
        journal->check(is_goal ? take_goal : expand, node);
      }
      if (is_goal) return node;
      if (learns_) expanded_.push_back(node);
    }
    return no_node;
  }

  void learn_from(Cost shortest) {
    RobotJournal* journal = robot_.journal();
    for (const Node node : expanded_) {
      Visit& visit = visits_[node];
      if (std::exchange(visit.h, shortest - visit.g) == shortest - visit.g) continue;
      visit.has_learnt = true;
      if (journal != nullptr) journal->show_expanded(node, visit.h, visit.g, visit.h);
    }
    if (journal != nullptr) journal->check(learn, robot_.here(), shortest);
  }

  Robot& robot_;
  const Belief& belief_ = robot_.belief();
  const Space& space_ = belief_.unexplored();
  bool learns_;
  Buffer<Visit> visits_;
  KeyedQueue queue_;
  std::vector<Node> expanded_;
  std::uint32_t searches_ = 0;
};

template <bool Learns>
SearchResult walk_and_replan(Search& search) {
  Robot robot(search, astar_lines);
  Replanner replanner(robot, Learns);
  return robot.walk([&](std::span<const Node> /*changed*/) { replanner.think(); });
}

}  // namespace
}  // namespace robots

Algorithm repeated_astar() {
  return robots::robot_algorithm({.name = "repeated-astar",
                                  .label = "Repeated A*",
                                  .summary = "A robot that runs A* afresh whenever a wall spoils its plan.",
                                  .other_names = "repeated forward A*, replanning, robot",
                                  .script = &robots::repeated_script,
                                  .run = robots::walk_and_replan<false>,
                                  .most_compared_states = robots::most_compared_cells});
}

Algorithm adaptive_astar() {
  return robots::robot_algorithm(
      {.name = "adaptive-astar",
       .label = "Adaptive A*",
       .summary = "Repeated A*, in which each search sharpens the heuristic for the next.",
       .other_names = "robot",
       .script = &robots::adaptive_script,
       .run = robots::walk_and_replan<true>,
       .most_compared_states = robots::most_compared_cells});
}

}  // namespace mazescope
