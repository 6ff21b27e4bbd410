// A plain, slow search that goes wrong in the ways that real solutions do. Like them, it keeps one cost for
// each cell, whatever has been picked up on the way there.
#pragma once

#include "core/base/progress.hpp"
#include "core/search/answer.hpp"

namespace mazescope {

class Journal;

/// The defaults are a correct BFS.
struct FaultySearch {
  /// A correct search gives one answer however ties break, but a faulty one need not. A heap of (distance,
  /// row, column) takes the first cell among equals, and a max-heap of negated distances takes the last.
  enum class Takes : std::uint8_t { Oldest, NearestNewest, NearestFirstCell, NearestLastCell };
  /// What happens to a cell that has a cost already.
  enum class Revisits : std::uint8_t { Never, IfCheaper, UnlessCostlier, IfCheaperWithoutQueueing };
  /// With BestGoalTaken a cost travels in the queue, as it does beside the keys or the heading in real
  /// solutions.
  enum class Returns : std::uint8_t { FirstGoalTaken, FirstGoalQueued, GoalAtTheEnd, BestGoalTaken };

  Takes takes = Takes::Oldest;
  Revisits revisits = Revisits::Never;
  Returns returns = Returns::FirstGoalTaken;
  std::string order;  ///< As in SearchOptions.
  std::vector<Direction> forgotten_directions;
  bool starts_on_a_wall = false;
  int extra_cost = 0;  ///< Of each move.
  int fire_delay = 0;  ///< In turns.
};

/// The answer has no reason. A journal, if there is one, must be new, and the maze must then be plain.
Answer run(const FaultySearch& search, const Maze& maze, const Progress& progress = {},
           Journal* journal = nullptr);

}  // namespace mazescope
