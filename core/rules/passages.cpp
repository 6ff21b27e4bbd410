#include "core/rules/passages.hpp"

#include <cstring>

namespace mazescope {
namespace {

/// The weights and the wall digits of three adjacent rows. Beyond the maze, the cells are solid.
class RowWindow {
 public:
  explicit RowWindow(const Maze& maze) : maze_(maze) {
    for (Row& row : rows_)
      row.weights = row.digits = std::vector<std::uint8_t>(maze.grid.cols() + 2 + Board::strip_width);
    move_down();
  }

  void move_down() {
    std::ranges::rotate(rows_, rows_.begin() + 1);
    Row& lowest = rows_.back();
    if (++middle_ + 1 == maze_.grid.rows()) return void(std::ranges::fill(lowest.weights, wall));
    std::ranges::copy(maze_.grid.row(middle_ + 1), &lowest.weights[1]);
    maze_.walls.read({middle_ + 1, 0}, std::span(lowest.digits).subspan(1, maze_.grid.cols()));
  }

  /// Each points at the cell that is `offset` away from the middle row's first.
  const Weight* weights(Cell offset) const { return &rows_[offset.row + 1].weights[offset.col + 1]; }
  const ThinWalls::Digit* digits(Cell offset) const { return &rows_[offset.row + 1].digits[offset.col + 1]; }

 private:
  struct Row {
    std::vector<Weight> weights;
    std::vector<ThinWalls::Digit> digits;
  };

  const Maze& maze_;
  int middle_ = -2;
  std::array<Row, 3> rows_;
};

}  // namespace

Passages::Passages(const Terrain& terrain, const Goals& goals, const Maze& maze)
    : terrain_(terrain),
      goals_(goals),
      rolls_(info(maze.rule).rolls),
      goals_catch_(!info(maze.rule).can_overshoot),
      has_estimate_(maze.links.empty() || maze.cost_grows_with_length()),
      has_link_(maze.links.empty() ? 0 : terrain.board.node_count()),
      codes_(terrain.board.node_count()) {
  find_strides();
  find_codes();
  for (const Link& link : maze.links.all())
    has_link_[terrain.board.node(link.one)] = has_link_[terrain.board.node(link.other)] = true;
}

void Passages::find_strides() {
  const Board& board = terrain_.board;
  for (const int pattern : {0, 1}) {
    const Cell example = example_of_pattern(terrain_.ground.tiling, pattern);
    for (std::size_t side = 0; const Direction way : terrain_.directions_at(example)) {
      const Cell step = side_of(terrain_.ground.tiling, example, way).beyond - example;
      for (int col = 0; col < Board::strip_width; ++col)
        strides_[pattern][col][side] = board.node(Cell{0, col} + step) - board.node({0, col});
      ++side;
    }
  }
}

void Passages::find_codes() {
  const Maze& maze = terrain_.ground;
  RowWindow window(maze);
  std::array<std::vector<Code>, 2> by_pattern;
  for (int row = 0; row < maze.grid.rows(); ++row) {
    window.move_down();
    const int length = maze.row_length(row);
    // The whole row is coded as if it had one pattern, in loops that take many cells at a time.
    const auto code_as = [&](int pattern) {
      std::vector<Code>& line = by_pattern[pattern];
      line.assign(length + Board::strip_width, pattern * odd_pattern);
      Code* const codes = line.data();
      const Cell example = example_of_pattern(maze.tiling, pattern);
      for (Code flag = 1; const Direction way : terrain_.directions_at(example)) {
        const CellSide side = side_of(maze.tiling, example, way);
        const Weight* const beyond = window.weights(side.beyond - example);
        const ThinWalls::Digit* const digits = window.digits(side.wall.cell - example);
        const std::uint8_t bit = side.wall.bit;
        for (int col = 0, end = length; col < end; ++col)
          codes[col] |=
              flag & -(static_cast<int>(beyond[col] != wall) & static_cast<int>((digits[col] & bit) == 0));
        flag *= 2;
      }
      return codes;
    };
    // A row has one pattern or two in turn, and its ends may have none.
    const std::optional<int> odd = pattern_of(maze.tiling, {row, 1});
    const std::optional<int> even = pattern_of(maze.tiling, {row, 2});
    Code* const codes = code_as(even.value_or(0));
    if (odd != even) {
      const Code* const others = code_as(odd.value_or(0));
      for (int col = 1; col < length; col += 2) codes[col] = others[col];
    }
    if (!even) std::fill_n(codes, length, irregular);
    for (const int col : {0, length - 1}) {
      if (!pattern_of(maze.tiling, {row, col})) codes[col] = irregular;
    }
    for (int col = 0; col < length; col += Board::strip_width)
      std::memcpy(&codes_[terrain_.board.node({row, col})], codes + col, Board::strip_width);
  }
}

Passages::Neighbours Passages::open_neighbours(Node node) const {
  Neighbours found{};
  for (int place = 0; const CellSide& side : terrain_.ground.sides(terrain_.board.cell(node))) {
    if (terrain_.ground.is_passage(side)) {
      found.open |= 1U << place;
      found.nodes[place] = terrain_.board.node(side.beyond);
    }
    ++place;
  }
  return found;
}

}  // namespace mazescope
