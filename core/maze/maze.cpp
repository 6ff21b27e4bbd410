#include "core/maze/maze.hpp"

#include "core/base/error.hpp"
#include "core/base/words.hpp"

namespace mazescope {

Maze corner_to_corner(Grid grid) {
  const Cell goal = grid.last_cell();
  return {.grid = std::move(grid), .starts = {Cell()}, .goals = {goal}};
}

Cell size_on(Tiling tiling, int rows, int cols) {
  if (info(tiling).has_rings && rows > most_rings)
    throw Error("{} rings are past the limit of {}", rows, most_rings);
  const Cell size{rows, row_length(tiling, rows - 1, cols)};
  require_legal_size(size.row, size.col);
  return size;
}

Maze blank_maze(Tiling tiling, int rows, int cols, bool is_walled) {
  const Cell size = size_on(tiling, rows, cols);
  Maze maze = corner_to_corner(Grid(size.row, size.col));
  maze.tiling = tiling;
  maze.wall_style = WallStyle::Thin;
  if (info(tiling).has_rings) {
    maze.starts = {{rows - 1, 0}};
    maze.goals = {Cell()};
  }
  for (int row = 0; row < rows; ++row) {
    if (is_walled)
      maze.walls.write(size, {row, 0}, std::vector(maze.row_length(row), info(tiling).wall_bits));
  }
  tidy_shape(maze);
  drop_outline_walls(maze);
  return maze;
}

void place_contest_markers(Maze& maze) {
  const Cell last = maze.grid.last_cell();
  maze.starts = {{last.row, 0}};
  maze.goals.clear();
  CellRange::of({last.row / 2, last.col / 2}, {(last.row + 1) / 2, (last.col + 1) / 2})
      .for_each([&](Cell cell) { maze.goals.push_back(cell); });
}

Maze unexplored(const Maze& maze) {
  Maze bare = maze;
  bare.grid = Grid(maze.grid.rows(), maze.grid.cols());
  bare.walls = {};
  bare.features = {};
  for (const Cell cell : maze.walls.outside_cells()) {
    bare.grid.set(cell, wall);
    bare.walls.set_digit(maze.grid.size(), cell, ThinWalls::outside);
  }
  tidy_shape(bare);
  bare.links = maze.links;
  return bare;
}

std::string Maze::name_of(Cell cell) const {
  return (floors.count > 1 ? fmt::format("floor {}, ", floor_of(cell) + 1) : "") +
         coordinates(as_shown(cell));
}

void Maze::set_wall(const CellSide& side, bool is_closed) {
  const Cell cell = side_of(tiling, side.beyond, side.back).beyond;
  if (!is_inside(side.beyond) || !is_inside(cell) || walls.has(side.wall) == is_closed) return;
  walls.set_digit(grid.size(), side.wall.cell, walls.digit(side.wall.cell) ^ side.wall.bit);
}

void drop_outline_walls(Maze& maze) {
  const bool has_shape = !maze.walls.outside_cells().empty();
  std::vector<ThinWalls::Digit> digits;
  for (int row = 0; row < maze.grid.rows() && !maze.walls.empty(); ++row) {
    digits.resize(maze.row_length(row));
    maze.walls.read({row, 0}, digits);
    const auto possible_at = [&](int col, bool needs_neighbour) {
      ThinWalls::Digit possible = ThinWalls::outside;
      for (const CellSide& side : maze.sides({row, col})) {
        if (side.wall.cell == Cell{row, col} && (!needs_neighbour || maze.is_inside(side.beyond)))
          possible |= side.wall.bit;
      }
      return possible;
    };
    const std::array<ThinWalls::Digit, 2> by_parity{possible_at(0, false), possible_at(1, false)};
    const int last = static_cast<int>(digits.size()) - 1;
    for (int col = 0; col <= last; ++col) digits[col] &= by_parity[col % 2];
    for (int col = 0; col <= last; col += has_shape || row == 0 ? 1 : std::max(last, 1))
      digits[col] &= possible_at(col, true);
    maze.walls.write(maze.grid.size(), {row, 0}, digits);
  }
}

void tidy_shape(Maze& maze) {
  if (maze.backdrop && !(maze.is_of_blocks() && maze.backdrop->traced.same_size(maze.grid)))
    maze.backdrop.reset();
  for (const Cell cell : maze.walls.outside_cells()) {
    if (maze.grid.at(cell) != wall) maze.walls.set_digit(maze.grid.size(), cell, 0);
  }
  for (int row = 0; row < maze.grid.rows() && maze.row_length(row) < maze.grid.cols(); ++row) {
    const std::span<const Weight> unused = maze.grid.row(row).subspan(maze.row_length(row));
    if (std::ranges::count(unused, wall) < std::ssize(unused))
      maze.grid.fill({row, maze.row_length(row)}, static_cast<int>(unused.size()), wall);
  }
  tidy_links(maze);
}

std::string size_text(const Maze& maze) {
  if (const Cell one = maze.floors.size_of_one(maze.grid.size()); maze.floors.count > 1)
    return fmt::format("{} floors of {} × {}", maze.floors.count, one.row, one.col);
  return info(maze.tiling).has_rings ? counted(maze.grid.rows(), "ring")
                                     : fmt::format("{} × {}", maze.grid.rows(), maze.grid.cols());
}

std::string walls_phrase(const Maze& maze) {
  return maze.tiling == Tiling::Square ? "thin walls" : fmt::format("the {} tiling", info(maze.tiling).name);
}

void require_markers_inside(const Maze& maze) {
  const auto require = [&](Cell cell, std::string_view marker) {
    if (maze.contains(cell)) return;
    if (maze.grid.contains(cell))
      throw Error("the {} {} is outside the maze, whose ring {} ends at {}", marker,
                  to_string(cell + maze.origin), cell.row + maze.origin.row,
                  to_string(Cell{cell.row, maze.row_length(cell.row) - 1} + maze.origin));
    throw Error("the {} {} is outside the {} x {} maze, whose cells go from {} to {}", marker,
                to_string(cell + maze.origin), maze.grid.rows(), maze.grid.cols(), to_string(maze.origin),
                to_string(maze.grid.last_cell() + maze.origin));
  };
  for (const Cell start : maze.starts) require(start, "start");
  for (const Cell goal : maze.goals) require(goal, "goal");
}

bool Maze::moves_cost_the_same() const {
  if (find == Find::Regions) return true;
  if (turns_matter() || count == Count::Walls) return false;
  return count == Count::Moves || (!grid.has_weights() && !links.has(LinkKind::Tunnel) &&
                                   info(rule).enters_one_cell() && !features.has(FeatureKind::Ice));
}

bool Maze::cost_grows_with_length() const {
  if (features.has(FeatureKind::Portal) || links.has(LinkKind::Stairs) || links.has(LinkKind::Wrap))
    return false;
  // One roll or one slide covers any length.
  return counts_distance(count) ||
         (count == Count::Moves && links.empty() && !info(rule).rolls && !features.has(FeatureKind::Ice));
}

std::vector<Cell> border_exits(const Maze& maze) {
  std::vector<Cell> cells = border_cells(maze.grid.rows(), maze.grid.cols());
  std::erase_if(cells, [&](Cell cell) { return maze.is_start(cell) || !maze.grid.is_open(cell); });
  return cells;
}

void tidy_features(Maze& maze) {
  if (maze.features.items().empty()) return;
  const auto clear = [&](Cell cell) {
    if (maze.features.items().contains(cell)) maze.features.set(maze.grid, cell, {});
  };
  std::ranges::for_each(maze.starts, clear);
  std::ranges::for_each(maze.goals, clear);
  for (const auto& [cell, feature] : std::map(maze.features.items())) {
    if (!maze.grid.contains(cell) || maze.grid.at(cell) != plain_floor) clear(cell);
  }
  maze.features.pair_portals();
}

}  // namespace mazescope
