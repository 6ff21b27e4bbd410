// A maze that is filled in around its own passages and links. The generator carves its rooms as if all were
// shut, and each of its doors is opened here too, unless that would close a loop. So any generator can do it,
// and it leaves a wrong turning wherever it crosses a kept passage.
#pragma once

#include "core/generate/detail/disjoint_sets.hpp"
#include "core/maze/maze.hpp"

namespace mazescope {

class KeptMaze {
 public:
  enum class Door : std::uint8_t { Opened, WasOpen, WouldLoop, RoofsATunnel };

  /// What has happened since take_news() was last called.
  struct News {
    std::vector<Door> doors;
    std::vector<Cell> changed_cells;
  };

  KeptMaze(Maze kept, bool keeps_news);

  const Maze& maze() const { return maze_; }
  /// For thin walls. The floor of each is a connected set of rooms to carve: those around the start, and
  /// those around the end of any link. Blocks stay, and so does all that they cut off.
  std::vector<Maze> outlines() const;

  /// It stays out of the generators' tuned loops.
  [[gnu::noinline]] void join(Cell room, Direction way);
  /// A tunnel may leave some rooms cut off, and so may a kept passage in blocks that lies between the rows of
  /// rooms. This joins what it can. In blocks, it fills in the rest. Returns whether there was any such risk.
  bool mend();
  News take_news() { return std::exchange(news_, {}); }

 private:
  std::size_t part_of(Cell cell) { return parts_.root_of(maze_.grid.index(cell)); }
  bool unite(Cell one, Cell other) { return parts_.unite(maze_.grid.index(one), maze_.grid.index(other)); }
  bool roofs_a_tunnel(Cell room, const CellSide& side) const;
  void mend_blocks();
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
  const bool has_tunnels_ = maze_.links.has(LinkKind::Tunnel);
};

}  // namespace mazescope
