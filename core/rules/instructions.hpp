// A maze's task and rules in words, for someone who solves it by hand.
#pragma once

#include <string>

#include "core/maze/maze.hpp"

namespace mazescope {

/// A sentence for the task, one for how things move, and one for each mechanic. `start` and `goal` are what
/// the picture calls the markers, such as "S" or "the star".
std::string instructions_for(const Maze& maze, std::string_view start, std::string_view goal);

/// Its last sentences, each after a space.
std::string instructions_for_links(const Maze& maze);

}  // namespace mazescope
