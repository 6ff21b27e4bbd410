// The working state that a Solver lends to an algorithm.
#pragma once

#include "core/base/progress.hpp"
#include "core/base/words.hpp"
#include "core/rules/space.hpp"
#include "core/search/answer.hpp"
#include "core/search/labels.hpp"
#include "core/search/listener.hpp"
#include "core/search/options.hpp"

namespace mazescope {

class Journal;

struct Search {
  const Maze& maze;
  const Space& space;
  std::span<const Node> starts;  ///< At least one.
  Labels& labels;
  Labels& labels_from_goal;  ///< Only for a two-sided algorithm.
  bool flood;
  Ties ties;
  std::uint64_t pop_budget;
  Listener* listener;  ///< For a search that pushes and pops, or for the moves of a robot. It may be null.
  Journal* journal;    ///< For any other algorithm. It may be null, or else it has been begun.
  const Progress& progress;
  Cost first_distance = 0;  ///< The starts' distance: the turns that a fire has had already.
};

/// How an algorithm ended. The Solver makes an Answer of it.
struct SearchResult {
  Node end = no_node;  ///< The goal that was reached, or the cell where two sides met.
  Cost distance = 0;
  std::string why_it_gave_up;  ///< As in an Answer. Empty unless it did.
  bool came_too_late = false;  ///< The fire kept some move from a state.
  bool ended_on_goal = false;
  SearchStats stats;
  std::vector<Cell> walk;  ///< In place of the route that the labels give.
};

/// The `why_it_gave_up` of an algorithm that has taken so many steps, each of which it calls a `step`.
[[gnu::noinline]] inline std::string spent_budget(std::uint64_t steps, std::string_view step) {
  return "gave up at its budget of " + counted(steps, step);
}

/// Often enough to cancel within a millisecond or so, and seldom enough to cost nothing.
inline constexpr std::uint32_t pops_between_checks = 4096;

}  // namespace mazescope
