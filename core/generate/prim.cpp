// Grows the maze outwards, through a door drawn at random from its whole rim.
#include "core/generate/detail/room_journal.hpp"

namespace mazescope {
namespace {

namespace growing {

constexpr Statement begin{"open a random room; add its doors",
                          "The maze begins at {cell}, whose doors are its rim."};
constexpr Statement drop{"  if next is open: drop the door",
                         "The door {way} from {cell} stays shut, since {next} is in the maze already.", "",
                         Landmark::Revision};
constexpr Statement open{"  else: open it; add next's doors",
                         "Opened the door {way} from {cell} to {next}, which adds {count} to the rim.",
                         "door"};
constexpr auto code = std::to_array<std::string_view>(
    {begin.code, "while the rim is not empty:", "  room, next = take a random door", drop.code, open.code});
constexpr Script script{.code = code,
                        .frontier = "rim",
                        .frontier_order = "drawn at random",
                        .entry_figures = "{way}",
                        .revision = "dropped door",
                        .waiting = "On the rim",
                        .done = "Opened, early to late",
                        .revised = "Dropped"};

struct Door {
  Cell room;
  Direction way;
};

}  // namespace growing

}  // namespace

void prim(Rooms& rooms, Random& random, RoomJournal* journal) {
  using namespace growing;
  std::vector<Door> rim;
  const auto add_doors = [&](Cell room) {
    const std::size_t before = rim.size();
    for (const CellSide& side : rooms.sides(room)) {
      if (!rooms.is_shut(side.beyond)) continue;
      rim.push_back({room, side.direction});
      if (journal == nullptr) continue;
      journal->push(room, side.beyond);
      journal->offer(side);
    }
    return rim.size() - before;
  };

  const Cell first = rooms.random_room(random);
  if (journal != nullptr) {
    journal->begin(script);
    journal->open(first, journal->next_shade());
  }
  add_doors(first);
  if (journal != nullptr) journal->step(begin, first);
  while (!rim.empty()) {
    const std::size_t place = random.below(rim.size());
    const auto [room, way] = std::exchange(rim[place], rim.back());
    rim.pop_back();
    const CellSide door = side_of(rooms.tiling(), room, way);
    const bool opens = rooms.is_shut(door.beyond);
    if (opens) rooms.join(room, door);
    if (journal != nullptr) {
      journal->take(place);
      opens ? journal->carve(door) : journal->flash(door);
    }
    const std::size_t added = opens ? add_doors(door.beyond) : 0;
    if (journal == nullptr) continue;
    opens ? journal->step(open, room, door.beyond, added) : journal->step_at_shut_door(drop, room, door);
  }
}

}  // namespace mazescope
