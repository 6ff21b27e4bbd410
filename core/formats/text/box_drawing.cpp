// Mazes in box-drawing characters, with rooms of any width and height, down to none between their posts.
#include <numeric>

#include "core/formats/text/room_sheet.hpp"

namespace mazescope {
namespace {

/// A bit for each straight Direction in which the character has a line.
int arms_of(char32_t character) {
  enum : std::uint8_t { Up = 1, Right = 2, Down = 4, Left = 8 };
  constexpr auto shapes = std::to_array<std::pair<std::u32string_view, int>>({
      {U"─━═╌╍┄┅┈┉╼╾", Left | Right},
      {U"│┃║╎╏┆┇┊┋╽╿", Up | Down},
      {U"┌┍┎┏╒╓╔╭", Right | Down},
      {U"┐┑┒┓╕╖╗╮", Left | Down},
      {U"└┕┖┗╘╙╚╰", Up | Right},
      {U"┘┙┚┛╛╜╝╯", Up | Left},
      {U"├┝┞┟┠┡┢┣╞╟╠", Up | Down | Right},
      {U"┤┥┦┧┨┩┪┫╡╢╣", Up | Down | Left},
      {U"┬┭┮┯┰┱┲┳╤╥╦", Left | Right | Down},
      {U"┴┵┶┷┸┹┺┻╧╨╩", Left | Right | Up},
      {U"┼┽┾┿╀╁╂╃╄╅╆╇╈╉╊╋╪╫╬", Up | Right | Down | Left},
      {U"╵╹", Up},
      {U"╶╺", Right},
      {U"╷╻", Down},
      {U"╴╸", Left},
  });
  if (character < U'─' || character > U'╿') return 0;
  const auto* shape =
      std::ranges::find_if(shapes, [&](const auto& row) { return row.first.find(character) != npos; });
  return shape == shapes.end() ? 0 : shape->second;
}

bool has_box_character(std::string_view line) {
  return line.find("\xE2\x94") != npos || line.find("\xE2\x95") != npos;
}

class BoxDrawing {
 public:
  explicit BoxDrawing(std::span<const TextLine> lines) : lines_(lines) {
    for (const TextLine& line : lines) {
      std::u32string& row = rows_.emplace_back();
      for (std::string_view rest = line.text; !rest.empty();) row += code_point(take_character(rest));
    }
    // Posts stand where upright lines do, and likewise on the lines that have level ones.
    std::vector<int> post_rows;
    std::vector<int> post_cols;
    for (int row = 0; row < std::ssize(rows_); ++row) {
      for (int col = 0; col < std::ssize(rows_[row]); ++col) {
        if (reaches({row, col}, Direction::Up) || reaches({row, col}, Direction::Down))
          post_cols.push_back(col);
        if (reaches({row, col}, Direction::Left) || reaches({row, col}, Direction::Right))
          post_rows.push_back(row);
      }
    }
    if (post_rows.empty() || post_cols.empty()) return;
    corner_ = {post_rows.front(), std::ranges::min(post_cols)};
    for (const int row : post_rows) pitch_.row = std::gcd(pitch_.row, row - corner_.row);
    for (const int col : post_cols) pitch_.col = std::gcd(pitch_.col, col - corner_.col);
    if (pitch_.row == 0 || pitch_.col == 0) return;
    const Cell extent{post_rows.back() - corner_.row, std::ranges::max(post_cols) - corner_.col};
    // One room is a frame around something else.
    if (extent == pitch_) return;
    pitch_ = {true_pitch(Direction::Down, extent, pitch_), true_pitch(Direction::Right, extent, pitch_)};
    rooms_ = {extent.row / pitch_.row, extent.col / pitch_.col};
  }

  bool is_maze() const { return rooms_ != Cell(); }

