// Mazescope's own .maze format, as docs/formats.md describes it.
#include <ostream>

#include "core/base/base64.hpp"
#include "core/base/table.hpp"
#include "core/base/words.hpp"
#include "core/formats/images/pixels.hpp"
#include "core/formats/text/lesson_lines.hpp"
#include "core/formats/text/link_lines.hpp"
#include "core/formats/text/rows.hpp"
#include "core/formats/text/settings.hpp"
#include "core/formats/writer.hpp"

namespace mazescope {
namespace {

constexpr int newest_version = 4;
constexpr char outside_symbol = '_';

/// As for a maze of one cell, since the grid comes later.
Backdrop read_picture_line(std::string_view value) {
  const std::vector<std::string_view> words = split_words(value);
  std::optional<Pixels> pixels = words.size() == 2 ? decode_picture(from_base64(words[1]), {}) : std::nullopt;
  if (!pixels) throw Error("picture takes the pixels that a cell stands for, and then a picture in base64");
  const double cell = real_number(words[0], "a picture's size of cell", 0.001, longest_side);
  return {.image = std::move(pixels->image), .area = {{}, {cell, cell}}};
}

void read_header_line(const TextLine& line, std::int64_t version, Sheet& sheet, Cell& size) {
  const std::string_view setting = trim(line.text);
  const std::string_view key = setting.substr(0, setting.find_first_of(" \t"));
  const std::string_view value = trim(setting.substr(key.size()));
  const bool is_of_version_one = key == "rule" || key == "count" || key == "start" || key == "goal";
  if (key == "size") {
    size = parse_cell(replaced(value, "x", ","), "size");
  } else if (key == "tiling") {
    if (version < 3) throw Error("a tiling needs mazescope 3 on the first line");
    sheet.stated.tiling = named(tilings, value, "tiling").value;
    sheet.stated.wall_style = WallStyle::Thin;
  } else if (key == "picture" && version >= 4) {
    sheet.backdrop = read_picture_line(value);
  } else if (read_lesson_line(key, value, sheet.stated.lesson)) {
    if (version < 4) throw Error("a {} needs mazescope 4 on the first line", key);
  } else if (read_link_line(key, value, line.number, sheet)) {
    if (version < 4) throw Error("links and floors need mazescope 4 on the first line");
  } else if (version == 1 && key == "start" && !sheet.stated.starts.empty()) {
    throw Error("a maze has one start, unless its first line says mazescope 2");
  } else if (version == 1 && !is_of_version_one) {
    throw Error("expected size, rule, count, start, goal or grid, but found {}", excerpt(key));
  } else if (!read_setting(key, value, is_of_version_one ? "" : fmt::format("line {}", line.number), sheet)) {
    throw Error(
        "expected size, tiling, rule, count, find, breaks, turn-cost, collect, origin, start, goal, fire, "
        "key, door, portal, link, floors, title, note, pane, caption, picture or grid, but found {}",
        excerpt(key));
  }
}

/// `lines` begin with the one that says "walls". The sheet has its grid.
ThinWalls read_wall_rows(const Text& text, std::span<const TextLine> lines, const Sheet& sheet) {
  Maze maze{.grid = Grid(sheet.rows(), sheet.cols()), .tiling = sheet.stated.tiling};
  if (std::ssize(lines) <= sheet.rows())
    throw Error("line {}: the file ends after {} of the {} rows of walls", lines.back().number,
                lines.size() - 1, sheet.rows());
  const ThinWalls::Digit most = info(maze.tiling).wall_bits;
  std::vector<ThinWalls::Digit> digits;
  for (int row = 0; row < sheet.rows(); ++row) {
    const TextLine& line = lines[row + 1];
    const std::string_view symbols = trim(line.text);
    text.report(line.text);
    digits.resize(symbols.size());
    std::ranges::transform(symbols, digits.begin(), [](char symbol) { return symbol - '0'; });
    if (std::ranges::max(digits) > most) {
      std::string_view bad = symbols.substr(
          std::ranges::find_if(digits, [&](int digit) { return digit > most; }) - digits.begin());
      const Place place = place_of(bad, line);
      throw Error("line {}, column {}: a cell's walls are a digit from 0 to {}, not {}", place.line,
                  place.column, most, excerpt(take_character(bad)));
    }
    if (std::ssize(digits) != maze.row_length(row))
      throw Error("line {}: this row of walls has {}, but its row of the grid has {}", line.number,
                  counted(digits.size(), "digit"), maze.row_length(row));
    std::ranges::transform(digits, sheet.row(row), digits.begin(),
                           [](ThinWalls::Digit digit, Sheet::Code code) {
                             return code == outside_symbol ? ThinWalls::outside : digit;
                           });
    maze.walls.write(maze.grid.size(), {row, 0}, digits);
  }
  if (const std::span rest = lines.subspan(sheet.rows() + 1);
      !rest.empty() && trim(rest[0].text).find_first_not_of("01234567") == npos)
    throw Error("line {}: there are more than the {} rows of walls that the header promises", rest[0].number,
                sheet.rows());
  drop_outline_walls(maze);
  return maze.walls;
}

void read_grid_and_walls(const Text& text, std::span<const TextLine> lines, Cell size, Sheet& sheet) {
  if (const Cell needed = size_on(sheet.stated.tiling, size.row, size.col); needed != size)
    throw Error("line {}: the last of {} rings has {} cells, so the size is {}x{}", lines[0].number, size.row,
                needed.col, size.row, needed.col);
  const auto walls = std::ranges::find(lines, "walls", [](const TextLine& line) { return trim(line.text); });
  if (walls == lines.end())
    throw Error("line {}: the file ends before the line that says walls", lines.back().number);
  if (const std::ptrdiff_t rows = walls - lines.begin() - 1; rows != size.row)
    throw Error("line {}: the grid has {} before its walls, but the header promises {}", walls->number,
                counted(rows, "row"), size.row);
  read_promised_rows(text, lines.subspan(1, size.row), size.row, size.col, sheet);
  sheet.stated.walls = read_wall_rows(text, {walls, lines.end()}, sheet);
  sheet.stated.wall_style = WallStyle::Thin;
  sheet.define({&outside_symbol, 1}, Meaning::Wall);
}

void write_grid_and_walls(std::ostream& out, const Maze& maze) {
  std::vector<ThinWalls::Digit> digits;
  const auto read_digits = [&](int row) {
    digits.resize(maze.row_length(row));
    maze.walls.read({row, 0}, digits);
  };
  std::string line;
  for (int row = 0; row < maze.grid.rows(); ++row) {
    read_digits(row);
    line = spell_own_row(maze, row).substr(0, digits.size());
    std::ranges::transform(digits, line, line.begin(), [](int digit, char symbol) {
      return digit == ThinWalls::outside ? outside_symbol : symbol;
    });
    out << line << '\n';
  }
  out << "walls\n";
  for (int row = 0; row < maze.grid.rows(); ++row) {
    read_digits(row);
    line.resize(digits.size());
    std::ranges::transform(digits, line.begin(), [](int digit) { return '0' + digit % ThinWalls::outside; });
    out << line << '\n';
  }
}

/// The oldest version that can hold the maze, so that an older Mazescope opens it if it can.
int version_for(const Maze& maze) {
  if (!maze.lesson.empty() || maze.backdrop || !maze.links.empty() || maze.floors.count > 1) return 4;
  if (!maze.is_of_blocks()) return 3;
  return maze.is_plain() && maze.origin == Cell() ? 1 : 2;
}

}  // namespace

std::optional<Sheet> read_native(const Text& text) {
  std::span<const TextLine> lines = lines_from(text, "mazescope");
  const auto version = lines.empty() ? std::nullopt : parse_integer(split_words(lines[0].text).back());
  if (!version) return std::nullopt;
  if (*version < 1 || *version > newest_version)
    throw Error("line {}: this maze is in format {}, from a newer Mazescope; this one reads up to format {}",
                lines[0].number, *version, newest_version);

  Sheet sheet("Mazescope maze");
  sheet.is_native = true;
  Cell size;
  for (lines = lines.subspan(1); !lines.empty() && trim(lines[0].text) != "grid"; lines = lines.subspan(1)) {
    try {
      read_header_line(lines[0], *version, sheet, size);
    } catch (const Error& error) {
      throw Error("line {}: {}", lines[0].number, error.what());
    }
  }
  if (lines.empty()) throw Error("line {}: the file ends before its grid", text.lines().back().number);
  if (size == Cell{} || (*version == 1 && sheet.stated.starts.empty()))
    throw Error("line {}: a size {}must come before the grid", lines[0].number,
                *version == 1 ? "and a start " : "");
  sheet.lists_all_markers = true;
  // Version 3 always has thin walls, and version 4 has them if it says so.
  const bool has_walls = *version == 3 || sheet.stated.wall_style == WallStyle::Thin ||
                         (*version > 3 && std::ranges::any_of(lines, [](const TextLine& line) {
                           return trim(line.text) == "walls";
                         }));
  !has_walls ? read_promised_rows(text, lines.subspan(1), size.row, size.col, sheet)
             : read_grid_and_walls(text, lines, size, sheet);
  define_own_symbols(sheet, *version > 1);
  return sheet;
}

void write_native(std::ostream& out, const Maze& maze, const WriteOptions& /*options*/) {
  require_listable_goals(maze);
  out << fmt::format("mazescope {}\nsize {}x{}\n", version_for(maze), maze.grid.rows(), maze.grid.cols());
  if (!maze.is_of_blocks()) out << "tiling " << info(maze.tiling).name << '\n';
  for (const auto& [key, value] : settings_of(maze)) out << key << ' ' << value << '\n';
  for (const Cell start : maze.starts) out << "start " << to_string(start) << '\n';
  for (const Cell goal : maze.goals) out << "goal " << to_string(goal) << '\n';
  for (const auto& [cell, feature] : maze.features.items()) {
    if (feature.kind != FeatureKind::Portal) out << describe(feature) << ' ' << to_string(cell) << '\n';
  }
  for (const auto& [one, other] : maze.features.portals())
    out << "portal " << to_string(one) << ' ' << to_string(other) << '\n';
  write_link_lines(out, maze);
  write_lesson_lines(out, maze.lesson);
  if (maze.backdrop)
    out << fmt::format("picture {} {}\n", maze.backdrop->cell_size(),
                       to_base64(encode_jpeg(maze.backdrop->edited(maze.grid))));
  out << "grid\n";
  if (!maze.is_of_blocks()) return write_grid_and_walls(out, maze);
  for (int row = 0; row < maze.grid.rows(); ++row) out << spell_own_row(maze, row) << '\n';
}

}  // namespace mazescope
