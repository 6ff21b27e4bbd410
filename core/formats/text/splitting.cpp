#include "core/formats/text/line_shapes.hpp"

#include "core/base/words.hpp"
#include "core/formats/sheet.hpp"

namespace mazescope {
namespace {

// A sample of the text is enough to tell how its rows are split.
constexpr std::size_t sampled_lines = 200;
constexpr std::size_t sampled_characters = 400;  // Of each line.

bool is_wrapped_in(std::string_view text, std::string_view pair) {
  return text.size() >= 2 && text.front() == pair[0] && text.back() == pair[1];
}

std::string_view unquoted(std::string_view text) {
  return is_wrapped_in(text, "\"\"") || is_wrapped_in(text, "''") ? text.substr(1, text.size() - 2) : text;
}

/// Spaces also serve as floor. They separate only cells that have a floor symbol of their own: those of "# .
/// #", and not those of "# # #".
bool could_be_spaced(const std::vector<std::string_view>& rows) {
  const auto shows_floor = [](std::string_view row) {
    return row.find_first_of("0123456789._-oOlu") != npos || row.find("·") != npos || row.find("□") != npos;
  };
  // Rows that are equally wide are a picture of a grid, unless they also have equally many cells.
  const auto is_as_wide = [&](std::string_view row) {
    return trim(row).size() == trim(rows[0]).size() && row.size() < sampled_characters;
  };
  const auto splits_alike = [&](std::string_view row) {
    return split_words(row).size() == split_words(rows[0]).size();
  };
  if (std::ranges::all_of(rows, is_as_wide) && !std::ranges::all_of(rows, splits_alike)) return false;
  return std::ranges::any_of(rows, shows_floor) &&
         std::ranges::none_of(rows, [](std::string_view row) { return row.find("##") != npos; });
}

/// As in `0 1 0  // the top row`, or `0 1 0 <- start`.
std::string_view without_comment(std::string_view line) {
  // A large grid has long rows and no comments, so only the end of a line is looked at.
  constexpr std::size_t longest_comment = 120;
  for (std::size_t at = line.find(' ', line.size() - std::min(line.size(), longest_comment)); at != npos;
       at = line.find(' ', at + 1)) {
    const std::string_view rest = line.substr(at + 1);
    const auto is_lower = [&](std::size_t i) { return i < rest.size() && rest[i] >= 'a' && rest[i] <= 'z'; };
    const bool is_remark =
        rest.starts_with("# ") && is_lower(2) && is_lower(3) && !trim(line.substr(0, at)).empty();
    if (is_remark || rest.starts_with("//") || rest.starts_with("<-") || rest.starts_with("←"))
      return line.substr(0, at);
  }
  return line;
}

/// "Solve this maze" has two different small letters in a row. "xx..ooo" and "True, False" are no prose.
bool is_prose(std::string_view line) {
  if (mentions_any(lowercase(line), {"true", "false"})) return false;
  const auto is_letter = [](char symbol) { return symbol >= 'a' && symbol <= 'z' && symbol != 'x'; };
  return std::ranges::adjacent_find(
             line, [&](char a, char b) { return is_letter(a) && is_letter(b) && a != b; }) != line.end();
}

/// As in `Input: 0 0 1`, where the first row shares the line.
std::string_view without_label(std::string_view line) {
  constexpr std::size_t longest_label = 24;
  const std::size_t sign = line.substr(0, longest_label).find_first_of(":=");
  if (sign == npos) return line;
  const std::string label = lowercase(trim(line.substr(0, sign)));
  std::string_view row = trim(line.substr(sign + 1));
  if (row.starts_with(R"(""")")) row.remove_prefix(3);
  const bool is_label = is_among({"input", "maze", "grid", "map", "board", "输入", "입력"}, label);
  return is_label && row.size() > 1 ? row : line;
}

}  // namespace

bool is_cell(std::string_view text) {
  if (text.size() <= 1) return true;
  text = plain_value(text);
  return count_characters(text) <= 1 || (text.size() <= 4 && text[0] != '0' && parse_integer(text));
}

std::string_view unwrapped(std::string_view line) {
  line = without_label(without_comment(line));
  // The last row of a Python string, as in `#..#"""`.
  if (line.size() > 3 && line.ends_with(R"(""")") && line.find('"') == line.size() - 3 &&
      trim(line).size() > 3 && line.find('=') == npos)
    line.remove_suffix(3);
  std::string_view row = trim(line);
  // As in `[0, 1, 0],`.
  if (row.size() > 2 && (row.back() == ',' || row.back() == ';') &&
      std::string_view("]})\"'").find(row[row.size() - 2]) != npos) {
    row.remove_suffix(1);
  }
  for (const std::string_view pair : {"[]", "{}", "()"}) {
    if (is_wrapped_in(row, pair)) return row.substr(1, row.size() - 2);
  }
  if (unquoted(row).size() != row.size() && unquoted(row).find(row[0]) == npos) return unquoted(row);
  return line;
}

std::vector<std::string_view> split_cells(std::string_view line, char separator) {
  if (separator == '|') {
    line = trim(line);
    if (line.starts_with('|')) line.remove_prefix(1);
    if (line.ends_with('|')) line.remove_suffix(1);
  }
  std::vector<std::string_view> cells = separator == ' ' ? split_words(line) : split(line, separator);
  for (std::string_view& cell : cells) cell = trim(unquoted(trim(cell)));
  return cells;
}

char choose_separator(std::span<const TextLine> lines) {
  std::vector<std::string_view> sample;
  for (const TextLine& line : lines.first(std::min<std::size_t>(lines.size(), sampled_lines))) {
    const std::string_view row = unwrapped(line.text).substr(0, sampled_characters);
    if (!is_prose(row)) sample.push_back(row);
  }
  // A first line of two numbers, such as "4 6" above "101111", may be the size of a grid that is spelled
  // otherwise.
  if (sample.size() > 1 && split_words(sample[0]).size() == 2 &&
      sample[0].find_first_not_of("0123456789 \t") == npos) {
    sample.erase(sample.begin());
  }

  std::size_t total = 0;
  for (const std::string_view row : sample) total += trim(row).size();
  for (const char separator : {'|', '\t', ';', ',', ' '}) {
    std::size_t agreeing = 0;
    for (const std::string_view row : sample) {
      std::vector<std::string_view> cells = split_cells(row, separator);
      // The last cell of a row that was cut short may be cut in two.
      if (row.size() == sampled_characters) cells.pop_back();
      const bool splits = separator == '|'
                              ? row.find('|') != npos
                              : cells.size() > 1 && (separator != '\t' || trim(row).find('\t') != npos);
      const auto is_rule = [](std::string_view cell) { return cell.find_first_not_of("-:") == npos; };
      const auto fitting = std::ranges::count_if(
          cells, [&](std::string_view cell) { return is_cell(cell) || (separator == '|' && is_rule(cell)); });
      const auto misfits = std::ssize(cells) - fitting;
      // One slip in a row should be reported as that, and not change how the row is split.
      const bool agrees = separator == ' ' ? misfits == 0 : misfits <= 1 && fitting > misfits;
      if (splits && agrees) agreeing += trim(row).size();
    }
    if (2 * agreeing > total && (separator != ' ' || could_be_spaced(sample))) return separator;
  }
  return no_separator;
}

}  // namespace mazescope
