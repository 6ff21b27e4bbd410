#include "core/maze/blocks.hpp"

#include <set>

namespace mazescope {
namespace {

/// The maze's settings on another grid. Markers that land on one cell are merged.
Maze moved_onto(Grid grid, Maze maze, Cell (*destination)(Cell), WallStyle style) {
  maze.wall_style = style;
  maze.grid = std::move(grid);
  maze.features = {};
  maze.walls = {};
  maze.origin = {};
  maze.floors = {};
  for (std::vector<Cell>* markers : {&maze.starts, &maze.goals}) {
    std::set<Cell> placed;
    for (const Cell marker : std::exchange(*markers, {})) {
      const Cell wanted = destination(marker);
      const Cell cell{std::min(wanted.row, maze.grid.rows() - 1), std::min(wanted.col, maze.grid.cols() - 1)};
      if (placed.insert(cell).second) markers->push_back(cell);
    }
  }
  return maze;
}

bool is_room(Cell block) { return block.row % 2 == 1 && block.col % 2 == 1; }

}  // namespace

Maze as_blocks(const Maze& rooms) {
  if (rooms.is_of_blocks()) return rooms;
  if (rooms.tiling != Tiling::Square)
    throw Error("a maze on {} cannot be made of blocks", walls_phrase(rooms));
  if (!rooms.links.empty())
    throw Error("a maze with {} cannot be turned into blocks", rooms.links.plural_name());
  const Grid& from = rooms.grid;
  Grid grid(2 * from.rows() + 1, 2 * from.cols() + 1, wall);
  std::vector<ThinWalls::Digit> digits(from.cols());
  std::vector<Weight> above(grid.cols());
  std::vector<Weight> level(grid.cols());
  for (int row = 0; row < from.rows(); ++row) {
    rooms.walls.read({row, 0}, digits);
    const std::span<const Weight> here = from.row(row);
    const std::span<const Weight> upper = from.row(std::max(row - 1, 0));
    for (std::size_t col = 0; col < here.size(); ++col) {
      // Without branches, since a maze's walls cannot be predicted.
      const auto passage = [&](Weight beyond, int bit) {
        return static_cast<Weight>(
            std::min({here[col], beyond, static_cast<Weight>((digits[col] & bit) == 0)}));
      };
      above[2 * col + 1] = passage(row > 0 ? upper[col] : wall, WallPlace::Above);
      level[2 * col] = passage(col > 0 ? here[col - 1] : wall, WallPlace::Previous);
      level[2 * col + 1] = here[col];
    }
    grid.write({2 * row, 0}, above);
    grid.write({2 * row + 1, 0}, level);
  }
  Maze blocks = moved_onto(std::move(grid), rooms, block_of_room, WallStyle::Blocks);
  rooms.features.for_each(from.cells(), [&](Cell room, Feature feature) {
    blocks.features.set(blocks.grid, block_of_room(room), feature);
    for (const Cell way : {Cell{0, 1}, Cell{1, 0}}) {
      if (feature.kind == FeatureKind::Ice && rooms.features.at(room + way) == feature &&
          blocks.grid.is_open(block_of_room(room) + way))
        blocks.features.set(blocks.grid, block_of_room(room) + way, feature);
    }
  });
  return blocks;
}

std::string objection_to_rooms(const Maze& blocks) {
  const Grid& grid = blocks.grid;
  if (!blocks.is_of_blocks()) return "the maze has " + walls_phrase(blocks) + " already";
  if (std::min(grid.rows(), grid.cols()) < 3) return "the maze is too small to hold a room";
  if (!blocks.links.empty()) return fmt::format("the maze has {}", blocks.links.plural_name());
  // An even side may end in a double wall.
  const CellRange lattice{{}, block_of_room({(grid.rows() - 1) / 2, (grid.cols() - 1) / 2})};
  for (int row = 0; row < grid.rows(); ++row) {
    for (int col = 0; col < grid.cols(); ++col) {
      const Cell cell{row, col};
      const bool must_be_wall = !lattice.contains(cell) || (row % 2 == 0 && col % 2 == 0);
      if (grid.at(cell) == wall || (is_room(cell) && !must_be_wall)) continue;
      if (must_be_wall) return fmt::format("{} is floor, where walls would meet", blocks.name_of(cell));
      const FeatureKind kind = blocks.features.empty() ? FeatureKind::None : blocks.features.at(cell).kind;
      if (grid.at(cell) != plain_floor || (kind != FeatureKind::None && kind != FeatureKind::Ice))
        return fmt::format("{} lies between rooms, and has a cost or a tile", blocks.name_of(cell));
    }
  }
  return "";
}

Maze as_rooms(const Maze& blocks) {
  assert(blocks.is_of_blocks());
  const Cell size{(blocks.grid.rows() - 1) / 2, (blocks.grid.cols() - 1) / 2};
  Maze rooms = moved_onto(Grid(size.row, size.col), blocks, room_of_block, WallStyle::Thin);
  std::vector<Weight> weights(size.col);
  std::vector<ThinWalls::Digit> digits(size.col);
  for (int row = 0; row < size.row; ++row) {
    for (int col = 0; col < size.col; ++col) {
      const Cell room = block_of_room({row, col});
      weights[col] = blocks.grid.at(room);
      // A solid room needs no walls around it.
      const auto is_closed = [&](Cell way) {
        return weights[col] != wall && blocks.grid.is_open(room + way * 2) &&
               blocks.grid.at(room + way) == wall;
      };
      digits[col] =
          (is_closed({0, -1}) ? WallPlace::Previous : 0) | (is_closed({-1, 0}) ? WallPlace::Above : 0);
    }
    rooms.grid.write({row, 0}, weights);
    rooms.walls.write(size, {row, 0}, digits);
  }
  blocks.features.for_each(blocks.grid.cells(), [&](Cell block, Feature feature) {
    if (is_room(block)) rooms.features.set(rooms.grid, room_of_block(block), feature);
  });
  tidy_features(rooms);
  return rooms;
}

}  // namespace mazescope
