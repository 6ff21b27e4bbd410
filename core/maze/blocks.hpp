// Converts a square maze between thin walls and blocks. As blocks, every room, side and corner is a cell.
#pragma once

#include "core/maze/maze.hpp"

namespace mazescope {

constexpr Cell block_of_room(Cell room) { return room * 2 + Cell{1, 1}; }
/// A side or a corner counts as the room above it or to its left, and a gap in the outer wall as the room
/// behind.
constexpr Cell room_of_block(Cell block) { return {(block.row - 1) / 2, (block.col - 1) / 2}; }

/// A maze of blocks stays as it is. Any other becomes one of (2 rows + 1) x (2 columns + 1) cells. A room
/// keeps its weight and its feature, and a passage is plain floor, or ice between two rooms of ice. Throws an
/// Error if the maze is not square, has links, or is too large.
Maze as_blocks(const Maze& rooms);

/// Why as_rooms() would lose something of this maze, as a clause. Empty if it would not.
std::string objection_to_rooms(const Maze& blocks);
/// The reverse of as_blocks(). Gaps in the outer wall close, and their markers move in.
Maze as_rooms(const Maze& blocks);

}  // namespace mazescope
