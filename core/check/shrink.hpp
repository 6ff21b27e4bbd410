// Makes a failing case smaller for as long as it still fails.
#pragma once

#include <functional>

#include "core/maze/problems.hpp"

namespace mazescope {

/// Fewer cells, and then fewer walls.
bool is_simpler(const Maze& one, const Maze& other);

/// Drops rows, columns and walls and moves markers, and never leaves the judge's limits.
Maze shrink(Maze maze, const Problem& problem, const std::function<bool(const Maze&)>& still_fails);

}  // namespace mazescope
