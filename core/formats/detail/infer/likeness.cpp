// Refuses a text that only a guess could take for a grid, and says what it looks like instead. Otherwise the
// last reader to be tried would name a cause of its own, such as a ragged row in a list of coordinates.
#include <ranges>
#include <set>

#include "core/base/words.hpp"
#include "core/formats/detail/infer/infer.hpp"

namespace mazescope {
namespace {

/// Whether the test holds for at least three of the first hundred lines, and for over a third of them.
bool holds_for_many_lines(const Text& text, bool (*test)(std::string_view line)) {
  const auto lines = text.lines() | std::views::take(100);
  const auto count =
      std::ranges::count_if(lines, [&](const TextLine& line) { return test(line.text.substr(0, 200)); });
  return count >= 3 && 3 * count > std::ssize(lines);
}

/// " - -  - " or "|   | |"
bool is_walls_without_posts(std::string_view line) {
  return line.find(' ') != npos &&
         (line.find_first_not_of(" -") == npos || line.find_first_not_of(" |SG") == npos);
}

/// "0.44 0 0.44 1.22", but not "1.0 0.0" or "1.000e+00"
bool is_measurements(std::string_view line) {
  const auto has_fraction = [](std::string_view word) {
    return std::fmod(parse_real(word).value_or(0), 1) != 0;
  };
  return line.find_first_not_of("0123456789.,-+eE \t") == npos &&
         std::ranges::any_of(split_words(replaced(line, ",", " ")), has_fraction);
}

bool is_words(std::string_view line) {
  return std::ranges::count_if(std::set(line.begin(), line.end()),
                               [](char c) { return c >= 'a' && c <= 'z'; }) >= 5;
}

/// "index,North,South,West,East" above rows of as many cells.
bool names_its_columns(const Text& text) {
  const std::vector<TextLine>& lines = text.lines();
  const auto commas = std::ranges::count(lines[0].text, ',');
  return lines.size() > 2 && commas >= 2 && std::ranges::count(lines[1].text, ',') == commas &&
         is_words(lines[0].text) && lines[0].text.find_first_of("0123456789") == npos &&
         lines[0].text.find(",,") == npos;
}

/// Whether the numbers have a bit for each side, in any order, on which all neighbours agree.
bool holds_side_bits(const Sheet& sheet) {
  const auto has_bit = [&](Cell cell, int bit) {
    return (*parse_integer(sheet.symbols[sheet.code_at(cell)].text) >> bit & 1) != 0;
  };
  std::array bits{0, 1, 2, 3};  // East, west, south and north.
  do {
    bool agree = true;
    CellRange{{}, {std::min(sheet.rows(), 30), std::min(sheet.cols(), 30)}}.for_each([&](Cell cell) {
      agree = agree && (cell.col == 0 || has_bit(cell - Cell{0, 1}, bits[0]) == has_bit(cell, bits[1])) &&
              (cell.row == 0 || has_bit(cell - Cell{1, 0}, bits[2]) == has_bit(cell, bits[3]));
    });
    if (agree) return true;
  } while (std::ranges::next_permutation(bits).found);
  return false;
}

}  // namespace

void refuse_as(std::string_view likeness) {
  throw Error(
      "found no maze; this looks like {}. Mazescope reads a grid of characters or numbers with a line for "
      "each "
      "row, a matrix in brackets, walls drawn with +---+ or box lines, hexadecimal wall bits, a .maze, "
      "Moving AI "
      "or Tiled file, and a picture",
      likeness);
}

bool has_cells_of_a_grid(const Sheet& sheet) {
  std::size_t cells = 0;
  std::size_t unusual = 0;
  for (const Symbol& symbol : sheet.symbols) {
    if (symbol.text.empty()) continue;
    cells += sheet.count_of(symbol);
    unusual += is_usual_symbol(symbol.text) ? 0 : 1;
  }
  return cells >= 4 && unusual <= std::min<std::size_t>(cells / 4, 8);
}

void refuse_what_is_no_table(const Text& text) {
  std::string opening(text.all().substr(0, 2048));
  std::erase_if(opening, [](char c) { return c == ' ' || c == '\n' || c == '\t'; });
  if ((opening.starts_with("{\"") || opening.starts_with("[{\"")) && opening.find("\":") != npos)
    refuse_as("JSON whose objects hold no matrix of cells");
  if (opening.starts_with('<') && opening.find("</") != npos) refuse_as("HTML or XML");
  if (holds_for_many_lines(text, is_walls_without_posts))
    refuse_as("walls of - and | with no + for their posts");
  if (holds_for_many_lines(text, is_measurements)) refuse_as("a list of coordinates or measurements");
  if (names_its_columns(text)) refuse_as("a table of records, under the names of its columns");
}

void refuse_prose(const Text& text) {
  if (holds_for_many_lines(text, is_words)) refuse_as("prose or a program");
}

void refuse_other_numbers(const Sheet& sheet) {
  std::vector<std::int64_t> values;
  for (const Symbol& symbol : sheet.symbols) {
    if (const auto value = parse_integer(symbol.text)) values.push_back(*value);
    if (!symbol.text.empty() && !parse_integer(symbol.text)) return;
  }
  const auto large = std::ranges::count_if(values, [](std::int64_t value) { return value > heaviest; });
  if (large > 0 && values.size() > 4 && std::ranges::max(values) < 16 && std::ranges::min(values) >= 0 &&
      std::min(sheet.rows(), sheet.cols()) > 1 && holds_side_bits(sheet))
    refuse_as("a number for each room, with a bit for each of its sides");
  const bool lists_pairs =
      sheet.cols() == 2 && sheet.rows() > 3 && values.size() > 4 && sheet.format != "character grid";
  if (lists_pairs || (large >= 3 && sheet.cols() > 1 && sheet.cols() <= 4 && sheet.rows() > sheet.cols()))
    refuse_as("a list of coordinates or of edges");
}

}  // namespace mazescope
