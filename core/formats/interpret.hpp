// Turns a Sheet into a Maze: places the markers, and applies the problem and the options.
#pragma once

#include "core/formats/sheet.hpp"

namespace mazescope {

Import interpret(Sheet sheet, const ReadOptions& options, const Progress& progress);

}  // namespace mazescope
