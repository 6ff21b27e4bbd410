#include "core/formats/text/line_shapes.hpp"

#include <map>
#include <ranges>

#include "core/base/words.hpp"
#include "core/formats/meanings/infer.hpp"
#include "core/formats/text/rows.hpp"

namespace mazescope {
namespace {

/// Such as "(0, 4)" under a grid of characters.
bool is_pair(const TextLine& line) {
  return line.text.size() < 40 && line.text.find(',') != npos && numbers_of(line.text).size() == 2;
}

}  // namespace

std::vector<std::int64_t> numbers_of(std::string_view line) {
  if (trim(line).size() > 40) return {};
  std::string spaced(unwrapped(line));
  for (const char separator : {',', ';'}) std::ranges::replace(spaced, separator, ' ');
  // "5x3" is a size, but "1x1" could be a row.
  if (const std::size_t times = spaced.find('x'); times != npos && spaced.find_first_of("23456789") != npos)
    spaced[times] = ' ';
  std::vector<std::int64_t> numbers;
  for (const std::string_view word : split_words(spaced)) {
    const auto number = parse_integer(word);
    if (!number) return {};
    numbers.push_back(*number);
  }
  return numbers;
}

LineShapes::LineShapes(std::span<const TextLine> lines, char separator, const ReadOptions& options)
    : separator_(separator), options_(options) {
  // A symbol that most lines of the commonest width share belongs to the grid, however unusual it is.
  const std::size_t width = commonest_width(lines);
  std::map<std::string_view, int> lines_with;
  int samples = 0;
  for (const TextLine& line : lines | std::views::take(30)) {
    if (width_of(line) != width) continue;
    const std::vector<std::string_view> cells = sample_of(line);
    const std::set<std::string_view> distinct(cells.begin(), cells.end());
    if (distinct.size() > 6) continue;
    ++samples;
    for (const std::string_view cell : distinct) ++lines_with[cell];
  }
  for (const auto& [symbol, count] : lines_with) {
    if (count >= 2 && 2 * count > samples) shared_symbols_.insert(symbol);
  }
  const auto is_usual = [&](const TextLine& line) {
    return std::ranges::all_of(sample_of(line), is_usual_symbol);
  };
  const auto is_decoration = [](std::string_view symbol) { return symbol.find_first_of("\"'=-~") != npos; };
  if (separator_ == no_separator && samples < 3 && std::ranges::any_of(lines, is_usual))
    std::erase_if(shared_symbols_, is_decoration);
}

std::vector<std::string_view> LineShapes::sample_of(const TextLine& line) const {
  constexpr std::size_t enough = 200;
  std::string_view row = separator_ == no_separator ? trim(unwrapped(line.text)) : unwrapped(line.text);
  const bool is_cut = row.size() > enough;
  row = row.substr(0, enough);
  std::vector<std::string_view> cells;
  if (separator_ != no_separator) cells = split_cells(row, separator_);
  while (separator_ == no_separator && !row.empty()) cells.push_back(take_character(row));
  if (is_cut && cells.size() > 4) cells.resize(cells.size() - 3);
  return cells;
}

std::size_t LineShapes::width_of(const TextLine& line) const {
  return separator_ == no_separator ? count_characters(trim(unwrapped(line.text)))
                                    : split_cells(unwrapped(line.text), separator_).size();
}

std::size_t LineShapes::commonest_width(std::span<const TextLine> lines) const {
  std::map<std::size_t, std::size_t> votes;
  for (const TextLine& line : lines | std::views::take(30)) votes[width_of(line)] += 1;
  return std::ranges::max_element(votes, {},
                                  [](const auto& vote) { return std::pair(vote.second, vote.first); })
      ->first;
}

bool LineShapes::is_known(std::string_view symbol) const {
  return is_usual_symbol(symbol) || shared_symbols_.contains(symbol) ||
         options_.meanings.contains(std::string(symbol));
}

bool LineShapes::could_be_row(const TextLine& line) const {
  std::vector<std::string_view> cells = sample_of(line);
  std::erase_if(cells, [](std::string_view cell) { return cell.empty() || cell == " "; });
  if (separator_ != no_separator) {
    const auto fitting = std::ranges::count_if(cells, is_cell);
    const bool has_digit_or_symbol = std::ranges::any_of(
        cells, [&](std::string_view cell) { return is_known(plain_value(cell)) || cell[0] == '-'; });
    return has_digit_or_symbol && 2 * fitting >= std::ssize(cells) + (cells.size() > 2 ? 1 : 0) &&
           !is_heading(cells);
  }
  const auto is_foreign_letter = [&](std::string_view cell) {
    return !is_known(cell) && (cell.size() > 1 || std::isalpha(static_cast<unsigned char>(cell[0])) != 0);
  };
  const auto foreign_letters = std::ranges::count_if(std::set(cells.begin(), cells.end()), is_foreign_letter);
  const auto known = std::ranges::count_if(cells, [&](std::string_view cell) { return is_known(cell); });
  const bool has_terrain =
      std::ranges::any_of(cells, [](std::string_view cell) { return cell == "#" || cell == "."; });
  const bool has_words =
      foreign_letters >= 2 && (trim(unwrapped(line.text)).find_first_of(" :=") != npos || !has_terrain);
  const bool has_one_new_letter = foreign_letters == 1 && known > 0 && trim(line.text).find(' ') == npos;
  return !has_words && (2 * known >= std::ssize(cells) || has_one_new_letter) && !is_pair(line);
}

/// Column letters, or a label such as "start" before its numbers.
bool LineShapes::is_heading(const std::vector<std::string_view>& cells) const {
  const bool column_letters = cells.size() > 1 && lowercase(cells[0]) == "a" && lowercase(cells[1]) == "b" &&
                              (cells.size() == 2 || lowercase(cells[2]) == "c");
  const bool labelled =
      !is_cell(cells[0]) && std::isdigit(static_cast<unsigned char>(cells[0][0])) == 0 &&
      cells[0].size() > 2 &&
      (cells.size() <= 2 || ends_with_marker_name(cells[0]) || cells[0].find_first_of(":=") != npos);
  return column_letters || labelled ||
         (separator_ == ' ' && std::ranges::count_if(cells, is_cell) + 1 < std::ssize(cells));
}

}  // namespace mazescope
