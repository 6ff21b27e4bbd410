// Rows with a separator between their cells, as spreadsheets and Markdown have them.
#include "core/base/words.hpp"
#include "core/formats/text/rows.hpp"

namespace mazescope {
namespace {

/// Whether the cells count up from 0 or 1, as the labels of pandas and spreadsheets do.
bool count_up(std::span<const std::string_view> cells, std::size_t least) {
  if (cells.size() < least || (cells[0] != "0" && cells[0] != "1")) return false;
  std::int64_t expected = cells[0][0] - '0';
  return std::ranges::all_of(cells, [&](std::string_view cell) { return parse_integer(cell) == expected++; });
}

/// The lines and columns of a table that hold cells, without its labels and its empty margins.
struct Body {
  std::vector<TextLine> lines;
  std::size_t first_column = npos;
  std::size_t end_column = 0;
  bool has_blank_floor = true;
};

Body find_body(std::span<const TextLine> lines, char separator, Sheet& sheet) {
  Body body;
  std::vector<std::string_view> first_cells;
  bool only_bits = true;  // Outside the first line and the first column.
  for (const TextLine& line : lines) {
    const std::vector<std::string_view> cells = split_cells(unwrapped(line.text), separator);
    const auto is_filled = [](std::string_view cell) { return !cell.empty(); };
    const auto is_rule = [](std::string_view cell) {
      return cell.size() > 1 && cell.find_first_not_of("-:+") == npos;
    };
    if (std::ranges::all_of(cells, is_rule)) continue;
    body.lines.push_back(line);
    const auto first = std::ranges::find_if(cells, is_filled);
    if (first == cells.end()) continue;
    body.first_column = std::min<std::size_t>(body.first_column, first - cells.begin());
    body.end_column = std::max<std::size_t>(
        body.end_column, cells.rend() - std::find_if(cells.rbegin(), cells.rend(), is_filled));
    if (std::ranges::any_of(cells,
                            [](std::string_view cell) { return cell == "." || plain_value(cell) == "0"; }))
      body.has_blank_floor = false;
    first_cells.push_back(*first);
    if (&line != lines.data())
      only_bits = only_bits && std::all_of(first + 1, cells.end(), [](std::string_view cell) {
                    return cell.size() != 1 || cell[0] < '2' || cell[0] > '9';
                  });
  }
  if (body.lines.size() < 2 || !only_bits) return body;

  std::vector<std::string_view> top = split_cells(unwrapped(body.lines[0].text), separator);
  const bool has_empty_corner = top.size() > body.first_column && top[body.first_column].empty();
  std::erase(top, "");
  if (count_up(top, has_empty_corner && !body.has_blank_floor ? 2 : 3) &&
      (!body.has_blank_floor || top[0] == "0")) {
    sheet.guess("line {} numbers the columns", body.lines[0].number);
    body.lines.erase(body.lines.begin());
    first_cells.erase(first_cells.begin());
  }
  if (count_up(first_cells, has_empty_corner ? 1 : 3) && body.end_column > body.first_column + 1 &&
      !body.has_blank_floor) {
    sheet.guess("the first column numbers the rows");
    ++body.first_column;
  }
  return body;
}

/// Above and below the other rows, these look like blank lines, which Text leaves out.
void add_rows_of_tabs(const Text& text, Body& body) {
  if (body.lines.empty()) return;
  const auto tabs = std::ranges::count(body.lines[0].text, '\t');
  for (const bool above : {true, false}) {
    for (const TextLine& line :
         text.blank_lines_beside(above ? body.lines.front() : body.lines.back(), above)) {
      if (std::ranges::count(line.text, '\t') != tabs) break;
      body.lines.insert(above ? body.lines.begin() : body.lines.end(), line);
    }
  }
}

/// Where the floor is blank, empty cells around an outer wall are margin, and without one they are floor.
void settle_blank_margins(Body& body, char separator) {
  const auto cells_of = [&](const TextLine& line) { return split_cells(unwrapped(line.text), separator); };
  const auto has_content = [&](const TextLine& line) {
    return !std::ranges::all_of(cells_of(line), &std::string_view::empty);
  };
  const auto top = std::ranges::find_if(body.lines, has_content);
  if (top == body.lines.end()) return;
  const auto bottom = std::find_if(body.lines.rbegin(), body.lines.rend(), has_content).base();
  const auto is_wall = [&](const TextLine& line) {
    const std::vector<std::string_view> cells = cells_of(line);
    return cells.size() >= body.end_column && !cells[body.first_column].empty() &&
           cells[body.first_column] == cells[body.end_column - 1];
  };
  if (is_wall(*top) && is_wall(*(bottom - 1))) {
    body.lines = {top, bottom};
  } else {
    body.first_column = 0;
    body.end_column = std::numeric_limits<std::size_t>::max();
  }
}

}  // namespace

void read_separated_rows(const Text& text, std::span<const TextLine> lines, char separator, Sheet& sheet) {
  Body body = find_body(lines, separator, sheet);
  if (body.has_blank_floor && separator == '\t') add_rows_of_tabs(text, body);
  if (body.has_blank_floor) settle_blank_margins(body, separator);
  for (const TextLine& line : body.lines) {
    text.report(line.text);
    // A row of empty cells between tabs looks like a blank line, which Text leaves out.
    const bool may_follow_empty_rows =
        separator == '\t' && body.has_blank_floor && &line != body.lines.data();
    for (int blank = may_follow_empty_rows ? (&line - 1)->number + 1 : line.number; blank < line.number;
         ++blank)
      sheet.add_row(std::string(sheet.cols(), ' '), {blank, 1});
    const std::vector<std::string_view> cells = split_cells(unwrapped(line.text), separator);
    if (!body.has_blank_floor && std::ranges::all_of(cells, &std::string_view::empty)) continue;
    for (std::size_t column = body.first_column; column < std::min(body.end_column, cells.size()); ++column)
      sheet.add_cell(plain_value(cells[column]), place_of(cells[column], line));
    sheet.end_row(line.number);
  }
  if (sheet.rows() == 0) throw Error("line {}: found no maze in this table", lines.front().number);
}

}  // namespace mazescope
