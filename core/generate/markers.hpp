// Where a generated maze has its start and its goal.
#pragma once

#include "core/generate/generator.hpp"

namespace mazescope {

/// Rings are entered at the rim, and have the goal in the middle.
void place_in_first_and_last(Maze& maze);
/// The start is at the top of the first column that has floor, and the goal at the bottom of the last.
void place_at_left_and_right(Maze& maze);

/// For the recipe's own start, goal or longest route. Throws an Error if the maze could not then be solved.
void move_markers_as_asked(Maze& maze, const Generator& generator, const Recipe& recipe,
                           const Progress& progress, Journal* journal);

}  // namespace mazescope
