// A maze with no search to step through, for a puzzle or its answer key.
#pragma once

#include "core/replay/replay.hpp"
#include "core/search/answer.hpp"

namespace mazescope {

/// A Replay whose only step is step 0, with the route of the answer if one is given. It needs no search, so
/// any maze has one.
std::shared_ptr<const Replay> still_of(Maze maze, Answer answer = {});

/// With as many floors to a row as show it largest in an area of those proportions.
Maze with_floors_to_suit(const Maze& maze, Point area);

}  // namespace mazescope
