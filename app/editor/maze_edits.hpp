// Changes to a whole maze, which keep its markers usable.
#pragma once

#include <functional>
#include "core/maze/maze.hpp"

namespace mazescope {

/// The side or corner that stays put: on each axis, 0 for the start, 1 for the middle and 2 for the end.
using Anchor = Cell;

/// The maze becomes these cells of itself. Those that lie outside it are open.
void crop(Maze& maze, CellRange kept);
/// Only a square maze can have another anchor than the top left.
void resize(Maze& maze, int rows, int cols, Anchor anchor = {});
void invert(Maze& maze);
void clear(Maze& maze);
/// A thin wall on every side. A maze of blocks loses its blocks, and any other keeps them.
void put_up_every_wall(Maze& maze);

/// Each replaces any that joins the same cells. tidy_shape() removes those that break their rule.
void add_links(Maze& maze, std::vector<Link> links);
void remove_links_at(Maze& maze, CellRange range);

/// Moves each marker. One that would leave the grid stops at the edge, and clears any wall there. Starts that
/// land on one cell are merged, and so are goals.
void move_markers(Maze& maze, const std::function<Cell(Cell)>& destination);
/// The starts, and then the goals.
std::vector<Cell> markers_of(const Maze& maze);
/// Takes away the features that walls or costs now cover. It looks at every cell if there is ice or an arrow.
void drop_covered_features(Maze& maze);

/// A rectangle of a maze, without its markers. A portal in it may have its twin outside.
struct Piece {
  Grid grid;
  FeatureMap features;
  ThinWalls walls;          ///< With one more row and column, for the walls along its bottom and its right.
  std::vector<Link> links;  ///< Those that have both ends in it.

  Cell walls_size() const {
    return {std::min(grid.rows() + 1, longest_side), std::min(grid.cols() + 1, longest_side)};
  }
};

/// Cells outside the maze are open.
Piece part_of(const Maze& maze, CellRange range);
/// Leaves plain floor in the range, with no thin wall in it or around it, and no link that ends in it.
void erase(Maze& maze, CellRange range);
/// Whatever of the piece falls outside the maze is left out, and thin walls around it stay. Call
/// tidy_features() after the last change.
void overwrite(Maze& maze, Cell corner, const Piece& piece);

}  // namespace mazescope
