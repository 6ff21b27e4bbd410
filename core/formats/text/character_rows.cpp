// Rows with a character for each cell.
#include "core/base/words.hpp"
#include "core/formats/text/rows.hpp"

namespace mazescope {
namespace {

bool uses_space_as_floor(std::span<const TextLine> lines) {
  const auto has = [&](const auto& test) {
    return std::ranges::any_of(lines, [&](const TextLine& line) { return test(trim(unwrapped(line.text))); });
  };
  const auto has_floor_symbol = [](std::string_view row) { return mentions_any(row, {".", "0", "1"}); };
  if (!has(has_floor_symbol))
    return has([](std::string_view row) { return row.find_first_of("#%X*+@\xE2") != npos; });
  return has(
      [](std::string_view row) { return row.find(' ') != npos && row.find_first_of("#%\xE2") != npos; });
}

/// Whether the rim of the rows, from column `indent` up to `end`, is a wall but for its gaps.
bool has_outer_wall(std::span<const TextLine> lines, std::size_t indent, std::size_t end) {
  // A wall around a maze has something inside it.
  if (lines.size() < 3 || end - indent < 3) return false;
  std::size_t open = 0;
  for (const TextLine& line : lines) {
    std::string_view row = unwrapped(line.text);
    const bool is_rim = &line == &lines.front() || &line == &lines.back();
    for (std::size_t col = 0; col < end; ++col) {
      const bool is_open = row.empty() || take_character(row) == " ";
      if (is_open && col >= indent && (is_rim || col == indent || col + 1 == end)) ++open;
    }
  }
  return 4 * open <= 2 * (lines.size() + end - indent) - 4;
}

/// Editors strip the spaces at the end of a row, and leave a row of nothing but spaces blank.
void read_rows_with_spaces(const Text& text, std::span<const TextLine> lines, Sheet& sheet,
                           bool keeps_all_spaces) {
  const auto without_end = [](const TextLine& line) {
    const std::string_view row = unwrapped(line.text);
    return row.substr(0, row.find_last_not_of(" \t") + 1);
  };
  std::size_t indent = npos;
  std::size_t end = 0;
  int least_gap = std::numeric_limits<int>::max();
  bool has_spaces = false;
  for (const TextLine& line : lines) {
    indent = std::min(indent, without_end(line).find_first_not_of(" \t"));
    end = std::max(end, count_characters(without_end(line)));
    has_spaces = has_spaces || trim(without_end(line)).find(' ') != npos;
    if (&line != lines.data()) least_gap = std::min(least_gap, line.number - (&line - 1)->number);
  }
  indent = std::min(indent, end);
  // Blank lines are rows only in a grid that is not spaced out, and whose sides are not walled in.
  const bool walled_in = std::ranges::all_of(lines, [&](const TextLine& line) {
    return count_characters(without_end(line)) == end && without_end(line).find_first_not_of(" \t") == indent;
  });
  const bool blank_lines_are_rows = least_gap == 1 && !walled_in;
  if (!walled_in && !has_spaces) sheet.guess("short rows end in floor");
  // What print(" ".join(row)) makes: read as it stands, every wall would leak.
  const bool is_spaced_out = !keeps_all_spaces && walled_in && end >= indent + 5 && lines.size() >= 3 &&
                             std::ranges::all_of(lines, [&](const TextLine& line) {
                               const std::string_view row = trim(without_end(line));
                               for (std::size_t i = 1; i < row.size(); i += 2) {
                                 if (row[i] != ' ') return false;
                               }
                               return true;
                             });
  if (is_spaced_out) sheet.guess("every second column only spaces the cells out");

  // Around an outer wall, spaces are margin. Without one they are floor, if the file has kept them all.
  const auto full_width = [](const TextLine& line) { return count_characters(unwrapped(line.text)); };
  const std::size_t full = full_width(std::ranges::max(lines, {}, full_width));
  const bool is_whole =
      std::ranges::all_of(lines, [&](const TextLine& line) { return full_width(line) == full; });
  const bool has_open_sides =
      !is_spaced_out && (indent > 0 || is_whole) && !has_outer_wall(lines, indent, end);
  const bool keeps_edges = keeps_all_spaces || (has_open_sides && is_whole);
  const bool is_indented = !keeps_all_spaces && (!keeps_edges || (indent > 1 && full == end));
  if (has_open_sides && is_indented && indent > 0)
    sheet.guesses.emplace_back("the spaces before the rows are indentation", Remedy::ReadLiterally);
  if (keeps_edges && !keeps_all_spaces && (full > end || (indent > 0 && !is_indented)))
    sheet.guess("the columns of spaces at the sides are floor");
  if (!is_indented) indent = 0;
  const std::size_t width = (keeps_edges ? full : end) - indent;
  const auto add_edge_rows = [&](const TextLine& edge, bool above) {
    for (const TextLine& blank : text.blank_lines_beside(edge, above)) {
      if (!keeps_edges || blank.text.size() != full) break;
      sheet.add_row(std::string(width, ' '), {blank.number, 1});
      sheet.guess("line {}, of nothing but spaces, is a row of floor", blank.number);
    }
  };

  add_edge_rows(lines.front(), true);
  for (const TextLine& line : lines) {
    text.report(line.text);
    for (int blank = &line == lines.data() ? line.number : (&line - 1)->number + 1;
         blank_lines_are_rows && blank < line.number; ++blank)
      sheet.add_row(std::string(width, ' '), {blank, 1});
    const std::string_view row = without_end(line).substr(std::min(indent, without_end(line).size()));
    if (is_spaced_out) {
      for (std::size_t i = 0; i < row.size(); i += 2)
        sheet.add_cell(row.substr(i, 1), place_of(row.substr(i), line));
    } else {
      sheet.add_characters(row, place_of(row, line));
      sheet.add_characters(std::string(width - std::min(count_characters(row), width), ' '),
                           {line.number, static_cast<int>(row.size()) + 1});
    }
    sheet.end_row(line.number);
  }
  add_edge_rows(lines.back(), false);
}

}  // namespace

void read_character_rows(const Text& text, std::span<const TextLine> lines, Sheet& sheet,
                         bool keeps_all_spaces) {
  sheet.reserve(text.all().size());
  if (uses_space_as_floor(lines)) return read_rows_with_spaces(text, lines, sheet, keeps_all_spaces);
  for (const TextLine& line : lines) {
    text.report(line.text);
    const std::string_view row = trim(unwrapped(line.text));
    sheet.add_row(row, place_of(row, line));
  }
}

}  // namespace mazescope
