// The lines of numbers above a grid: its size, its markers, or the number of a level.
#include "core/base/words.hpp"
#include "core/formats/text/rows.hpp"

namespace mazescope {
namespace {

constexpr std::size_t longest_title = 10;
constexpr std::size_t longest_header = 6;

bool is_title(const TextLine& line) {
  const auto is_lower = [](char c) { return c >= 'a' && c <= 'z'; };
  return std::ranges::count_if(line.text.substr(0, 80), is_lower) >= 3 && line.text.find("##") == npos;
}

bool has_digit(const TextLine& line) { return line.text.find_first_of("0123456789") != npos; }

/// Whether `rows` begin with a grid of that size, given either way round.
bool has_size(std::span<const TextLine> rows, std::int64_t one, std::int64_t other,
              const ReadOptions& options) {
  const LineShapes shapes(rows, choose_separator(rows), options);
  const auto width = static_cast<std::int64_t>(shapes.width_of(rows[0]));
  const auto ends_after = [&](std::int64_t count) {
    return count > 0 && count <= std::ssize(rows) &&
           std::cmp_equal(shapes.width_of(rows[count - 1]), width) &&
           (count == std::ssize(rows) || std::cmp_not_equal(shapes.width_of(rows[count]), width));
  };
  return width > 2 && ((width == other && ends_after(one)) || (width == one && ends_after(other)));
}

}  // namespace

Header take_header(std::vector<TextLine>& lines, const ReadOptions& options) {
  const auto first = std::ranges::find_if_not(
      lines.begin(), lines.begin() + std::min(std::ssize(lines), std::ptrdiff_t{longest_title}), is_title);
  std::vector<std::vector<std::int64_t>> run;
  for (auto line = first;
       lines.end() - line > 2 && run.size() < longest_header && !numbers_of(line->text).empty(); ++line)
    run.push_back(numbers_of(line->text));
  if (run.empty()) return {};
  const auto take = [&](std::ptrdiff_t count) {
    Header header{.line = first->number};
    for (const auto& numbers : std::span(run).first(count))
      header.numbers.insert(header.numbers.end(), numbers.begin(), numbers.end());
    lines.erase(first, first + count);
    return header;
  };

  // Above digits, lines are a header only if they begin with the grid's true size. Table reads a lone pair.
  for (std::ptrdiff_t count = 1; count <= std::ssize(run) && run[0].size() + count > 1; ++count) {
    const bool is_one_line = run[0].size() > 1;
    if (is_one_line ? count == 1 && run[0].size() != 6 : count == 1 || run[1].size() != 1) continue;
    const std::int64_t other = is_one_line ? run[0][1] : run[1][0];
    if (std::max(run[0][0], other) > 1 && has_size({first + count, lines.end()}, run[0][0], other, options))
      return take(count);
  }

  // Above a grid with no digits, numbers are a header unless they are as wide as a row, and so may be costs.
  const auto grid = first + std::ssize(run);
  const auto is_as_wide = [&](const TextLine& line) {
    return trim(line.text).size() == trim(grid->text).size() && !line.text.starts_with(';');
  };
  if (!first->text.starts_with("; ") &&
      (has_digit(grid[0]) || has_digit(grid[1]) || std::any_of(first, grid, is_as_wide)))
    return {};
  if (run.size() == 2 && run[0].size() == 1 && run[1].size() == 1 && !first->text.starts_with(';'))
    return take(2);
  if (run.size() > 1 && run[0].size() == 2) return take(std::ssize(run));
  // The number of a level or of test cases. A size may follow it, or be that number.
  if (run[0].size() != 1 || (!first->text.starts_with(';') && run.size() == 1 &&
                             std::cmp_equal(run[0][0], trim(grid->text).size())))
    return {};
  lines.erase(first);
  return {};
}

}  // namespace mazescope
