#include "core/analysis/overlay.hpp"

#include <fmt/core.h>

#include "core/base/words.hpp"

namespace mazescope {
namespace {

constexpr unsigned about_routes = Overlay::NoPath | Overlay::Ties | Overlay::Traps;

std::vector<std::string> explain_no_path(const Analysis& analysis, unsigned kinds) {
  const bool has_more_to_say = (kinds & (Overlay::Ties | Overlay::Traps)) != 0;
  std::vector<std::string> told{fmt::format("There is no path{}. The start reaches {}.",
                                            has_more_to_say ? ", so there are no ties or traps to show" : "",
                                            counted(analysis.reachable, "cell"))};
  if (analysis.walls_to_remove)
    told.push_back(
        fmt::format("Removing {} opens a way.", counted(analysis.count_walls_to_remove(), "marked wall")));
  if (!analysis.crossings.empty())
    told.emplace_back("The arrows roll over the goal. A wall just past the goal would stop the ball on it.");
  return told;
}

std::string explain_traps(const Analysis& analysis, Rule rule) {
  const bool is_ball = info(rule).rolls;
  if (analysis.traps.empty())
    return is_ball ? "No traps: the ball can always win." : "No traps: a walker can always go on to win.";
  return fmt::format("{}, from which the {} can no longer win.", counted(analysis.traps.size(), "trap"),
                     is_ball ? "ball" : "walker");
}

std::string explain_flow(const Maze& maze) {
  if (maze.goals.empty() && !maze.collect) return "There is no goal to flow to.";
  const std::string arrows =
      "Each arrow begins a shortest way to the nearest goal. From an uncoloured cell, no goal can be reached";
  const Layers layers(maze);
  if (layers.letters().empty() && !layers.counts_breaks()) return arrows + ".";
  return fmt::format("{} in this layer. It is the start's, {}, unless a step in another is shown.", arrows,
                     layers.clause(0));
}

std::uint8_t marks_for(const Analysis& analysis, unsigned kinds) {
  const int structure = (kinds & Overlay::Junctions) != 0 ? Analysis::DeadEnd | Analysis::Junction : 0;
  if ((kinds & about_routes) != 0 && analysis.shortest_routes == 0)
    return Analysis::Reachable | Analysis::InTheWay | structure;
  return ((kinds & Overlay::Ties) != 0 ? Analysis::OnShortestRoute : 0) |
         ((kinds & Overlay::Traps) != 0 ? Analysis::Trap : 0) | structure;
}

std::vector<std::string> explain_marks(const Analysis& analysis, unsigned kinds, Rule rule) {
  std::vector<std::string> told;
  if ((kinds & Overlay::Junctions) != 0)
    told.push_back(fmt::format("The maze has {}.", describe(analysis.structure)));
  if ((kinds & about_routes) != 0 && analysis.shortest_routes == 0) {
    std::ranges::move(explain_no_path(analysis, kinds), std::back_inserter(told));
    return told;
  }
  if ((kinds & Overlay::NoPath) != 0) told.emplace_back("There is a path, so nothing is in the way.");
  if ((kinds & Overlay::Ties) != 0)
    told.push_back(analysis.shortest_routes == 1 ? "The shortest route is unique."
                                                 : routes_text(analysis) + " routes tie for shortest.");
  if ((kinds & Overlay::Traps) != 0) told.push_back(explain_traps(analysis, rule));
  return told;
}

}  // namespace

Overlay::Overlay(const Maze& maze, unsigned kinds, std::span<const SearchOptions> panes,
                 const Progress& progress)
    : kinds_(kinds) {
  if ((kinds & (about_routes | Junctions)) != 0) {
    analysis_ = analyze(maze, progress);
    marks_ = marks_for(analysis_, kinds);
    told_ = explain_marks(analysis_, kinds, maze.rule);
  }
  if (has(Heuristic) && maze.find != Find::Goal)
    throw Error("a heuristic guesses the way to a goal, so it plays no part in finding the {}",
                info(maze.find).name);
  const auto is_robot = [](const SearchOptions& pane) {
    return pane.algorithm != nullptr && pane.algorithm->is_robot();
  };
  if (has(Tree) && !panes.empty() && std::ranges::all_of(panes, is_robot))
    throw Error("a robot plans again and again, so it has no one search tree");
  if (has(Flow) || has(Heuristic)) to_goal_ = std::make_unique<const GoalDistances>(maze, progress);
  std::vector<Estimate> estimates(panes.size());
  std::ranges::transform(panes, estimates.begin(), &SearchOptions::estimate_in_use);
  for (std::size_t pane = 0; has(Heuristic) && pane < estimates.size(); ++pane) {
    const std::size_t first = std::ranges::find(estimates, estimates[pane]) - estimates.begin();
    heuristics_.push_back(first < pane
                              ? heuristics_[first]
                              : std::make_shared<const HeuristicMap>(*to_goal_, estimates[pane], progress));
  }
  if (has(Flow)) told_.push_back(explain_flow(to_goal_->maze()));
  if (has(Tree)) told_.emplace_back("The tree joins each cell to the one that it was reached from.");
}

std::string Overlay::explanation(std::size_t pane) const {
  std::vector<std::string> told = told_;
  if (const HeuristicMap* own = heuristic(pane)) told.push_back(own->explanation());
  return join(told, " ");
}

std::string Overlay::explanation() const {
  if (std::ranges::all_of(heuristics_, [&](const auto& own) { return own == heuristics_[0]; }))
    return explanation(0);
  std::vector<std::string> told = told_;
  for (std::size_t pane = 0; pane < heuristics_.size(); ++pane)
    told.push_back(fmt::format("In pane {}, {}", pane + 1, heuristics_[pane]->explanation()));
  return join(told, " ");
}

}  // namespace mazescope
