// A slow statement of the rules that shares no code with the solvers, to hold them against.
#pragma once

#include <map>
#include <optional>

#include "core/maze/maze.hpp"

namespace mazescope::plain {

struct Move {
  Cell end;
  double cost;
};

/// In the order of `order`, such as "URDL", and then any diagonals. Between thin walls, those of a walk, in
/// reading order.
std::vector<Move> moves(const Maze& maze, Cell from, std::string_view order = "URDL");

/// To every cell that play can reach. It ends on a goal.
std::map<Cell, double> distances(const Maze& maze);

/// The right answer, or -1.
double shortest(const Maze& maze);

/// Nothing unless the path runs from the start to a goal by legal moves.
std::optional<double> path_cost(const Maze& maze, const std::vector<Cell>& path);

struct Step {
  Cell cell;
  std::map<Cell, double> distances;
  std::vector<Cell> queue;
};

/// The state after each pop of BFS or of queue relaxation, until the queue is empty.
std::vector<Step> fifo_steps(const Maze& maze, std::string_view order, bool relaxes);

}  // namespace mazescope::plain
