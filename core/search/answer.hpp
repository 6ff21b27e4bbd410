// What a search found.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/rules/cost.hpp"
#include "core/rules/layers.hpp"
#include "core/search/algorithm.hpp"

namespace mazescope {

enum class NoPath : std::uint8_t {
  Unreachable,
  CannotStop,
  StartOnWall,
  GoalOnWall,
  NoGoal,
  NoStart,
  FloorLeft
};

/// As `solve --json` spells it.
std::string_view name(NoPath reason);
/// One sentence for a person.
std::string_view explanation(NoPath reason);

struct SearchStats {
  std::uint64_t expanded = 0;
  std::uint64_t improved = 0;
  std::uint64_t largest_queue = 0;
  std::uint64_t moves = 0;    ///< Those that a walker or a robot has walked.
  std::uint64_t replans = 0;  ///< How often a robot has taken cells from its queue, after its first plan.
};

/// A roll that passes over a goal.
struct Crossing {
  Cell from;
  Cell to;
};

struct Answer {
  const Algorithm* algorithm = nullptr;
  std::optional<Cost> cost;  ///< In `unit`s, or the number of regions. Empty with no path.
  Cost unit = 1;
  std::vector<Cell> path;  ///< The start, then the end of each move.
  std::optional<NoPath> reason;
  std::vector<Crossing> crossings;  ///< The evidence for NoPath::CannotStop.
  bool exact = true;
  bool gave_up = false;        ///< There is neither cost nor reason.
  std::string why_it_gave_up;  ///< A clause with no subject, such as "gave up at its budget of 100 pops".
  bool ended_on_goal = false;  ///< The last pop was a goal, and tried no move.
  SearchStats stats;
  double seconds = 0;
  std::vector<LayerId> layers;       ///< For each cell of `path`, if the maze has mechanics.
  std::vector<std::uint64_t> sizes;  ///< The regions' sizes, in the reading order of their first cells.
  /// For a maze that is measured in pixels: the route's length, rounded. It is the answer in place of `cost`.
  std::optional<std::int64_t> pixels;

  /// For a figure of a search that gave up.
  std::string warning(std::string_view title) const {
    return fmt::format("{} {}, so there may be a route that is not shown.", title, why_it_gave_up);
  }

  /// The cost as a number, or -1.
  double value() const { return cost ? to_real(told_cost(), unit) : -1; }
  std::string text(int decimals = 6) const { return cost ? cost_text(told_cost(), unit, decimals) : "-1"; }
  /// For people to read: with its thousands grouped, and two decimals at most.
  std::string grouped_text() const { return cost ? grouped_cost(told_cost(), unit, 2) : "-1"; }
  Cost told_cost() const { return pixels ? *pixels * unit : *cost; }
};

}  // namespace mazescope
