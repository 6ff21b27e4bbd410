#include "core/formats/text/rows.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "core/base/words.hpp"

namespace mazescope {
namespace {

/// Its last digits count up from 0 or 1, as in 0123456789012.
bool counts_columns(std::string_view line) {
  line = trim(line);
  if (line.size() < 3 || (line[0] != '0' && line[0] != '1')) return false;
  return std::ranges::adjacent_find(line, [](char a, char b) { return b != (a == '9' ? '0' : a + 1); }) ==
         line.end();
}

/// The tens above such a line.
bool counts_tens(std::string_view line) {
  std::string tens(line);
  std::erase(tens, ' ');
  return tens.find_first_not_of("0123456789") == npos && std::ranges::is_sorted(tens) && line.size() >= 10;
}

/// A table of weights may well have a row 12345, but then not only walls and floors below it.
bool shows_terrain(std::string_view line) {
  line = trim(line);
  line.remove_prefix(
      std::min(line.find_first_not_of("0123456789"), line.find_first_of(" |:") == npos ? 0 : line.size()));
  return line.find_first_of("#%.X*\xE2") != npos ||
         (!line.empty() && line.find_first_not_of(" |:01") == npos);
}

/// The first lines, if they begin with their numbers, lose them.
bool cut_row_numbers(std::span<TextLine> lines) {
  std::size_t width = 0;
  std::size_t count = 0;
  const std::int64_t first =
      trim(lines[0].text).starts_with('1') || trim(lines[0].text).starts_with("01") ? 1 : 0;
  for (const TextLine& line : lines) {
    const std::size_t end = line.text.find_first_not_of("0123456789", line.text.find_first_not_of(' '));
    if (end == npos ||
        parse_integer(trim(line.text.substr(0, end))) != first + static_cast<std::int64_t>(count))
      break;
    const std::size_t bar = line.text.find_first_not_of(' ', end);
    const bool has_bar = bar != npos && (line.text[bar] == '|' || line.text[bar] == ':');
    if (!has_bar && line.text[end] != ' ') break;
    width = std::max(width, has_bar ? bar + 1 : end + 1);
    ++count;
  }
  if (count < 3) return false;
  std::vector<TextLine> rest(lines.begin(), lines.begin() + static_cast<std::ptrdiff_t>(count));
  // Unless the numbers are aligned, each row begins just after its own.
  const bool is_aligned = std::ranges::all_of(rest, [&](const TextLine& line) {
    return line.text.size() < width || std::string_view(" |:").find(line.text[width - 1]) != npos;
  });
  for (TextLine& line : rest)
    line.text.remove_prefix(
        std::min(is_aligned ? width : line.text.find_first_of(" |:", 1) + 1, line.text.size()));
  // Between separators, the reader of tables knows numbered rows from cells.
  if (choose_separator(rest) != no_separator ||
      !std::ranges::all_of(rest, [](const TextLine& line) { return trim(line.text).size() > 2; }))
    return false;
  std::ranges::copy(rest, lines.begin());
  return true;
}

}  // namespace

std::vector<TextLine> without_rulers(std::vector<TextLine> lines, std::vector<Guess>& guesses) {
  constexpr std::size_t longest_ruler_title = 10;
  for (std::size_t first = 0; first < std::min(lines.size(), longest_ruler_title); ++first) {
    if (!cut_row_numbers(std::span(lines).subspan(first))) continue;
    guesses.emplace_back("the numbers before the rows are a ruler");
    break;
  }
  for (std::size_t i = lines.size(); i-- > 0;) {
    if (!counts_columns(lines[i].text)) continue;
    const bool is_above = i + 1 < lines.size() && shows_terrain(lines[i + 1].text);
    const bool is_below = i > 0 && shows_terrain(lines[i - 1].text);
    if (is_above == is_below &&
        !(is_above && i > 0 && counts_tens(lines[i - 1].text) && lines[i].text.size() > 10))
      continue;
    guesses.emplace_back(fmt::format("line {} is a ruler that numbers the columns", lines[i].number));
    const bool has_tens = is_above && i > 0 && lines[i].text.size() >= 10 && counts_tens(lines[i - 1].text);
    const auto ruler = lines.begin() + static_cast<std::ptrdiff_t>(i);
    lines.erase(has_tens ? ruler - 1 : ruler, ruler + 1);
    if (has_tens) --i;
  }
  return lines;
}

}  // namespace mazescope
