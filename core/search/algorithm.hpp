// The table of algorithms. It drives the menus, the command line and the property tests.
#pragma once

#include <limits>
#include <optional>
#include <span>
#include <string_view>

#include "core/rules/cost.hpp"
#include "core/rules/heuristic.hpp"
#include "core/search/pseudocode.hpp"

namespace mazescope {

struct Script;
struct Search;
struct SearchResult;

/// Which waiting cell is popped next.
enum class Ordering : std::uint8_t { Oldest, Newest, LeastDistance, LeastEstimate, LeastSum };

constexpr bool uses_priorities(Ordering ordering) { return ordering >= Ordering::LeastDistance; }
constexpr bool uses_estimates(Ordering ordering) { return ordering >= Ordering::LeastEstimate; }

/// The estimate is 0 for an ordering that uses none.
constexpr Cost priority_of(Ordering ordering, Cost distance, Cost estimate) {
  return ordering == Ordering::LeastEstimate ? estimate : distance + estimate;
}

/// What an algorithm is for. The window lists them in this order.
enum class Family : std::uint8_t { Uninformed, Guided, Deepening, AnyAngle, Inside, Robot };

struct Algorithm {
  std::string_view name;
  std::string_view label;
  std::string_view summary;
  std::string_view other_names;  ///< What textbooks also call it.
  Family family = Family::Uninformed;
  Ordering ordering = Ordering::Oldest;
  // A search that pushes and pops has code, and is recorded in a Trace. Any other algorithm has a script, and
  // writes a Journal.
  std::span<const CodeLine> code;
  const Script* script = nullptr;
  SearchResult (*run)(Search&);
  /// Whether the answer is sure to be the shortest.
  bool (*is_exact)(const Maze&) = [](const Maze&) { return true; };
  /// Why the algorithm cannot run on this maze. Empty if it can.
  std::string (*objection)(const Maze&) = [](const Maze& maze) -> std::string {
    return maze.find == Find::Regions ? "does not flood regions, which takes bfs or dfs" : "";
  };
  bool can_improve = true;  ///< Whether a cell ever gets a shorter distance than its first.
  bool two_sided = false;
  bool jumps = false;
  bool has_fast_bfs = false;  ///< Whether FastBfs takes the same steps, where it applies.
  bool has_pop_budget = false;
  /// It moves through the maze a cell at a time, so its steps are moves. It stops on the goal.
  bool walks = false;

  std::optional<Estimate> fixed_estimate;  ///< If it relies on one heuristic.
  /// On a maze with more states it is slow, and compare() leaves it out.
  std::uint64_t most_compared_states = std::numeric_limits<std::uint64_t>::max();

  bool takes_estimate() const { return uses_estimates(ordering) && !fixed_estimate; }
  bool is_robot() const { return family == Family::Robot; }
  std::string_view frontier_name() const { return ordering == Ordering::Newest ? "stack" : "queue"; }
  bool has_priority_queue() const { return uses_priorities(ordering) && family != Family::Deepening; }
};

std::span<const Algorithm> algorithms();

/// Throws an Error that lists the names.
const Algorithm& algorithm_named(std::string_view name);

/// The objection of an algorithm that takes only a walk from one start, with no mechanics.
std::string objection_unless_a_plain_walk(const Maze& maze);

/// That of an algorithm that takes only the octile rule over level ground.
std::string objection_unless_plain_octile(const Maze& maze);

/// What to run when only the answer matters. This choice may change between releases.
const Algorithm& fastest_exact(const Maze& maze);

/// What to show when the steps matter: `bfs` where it is exact, and `relax` elsewhere.
const Algorithm& simplest_exact(const Maze& maze);

}  // namespace mazescope
