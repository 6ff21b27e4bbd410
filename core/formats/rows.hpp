// Reads the cells of lines that are known to be the rows of a grid.
#pragma once

#include <span>

#include "core/formats/sheet.hpp"
#include "core/formats/text.hpp"

namespace mazescope {

void read_character_rows(const Text& text, std::span<const TextLine> lines, Sheet& sheet);
void read_separated_rows(const Text& text, std::span<const TextLine> lines, char separator, Sheet& sheet);

}  // namespace mazescope
