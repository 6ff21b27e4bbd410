// Carves a random walk, and backs up whenever it is boxed in.
#include "core/generate/rooms.hpp"

namespace mazescope {

void backtracker(Rooms& rooms, Random& random) {
  std::vector<Cell> trail{rooms.random_room(random)};
  while (!trail.empty()) {
    const Cell room = trail.back();
    const Cell way = rooms.random_way(room, random, [&](Cell to) { return !rooms.is_open(room + to); });
    if (way == Cell{}) {
      trail.pop_back();
    } else {
      rooms.join(room, way);
      trail.push_back(room + way);
    }
  }
}

}  // namespace mazescope
