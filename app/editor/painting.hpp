// The shapes that the drawing tools put on a maze. Cells outside the grid are ignored.
#pragma once

#include "app/editor/mirror.hpp"

namespace mazescope {

struct Paint {
  Weight weight = wall;
  int size = 1;  ///< The brush's diameter, in cells.
  bool spares_walls = false;
  Feature feature;  ///< Replaces any feature on the painted cells. Call tidy_features() afterwards.
  Mirror mirror;
};

/// One dab of the brush.
void stamp(Maze& maze, Cell centre, const Paint& paint);
/// Each cell shares a side with the next, so that not even a king slips through.
void paint_line(Maze& maze, Cell from, Cell to, const Paint& paint);
void paint_rectangle(Maze& maze, Cell corner, Cell opposite, const Paint& paint, bool filled);
/// The cells of the same weight that are joined to `seed` by sides that have no thin wall.
void flood_fill(Maze& maze, Cell seed, Weight weight);
/// Paints ice or a cost on the cells that flood_fill() would reach, but for keys, doors, portals and fire.
void flood_with_features(Maze& maze, Cell seed, const Paint& paint);

}  // namespace mazescope
