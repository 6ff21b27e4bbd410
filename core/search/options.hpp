// How to search a maze.
#pragma once

#include <cstdint>
#include <string>

#include <span>
#include "core/rules/heuristic.hpp"
#include "core/rules/ties.hpp"
#include "core/search/algorithm.hpp"

namespace mazescope {

inline constexpr std::uint64_t default_pop_budget = 50'000'000;

struct SearchOptions {
  const Algorithm* algorithm = nullptr;           ///< Null lets the function that is called choose.
  std::string order;                              ///< Such as "URDL". Empty is the rule's usual order.
  bool flood = false;                             ///< Go on past the goal until the queue is empty.
  std::uint64_t pop_budget = default_pop_budget;  ///< For the algorithms that have one.

  Estimate estimate;  ///< For the algorithms that take one.

  Ties ties = Ties::Newest;  ///< For the algorithms that have a priority queue.

  bool operator==(const SearchOptions&) const = default;

  /// The algorithm's own, if it takes no other. There must be an algorithm.
  Estimate estimate_in_use() const {
    return algorithm->takes_estimate() ? estimate : algorithm->fixed_estimate.value_or(Estimate());
  }
};

/// What a pane does not settle is taken from `common`. Throws an Error for a name that is unknown.
SearchOptions options_of(const Lesson::Pane& pane, SearchOptions common = {});

/// An algorithm that cannot run on the maze gives way to the simplest exact one, and such a heuristic or
/// order to the rule's own.
SearchOptions suited_to(const Maze& maze, SearchOptions options);

/// With only the options that the algorithm takes. There must be an algorithm.
Lesson::Pane lesson_pane_of(const SearchOptions& options);

/// A lesson's captions speak of its own searches, and could be false of any other. So there are none unless
/// one of these searches is the lesson's. Each must have an algorithm.
Lesson::Captions captions_about(std::span<const SearchOptions> searches, const Lesson& lesson);

}  // namespace mazescope
