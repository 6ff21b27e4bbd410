// Cuts the maze in two with a wall that has one door, and then each half likewise.
#include "core/generate/detail/room_journal.hpp"

namespace mazescope {
namespace {

namespace dividing {

constexpr Statement begin{"push(the whole floor)", "Inside the outer wall, all is one chamber."};
constexpr Statement divide{
    "  wall it in two, leaving one door",
    "Walled the {size} chamber at {cell} in two, with one door. That leaves {count} to divide.", "chamber"};
constexpr auto code =
    std::to_array<std::string_view>({begin.code, "while the stack is not empty:", "  chamber = pop()",
                                     divide.code, "  push each half, unless a corridor"});
constexpr Script script{.code = code,
                        .frontier = "stack",
                        .frontier_order = "top first",
                        .entry_figures = "{size}",
                        .done = "Chamber on the stack, bottom to top",
                        .revised = "Just changed",
                        .cell_name = "chamber"};

/// Dividing one of these only opens door after door, so there is nothing to watch.
bool is_corridor(CellRange chamber) { return chamber.rows() == 1 || chamber.cols() == 1; }

void record_chamber(RoomJournal& journal, CellRange chamber) {
  journal.mark(chamber, is_corridor(chamber)
                            ? shade::none
                            : std::min<std::size_t>(20 * journal.frontier_size(), distance_bands - 1));
  if (!is_corridor(chamber)) journal.push(chamber.first, chamber.end - Cell{1, 1});
}

/// The door is a side of a room in the second half.
void record_division(RoomJournal& journal, CellRange first, CellRange second, const CellSide& door) {
  journal.pop();
  journal.mark(door, shade::none);
  const Cell end = door.direction == Direction::Up ? Cell{second.first.row + 1, second.end.col}
                                                   : Cell{second.end.row, second.first.col + 1};
  CellRange{second.first, end}.for_each([&](Cell room) {
    if (const CellSide side = sides::of_square(room, door.direction); side.wall != door.wall)
      journal.close(side);
  });
  record_chamber(journal, first);
  record_chamber(journal, second);
  journal.step(divide, first.first, second.end - Cell{1, 1}, journal.frontier_size());
}

}  // namespace dividing

}  // namespace

void division(Rooms& rooms, Random& random, RoomJournal* journal) {
  using namespace dividing;
  std::vector<CellRange> chambers{{{}, {rooms.rows(), rooms.cols()}}};
  if (journal != nullptr) {
    journal->begin(script);
    journal->clear(chambers[0]);
    record_chamber(*journal, chambers[0]);
    journal->step(begin);
  }
  while (!chambers.empty()) {
    const CellRange whole = chambers.back();
    chambers.pop_back();
    const int rows = whole.rows();
    const int cols = whole.cols();
    if (rows == 1 && cols == 1) continue;
    const bool cuts_across = rows > cols || (rows == cols && random.chance(0.5));
    const int before = random.between(1, (cuts_across ? rows : cols) - 1);
    const CellRange second{whole.first + (cuts_across ? Cell{before, 0} : Cell{0, before}), whole.end};
    const CellRange first{whole.first, cuts_across ? Cell{second.first.row, whole.end.col}
                                                   : Cell{whole.end.row, second.first.col}};
    const Cell room =
        second.first + (cuts_across ? Cell{0, random.below(cols)} : Cell{random.below(rows), 0});
    const CellSide door = sides::of_square(room, cuts_across ? Direction::Up : Direction::Left);
    rooms.join(room, door);
    chambers.insert(chambers.end(), {first, second});
    if (journal != nullptr && !is_corridor(whole)) record_division(*journal, first, second, door);
  }
}

}  // namespace mazescope
