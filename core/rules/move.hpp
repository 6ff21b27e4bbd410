// The words that the rules, the searches and their records have in common.
#pragma once

#include "core/rules/cost.hpp"

namespace mazescope {

/// What a search visits: a cell's place on a Board, or with mechanics, a cell in one layer.
using Node = std::uint32_t;
inline constexpr Node no_node = 0;  // In the rim, so never reached.

struct Move {
  Node end;
  Cost cost;
};

/// Why there is no move in some direction.
enum class Obstacle : std::uint8_t { None, Edge, Wall, ThinWall, Door, Arrow, Loop, Fire };

/// Which end a frontier grows from. Only a two-sided search uses the second.
enum class Side : std::uint8_t { Start, Goal };

class Space;

}  // namespace mazescope
