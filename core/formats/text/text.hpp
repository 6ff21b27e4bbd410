// Undoes what editors, browsers and spreadsheets do to text, so that each format sees it one way.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/progress.hpp"
#include "core/base/unicode.hpp"

namespace mazescope {

/// The text readers search strings all the time, and the full name would bury their logic.
inline constexpr auto npos = std::string_view::npos;

using WordList = std::initializer_list<std::string_view>;

inline bool is_among(WordList words, std::string_view text) {
  return std::ranges::find(words, text) != words.end();
}
inline bool mentions_any(std::string_view text, WordList words) {
  return std::ranges::any_of(words, [&](std::string_view word) { return text.find(word) != npos; });
}
inline std::string_view last_bytes(std::string_view text, std::size_t most) {
  return text.substr(text.size() - std::min(text.size(), most));
}

/// The decoded text with LF line ends, plain spaces and straight quotes. Throws an Error if it has a control
/// character, and so is no text.
std::string normalised_text(std::string_view bytes);

/// For a piece of a grid. Throws an Error if decoded_text() had to replace a byte in it.
void refuse_invalid_bytes(std::string_view piece, int line);

struct TextLine {
  std::string_view text;
  int number;
};

class Text {
 public:
  /// The bytes must outlive it: plain ASCII is not copied. What comes before `first_line` is left out.
  Text(std::string_view bytes, const Progress& progress, int first_line = 1);
  Text(const Text&) = delete;
  Text& operator=(const Text&) = delete;

  std::string_view all() const { return all_; }
  /// Without blank lines and code fences. A matrix with a line for each cell may have more lines than
  /// are kept; any other format would be past the size limit.
  const std::vector<TextLine>& lines() const { return lines_; }
  void require_all_lines() const;
  /// The next line that is not blank or a code fence, even beyond those that lines() keeps.
  std::optional<TextLine> line_after(const TextLine& line) const;
  /// The lines of nothing but spaces or tabs that touch this one, from above or from below, nearest first.
  std::vector<TextLine> blank_lines_beside(const TextLine& line, bool above) const;
  int first_line() const { return first_line_; }

  /// Tells the caller that reading has got as far as `piece`, which is a part of all().
  void report(std::string_view piece) const;

 private:
  std::optional<TextLine> first_line_in(std::string_view rest, int number) const;

  std::string converted_;
  std::string_view all_;
  std::vector<TextLine> lines_;
  const Progress& progress_;
  int first_line_;
  bool has_tilde_fences_ = true;
  std::size_t rows_ = 0;  // The lines that list no marker or feature, of which a maze may have millions.
};

}  // namespace mazescope
