// Matrices as MATLAB, Octave and Julia spell them: one pair of brackets, with a ; or a line for each row.
#include "core/base/words.hpp"
#include "core/formats/text/rows.hpp"

namespace mazescope {
namespace {

struct FlatRow {
  std::vector<std::string_view> cells;
  int line;
};

/// Nothing unless it is all numbers, in at least two rows of at least two.
std::vector<FlatRow> flat_rows(std::string_view body, int line_number) {
  std::vector<FlatRow> rows;
  for (std::string_view line : split(body, '\n')) {
    line = line.substr(0, std::min({line.find('%'), line.find('#'), line.find("...")}));
    for (const std::string_view text : split(line, ';')) {
      FlatRow row{{}, line_number};
      for (const std::string_view part : split(text, ','))
        std::ranges::transform(split_words(part), std::back_inserter(row.cells), plain_value);
      const auto is_whole = [](std::string_view cell) { return parse_integer(cell).has_value(); };
      if (row.cells.size() == 1 || !std::ranges::all_of(row.cells, is_whole)) return {};
      if (!row.cells.empty()) rows.push_back(std::move(row));
    }
    ++line_number;
  }
  return rows.size() < 2 ? std::vector<FlatRow>() : rows;
}

}  // namespace

std::optional<Sheet> read_matlab(const Text& text) {
  const std::string_view all = text.all();
  constexpr int most_tries = 100;
  std::size_t open = all.find('[');
  for (int tried = 0; open != npos && tried < most_tries; ++tried, open = all.find('[', open + 1)) {
    const std::size_t close = all.find_first_of("[]", open + 1);
    const std::string_view above = all.substr(0, open);
    if (close == npos || all[close] != ']' || ends_with_marker_name(last_bytes(above, 40))) continue;
    const std::vector<FlatRow> rows =
        flat_rows(all.substr(open + 1, close - open - 1),
                  text.first_line() + static_cast<int>(std::ranges::count(above, '\n')));
    const auto is_offset = [](const FlatRow& row) {
      return row.cells.size() == 2 && (row.cells[0] == "-1" || row.cells[1] == "-1");
    };
    if (rows.empty() || (rows.size() <= 8 && std::ranges::any_of(rows, is_offset))) continue;

    Sheet sheet("matrix");
    for (const FlatRow& row : rows) {
      for (const std::string_view cell : row.cells) sheet.add_cell(cell, {row.line, 1});
      sheet.end_row(row.line);
    }
    read_markers(above, all.substr(close + 1), sheet);
    const auto has_zero = [](Cell cell) { return cell.row == 0 || cell.col == 0; };
    Maze& stated = sheet.stated;
    if ((stated.starts.empty() && stated.goals.empty()) || std::ranges::any_of(stated.starts, has_zero) ||
        std::ranges::any_of(stated.goals, has_zero))
      return sheet;
    for (Cell& start : stated.starts) start = start - Cell{1, 1};
    for (Cell& goal : stated.goals) goal = goal - Cell{1, 1};
    sheet.guess("the markers count from 1, as MATLAB does");
    return sheet;
  }
  return std::nullopt;
}

}  // namespace mazescope
