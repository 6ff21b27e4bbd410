// Joins each room to the maze by a random walk with its loops erased, which makes every perfect maze
// equally likely.
#include "core/generate/rooms.hpp"

namespace mazescope {

void wilson(Rooms& rooms, Random& random) {
  // Keeping only the last way out of each room is what erases the loops.
  std::vector<Direction> exits(static_cast<std::size_t>(rooms.rows()) * rooms.cols());
  const auto exit_of = [&](Cell room) -> Direction& { return exits[room.row * rooms.cols() + room.col]; };

  rooms.open(rooms.random_room(random));
  std::vector<Cell> walk;
  for (int first = 0; first < std::ssize(exits); ++first) {
    const Cell origin{first / rooms.cols(), first % rooms.cols()};
    for (Cell room = origin; !rooms.is_open(room);) {
      exit_of(room) = static_cast<Direction>(random.below(4));
      const Cell next = room + offset(exit_of(room));
      if (rooms.contains(next)) room = next;
    }
    walk.clear();
    for (Cell room = origin; !rooms.is_open(room); room = room + offset(exit_of(room))) walk.push_back(room);
    for (const Cell room : walk) rooms.join(room, offset(exit_of(room)));
  }
}

}  // namespace mazescope
