// Finds the start and the goal in the text around a grid, as in `start = [0,4], destination = [4,4]`.
#pragma once

#include "core/formats/sheet.hpp"

namespace mazescope {

/// Above the grid only named pairs count. Below it, reading ends at an `Output:` line.
void read_markers(std::string_view above, std::string_view below, Sheet& sheet);

/// Whether the last word of this text names a marker.
bool ends_with_marker_name(std::string_view text);

}  // namespace mazescope
