// How the lines of a table fall into cells: at a separator, or one character to a cell.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "core/formats/text.hpp"

namespace mazescope {

inline constexpr char no_separator = '\0';

/// The separator that most of the text agrees on.
char choose_separator(std::span<const TextLine> lines);

/// Without the brackets or quotes that wrap a row copied out of a program, a label before it, or a
/// comment after it.
std::string_view unwrapped(std::string_view line);

/// The cells, trimmed and unquoted. Each is a part of `line`.
std::vector<std::string_view> split_cells(std::string_view line, char separator);

/// Whether the text could be one cell of a maze: a number, one character, or nothing.
bool is_cell(std::string_view text);

}  // namespace mazescope
