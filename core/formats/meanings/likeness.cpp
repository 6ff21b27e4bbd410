// Doubts a text that only a guess could take for a grid, and says what it looks like instead. Otherwise the
// last reader to be tried would name a cause of its own, such as a ragged row in a list of coordinates.
#include <ranges>
#include <set>

#include "core/base/words.hpp"
#include "core/formats/meanings/infer.hpp"

namespace mazescope {
namespace {

/// The share of the first hundred lines for which the test holds.
double share_of_lines(const Text& text, bool (*test)(std::string_view line)) {
  const auto lines = text.lines() | std::views::take(100);
  const auto count = std::ranges::count_if(
      lines, [&](const TextLine& line) { return test(trim(line.text).substr(0, 200)); });
  return static_cast<double>(count) / static_cast<double>(std::max<std::size_t>(lines.size(), 3));
}

bool has_only(std::string_view line, std::string_view symbols) {
  return line.find_first_not_of(symbols) == npos;
}
bool is_row(std::string_view line) { return line.size() > 2 && has_only(line, "01#.SG ,"); }
bool is_walls_without_posts(std::string_view line) { return has_only(line, " -") || has_only(line, " |SG"); }
bool is_words(std::string_view line) {
  return std::ranges::count_if(std::set(line.begin(), line.end()),
                               [](char c) { return c >= 'a' && c <= 'z'; }) >= 5;
}

/// "0.44 0 0.44 1.22", but not "1.0 0.0" or the costs "2.92"
bool is_measurements(std::string_view line) {
  const auto has_fraction = [](std::string_view word) {
    return std::fmod(parse_real(word).value_or(0), 1) != 0;
  };
  return has_only(line, "0123456789.,-+eE \t") && line.find_first_of(", \t") != npos &&
         std::ranges::any_of(split_words(replaced(line, ",", " ")), has_fraction);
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

void doubt_numbers(Sheet& sheet) {
  std::vector<std::int64_t> values;
  for (const Symbol& symbol : sheet.symbols) {
    if (const auto value = parse_integer(symbol.text)) values.push_back(*value);
    if (!symbol.text.empty() && !parse_integer(symbol.text)) return;
  }
  const auto past_any_cost =
      std::ranges::count_if(values, [](std::int64_t value) { return value > heaviest; });
  if (values.size() < 5 || sheet.cols() == 1) return;
  if (past_any_cost > 0 && std::ranges::max(values) < 16 && sheet.rows() > 1 && holds_side_bits(sheet))
    refuse_as("a number for each room, with a bit for each of its sides");
  if (past_any_cost > 3 && sheet.cols() <= 4 && sheet.rows() > sheet.cols())
    refuse_as("a list of coordinates");
  if (sheet.cols() == 2 && sheet.rows() > 3 && sheet.format != "character grid")
    sheet.ask(Question::Kind::MeantAsGrid,
              "this looks like a list of coordinates or of edges. Is it a grid?");
}

}  // namespace

void refuse_as(std::string_view likeness) {
  throw Error(
      "found no maze; this looks like {}. Mazescope reads a grid of characters or numbers with a line for "
      "each row, a matrix in brackets, walls drawn with +---+ or box lines, hexadecimal wall bits, a .maze, "
      "Moving AI or Tiled file, and a picture",
      likeness);
}

bool has_cells_of_a_grid(const Sheet& sheet) {
  const std::size_t unusual =
      std::ranges::count_if(sheet.used_symbols(), std::not_fn(is_usual_symbol), &Symbol::text);
  return sheet.cells_read() >= 4 && unusual <= std::min<std::size_t>(sheet.cells_read() / 4, 8);
}

void doubt_table(const Text& text, const Sheet* table) {
  if (share_of_lines(text, is_measurements) > 0.5) refuse_as("a list of coordinates or measurements");
  if (share_of_lines(text, is_walls_without_posts) > 0.5 && text.all().find('|') != npos)
    refuse_as("walls of - and | with no + for their posts");
  const std::string_view first = text.lines()[0].text.substr(0, 2000);
  // "index,North,South" above "2,,1"
  if (table != nullptr && table->cols() > 2 && is_words(first) &&
      std::ssize(split(first, ',')) == table->cols() && table->has(' ') && table->has('2'))
    refuse_as("a table of records, under the names of its columns");
  if (table != nullptr && std::min(table->rows(), table->cols()) > 1 && has_cells_of_a_grid(*table)) return;
  std::string opening(text.all().substr(0, 2048));
  std::erase_if(opening, [](char c) { return c == ' ' || c == '\n' || c == '\t'; });
  if (opening.starts_with("{\"") || opening.starts_with("[{\""))
    refuse_as("JSON whose objects hold no matrix of cells");
  if (share_of_lines(text, is_row) > 0.1) return;
  if (opening.starts_with('<') && opening.find("</") != npos) refuse_as("HTML or XML");
  if (share_of_lines(text, is_words) > 0.34) refuse_as("prose or a program");
}

void doubt_grid(Sheet& sheet, const ReadOptions& options) {
  if (options.literal || options.conventions || sheet.has_stated_size || !sheet.stated.starts.empty()) return;
  if (options.meanings.empty()) doubt_numbers(sheet);
  // A maze that was saved as one flat list has lost its width. A bare corridor is taken as it is.
  constexpr std::size_t least_flattened_cells = 16;
  const auto is_ground = [](const Symbol& symbol) { return symbol.text != "S" && symbol.text != "G"; };
  if (std::min(sheet.rows(), sheet.cols()) == 1 && sheet.cells_read() >= least_flattened_cells &&
      std::ranges::count_if(sheet.used_symbols(), is_ground) > 1)
    sheet.ask(Question::Kind::MeantAsGrid,
              "this is a single {} of {} cells. If the maze has lost its width, put each row on a "
              "line of its own. Is it meant as it is?",
              sheet.rows() == 1 ? "row" : "column", sheet.cells_read());
}

}  // namespace mazescope
