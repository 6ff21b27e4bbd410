// Cuts each row into runs, and opens one door up from each run.
#include "core/generate/detail/room_journal.hpp"

namespace mazescope {
namespace {

namespace winding {

constexpr Statement begin{"carve the top row from end to end",
                          "The top row has no row above, so it is one corridor."};
constexpr Statement across{"  heads: carve right", "The run goes on {way} from {cell} to {next}."};
constexpr Statement close{"  tails: carve up from one of the run",
                          "The run of {count} ends, with a door {way} from {cell} to {next}.", "room",
                          Landmark::WaveEnd};
constexpr auto code = std::to_array<std::string_view>(
    {begin.code, "for each other room, in reading order:", "  add it to the run; toss a coin", across.code,
     close.code});
constexpr Script script{.code = code,
                        .frontier = "run",
                        .frontier_order = "latest first",
                        .waiting = "In the run",
                        .done = "Finished, early to late"};

void record_end_of_run(RoomJournal& journal, Cell first, Cell last) {
  while (journal.frontier_size() > 0) journal.pop();
  for (Cell room = first; room.col <= last.col; ++room.col) {
    const Shade shade = journal.next_shade();
    journal.open(room, shade);
    if (room != last) journal.open(sides::of_square(room, Direction::Right), shade);
  }
}

}  // namespace winding

}  // namespace

void sidewinder(Rooms& rooms, Random& random, RoomJournal* journal) {
  using namespace winding;
  if (journal != nullptr) {
    journal->begin(script);
    record_end_of_run(*journal, {}, {0, rooms.cols() - 1});
    journal->step(begin);
  }
  Cell first;
  rooms.for_each([&](Cell room) {
    if (room.col + 1 < rooms.cols() && (room.row == 0 || random.chance(0.5))) {
      const CellSide door = sides::of_square(room, Direction::Right);
      rooms.join(room, door);
      if (journal == nullptr || room.row == 0) return;
      if (room == first) journal->push(room);
      journal->push(door.beyond);
      for (const Cell end : {room, door.beyond}) journal->open(end, shade::waiting);
      journal->open(door, shade::waiting);
      return journal->step(across, room, door.beyond);
    }
    if (room.row > 0) {
      const Cell chosen{room.row, random.between(first.col, room.col)};
      const CellSide door = sides::of_square(chosen, Direction::Up);
      rooms.join(chosen, door);
      if (journal != nullptr) {
        record_end_of_run(*journal, first, room);
        journal->open(door, journal->shade(chosen));
        journal->step(close, chosen, door.beyond, room.col - first.col + 1);
      }
    }
    first = room.col + 1 < rooms.cols() ? room + Cell{0, 1} : Cell{room.row + 1, 0};
  });
}

}  // namespace mazescope
