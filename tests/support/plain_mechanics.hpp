// A slow statement of the mechanics that shares no code with the solvers, to hold them against.
#pragma once

#include <optional>
#include <set>

#include "core/maze/maze.hpp"

namespace mazescope::plain {

struct State {
  Cell cell;
  std::set<char> keys;
  int broken = 0;
  Cell heading;

  auto operator<=>(const State&) const = default;
};

/// The cells beside this one, each with whether a thin wall is between them.
std::map<Cell, bool> neighbours(const Maze& maze, Cell cell);

/// The far ends of its links.
std::map<Cell, LinkKind> linked_to(const Maze& maze, Cell cell);

/// Where a move ends, and what it costs. It knows nothing of fire.
std::optional<std::pair<State, int>> move(const Maze& maze, State state, Cell way);

/// To whatever the maze asks, or -1. Not for the octile rule.
int answer(const Maze& maze);

/// In the reading order of each region's first cell.
std::vector<std::uint64_t> region_sizes(const Maze& maze);

}  // namespace mazescope::plain
