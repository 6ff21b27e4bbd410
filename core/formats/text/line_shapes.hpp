// How lines fall into cells, and which lines could be rows of a grid and not titles, headings or markers.
#pragma once

#include <set>
#include <span>
#include <string_view>
#include <vector>

#include "core/formats/reader.hpp"
#include "core/formats/text/text.hpp"

namespace mazescope {

inline constexpr char no_separator = '\0';

/// The separator that most of the text agrees on.
char choose_separator(std::span<const TextLine> lines);

/// The row without any brackets or quotes around it, label before it, or comment after it.
std::string_view unwrapped(std::string_view line);

/// The cells, trimmed and unquoted. Each is a part of `line`.
std::vector<std::string_view> split_cells(std::string_view line, char separator);

/// Whether the text could be one cell of a maze: a number, one character, or nothing.
bool is_cell(std::string_view text);

/// The whole numbers of a short line that holds nothing else.
std::vector<std::int64_t> numbers_of(std::string_view line);

class LineShapes {
 public:
  /// Learns from the first lines which symbols the grid uses. `options` must outlive it.
  LineShapes(std::span<const TextLine> lines, char separator, const ReadOptions& options);

  /// The first cells of a line: enough to tell a row from a title.
  std::vector<std::string_view> sample_of(const TextLine& line) const;
  /// In cells.
  std::size_t width_of(const TextLine& line) const;
  std::size_t commonest_width(std::span<const TextLine> lines) const;
  /// Errs towards yes: a row with a slip in it must be reported, and not dropped as a title.
  bool could_be_row(const TextLine& line) const;

 private:
  bool is_known(std::string_view symbol) const;
  bool is_heading(const std::vector<std::string_view>& cells) const;

  char separator_;
  const ReadOptions& options_;
  std::set<std::string_view> shared_symbols_;
};

}  // namespace mazescope
