// The lines of a .maze file that hold its links and its floors.
#pragma once

#include <iosfwd>

#include "core/formats/sheet.hpp"

namespace mazescope {

/// Returns false for a line of another kind. The links are checked once the maze has its cells.
bool read_link_line(std::string_view key, std::string_view value, int line, Sheet& sheet);
/// Gives the maze the sheet's links and floors. Throws an Error that names the line of one that breaks its
/// rule.
void take_links(const Sheet& sheet, Maze& maze);
void write_link_lines(std::ostream& out, const Maze& maze);

}  // namespace mazescope
