// Mazes with walls on their edges, drawn with `+---+` or in micromouse style.
#include <span>

#include "core/base/words.hpp"
#include "core/formats/text/room_sheet.hpp"

namespace mazescope {
namespace {

bool is_post(char c) { return c == '+' || c == 'o'; }

/// With one byte for each character, so that columns line up where a route is drawn in dots or arrows.
std::string in_ascii(const TextLine& line) {
  std::string ascii;
  for (std::string_view rest = line.text; !rest.empty();) {
    const std::string_view character = take_character(rest);
    ascii += character.size() == 1                  ? character[0]
             : character == "│" || character == "¦" ? '|'
             : character == "█"                     ? '#'
                                                    : '.';
  }
  return ascii;
}

/// The characters from one post to the next, if this is a line of posts and edges. Otherwise 0.
std::size_t room_width(std::string_view line) {
  line = trim(line);
  if (!is_post(line.front()) || line.back() != line.front()) return 0;
  std::string ascii;
  if (count_characters(line) != line.size()) line = ascii = in_ascii({line});
  const std::size_t width = line.find(line.front(), 1);
  if (width < 2 || width > 6 || (line.size() - 1) % width != 0) return 0;
  for (std::size_t i = 0; i < line.size(); i += width) {
    if (!is_post(line[i])) return 0;
  }
  return width;
}

bool is_rim(const TextLine& line) { return room_width(line.text) > 0 && line.text.find('-') != npos; }

/// Adds a marker among the columns, or else a wall if the middle one is in `walls`. Anything else is a route
/// that someone drew.
void add_drawn_cell(const TextLine& line, std::size_t first, std::size_t last, std::string_view walls,
                    Sheet& sheet) {
  // Editors strip the spaces at the end of a line.
  const auto at = [&](std::size_t column) { return column < line.text.size() ? line.text[column] : ' '; };
  const auto place = [&](std::size_t column) { return Place{line.number, static_cast<int>(column) + 1}; };
  for (std::size_t column = first; column <= last; ++column) {
    const char c = at(column);
    if ((c >= 'A' && c <= 'Z' && walls.find(c) == npos) || c == 's' || c == 'g' || c == 'e')
      return sheet.add_cell(std::string(1, c), place(column));
  }
  sheet.add_cell(walls.find(at((first + last + 1) / 2)) != npos ? "#" : ".", place(first));
}

/// A row of rooms with no wall in it is a blank line, which Text leaves out.
std::vector<TextLine> with_open_rows(std::span<const TextLine> lines, std::size_t width) {
  std::vector<TextLine> rows;
  for (const TextLine& line : lines) {
    refuse_invalid_bytes(line.text, line.number);
    if (rows.size() % 2 == 1 && room_width(line.text) == width && line.number > rows.back().number + 1)
      rows.push_back({"", line.number - 1});
    if (rows.size() % 2 == 0 && room_width(line.text) != width) {
      throw Error("line {}: expected a line of posts, {} characters apart", line.number, width);
    }
    rows.push_back(line);
  }
  return rows;
}

/// Another maze begins where two outer walls, each with a gap at most, have no rooms between them.
std::size_t lines_before_next_maze(std::span<const TextLine> lines) {
  const auto is_outer = [](const TextLine& line) {
    return is_rim(line) && std::cmp_less(std::ranges::count(trim(line.text), ' '), room_width(line.text));
  };
  for (std::size_t last = 2; last + 3 < lines.size(); ++last) {
    if (!is_outer(lines[last])) continue;
    std::size_t next = last + 1;
    while (next < lines.size() && room_width(lines[next].text) == 0 && lines[next].text.find('|') == npos)
      ++next;
    if (next + 2 < lines.size() && is_outer(lines[next])) return next;
  }
  return lines.size();
}

}  // namespace

std::optional<Sheet> read_edges(const Text& text) {
  const std::vector<TextLine>& lines = text.lines();
  const auto top = std::ranges::find_if(lines, is_rim);
  if (top == lines.end()) return std::nullopt;
  const auto next = top + static_cast<std::ptrdiff_t>(lines_before_next_maze({top, lines.end()}));
  const auto bottom = std::find_if(std::reverse_iterator(next), lines.rend(), is_rim).base();
  if (bottom - top < 2) return std::nullopt;
  // A Markdown or database table has such lines too, but digits in every room.
  if (std::ranges::count_if(top[1].text, [](char c) { return c == '0' || c == '1'; }) > 1)
    return std::nullopt;
  text.require_all_lines();

  const std::size_t width = room_width(top->text);
  const std::size_t indent = top->text.find_first_not_of(" \t");
  const std::size_t length = count_characters(trim(top->text));
  const std::vector<TextLine> rows = with_open_rows({top, bottom}, width);
  if (rows.size() % 2 == 0)
    throw Error("line {}: a row of rooms is missing above this line", rows.back().number);

  Sheet sheet("maze with walls on edges");
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (row % 2 == 0) text.report(rows[row].text);
    if (row % 2 == 0 && count_characters(trim(rows[row].text)) != length) {
      throw Error("line {}: this line of posts has {} characters, but the first has {}", rows[row].number,
                  count_characters(trim(rows[row].text)), length);
    }
    const std::string ascii = in_ascii(rows[row]);
    const TextLine line{ascii, rows[row].number};
    for (std::size_t post = indent; post < indent + length; post += width) {
      add_drawn_cell(line, post, post, row % 2 == 0 ? "+o" : "|#!IX+", sheet);
      if (post + 1 < indent + length)
        add_drawn_cell(line, post + 1, post + width - 1, row % 2 == 0 ? "-=_#X" : "#", sheet);
    }
    sheet.end_row(rows[row].number);
  }
  const bool has_contest_size = sheet.rows() == sheet.cols() && (sheet.rows() == 33 || sheet.rows() == 65);
  finish_room_sheet(sheet, has_contest_size && trim(top->text).front() == 'o');
  if (next != lines.end()) sheet.next_maze_line = next->number;
  return sheet;
}

}  // namespace mazescope
