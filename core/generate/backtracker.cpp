// Carves a random walk, and backs up whenever it is boxed in.
#include "core/generate/detail/room_journal.hpp"

namespace mazescope {
namespace {

namespace backtracking {

constexpr Statement begin{"push(a random room)", "Every room is shut. The walk begins at {cell}."};
constexpr Statement carve{"    carve to a random one; push(next)",
                          "Carved {way} from {cell} to {next}, which goes on the stack."};
constexpr Statement back_up{"    pop()", "No neighbour of {cell} is still shut, so the walk backs up."};
constexpr Statement dead_end{back_up.code, "{cell} is a dead end, so the walk backs up.", "",
                             Landmark::Revision};
constexpr auto code =
    std::to_array<std::string_view>({begin.code, "while the stack is not empty:", "  room = top of the stack",
                                     "  if a neighbour is still shut:", carve.code, "  else:", back_up.code});
constexpr Script script{.code = code,
                        .frontier = "stack",
                        .frontier_order = "top first",
                        .revision = "dead end",
                        .waiting = "On the stack",
                        .done = "Finished, early to late"};

[[gnu::noinline]] void record_carving(RoomJournal& journal, Cell room, CellSide door) {
  journal.open(door, shade::waiting);
  journal.open(door.beyond, shade::waiting);
  journal.push(door.beyond);
  journal.step(carve, room, door.beyond);
}

[[gnu::noinline]] void record_backing_up(RoomJournal& journal, const std::optional<CellSide>& door) {
  const Cell room = journal.pop();
  const Shade shade = journal.next_shade();
  journal.mark(room, shade);
  if (door) journal.mark(*door, shade);
  journal.step(journal.last_step_was(carve) ? dead_end : back_up, room);
}

/// With the tiling as a constant and all but the journal inlined, a side is a few additions and stays in
/// registers.
template <Tiling Kind>
[[gnu::flatten]] void walk(Rooms& rooms, Cell room, Random& random, RoomJournal* journal) {
  std::vector<Direction> ways_back;
  while (true) {
    if (const auto way = Rooms::random_way(
            Kind, room, random, [&](const CellSide& side) { return rooms.is_shut(side.beyond); })) {
      const CellSide door = side_of(Kind, room, *way);
      rooms.join(room, door);
      if (journal != nullptr) [[unlikely]]
        record_carving(*journal, room, side_of(Kind, room, *way));
      ways_back.push_back(Direction{door.back});
      room = door.beyond;
    } else if (!ways_back.empty()) {
      if (journal != nullptr) [[unlikely]]
        record_backing_up(*journal, side_of(Kind, room, ways_back.back()));
      room = side_of(Kind, room, ways_back.back()).beyond;
      ways_back.pop_back();
    } else {
      break;
    }
  }
  if (journal != nullptr) record_backing_up(*journal, std::nullopt);
}

}  // namespace backtracking

}  // namespace

void backtracker(Rooms& rooms, Random& random, RoomJournal* journal) {
  using namespace backtracking;
  const Cell first = rooms.random_room(random);
  if (journal != nullptr) {
    journal->begin(script);
    journal->open(first, shade::waiting);
    journal->push(first);
    journal->step(begin, first);
  }
  constexpr std::array walks{walk<Tiling::Square>, walk<Tiling::Hex>, walk<Tiling::Triangle>,
                             walk<Tiling::Polar>};
  walks.at(static_cast<std::size_t>(rooms.tiling()))(rooms, first, random, journal);
}

}  // namespace mazescope
