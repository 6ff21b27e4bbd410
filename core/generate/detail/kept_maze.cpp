#include "core/generate/detail/kept_maze.hpp"

#include "core/maze/blocks.hpp"
#include "core/search/solver.hpp"

namespace mazescope {

KeptMaze::KeptMaze(Maze kept, bool keeps_news)
    : maze_(std::move(kept)), parts_(maze_.grid.area()), keeps_news_(keeps_news) {
  require_markers_inside(maze_);
  if (!is_of_blocks_) maze_.wall_style = WallStyle::Thin;
  for (const std::vector<Cell>* markers : {&maze_.starts, &maze_.goals}) {
    for (const Cell marker : *markers) {
      if (maze_.is_inside(marker) && !maze_.grid.is_open(marker)) maze_.grid.set(marker, plain_floor);
    }
  }
  kept_grid_ = maze_.grid;
  maze_.for_each_cell([&](Cell cell) {
    if (!maze_.grid.is_open(cell)) return;
    for (const CellSide& side : maze_.passages(cell)) unite(cell, side.beyond);
  });
}

Maze KeptMaze::outline() const {
  if (!maze_.grid.is_open(maze_.first_start()))
    throw Error("the start {} is outside the maze's outline", maze_.name_of(maze_.first_start()));
  const Maze unwalled{
      .grid = maze_.grid, .starts = {maze_.first_start()}, .count = Count::Moves, .tiling = maze_.tiling};
  std::vector<Weight> weights(maze_.grid.area());
  std::ranges::transform(Solver(unwalled).distances(), weights.begin(),
                         [](int distance) { return distance < 0 ? wall : plain_floor; });
  return {.grid = Grid(maze_.grid.rows(), maze_.grid.cols(), weights), .tiling = maze_.tiling};
}

bool KeptMaze::unite(Cell one, Cell other) {
  const std::size_t near = part_of(one);
  const std::size_t far = part_of(other);
  if (near != far) parts_.join(near, far);
  return near != far;
}

void KeptMaze::note_change(Cell cell) {
  if (keeps_news_) news_.changed_cells.push_back(cell);
}

void KeptMaze::join(Cell room, Direction way) {
  const CellSide side = side_of(maze_.tiling, room, way);
  const Door door = is_of_blocks_ ? open_blocks(room, side) : open_side(room, side);
  if (keeps_news_) news_.doors.push_back(door);
}

KeptMaze::Door KeptMaze::open_side(Cell room, const CellSide& side) {
  if (maze_.is_passage(side)) return Door::WasOpen;
  if (!unite(room, side.beyond)) return Door::StaysShut;
  maze_.set_wall(side, false);
  note_change(side.wall.cell);
  return Door::Opened;
}

KeptMaze::Door KeptMaze::open_blocks(Cell room, const CellSide& side) {
  const std::array blocks{block_of_room(room), block_of_room(side.beyond),
                          block_of_room(room) + offset(side.direction)};
  const auto is_open = [&](Cell block) { return maze_.grid.is_open(block); };
  if (std::ranges::all_of(blocks, is_open)) return Door::WasOpen;
  for (const Cell block : blocks) open_block(block, 0);
  return std::ranges::all_of(blocks, is_open) ? Door::Opened : Door::StaysShut;
}

void KeptMaze::open_block(Cell block, std::size_t least_parts) {
  if (maze_.grid.is_open(block)) return;
  std::array<std::size_t, straight_offsets.size()> touched{};
  std::size_t count = 0;
  for (const CellSide& side : maze_.passages(block)) {
    if (std::ranges::count(std::span(touched).first(count), part_of(side.beyond)) > 0) return;
    touched.at(count++) = part_of(side.beyond);
  }
  if (count < least_parts) return;
  maze_.grid.set(block, plain_floor);
  for (const CellSide& side : maze_.passages(block)) unite(block, side.beyond);
  note_change(block);
}

void KeptMaze::mend_blocks() {
  maze_.for_each_cell([&](Cell cell) { open_block(cell, 2); });
  maze_.for_each_cell([&](Cell cell) {
    if (!maze_.grid.is_open(cell) || kept_grid_.is_open(cell) ||
        part_of(cell) == part_of(maze_.first_start()))
      return;
    maze_.grid.set(cell, wall);
    note_change(cell);
  });
}

}  // namespace mazescope
