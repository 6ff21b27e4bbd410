// What the designer of a puzzle asks: whether it has one solution, how hard that is, and what is walled off.
#pragma once

#include <optional>

#include "core/base/progress.hpp"
#include "core/maze/maze.hpp"
#include "core/rules/route_lines.hpp"

namespace mazescope {

/// A solution leads from a start to the first goal on its way, and comes to no state twice. So it enters no
/// cell twice, except that only a ball's stops count, and that a new key makes every cell new.
struct Solutions {
  struct Route {
    std::vector<Cell> cells;       ///< The start, then the end of each move. Empty if there is no such route.
    std::vector<RouteLine> lines;  ///< Only for a maze with mechanics.
  };

  Route first;  ///< It is a shortest one, unless turns are counted or have a cost.
  Route second;
  /// Only for a plain walk with one solution: its moves, plus twice the depth past 2 of each wrong turning.
  std::optional<std::int64_t> difficulty;

  bool is_unique() const { return !first.cells.empty() && second.cells.empty(); }
};

/// They lead to the goal, even if the maze asks for the farthest cell or the regions.
Solutions solutions_of(const Maze& maze, const Progress& progress = {});

/// The floor cells that no start leads to, even through a goal. A ball is taken for a walker here, and ice
/// and fire for plain floor.
std::size_t count_sealed_cells(const Maze& maze, const Progress& progress = {});

}  // namespace mazescope
