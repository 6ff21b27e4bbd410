// A Journal in the terms of a robot. A step is one move, the look that follows it, and any planning. Each
// cell that the planning takes from its queue is a check within the step.
#pragma once

#include "core/replay/journal.hpp"
#include "core/search/answer.hpp"
#include "core/search/robots/belief.hpp"
#include "core/search/robots/keyed_queue.hpp"

namespace mazescope::robots {

/// The lines of a robot's pseudocode that its steps light.
struct RobotLines {
  std::string_view look, first_plan, new_plan, move;
};

inline constexpr std::string_view until_on_a_goal = "until the robot is on a goal:";

/// What a look did to the plan.
struct PlanChange {
  bool is_spoilt;
  Cost before;
  Cost after;
  Journal::Id plan;
};

class RobotJournal {
 public:
  RobotJournal(Journal& journal, const Belief& belief, const RobotLines& lines);

  void begin_step(Node here, Journal::Id plan, const Discoveries& found);
  void end_step(const PlanChange& change, const SearchStats& stats);
  /// The whole of the last step.
  void arrive(Node goal);

  /// Planning can take far more memory than walking. Past half the budget, only the walk is recorded.
  void mind_the_budget();
  bool records_planning() const { return records_planning_; }

  // The rest are for a planner.
  /// `distance` is the cell's believed distance to the goal. `working` is the planner's other number for it.
  /// Either may be `unreachable`. The cell is in the queue if it has a key.
  void show(Node node, Cost distance, Cost working, std::optional<Key> key = std::nullopt);
  /// The same for a cell that a search has expanded. The next step gives it `kept` as its only number.
  void show_expanded(Node node, Cost distance, Cost working, Cost kept);
  /// The next step takes the cell out of the queue, and gives it `kept` as its only number.
  void tidy_later(Node node, Cost kept) { tidying_.emplace_back(node, kept); }
  void check(const Statement& statement, Node node, Cost old_distance = 0);
  void set_variables(std::vector<Variable> variables) { journal_.set_variables(std::move(variables)); }

 private:
  struct Notes {
    Journal::Id entry = Journal::never;
    Shade ground = shade::none;
    bool is_expanded = false;
    bool has_changed = false;
  };

  void paint(Node node, const std::function<void(Look&, Cost& working)>& change);
  void add_discoveries(Node here, const Discoveries& found);
  void tidy_up();
  void enter(Node here, Journal::Id plan);
  void add_moment();
  Statement summary_of(const PlanChange& change) const;

  Journal& journal_;
  RobotLog& log_ = *journal_.robot;
  const Belief& belief_;
  RobotLines lines_;
  std::vector<Notes> notes_;
  std::vector<Node> changed_;  // Since the step began.
  std::vector<std::pair<Node, Cost>> tidying_;
  RobotMoment now_;
  Facts move_;
  bool has_checks_ = false;
  bool records_planning_ = true;
};

}  // namespace mazescope::robots
