// Finds the rows of a grid in a text, reads their cells, and reads the markers around them.
#pragma once

#include <span>

#include "core/formats/sheet.hpp"
#include "core/formats/text/line_shapes.hpp"
#include "core/formats/text/text.hpp"

namespace mazescope {

/// The line and column of `piece`, which is a part of the line.
inline Place place_of(std::string_view piece, const TextLine& line) {
  return {line.number, static_cast<int>(piece.data() - line.text.data()) + 1};
}

// Each is defined in the file of its name.
void read_character_rows(const Text& text, std::span<const TextLine> lines, Sheet& sheet,
                         bool keeps_all_spaces = false);
void read_separated_rows(const Text& text, std::span<const TextLine> lines, char separator, Sheet& sheet);

/// The lines from the first whose first word is `keyword`. Empty if none near the top has it.
std::span<const TextLine> lines_from(const Text& text, std::string_view keyword);

/// Reads exactly the rows that a header promised. The size is checked first, since a header may lie. On the
/// sheet's tiling, a shorter row is filled up with '_'.
void read_promised_rows(const Text& text, std::span<const TextLine> lines, std::int64_t rows,
                        std::int64_t cols, Sheet& sheet);

/// Throws an Error that names the line.
std::int64_t number_in(const TextLine& line, std::string_view word);

/// Removes the lines that number the columns, and the row numbers before each line. Says so in `guesses`.
std::vector<TextLine> without_rulers(std::vector<TextLine> lines, std::vector<Guess>& guesses);

/// The rows and the columns, and then perhaps the start and the goal. Empty if the text has no such lines.
struct Header {
  int line = 0;
  std::vector<std::int64_t> numbers;
};

/// Removes a header from `lines`, unless it is only a size on one line.
Header take_header(std::vector<TextLine>& lines, const ReadOptions& options);

struct FirstMaze {
  std::size_t rows = 0;
  std::optional<int> next_line;  ///< Where the second maze begins, if there is one.
  bool is_certain = true;        ///< If not, it may as well be one maze with a stray gap.
};

/// `rows` begins and ends with a row.
FirstMaze first_of_stacked(std::span<const TextLine> rows, const LineShapes& shapes);

/// Above the grid only named pairs count. Below it, reading ends at an `Output:` line.
void read_markers(std::string_view above, std::string_view below, Sheet& sheet);

/// Whether the last word of this text names a marker.
bool ends_with_marker_name(std::string_view text);

}  // namespace mazescope
