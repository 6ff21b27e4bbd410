// A maze that is filled in around its own passages. The generator carves its rooms as if all were shut, and
// each of its doors is opened here too, unless that would close a loop. So any generator can do it, and it
// leaves a wrong turning wherever it crosses a kept passage.
#pragma once

#include "core/generate/detail/disjoint_sets.hpp"
#include "core/maze/maze.hpp"

namespace mazescope {

class KeptMaze {
 public:
  enum class Door : std::uint8_t { Opened, WasOpen, StaysShut };

  /// What has happened since take_news() was last called.
  struct News {
    std::vector<Door> doors;
    std::vector<Cell> changed_cells;
  };

  KeptMaze(Maze kept, bool keeps_news);

  const Maze& maze() const { return maze_; }
  /// Its floor is the rooms to carve. Among thin walls, blocks stay, and so does all that they cut off.
  Maze outline() const;

  /// It stays out of the generators' tuned loops.
  [[gnu::noinline]] void join(Cell room, Direction way);
  /// In blocks, a kept passage may lie between the rows of rooms, and shut some of the new floor off. This
  /// joins what it can, and fills in the rest.
  void mend_blocks();
  News take_news() { return std::exchange(news_, {}); }

 private:
  std::size_t part_of(Cell cell) { return parts_.root_of(maze_.grid.index(cell)); }
  /// Returns false if they are in one part already.
  bool unite(Cell one, Cell other);
  Door open_side(Cell room, const CellSide& side);
  Door open_blocks(Cell room, const CellSide& side);
  /// Opens it if it touches at least so many parts, and none of them twice.
  void open_block(Cell block, std::size_t least_parts);
  void note_change(Cell cell);

  Maze maze_;
  Grid kept_grid_;
  DisjointSets parts_;
  bool keeps_news_;
  News news_;
  const bool is_of_blocks_ = maze_.is_of_blocks();
};

}  // namespace mazescope
