// Draws what lies over the tiles of a Scene: routes, moves, numbers and markers.
#pragma once

#include "core/picture/subject.hpp"
#include "core/picture/viewport.hpp"

namespace mazescope {

/// The tiles must be painted already, since a number takes its colour from its tile.
void paint_marks(const Subject& subject, const Viewport& view, const Style& style, Scene& scene);

}  // namespace mazescope
