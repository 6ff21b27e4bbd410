// Joins each room to the maze by a random walk with its loops erased, which makes every perfect maze
// equally likely.
#include "core/generate/detail/room_journal.hpp"

namespace mazescope {
namespace {

namespace walking {

constexpr Statement begin{"open a random room", "Every room is shut but {cell}, which is the maze so far."};
constexpr Statement set_out{"for each room that is still shut:", "A new walk sets out from {cell}."};
constexpr Statement wander{"    next = a random neighbour", "The walk wanders {way} from {cell} to {next}."};
constexpr Statement erase{
    "    if it is on the walk: erase the loop",
    "Going {way} from {cell}, the walk meets itself at {next}, and forgets a loop of {count}.", "room",
    Landmark::Revision};
constexpr Statement carve{"  carve along the walk",
                          "The walk has met the maze at {next}, and is carved: {count}.", "room",
                          Landmark::WaveEnd};
constexpr auto code = std::to_array<std::string_view>(
    {begin.code, set_out.code, "  until the walk meets the maze:", wander.code, erase.code, carve.code});
constexpr Script script{.code = code,
                        .frontier = "walk",
                        .frontier_order = "latest first",
                        .revision = "erased loop",
                        .waiting = "On the walk",
                        .done = "Carved, early to late",
                        .revised = "Erased",
                        .route = "The walk"};

void record_wandering(RoomJournal& journal, const Rooms& rooms, Cell room, const CellSide& door) {
  if (journal.shade(door.beyond) != shade::waiting) {
    journal.mark(door, shade::waiting);
    if (rooms.is_shut(door.beyond)) {
      journal.mark(door.beyond, shade::waiting);
      journal.push(door.beyond);
    }
    return journal.step(wander, room, door.beyond);
  }
  journal.flash(door);
  std::size_t lost = 0;
  for (; journal.last_room() != door.beyond; ++lost) {
    const Cell last = journal.pop();
    journal.flash(last);
    journal.flash(
        side_of(rooms.tiling(), last, direction_between(rooms.tiling(), last, journal.last_room())));
  }
  journal.step(erase, room, door.beyond, lost);
}

}  // namespace walking

}  // namespace

void wilson(Rooms& rooms, Random& random, RoomJournal* journal) {
  using namespace walking;
  // Keeping only the last way out of each room is what erases the loops.
  std::vector<Direction> exits(rooms.places());
  const Cell root = rooms.random_room(random);
  if (journal != nullptr) {
    journal->begin(script);
    journal->open(root, journal->next_shade());
    journal->step(begin, root);
  }
  rooms.open(root);
  rooms.for_each([&](Cell origin) {
    if (rooms.is_open(origin)) return;
    if (journal != nullptr) {
      journal->push(origin);
      journal->mark(origin, shade::waiting);
      journal->step(set_out, origin);
    }
    Cell end = origin;
    while (!rooms.is_open(end)) {
      const std::optional<CellSide> door = rooms.wander(end, random);
      if (!door) continue;
      exits[rooms.place(end)] = door->direction;
      if (journal != nullptr) record_wandering(*journal, rooms, end, *door);
      end = door->beyond;
    }
    std::size_t carved = 0;
    for (Cell room = origin; room != end; ++carved) {
      const CellSide door = side_of(rooms.tiling(), room, exits[rooms.place(room)]);
      rooms.join(room, door);
      if (journal != nullptr) {
        journal->carve(side_of(rooms.tiling(), door.beyond, door.back));
        journal->pop();
      }
      room = door.beyond;
    }
    if (journal != nullptr) journal->step(carve, origin, end, carved);
  });
}

}  // namespace mazescope
