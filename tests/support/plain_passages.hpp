// A maze as a plain graph of its floor, by the plain statement of the tilings.
#pragma once

#include <map>

#include "core/maze/maze.hpp"

namespace mazescope::plain {

/// Each floor cell's ways out.
using Passages = std::map<Cell, std::vector<Cell>>;

Passages passages_of(const Maze& maze);
/// To each cell that can be reached without entering one that is barred.
std::map<Cell, int> steps_from(const Passages& passages, Cell first, const std::vector<Cell>& barred = {});
bool is_perfect(const Maze& maze);

}  // namespace mazescope::plain
