#include "core/search/robots/robot.hpp"

namespace mazescope::robots {

Robot::Robot(const Search& search, const RobotLines& lines)
    : search_(search),
      belief_(search.maze, search.space.terrain()),
      places_in_plan_(search.space.node_count()) {
  if (search.journal != nullptr) journal_.emplace(*search.journal, belief_, lines);
}

Cost Robot::move_cost(Node from, Node to) const {
  Cost cost = unreachable;
  belief_.for_each_move(from, [&](Node next, Length length) {
    if (next == to) cost = length.into(belief_.weight(to));
  });
  return cost;
}

void Robot::plan_along(const std::function<Node(Node)>& next) {
  new_stops_.clear();
  Node end = here_;
  for (; !is_on_plan(end) && !belief_.unexplored().wins(end); end = next(end)) new_stops_.push_back(end);
  if (is_on_plan(end)) {
    plan_.resize(places_in_plan_[end] + 1);
  } else {
    plan_.clear();
    new_stops_.push_back(end);
  }
  for (const Node node : new_stops_ | std::views::reverse) {
    const Stop onward = plan_.empty() ? Stop() : plan_.back();
    places_in_plan_[node] = plan_.size();
    plan_.push_back({node, plan_.empty() ? 0 : onward.remaining + move_cost(node, onward.node),
                     journal_ ? search_.journal->extend(onward.in_journal, belief_.cell(node)) : 0});
  }
}

void Robot::plan_greedily(const std::function<Node(Node)>& next) {
  if (journal_ && !search_.journal->is_full()) return plan_along(next);
  const Node end = next(here_);
  plan_ = {{end, 0, 0}, {here_, move_cost(here_, end), 0}};
}

void Robot::cut_plan_at(std::span<const Node> changed) {
  for (const Node node : changed) {
    if (!is_on_plan(node)) continue;
    const std::size_t place = places_in_plan_[node];
    const bool holds = place == 0 ? belief_.weight(node) != wall
                                  : move_cost(node, plan_[place - 1].node) ==
                                        plan_[place].remaining - plan_[place - 1].remaining;
    if (!holds) plan_.resize(place);
  }
}

void Robot::pause_planning() {
  search_.progress.check();
  if (journal_) journal_->mind_the_budget();
}

void Robot::move_to(Node next, Cost cost) {
  walked_ += cost;
  walk_.push_back(belief_.cell(next));
  if (walk_.size() % pops_between_checks == 0) search_.progress.check();
  const Node from = std::exchange(here_, next);
  if (search_.listener == nullptr) return;
  search_.listener->pushed(next, from, Side::Start, std::nullopt, walked_);
  search_.listener->popped(next, Side::Start, walked_, walked_);
}

SearchResult Robot::walk(const std::function<void(std::span<const Node>)>& think) {
  move_to(search_.starts[0], 0);
  while (!belief_.unexplored().wins(here_)) {
    const Discoveries& found = belief_.look_from(here_);
    if (journal_) journal_->begin_step(here_, has_plan() ? plan_.back().in_journal : 0, found);
    const Cost expected = has_plan() ? plan_.back().remaining : unreachable;
    cut_plan_at(found.changed);
    const bool is_spoilt = !has_plan();
    if (is_spoilt || !found.changed.empty()) {
      const std::uint64_t before = stats_.expanded;
      think(found.changed);
      stats_.replans += stats_.moves > 0 && stats_.expanded > before ? 1 : 0;
    }
    const Stop stop = has_plan() ? plan_.back() : Stop{here_, unreachable, 0};
    if (journal_) journal_->end_step({is_spoilt, expected, stop.remaining, stop.in_journal}, stats_);
    if (!has_plan()) return {.stats = stats_};
    plan_.pop_back();
    ++stats_.moves;
    move_to(plan_.back().node, stop.remaining - plan_.back().remaining);
  }
  if (journal_) journal_->arrive(here_);
  return {
      .end = here_, .distance = walked_, .ended_on_goal = true, .stats = stats_, .walk = std::move(walk_)};
}

Algorithm robot_algorithm(Algorithm named) {
  named.family = Family::Robot;
  named.is_exact = [](const Maze&) { return false; };
  named.objection = [](const Maze& maze) -> std::string {
    if (info(maze.rule).rolls || info(maze.rule).leaps) return "needs the walk, king or octile rule";
    return maze.is_plain() ? "" : "needs a plain maze: one start, a goal to find, and no mechanics";
  };
  named.can_improve = false;
  named.walks = true;
  return named;
}

}  // namespace mazescope::robots
