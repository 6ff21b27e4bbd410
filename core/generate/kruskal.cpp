// Takes the walls in random order, and opens each one that has different sets of rooms on its two sides.
#include "core/generate/detail/disjoint_sets.hpp"
#include "core/generate/detail/room_journal.hpp"

namespace mazescope {
namespace {

namespace merging {

constexpr Statement begin{"each room is a set; shuffle the walls",
                          "Each room is a set of its own, and the walls are in random order."};
constexpr Statement keep{"  if they are in one set: keep it",
                         "The wall {way} from {cell} stays, since {next} is in the same set.", "",
                         Landmark::Revision};
constexpr Statement merge{"  else: open it; merge their sets",
                          "Opened the wall {way} from {cell} to {next}. That leaves {count}.", "set"};
constexpr auto code = std::to_array<std::string_view>(
    {begin.code, "until one set is left:", "  room, next = take a wall", keep.code, merge.code});
constexpr Script script{.code = code,
                        .frontier = "walls",
                        .frontier_order = "next first",
                        .entry_figures = "{way}",
                        .revision = "kept wall",
                        .sets = "Sets"};

/// Small, since there are several for each room.
struct Wall {
  std::int16_t row;
  std::int16_t col;
  Direction way;
};

}  // namespace merging

}  // namespace

void kruskal(Rooms& rooms, Random& random, RoomJournal* journal) {
  using namespace merging;
  std::vector<Wall> walls;
  rooms.for_each([&](Cell room) {
    for (const CellSide& side : rooms.sides(room)) {
      if (side.wall.cell == room && rooms.contains(side.beyond))
        walls.push_back(
            {static_cast<std::int16_t>(room.row), static_cast<std::int16_t>(room.col), side.direction});
    }
  });
  random.shuffle(walls);
  if (journal != nullptr) {
    journal->begin(script);
    for (const auto [row, col, way] : walls)
      journal->push({row, col}, side_of(rooms.tiling(), {row, col}, way).beyond);
    journal->step(begin);
  }
  DisjointSets sets(rooms.places());
  std::size_t colours = 0;
  for (std::size_t left = rooms.count(); left > 1; walls.pop_back()) {
    const Cell room{walls.back().row, walls.back().col};
    const CellSide door = side_of(rooms.tiling(), room, walls.back().way);
    const std::size_t one = sets.root_of(rooms.place(room));
    const std::size_t other = sets.root_of(rooms.place(door.beyond));
    if (one != other) {
      rooms.join(room, door);
      const Cell larger = sets.join(one, other) == one ? room : door.beyond;
      --left;
      if (journal != nullptr) {
        const Shade colour =
            journal->shade(larger) != shade::none ? journal->shade(larger) : shade::of_region(colours++);
        journal->open(door, colour);
        journal->flood(larger == room ? door.beyond : room, colour);
      }
    }
    if (journal == nullptr) continue;
    journal->pop();
    one != other ? journal->step(merge, room, door.beyond, left)
                 : journal->step_at_shut_door(keep, room, door);
  }
}

}  // namespace mazescope
