// Text as the outline of a maze.
#pragma once

#include "core/maze/maze.hpp"
#include "core/picture/cairo_renderer.hpp"

namespace mazescope {

/// A mask whose floor is the ink of one line of bold text. Throws an Error if the text is blank or too long,
/// or if no font can draw it.
Maze mask_of_text(const std::string& text, FindFont find_font);

}  // namespace mazescope
