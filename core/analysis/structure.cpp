#include "core/analysis/analysis.hpp"
#include "core/base/words.hpp"
#include "core/rules/space.hpp"

namespace mazescope {

Structure structure_of(const Maze& maze, const Progress& progress, std::span<std::uint8_t> marks) {
  const Space space(maze.ground(), directions_for(Rule::Walk));
  const Board& board = space.board();
  Structure structure;
  std::size_t regions = 0;
  std::size_t passage_ends = 0;
  Buffer<bool> is_reached(board.node_count());
  Buffer<Node> queue(maze.grid.area() + 1, Content::Anything);
  std::size_t floor = 0;
  const auto flood_region = [&](const auto& rule, Node seed) {
    is_reached[seed] = true;
    queue[floor] = seed;
    for (std::size_t next = floor++; next < floor; ++next) {
      int ways = 0;
      rule.moves(queue[next], no_node, [&](Node end, Cost /*cost*/) {
        ++ways;
        // Without a branch, since a maze's turns cannot be predicted.
        queue[floor] = end;
        floor += std::exchange(is_reached[end], true) ? 0 : 1;
      });
      passage_ends += ways;
      structure.dead_ends += ways == 1 ? 1 : 0;
      structure.junctions += ways >= 3 ? 1 : 0;
      if (!marks.empty())
        marks[maze.grid.index(board.cell(queue[next]))] |=
            (ways == 1 ? Analysis::DeadEnd : 0) | (ways >= 3 ? Analysis::Junction : 0);
    }
  };
  maze.for_each_cell([&](Cell cell) {
    if (cell.col == 0) progress.check();
    const Node node = board.node(cell);
    if (is_reached[node] || !board.is_open(node)) return;
    ++regions;
    space.passages() != nullptr ? flood_region(*space.passages(), node)
                                : flood_region(space.rule<Walk>(), node);
  });
  // A region without loops has one passage fewer than it has cells.
  structure.loops = passage_ends / 2 + regions - floor;
  return structure;
}

std::string describe(const Structure& structure) {
  return listed({counted(structure.dead_ends, "dead end"), counted(structure.junctions, "junction"),
                 counted(structure.loops, "loop")});
}

}  // namespace mazescope
