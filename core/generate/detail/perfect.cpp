#include "core/generate/detail/perfect.hpp"

#include "core/generate/shapes.hpp"
#include "core/maze/blocks.hpp"

namespace mazescope {
namespace {

constexpr Statement open_dead_end{"open a share of the dead ends",
                                  "The dead end {cell} gets a second door {way}, which opens a loop."};

void braid(Rooms& rooms, double share, Random& random, RoomJournal* journal) {
  rooms.for_each([&](Cell room) {
    const auto has_door = [&](const CellSide& side) { return rooms.has_door(side); };
    if (std::ranges::count_if(rooms.sides(room), has_door) != 1 || !random.chance(share)) return;
    const auto door = rooms.random_side(
        room, random, [&](const CellSide& side) { return rooms.contains(side.beyond) && !has_door(side); });
    if (!door) return;
    rooms.join(room, *door);
    if (journal == nullptr) return;
    journal->open(*door, shade::none);
    journal->flash(*door);
    journal->step(open_dead_end, room, door->beyond);
  });
}

/// In the first and the last cell. Rings are entered at the rim, and have the goal in the middle.
void place_in_first_and_last(Maze& maze) {
  const auto first_floor = [&](int row, int step) {
    while (std::ranges::count(maze.grid.row(row), plain_floor) == 0) row += step;
    return Cell{row, static_cast<int>(std::ranges::find(maze.grid.row(row), plain_floor) -
                                      maze.grid.row(row).begin())};
  };
  const Cell first = first_floor(0, 1);
  Cell last = first_floor(maze.grid.rows() - 1, -1);
  if (!info(maze.tiling).has_rings || last == first) {
    last.col = maze.grid.cols() - 1;
    while (!maze.grid.is_open(last)) --last.col;
  }
  maze.starts = {info(maze.tiling).has_rings ? last : first};
  maze.goals = {info(maze.tiling).has_rings ? first : last};
}

/// An even side gets a double wall at its far end.
Maze in_blocks(const Maze& rooms, Cell size) {
  Maze maze = as_blocks(rooms);
  if (maze.grid.size() == size) return maze;
  Grid padded(size.row, size.col, wall);
  for (int row = 0; row < maze.grid.rows(); ++row) padded.write({row, 0}, maze.grid.row(row));
  maze.grid = std::move(padded);
  return maze;
}

Maze outline_for(const Recipe& recipe, const Progress& progress) {
  const Tiling tiling = recipe.tiling.value_or(Tiling::Square);
  if (recipe.mask) return outline_of(*recipe.mask, tiling, recipe.rows, recipe.cols, progress).maze;
  if (recipe.tiling) {
    Maze outline = blank_maze(tiling, recipe.rows, recipe.cols).ground();
    // In a single column, triangles meet only in pairs.
    if (tiling == Tiling::Triangle && recipe.cols == 1 && recipe.rows > 2)
      throw Error("a maze of triangles needs at least two columns");
    return outline;
  }
  const Cell size = room_of_block({recipe.rows, recipe.cols});
  if (size.row * size.col < 2)
    throw Error("a perfect maze needs a size of at least 3 x 5, not {} x {}", recipe.rows, recipe.cols);
  return {.grid = Grid(size.row, size.col)};
}

}  // namespace

Maze perfect_maze(Carve carve, const Recipe& recipe, double braid_share, Random& random,
                  const Progress& progress, Journal* journal) {
  Rooms rooms(outline_for(recipe, progress), progress);
  const std::optional<Cell> blocks =
      recipe.has_thin_walls() ? std::nullopt : std::optional(Cell{recipe.rows, recipe.cols});
  std::optional<RoomJournal> room_journal;
  if (journal != nullptr) room_journal.emplace(*journal, rooms, blocks);
  carve(rooms, random, room_journal ? &*room_journal : nullptr);
  if (braid_share > 0) braid(rooms, braid_share, random, room_journal ? &*room_journal : nullptr);
  Maze maze = rooms.to_maze();
  place_in_first_and_last(maze);
  return blocks ? in_blocks(maze, *blocks) : maze;
}

}  // namespace mazescope
