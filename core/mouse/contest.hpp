// The mazes that a user's mouse is tried on, and the search for the simplest one that it fails.
#pragma once

#include "core/base/progress.hpp"
#include "core/mouse/simulator.hpp"
#include "core/replay/conclusion.hpp"

namespace mazescope {

/// Why a mouse cannot run in the maze, as a clause. Empty if it can.
std::string objection_to_a_mouse(const Maze& maze);
/// Only the maze's walls, with a mouse's markers. As in mms they are all thin, so a block becomes a closed
/// cell. Throws an Error if there is an objection.
Maze as_mouse_maze(const Maze& maze);

/// One of an endless series, with which contest_mazes() begins.
Maze contest_maze(std::size_t number);
/// Always the same 50, of 16 x 16. The later ones make flood fill walk far.
std::vector<Maze> contest_mazes();

/// Removes walls for as long as `fails` holds, and at most for so many seconds. The start keeps its walls,
/// since a program may take those for granted.
Maze with_fewer_walls(Maze maze, const std::function<bool(const Maze&)>& fails, double seconds);
/// How many walls there are inside it.
std::size_t count_walls(const Maze& maze);

Conclusion conclusion_of(const MouseRun& run);
/// Such as "hits a wall at step 12".
std::string outcome_words(const MouseRun& run);

}  // namespace mazescope
