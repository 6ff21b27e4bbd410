// The state of a Journal's cells at one place, and what makes getting there quick.
#pragma once

#include "core/replay/journal.hpp"

namespace mazescope {

/// The walls and the Shades of the cells, once so many of a journal's paints are in force.
class PaintedCells {
 public:
  explicit PaintedCells(const Journal& journal);

  /// Makes or undoes each paint between here and there.
  void go_to(Journal::Id paints);
  void copy(const PaintedCells& other);

  Journal::Id paints() const { return paints_; }
  const Maze& maze() const { return maze_; }
  /// As Playhead::shade. A block takes the highest Shade that any of its cells has.
  void shade(LayerId layer, int level, CellRange blocks, std::span<Shade> out) const;

 private:
  void show(std::uint32_t index, const Look& look);

  const Journal* journal_;
  Maze maze_;

  Buffer<std::uint8_t> shades_;  // Each Shade plus 1, or 0 for none.
  Journal::Id paints_ = 1;
};

/// What makes seeking in a journal quick.
struct JournalIndex {
  static constexpr std::size_t entries_a_block = 64;

  explicit JournalIndex(const Journal& journal);

  /// The state's latest paint among so many. It goes back to that from the next snapshot.
  Journal::Id paint_of(const Journal& journal, SearchState state, Journal::Id paints) const;

  /// The cells after every so many paints, so that a far leap need not go through all of them.
  std::vector<PaintedCells> checkpoints;
  std::size_t paints_between_checkpoints;
  /// Each state's latest paint. They take four times the memory of a checkpoint, and are that much rarer.
  std::vector<Buffer<Journal::Id>> snapshots;
  std::size_t paints_between_snapshots = 4 * paints_between_checkpoints;
  /// For each block of entries, the record at which the last of them has left the frontier.
  std::vector<Journal::Id> blocks_left;
  bool is_first_in_first_out;  ///< The ranks of the entries rise.
};

}  // namespace mazescope
