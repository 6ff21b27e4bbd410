// What the formats with a header and then rows of characters have in common.
#pragma once

#include <span>

#include "core/formats/sheet.hpp"
#include "core/formats/text.hpp"

namespace mazescope {

/// The lines from the first whose first word is `keyword`. Empty if none near the top has it.
std::span<const TextLine> lines_from(const Text& text, std::string_view keyword);

/// Reads exactly the rows that a header promised. The size is checked first, since a header may lie.
void read_promised_rows(const Text& text, std::span<const TextLine> lines, std::int64_t rows,
                        std::int64_t cols, Sheet& sheet);

/// Throws an Error that names the line.
std::int64_t number_in(const TextLine& line, std::string_view word);

}  // namespace mazescope
