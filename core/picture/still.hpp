// A maze with no search to step through, for a puzzle or its answer key.
#pragma once

#include "core/replay/replay.hpp"
#include "core/search/answer.hpp"

namespace mazescope {

/// A Replay whose only step is step 0. It needs no search, so any maze has one.
std::shared_ptr<const Replay> still_of(Maze maze);

/// The same with the route of an answer to that maze.
std::shared_ptr<const Replay> still_of(Maze maze, Answer answer);

}  // namespace mazescope
