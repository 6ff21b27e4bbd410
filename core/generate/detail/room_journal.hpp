// A Journal in terms of rooms and doors, so that a generator need not know how its maze is shown.
// In a maze of blocks a door is a cell with a colour of its own. Between thin walls it is only open or
// closed.
#pragma once

#include "core/generate/rooms.hpp"
#include "core/replay/journal.hpp"

namespace mazescope {

class RoomJournal {
 public:
  /// `blocks` is the size of the grid, if the maze is shown in blocks.
  RoomJournal(Journal& journal, const Rooms& rooms, std::optional<Cell> blocks)
      : journal_(journal), rooms_(rooms), blocks_(blocks) {}

  /// Call this before any other member. Every room begins shut.
  void begin(Script script);

  /// Where a room is shown.
  Cell cell(Cell room) const;
  Shade shade(Cell room) const { return journal_.look(cell(room)).shade; }
  /// The Shade that shows how late a room is finished. Each call counts one more room.
  Shade next_shade();

  void mark(Cell room, Shade shade) { journal_.set_shade(cell(room), shade); }
  void open(Cell room, Shade shade);
  void open(const CellSide& door, Shade shade);
  /// Opens the door and the room beyond, as finished.
  void carve(const CellSide& door);
  /// Shows the room and its open doors as finished.
  void finish(Cell room);
  /// For squares. It also walls the corners at the door's ends.
  void close(const CellSide& door);
  void mark(const CellSide& door, Shade shade);
  /// Shows a shut door as waiting: the door itself, or else the room beyond it.
  void offer(const CellSide& door);
  /// These show it as revised until the next step, and then bare.
  void flash(Cell room) { journal_.flash(cell(room)); }
  void flash(const CellSide& door);
  /// Gives the Shade to the room and to all that its doors lead to, as far as rooms that have it already.
  void flood(Cell room, Shade shade);

  /// If the script names a route, that runs through the frontier.
  void push(Cell room, Cell next = {});
  /// These give the room of the entry. The last entry takes the place of the one that leaves.
  Cell pop() { return take(frontier_.size() - 1); }
  Cell take(std::size_t place);
  std::size_t frontier_size() const { return frontier_.size(); }
  Cell last_room() const { return frontier_.back().room; }

  bool last_step_was(const Statement& statement) const {
    return journal_.record(journal_.steps().back()).statement->sentence == statement.sentence;
  }

  void step(const Statement& statement, Cell room = {}, Cell next = {}, std::size_t count = 0);
  /// Shows what KeptMaze::mend() has done.
  void step_after_mending();

  /// A step that leaves the door shut. A thin wall has no cell to show that, so it is shown as a blocked
  /// move.
  void step_at_shut_door(const Statement& statement, Cell room, const CellSide& door) {
    journal_.step(statement, {cell(room), cell(door.beyond), 0,
                              blocks_ ? std::nullopt : std::optional(Attempt::Result::Blocked)});
  }

  // For squares. A range of rooms includes the doors and the corners between them.
  void mark(CellRange rooms, Shade shade);
  /// Takes away every wall within the range.
  void clear(CellRange rooms);

 private:
  /// Only in blocks.
  static Cell block_of(const CellSide& door);

  /// Shows what has changed in the kept maze, and gives what became of each door.
  std::vector<KeptMaze::Door> follow_kept_maze();

  struct Waiting {
    Cell room;
    Journal::Id entry;
  };

  Journal& journal_;
  const Rooms& rooms_;
  KeptMaze* kept_ = rooms_.kept();  // If there is one, it alone opens what is shown.
  std::optional<Cell> blocks_;
  std::vector<Waiting> frontier_;
  std::size_t finished_ = 0;
};

}  // namespace mazescope
