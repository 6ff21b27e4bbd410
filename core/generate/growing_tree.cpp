// Carves from the newest active room half of the time, as the backtracker does, and otherwise from a random
// one.
#include "core/generate/detail/room_journal.hpp"

namespace mazescope {
namespace {

namespace branching {

constexpr Statement begin{"make a random room active", "Every room is shut. The maze begins at {cell}."};
constexpr Statement carve_on{"  carve to a shut neighbour; activate it",
                             "From {cell}, the newest active room, carved {way} to {next}."};
constexpr Statement branch{carve_on.code, "From {cell}, drawn at random, carved {way} to {next}."};
constexpr Statement retire{"  if there is none: retire the room",
                           "No neighbour of {cell} is still shut, so it retires.", "", Landmark::Revision};
constexpr auto code = std::to_array<std::string_view>(
    {begin.code, "while some room is active:", "  room = the newest, or a random one", carve_on.code,
     retire.code});
constexpr Script script{.code = code,
                        .frontier = "active rooms",
                        .frontier_order = "in no order",
                        .revision = "retired room",
                        .waiting = "Active",
                        .done = "Retired, early to late"};

/// Gives the newest room or any other, and retires it, in constant time.
class ActiveRooms {
 public:
  explicit ActiveRooms(const Rooms& rooms) : rooms_(rooms), slots_(rooms.places()) {}

  const std::vector<Cell>& all() const { return active_; }

  void add(Cell room) {
    slots_[rooms_.place(room)] = active_.size();
    active_.push_back(room);
    by_age_.push_back(room);
  }

  /// Its place in all().
  std::size_t newest() {
    while (slots_[rooms_.place(by_age_.back())] == retired) by_age_.pop_back();
    return slots_[rooms_.place(by_age_.back())];
  }

  void remove(std::size_t slot) {
    slots_[rooms_.place(active_.back())] = slot;
    slots_[rooms_.place(std::exchange(active_[slot], active_.back()))] = retired;
    active_.pop_back();
  }

 private:
  static constexpr std::uint32_t retired = -1U;

  const Rooms& rooms_;
  std::vector<Cell> active_;
  std::vector<Cell> by_age_;  // It still holds retired rooms.
  std::vector<std::uint32_t> slots_;
};

}  // namespace branching

}  // namespace

void growing_tree(Rooms& rooms, Random& random, RoomJournal* journal) {
  using namespace branching;
  ActiveRooms active(rooms);
  active.add(rooms.random_room(random));
  if (journal != nullptr) {
    journal->begin(script);
    journal->open(active.all()[0], shade::waiting);
    journal->push(active.all()[0]);
    journal->step(begin, active.all()[0]);
  }
  while (!active.all().empty()) {
    const bool takes_newest = random.chance(0.5);
    const std::size_t slot = takes_newest ? active.newest() : random.below(active.all().size());
    const Cell room = active.all()[slot];
    if (const std::optional<CellSide> door = rooms.side_to_shut_room(room, random)) {
      rooms.join(room, *door);
      active.add(door->beyond);
      if (journal == nullptr) continue;
      journal->open(*door, shade::waiting);
      journal->open(door->beyond, shade::waiting);
      journal->push(door->beyond);
      journal->step(takes_newest ? carve_on : branch, room, door->beyond);
    } else {
      active.remove(slot);
      if (journal == nullptr) continue;
      journal->take(slot);
      journal->finish(room);
      journal->step(retire, room);
    }
  }
}

}  // namespace mazescope
