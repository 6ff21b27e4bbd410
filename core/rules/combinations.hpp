// Which mechanics go together.
#pragma once

#include "core/maze/maze.hpp"

namespace mazescope {

inline constexpr std::uint64_t most_states = std::uint64_t{1} << 28;
inline constexpr int most_breaks = 1'000'000;
inline constexpr int dearest_turn = 1'000'000;

/// Why the maze cannot be searched, as a clause such as "fire needs the walk rule". Empty if it can.
std::string objection_to(const Maze& maze);
/// Throws an Error with the objection, if there is one.
void require_searchable(const Maze& maze);

/// The maze without what its search ignores: goals for the farthest cell, and all but walls for regions.
Maze as_searched(Maze maze);

/// Why no order of directions can be chosen, as a clause. Empty if one can.
std::string objection_to_an_order(const Maze& maze);

}  // namespace mazescope
