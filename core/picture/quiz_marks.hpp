// What a quiz adds to the picture of a maze.
#pragma once

#include "core/picture/scene_contents.hpp"

namespace mazescope {

/// Rings each cell that waits in another layer, with its layer and its figure, so that every candidate shows.
void add_hidden_candidates(const Playhead& playhead, const Viewport& view, const Style& style,
                           std::vector<Shape>& shapes);

/// An outline with an edge, which shows on any colour.
void add_cell_ring(Cell cell, Color color, const Viewport& view, const Style& style,
                   std::vector<Shape>& shapes);

/// Where an arrow key takes a cursor. `way` is on the screen, with a length of 1. At the rim, the cursor
/// stays.
Cell cursor_moved(const Maze& maze, Cell cursor, Point way);

}  // namespace mazescope
