// Runs any algorithm so that it can be stepped through, whichever kind of record it keeps.
#pragma once

#include "core/replay/replay.hpp"
#include "core/trace/trace.hpp"

namespace mazescope {

class Journal;

struct Recording {
  std::shared_ptr<const Replay> replay;
  Answer answer;

  /// Whether the memory budget ended the record early. The answer is still that of the whole search.
  bool is_cut_short() const {
    return replay->steps() < (answer.algorithm->is_robot() ? answer.stats.moves : answer.stats.expanded);
  }
};

/// With no algorithm in `options`, takes the simplest exact one.
Recording record_search(const Maze& maze, const SearchOptions& options = {}, const Progress& progress = {},
                        std::size_t byte_budget = default_trace_budget);

/// The answer of the first exact search among them, or else of a new one.
Answer true_answer(const Maze& maze, std::span<const Recording> recordings, const Progress& progress = {});

/// For an algorithm that has a script. The journal must be new.
Answer solve_with_journal(const Maze& maze, const SearchOptions& options, const Progress& progress,
                          Journal& journal);

}  // namespace mazescope