  Sheet read() const {
    RoomSheet walls(rooms_.row, rooms_.col);
    CellRange::of({}, rooms_).for_each([&](Cell post) {
      const Cell at = corner_ + Cell{post.row * pitch_.row, post.col * pitch_.col};
      if (post.col < rooms_.col && is_wall(at, Direction::Right, Direction::Left, pitch_.col))
        walls.put(post * 2 + Cell{0, 1}, '#', {});
      if (post.row < rooms_.row && is_wall(at, Direction::Down, Direction::Up, pitch_.row))
        walls.put(post * 2 + Cell{1, 0}, '#', {});
    });
    const auto cell_along = [](int offset, int pitch) {
      return offset / pitch * 2 + (offset % pitch == 0 ? 0 : 1);
    };
    CellRange::of({}, {rooms_.row * pitch_.row, rooms_.col * pitch_.col}).for_each([&](Cell offset) {
      const char32_t symbol = character(corner_ + offset);
      const Cell cell{cell_along(offset.row, pitch_.row), cell_along(offset.col, pitch_.col)};
      // Dots and arrows beyond ASCII are posts, or a route that someone drew.
      if (symbol > ' ' && symbol < 0x7F && (cell.row % 2 == 1 || cell.col % 2 == 1))
        walls.put(cell, static_cast<char>(symbol),
                  {lines_[corner_.row + offset.row].number, corner_.col + offset.col + 1});
    });
    return walls.to_sheet("maze in box-drawing characters");
  }

 private:
  char32_t character(Cell at) const {
    return at.col < std::ssize(rows_[at.row]) ? rows_[at.row][at.col] : ' ';
  }
  bool reaches(Cell at, Direction way) const { return (arms_of(character(at)) >> index(way) & 1) != 0; }

  /// The length of a room along `way`. A line of posts that no wall crosses shows only in the walls along
  /// `way` that begin or end there, since a wall is alike at both ends of a room's side.
  int true_pitch(Direction way, Cell extent, Cell coarse) const {
    const Cell along = offset(way);
    const Cell across{along.col, along.row};
    const auto measure = [](Cell size, Cell axis) { return size.row * axis.row + size.col * axis.col; };
    const int length = measure(extent, along);
    // With no crossing wall at all, even a gap in the middle of a side may be a room.
    const bool is_uncrossed = measure(coarse, along) == length;
    const Direction back = side_of(Tiling::Square, {}, way).back;
    const auto suits = [&](int pitch) {
      for (int line = measure(coarse, across); line < measure(extent, across);
           line += measure(coarse, across)) {
        for (int post = 0; post < length; post += pitch) {
          const Cell first = corner_ + across * line + along * (post + 1);
          for (int i = is_uncrossed ? 0 : pitch - 2; i <= pitch - 2; ++i) {
            if (reaches(first, back) != reaches(first + along * i, way)) return false;
          }
        }
      }
      return true;
    };
    int pitch = measure(coarse, along);
    while (pitch > 1 && (measure(coarse, along) % pitch != 0 || !suits(pitch))) --pitch;
    return pitch;
  }

  bool is_wall(Cell post, Direction way, Direction back, int length) const {
    if (length > 1) return reaches(post + offset(way) * (length / 2), way);
    return reaches(post, way) && reaches(post + offset(way), back);
  }

  std::span<const TextLine> lines_;
  std::vector<std::u32string> rows_;
  Cell corner_;
  Cell pitch_;
  Cell rooms_;
};

std::span<const TextLine> first_box_drawing(std::span<const TextLine> lines) {
  while (true) {
    const auto drawing = first_drawing(lines, has_box_character, has_box_character);
    if (drawing.empty() || BoxDrawing(drawing).is_maze()) return drawing;
    lines = lines_after(drawing, lines);
  }
}

}  // namespace

std::optional<Sheet> read_box_drawing(const Text& text) {
  if (text.all().find('\xE2') == npos) return std::nullopt;
  const auto lines = first_box_drawing(text.lines());
  if (lines.empty()) return std::nullopt;
  text.require_all_lines();
  Sheet sheet = BoxDrawing(lines).read();
  if (const auto next = first_box_drawing(lines_after(lines, text.lines())); !next.empty())
    sheet.next_maze_line = next[0].number;
  return sheet;
}

}  // namespace mazescope
