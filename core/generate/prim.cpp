// Grows the maze outwards, through a door drawn at random from its whole rim.
#include "core/generate/rooms.hpp"

namespace mazescope {

void prim(Rooms& rooms, Random& random) {
  struct Door {
    Cell room;
    Cell way;
  };
  std::vector<Door> rim;
  const auto add_doors = [&](Cell room) {
    for (const Cell way : straight_offsets) {
      if (rooms.contains(room + way) && !rooms.is_open(room + way)) rim.push_back({room, way});
    }
  };
  add_doors(rooms.random_room(random));
  while (!rim.empty()) {
    std::swap(rim[random.below(rim.size())], rim.back());
    const Door door = rim.back();
    rim.pop_back();
    if (rooms.is_open(door.room + door.way)) continue;
    rooms.join(door.room, door.way);
    add_doors(door.room + door.way);
  }
}

}  // namespace mazescope
