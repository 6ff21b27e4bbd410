// The files of the 42 schools' A-Maze-ing project: a hexadecimal digit for each room, with a bit for each of
// its walls, and then perhaps the entry, the exit and a route.
#include <ostream>

#include "core/base/words.hpp"
#include "core/formats/text/room_sheet.hpp"
#include "core/formats/writer.hpp"
#include "core/maze/blocks.hpp"
#include "core/search/solver.hpp"

namespace mazescope {
namespace {

constexpr std::string_view hex_digits = "0123456789ABCDEFabcdef";
/// In the order of Direction, which is that of the bits.
constexpr std::string_view compass = "NESW";

class WallBitRows {
 public:
  explicit WallBitRows(std::span<const TextLine> lines)
      : lines_(lines),
        rooms_{{}, {static_cast<int>(lines.size()), static_cast<int>(trim(lines[0].text).size())}} {}

  /// A matrix of costs has digits too, but neither the letters nor the outer wall.
  bool has_outer_wall() const {
    const auto has_letter = [](const TextLine& line) {
      return line.text.find_first_of(hex_digits.substr(10)) != npos;
    };
    int gaps = 0;
    for (const Cell room : border_cells(rooms_.rows(), rooms_.cols())) {
      for (const Direction way : sides::square)
        gaps += static_cast<int>(!rooms_.contains(room + offset(way)) && !is_closed(room, way));
    }
    return gaps <= (rooms_.rows() + rooms_.cols() > 4 ? 2 : 0) && std::ranges::any_of(lines_, has_letter);
  }

  Sheet read() const {
    for (const TextLine& line : lines_) {
      const std::string_view digits = trim(line.text);
      if (std::ssize(digits) != rooms_.cols())
        throw Error("line {}: this row has {}, but the first has {}", line.number,
                    counted(digits.size(), "room"), rooms_.cols());
    }
    RoomSheet walls(rooms_.rows(), rooms_.cols());
    rooms_.for_each([&](Cell room) {
      for (const CellSide& side : sides_of(Tiling::Square, room)) {
        if (!is_closed(room, side.direction)) continue;
        if (rooms_.contains(side.beyond) && !is_closed(side.beyond, side.back))
          throw Error("line {}, column {}: room {} has a wall towards room {}, which has none on that side",
                      lines_[room.row].number, room.col + 1, to_string(room), to_string(side.beyond));
        walls.put(block_of_room(room) + offset(side.direction), '#', {});
      }
    });
    return walls.to_sheet("hexadecimal wall bits");
  }

  /// From "X,Y".
  Cell marker(const TextLine& line, std::string_view what) const {
    const std::vector<std::string_view> parts = split(line.text, ',');
    const auto x = parse_integer(trim(parts.front()));
    const auto y = parse_integer(trim(parts.back()));
    if (parts.size() != 2 || !x || !y)
      throw Error("line {}: expected the {} as x,y, but found {}", line.number, what, excerpt(line.text));
    if (*x < 0 || *y < 0 || *x >= rooms_.cols() || *y >= rooms_.rows())
      throw Error("line {}: the {} {},{} is outside the maze, which is {} wide and {} high", line.number,
                  what, *x, *y, rooms_.cols(), rooms_.rows());
    return block_of_room({static_cast<int>(*y), static_cast<int>(*x)});
  }

 private:
  /// A row that is cut short counts as walled here, so that read() can name it.
  bool is_closed(Cell room, Direction way) const {
    const std::string_view digits = trim(lines_[room.row].text);
    if (room.col >= std::ssize(digits)) return true;
    const char digit = digits[room.col];
    return ((digit <= '9' ? digit - '0' : (digit | 0x20) - 'a' + 10) >> index(way) & 1) != 0;
  }

  std::span<const TextLine> lines_;
  CellRange rooms_;
};

}  // namespace

std::optional<Sheet> read_wall_bits(const Text& text) {
  const std::span<const TextLine> lines = text.lines();
  const auto is_digits = [](const TextLine& line) {
    return trim(line.text).find_first_not_of(hex_digits) == npos;
  };
  const std::span<const TextLine> rest(std::ranges::find_if_not(lines, is_digits), lines.end());
  if (rest.size() == lines.size() || lines.size() - rest.size() > longest_side ||
      lines[0].text.size() > longest_side)
    return std::nullopt;
  const WallBitRows rows(lines.first(lines.size() - rest.size()));
  if (!rows.has_outer_wall()) return std::nullopt;
  Sheet sheet = rows.read();
  if (rest.empty()) return sheet;
  if (rest[0].text.find(',') == npos)
    throw Error("line {}: expected a hexadecimal digit for each room, or the entry as x,y, but found {}",
                rest[0].number, excerpt(rest[0].text));
  sheet.stated.starts = {rows.marker(rest[0], "entry")};
  if (rest.size() > 1) sheet.stated.goals = {rows.marker(rest[1], "exit")};
  return sheet;
}

void write_wall_bits(std::ostream& out, const Maze& maze, const WriteOptions& /*options*/) {
  std::string line;
  for (int row = 0; row < maze.grid.rows(); ++row) {
    line.clear();
    for (int col = 0; col < maze.grid.cols(); ++col) {
      int bits = 0;
      for (const CellSide& side : maze.sides({row, col}))
        bits |= static_cast<int>(!maze.grid.is_open({row, col}) || !maze.is_passage(side))
                << index(side.direction);
      line += hex_digits[bits];
    }
    out << line << '\n';
  }
  if (maze.starts.empty() || maze.goals.empty()) return;
  Maze walk = maze.ground();
  walk.starts = {maze.starts[0]};
  walk.goals = {maze.goals[0]};
  walk.count = Count::Moves;
  out << fmt::format("\n{},{}\n{},{}\n", walk.starts[0].col, walk.starts[0].row, walk.goals[0].col,
                     walk.goals[0].row);
  const std::vector<Cell> path = solve(walk).path;
  for (std::size_t i = 1; i < path.size(); ++i) out << compass[index(heading(path[i - 1], path[i]))];
  if (path.size() > 1) out << '\n';
}

}  // namespace mazescope
