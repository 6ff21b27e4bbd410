// Opens a door up or to the right from every room, by the toss of a coin.
#include "core/generate/detail/room_journal.hpp"

namespace mazescope {
namespace {

namespace tossing {

constexpr Statement begin{"for each room, in any order:", "Every room is shut."};
constexpr Statement toss{"  toss a coin: carve up, or right", "At {cell} the coin says {way}, to {next}."};
constexpr Statement forced{"  at an edge, take the way that is left",
                           "{cell} is at an edge, so it carves {way} to {next}.", "", Landmark::Revision};
constexpr auto code = std::to_array<std::string_view>({begin.code, toss.code, forced.code});
constexpr Script script{.code = code,
                        .frontier = "rows to do",
                        .frontier_order = "top first",
                        .entry = "row {row}",
                        .revision = "forced door",
                        .done = "Finished, early to late"};

}  // namespace tossing

}  // namespace

void binary_tree(Rooms& rooms, Random& random, RoomJournal* journal) {
  using namespace tossing;
  const Cell root{0, rooms.cols() - 1};
  if (journal != nullptr) {
    journal->begin(script);
    for (int row = rooms.rows() - 1; row >= 0; --row) journal->push({row, 0});
    journal->open(root, journal->next_shade());
    journal->step(begin);
  }
  rooms.for_each([&](Cell room) {
    if (journal != nullptr && room.col == 0) journal->pop();
    if (room == root) return;
    const bool is_forced = room.row == root.row || room.col == root.col;
    const CellSide door = sides::of_square(
        room, (is_forced ? room.col == root.col : random.chance(0.5)) ? Direction::Up : Direction::Right);
    rooms.join(room, door);
    if (journal == nullptr) return;
    journal->carve(sides::of_square(door.beyond, door.back));
    journal->step(is_forced ? forced : toss, room, door.beyond);
  });
}

}  // namespace mazescope
