#include "core/generate/detail/room_journal.hpp"

#include "core/maze/blocks.hpp"

namespace mazescope {
namespace {

namespace keeping {

constexpr Statement follow{"a kept passage is open already",
                           "The passage {way} from {cell} to {next} is open already."};
constexpr Statement avoid_loop{"a wall stays where a loop would form",
                               "The wall {way} from {cell} stays, since opening it would make a loop."};
constexpr Statement spare_tunnel{"a wall stays over a tunnel",
                                 "The wall {way} from {cell} stays, since a tunnel goes under it."};
constexpr Statement mend{"join or fill in what is cut off",
                         "Whatever is still cut off is joined on, or else filled in."};

const Statement& statement_on(KeptMaze::Door door, const Statement& if_opened) {
  switch (door) {
    case KeptMaze::Door::Opened: return if_opened;
    case KeptMaze::Door::WasOpen: return follow;
    case KeptMaze::Door::WouldLoop: return avoid_loop;
    case KeptMaze::Door::RoofsATunnel: return spare_tunnel;
  }
  past_last_case();
}

}  // namespace keeping

}  // namespace

void RoomJournal::begin(Script script) {
  if (script.cell_name.empty()) script.cell_name = "room";
  // Each floor is carved in turn, into one journal.
  if (!journal_.steps().empty()) return;
  if (kept_ != nullptr) return journal_.begin(script, kept_->maze());
  journal_.begin(script, blocks_ ? Maze{.grid = Grid(blocks_->row, blocks_->col, wall)} : rooms_.to_maze());
}

Cell RoomJournal::cell(Cell room) const { return blocks_ ? block_of_room(room) : room; }

Cell RoomJournal::block_of(const CellSide& door) { return block_of_room(door.beyond) + offset(door.back); }

Shade RoomJournal::next_shade() {
  return std::min<std::size_t>(finished_++ * distance_bands / rooms_.count(), distance_bands - 1);
}

void RoomJournal::open(Cell room, Shade shade) {
  if (kept_ == nullptr) journal_.set_weight(cell(room), plain_floor);
  mark(room, shade);
}

void RoomJournal::open(const CellSide& door, Shade shade) {
  if (kept_ == nullptr)
    blocks_ ? journal_.set_weight(block_of(door), plain_floor)
            : journal_.set_walls(door.wall.cell, journal_.look(door.wall.cell).walls & ~door.wall.bit);
  mark(door, shade);
}

void RoomJournal::carve(const CellSide& door) {
  const Shade shade = next_shade();
  open(door, shade);
  open(door.beyond, shade);
}

void RoomJournal::finish(Cell room) {
  const Shade shade = next_shade();
  mark(room, shade);
  for (const CellSide& side : rooms_.sides(room)) {
    if (rooms_.has_door(side)) mark(side, shade);
  }
}

void RoomJournal::close(const CellSide& door) {
  if (!blocks_)
    return journal_.set_walls(door.wall.cell, journal_.look(door.wall.cell).walls | door.wall.bit);
  const Cell along{offset(door.back).col, offset(door.back).row};
  for (const Cell block : {block_of(door) - along, block_of(door), block_of(door) + along}) {
    if (journal_.look(block).weight == wall) continue;
    journal_.set_weight(block, wall);
    journal_.flash(block);
  }
}

void RoomJournal::mark(const CellSide& door, Shade shade) {
  if (!blocks_) return;
  const bool stays_shut =
      kept_ != nullptr && rooms_.has_door(door) && !kept_->maze().grid.is_open(block_of(door));
  journal_.set_shade(block_of(door), stays_shut ? shade::none : shade);
}

void RoomJournal::offer(const CellSide& door) {
  blocks_ ? mark(door, shade::waiting) : mark(door.beyond, shade::waiting);
}

void RoomJournal::flash(const CellSide& door) {
  if (blocks_) journal_.flash(block_of(door));
}

void RoomJournal::flood(Cell room, Shade shade) {
  for (std::vector<Cell> waiting{room}; !waiting.empty();) {
    const Cell next = waiting.back();
    waiting.pop_back();
    if (this->shade(next) == shade) continue;
    open(next, shade);
    for (const CellSide& side : rooms_.sides(next)) {
      if (!rooms_.has_door(side)) continue;
      open(side, shade);
      waiting.push_back(side.beyond);
    }
  }
}

void RoomJournal::push(Cell room, Cell next) {
  frontier_.push_back({room, journal_.push(cell(room), cell(next))});
  if (!journal_.script().route.empty())
    journal_.show_route(journal_.extend(journal_.route_end(), cell(room)));
}

Cell RoomJournal::take(std::size_t place) {
  const auto [room, entry] = std::exchange(frontier_[place], frontier_.back());
  frontier_.pop_back();
  journal_.remove(entry);
  journal_.show_route(journal_.stops()[journal_.route_end()].previous);
  return room;
}

std::vector<KeptMaze::Door> RoomJournal::follow_kept_maze() {
  auto [doors, changed_cells] = kept_->take_news();
  for (const Cell changed : changed_cells) {
    journal_.set_weight(changed, kept_->maze().grid.at(changed));
    journal_.set_walls(changed, kept_->maze().walls.digit(changed));
  }
  return std::move(doors);
}

void RoomJournal::step(const Statement& statement, Cell room, Cell next, std::size_t count) {
  const std::vector<KeptMaze::Door> doors =
      kept_ != nullptr ? follow_kept_maze() : std::vector<KeptMaze::Door>();
  journal_.step(doors.size() == 1 ? keeping::statement_on(doors[0], statement) : statement,
                {cell(room), cell(next), static_cast<std::int64_t>(count)});
}

void RoomJournal::step_after_mending() {
  follow_kept_maze();
  kept_->maze().for_each_cell([&](Cell block) {
    if (!kept_->maze().grid.is_open(block)) journal_.set_shade(block, shade::none);
  });
  journal_.step(keeping::mend);
}

void RoomJournal::mark(CellRange rooms, Shade shade) {
  CellRange::of(cell(rooms.first), cell(rooms.end - Cell{1, 1})).for_each([&](Cell shown) {
    journal_.set_shade(shown, shade);
  });
}

void RoomJournal::clear(CellRange rooms) {
  CellRange::of(cell(rooms.first), cell(rooms.end - Cell{1, 1})).for_each([&](Cell shown) {
    journal_.set_weight(shown, plain_floor);
    journal_.set_walls(shown, 0);
  });
}

}  // namespace mazescope
