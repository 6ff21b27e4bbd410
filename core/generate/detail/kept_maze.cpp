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

std::vector<Maze> KeptMaze::outlines() const {
  if (!maze_.grid.is_open(maze_.first_start()))
    throw Error("the start {} is outside the maze's outline", maze_.name_of(maze_.first_start()));
  std::vector<Cell> seeds{maze_.first_start()};
  for (const Link& link : maze_.links.all()) seeds.insert(seeds.end(), {link.one, link.other});
  Solver unwalled({.grid = maze_.grid, .count = Count::Moves, .tiling = maze_.tiling});
  std::vector<Maze> all;
  std::vector<bool> is_outlined(maze_.grid.area());
  for (const Cell seed : seeds) {
    if (is_outlined[maze_.grid.index(seed)]) continue;
    unwalled.set_markers(seed, {});
    std::vector<Weight> weights(maze_.grid.area(), wall);
    for (std::size_t cell = 0; const int distance : unwalled.distances()) {
      if (distance >= 0) {
        weights[cell] = plain_floor;
        is_outlined[cell] = true;
      }
      ++cell;
    }
    all.push_back({.grid = Grid(maze_.grid.rows(), maze_.grid.cols(), weights), .tiling = maze_.tiling});
  }
  return all;
}

bool KeptMaze::roofs_a_tunnel(Cell room, const CellSide& side) const {
  const auto has_tunnel = [&](Cell end, Direction way) {
    const CellSide* link = maze_.links.through_side(end, way);
    return link != nullptr && is_tunnel(link->direction);
  };
  return has_tunnels_ && (has_tunnel(room, side.direction) || has_tunnel(side.beyond, side.back));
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
  if (part_of(room) == part_of(side.beyond)) return Door::WouldLoop;
  if (roofs_a_tunnel(room, side)) return Door::RoofsATunnel;
  unite(room, side.beyond);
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
  return std::ranges::all_of(blocks, is_open) ? Door::Opened : Door::WouldLoop;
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

bool KeptMaze::mend() {
  if (is_of_blocks_) mend_blocks();
  if (!has_tunnels_) return is_of_blocks_;
  maze_.for_each_cell([&](Cell room) {
    for (const CellSide& side : maze_.sides(room)) {
      if (side.wall.cell == room && maze_.grid.is_open(room) && maze_.grid.is_open(side.beyond))
        open_side(room, side);
    }
  });
  return true;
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
