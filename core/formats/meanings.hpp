// Settles what the symbols of a Sheet mean. What cannot be guessed safely becomes a question.
#pragma once

#include "core/formats/sheet.hpp"

namespace mazescope {

/// Whether this character has a usual meaning in a character grid.
bool is_usual_symbol(std::string_view character);

/// Returns the question, or nothing. A plain 0/1 matrix is left for settle_zero_and_one().
std::string settle_meanings(Sheet& sheet, const ReadOptions& options, const Problem* problem);

/// Takes the value under the markers as the floor. Returns the question, or nothing.
std::string settle_zero_and_one(Sheet& sheet, Cell start, const std::vector<Cell>& goals,
                                bool markers_were_given);

}  // namespace mazescope
