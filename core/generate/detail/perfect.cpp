#include "core/generate/detail/perfect.hpp"

#include "core/generate/detail/linking.hpp"
#include "core/generate/markers.hpp"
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
  const Cell asked{recipe.rows, recipe.cols};
  if (recipe.shape != nullptr) return outline_of(*recipe.shape, tiling, asked, Fit::Stretched, progress).maze;
  if (recipe.mask)
    return outline_of(*recipe.mask, tiling, asked, recipe.bridges ? Parts::Bridge : Parts::KeepLargest,
                      progress)
        .maze;
  if (recipe.has_thin_walls()) {
    Maze outline = blank_maze(tiling, recipe.rows, recipe.cols).ground();
    // In a single column, triangles meet only in pairs.
    if (tiling == Tiling::Triangle && recipe.cols == 1 && recipe.rows > 2)
      throw Error("a maze of triangles needs at least two columns");
    return outline;
  }
  const Cell size = room_of_block(asked);
  if (size.row * size.col < 2)
    throw Error("a perfect maze needs a size of at least 3 x 5, not {} x {}", recipe.rows, recipe.cols);
  return {.grid = Grid(size.row, size.col)};
}

std::optional<Cell> size_in_blocks(const Recipe& recipe) {
  return recipe.has_thin_walls() ? std::nullopt : std::optional(Cell{recipe.rows, recipe.cols});
}

Maze filled_in(Maze maze, Carve carve, const Recipe& recipe, Random& random, const Progress& progress,
               Journal* journal) {
  KeptMaze kept(std::move(maze), journal != nullptr);
  const std::optional<Cell> blocks = size_in_blocks(recipe);
  const std::vector<Maze> outlines = blocks ? std::vector{outline_for(recipe, progress)} : kept.outlines();
  for (const Maze& outline : outlines) {
    Rooms rooms(outline, &kept, progress);
    std::optional<RoomJournal> room_journal;
    if (journal != nullptr) room_journal.emplace(*journal, rooms, blocks);
    carve(rooms, random, room_journal ? &*room_journal : nullptr);
    while (room_journal && room_journal->frontier_size() > 0) room_journal->pop();
    if (&outline == &outlines.back() && kept.mend() && room_journal) room_journal->step_after_mending();
  }
  return kept.maze();
}

}  // namespace

Maze perfect_maze(Carve carve, const Recipe& recipe, double braid_share, Random& random,
                  const Progress& progress, Journal* journal) {
  if (recipe.kept) return filled_in(*recipe.kept, carve, recipe, random, progress, journal);
  if (!recipe.links.empty())
    return filled_in(with_links_alone(outline_for(recipe, progress), recipe, random), carve, recipe, random,
                     progress, journal);
  const std::optional<Cell> blocks = size_in_blocks(recipe);
  Rooms rooms(outline_for(recipe, progress), nullptr, progress);
  std::optional<RoomJournal> room_journal;
  if (journal != nullptr) room_journal.emplace(*journal, rooms, blocks);
  carve(rooms, random, room_journal ? &*room_journal : nullptr);
  if (braid_share > 0) braid(rooms, braid_share, random, room_journal ? &*room_journal : nullptr);
  Maze maze = rooms.to_maze();
  recipe.runs_across ? place_at_left_and_right(maze) : place_in_first_and_last(maze);
  return blocks ? in_blocks(maze, *blocks) : maze;
}

}  // namespace mazescope
