// Tells the lines that could be rows of a grid from titles, headings and markers.
#pragma once

#include <set>
#include <span>

#include "core/formats/reader.hpp"
#include "core/formats/text.hpp"

namespace mazescope {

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
