#include "core/formats/text/rows.hpp"

#include <algorithm>

#include "core/base/words.hpp"

namespace mazescope {
namespace {

bool has_any(std::span<const TextLine> lines, std::string_view symbols) {
  return std::ranges::any_of(symbols, [&](char symbol) {
    return std::ranges::any_of(lines, [&](const TextLine& line) { return line.text.find(symbol) != npos; });
  });
}

/// Mostly one symbol, which the row's ends have too.
bool is_outer_wall(const std::vector<std::string_view>& cells) {
  return cells.size() > 2 && cells.front() == cells.back() && !trim(cells[0]).empty() && cells[0] != "." &&
         cells[0] != "0" && cells[0] != "1" && std::ranges::count(cells, cells[0]) + 2 >= std::ssize(cells);
}

}  // namespace

FirstMaze first_of_stacked(std::span<const TextLine> rows, const LineShapes& shapes) {
  const FirstMaze whole{rows.size()};
  // Looking at a line is slow, and the rows of a huge maze are all as long as the first.
  const auto is_row = [&](std::size_t i) {
    return (rows[i].text.size() > 200 && rows[i].text.size() == rows[0].text.size()) ||
           shapes.could_be_row(rows[i]);
  };
  const auto end_of_block = [&](std::size_t end) {
    for (++end; end < rows.size() && rows[end].number == rows[end - 1].number + 1 && is_row(end);) ++end;
    return end;
  };

  const std::size_t end = end_of_block(0);
  std::size_t next = end;
  while (next < rows.size() && !is_row(next)) ++next;
  if (next == rows.size()) return whole;
  const auto first = rows.first(end);
  const auto second = rows.subspan(next, end_of_block(next) - next);
  // Single rows are a grid with its lines spaced out, and pairs of numbers are markers.
  const bool are_markers =
      std::ranges::all_of(second, [](const TextLine& line) { return numbers_of(line.text).size() == 2; });
  if (first.size() < 2 || second.size() < 2 || (are_markers && shapes.width_of(first.back()) != 2))
    return whole;

  const FirstMaze several{end, rows[next].number};
  const bool has_title = std::ranges::any_of(rows.subspan(end, next - end), [](const TextLine& line) {
    return line.text.find_first_not_of(" \t,;|-:+") != npos;
  });
  const bool both_start = has_any(first, "S") && has_any(second, "S");
  if (both_start ||
      (is_outer_wall(shapes.sample_of(first.back())) && is_outer_wall(shapes.sample_of(second[0]))))
    return several;
  // One start, with the goal beyond the gap. Or a floor of spaces, where a gap is a row.
  if (has_any(first, "SG") && has_any(second, "SG") && !(has_any(first, "S") && has_any(first, "G")))
    return whole;
  if (!has_title && !has_any(first, ".01")) return whole;
  const bool is_certain = shapes.width_of(first.back()) != shapes.width_of(second.back()) ||
                          shapes.width_of(second[0]) != shapes.width_of(second.back()) ||
                          (has_title && rows[end].number > rows[end - 1].number + 1);
  return {end, several.next_line, is_certain};
}

}  // namespace mazescope
