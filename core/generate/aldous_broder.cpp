// Walks at random, and opens the door through which it first enters each room. Every perfect maze is equally
// likely.
#include "core/generate/detail/room_journal.hpp"

namespace mazescope {
namespace {

namespace roaming {

constexpr Statement begin{"room = a random room", "Every room is shut. The walker begins at {cell}."};
constexpr Statement wander{"  walk to a random neighbour",
                           "The walker goes {way} from {cell} to {next}, where it has been before."};
constexpr Statement stray{wander.code,
                          "The walker takes {count} more through rooms that it knows, and comes to {next}.",
                          "step", Landmark::Revision};
constexpr Statement carve{"  if it was shut: open the door",
                          "The walker carves {way} from {cell} to {next}. That leaves {count} shut.", "room",
                          Landmark::WaveEnd};
constexpr auto code =
    std::to_array<std::string_view>({begin.code, "while some room is still shut:", wander.code, carve.code});
constexpr Script script{.code = code,
                        .frontier = "latest rooms",
                        .frontier_order = "latest first",
                        .revision = "long stray",
                        .done = "Opened, early to late",
                        .route = "The walker's trail"};

/// The last shut rooms take millions of steps to find, so only this many in a row are shown one by one.
constexpr std::size_t longest_shown_stray = 12;

}  // namespace roaming

}  // namespace

void aldous_broder(Rooms& rooms, Random& random, RoomJournal* journal) {
  using namespace roaming;
  Cell room = rooms.random_room(random);
  if (journal != nullptr) {
    journal->begin(script);
    journal->open(room, journal->next_shade());
    journal->push(room);
    journal->step(begin, room);
  }
  rooms.open(room);
  const auto restart_trail = [&](Cell from) {
    while (journal->frontier_size() > 0) journal->pop();
    journal->push(from);
  };
  for (std::size_t shut = rooms.count() - 1, strayed = 0; shut > 0;) {
    const std::optional<CellSide> door = rooms.wander(room, random);
    if (!door) continue;
    if (rooms.is_shut(door->beyond)) {
      rooms.join(room, *door);
      --shut;
      if (journal != nullptr) {
        restart_trail(room);
        if (strayed > longest_shown_stray) journal->step(stray, room, room, strayed - longest_shown_stray);
        journal->carve(*door);
        journal->push(door->beyond);
        journal->step(carve, room, door->beyond, shut);
      }
      strayed = 0;
    } else if (++strayed <= longest_shown_stray && journal != nullptr) {
      journal->push(door->beyond);
      journal->step(wander, room, door->beyond);
    }
    room = door->beyond;
  }
}

}  // namespace mazescope
