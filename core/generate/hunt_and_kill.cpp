// Carves a random walk until it is boxed in, and then hunts for the first shut room beside the maze.
#include "core/generate/detail/room_journal.hpp"

namespace mazescope {
namespace {

namespace hunting {

constexpr Statement begin{"room = a random room", "Every room is shut. The walk begins at {cell}."};
constexpr Statement carve{"  carve to shut neighbours, at random", "Carved {way} from {cell} to {next}."};
constexpr Statement scan{"  scan the rows for a shut room",
                         "The walk is boxed in. The hunt scans row {row} for a shut room beside the maze.",
                         "", Landmark::Revision};
constexpr Statement found{"  join it to the maze; walk on from it",
                          "The hunt found {next}, and joins it to {cell}.", "", Landmark::WaveEnd};
constexpr auto code = std::to_array<std::string_view>(
    {begin.code, "repeat:", carve.code, scan.code, found.code, "until the scan finds none"});
constexpr Script script{.code = code,
                        .frontier = "walk",
                        .frontier_order = "latest first",
                        .revision = "hunt",
                        .waiting = "On the walk",
                        .done = "Earlier walks, early to late"};

/// The shut rooms beside the maze, as bits in reading order. A hunt goes on from the first, and not from the
/// top.
class Quarry {
 public:
  explicit Quarry(const Rooms& rooms)
      : rooms_(rooms), words_(rooms.places() / 64 + 1), first_(words_.size()) {}

  void note_opened(Cell room) {
    words_[rooms_.place(room) / 64] &= ~(std::uint64_t{1} << rooms_.place(room) % 64);
    for (const CellSide& side : rooms_.sides(room)) {
      if (!rooms_.is_shut(side.beyond)) continue;
      const std::size_t place = rooms_.place(side.beyond);
      words_[place / 64] |= std::uint64_t{1} << place % 64;
      first_ = std::min(first_, place / 64);
    }
  }

  std::optional<Cell> first() {
    while (first_ < words_.size() && words_[first_] == 0) ++first_;
    return first_ < words_.size() ? std::optional(rooms_.cell(first_ * 64 + std::countr_zero(words_[first_])))
                                  : std::nullopt;
  }

 private:
  const Rooms& rooms_;
  std::vector<std::uint64_t> words_;
  std::size_t first_;
};

void record_walking_to(RoomJournal& journal, const CellSide& door) {
  journal.open(door, shade::waiting);
  journal.open(door.beyond, shade::waiting);
  journal.push(door.beyond);
}

}  // namespace hunting

}  // namespace

void hunt_and_kill(Rooms& rooms, Random& random, RoomJournal* journal) {
  using namespace hunting;
  Cell room = rooms.random_room(random);
  if (journal != nullptr) {
    journal->begin(script);
    journal->open(room, shade::waiting);
    journal->push(room);
    journal->step(begin, room);
  }
  rooms.open(room);
  for (Quarry quarry(rooms);;) {
    quarry.note_opened(room);
    std::optional<CellSide> door = rooms.side_to_shut_room(room, random);
    const bool hunts = !door;
    if (hunts) {
      while (journal != nullptr && journal->frontier_size() > 0) journal->finish(journal->pop());
      const std::optional<Cell> prey = quarry.first();
      if (!prey) break;
      if (journal != nullptr) journal->step(scan, {prey->row, 0}, *prey);
      const CellSide inward =
          *rooms.random_side(*prey, random, [&](const CellSide& side) { return rooms.is_open(side.beyond); });
      room = inward.beyond;
      door = side_of(rooms.tiling(), room, inward.back);
    }
    rooms.join(room, *door);
    if (journal != nullptr) {
      record_walking_to(*journal, *door);
      journal->step(hunts ? found : carve, room, door->beyond);
    }
    room = door->beyond;
  }
}

}  // namespace mazescope
