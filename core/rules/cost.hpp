// Distances are integers, so ties are exact and break the same way on every machine.
#pragma once

#include <cstdint>
#include <string>

#include "core/maze/maze.hpp"

namespace mazescope {

using Cost = std::int64_t;

// Octile costs are fixed point. These Pell numbers have a ratio within 1e-17 of the square root of 2,
// and the costliest route through the largest maze still fits in 63 bits.
inline constexpr Cost octile_straight = 225'058'681;
inline constexpr Cost octile_diagonal = 318'281'039;

/// The Cost of one plain step in this maze.
inline Cost unit_cost(const Maze& maze) {
  return info(maze.rule).has_long_diagonals && maze.count != Count::Moves ? octile_straight : 1;
}

/// What a route costs before its first move.
inline Cost start_cost(const Maze& maze) { return maze.count == Count::Cells ? unit_cost(maze) : 0; }

inline double to_real(Cost cost, Cost unit) { return static_cast<double>(cost) / static_cast<double>(unit); }

/// A whole number where the cost is one, and otherwise with this number of decimals.
std::string cost_text(Cost cost, Cost unit, int decimals);
/// The same for a sentence, with its thousands grouped.
std::string grouped_cost(Cost cost, Cost unit, int decimals);

/// Of a way with no regard to its start: "12 moves", or where moves differ in cost, only the number.
std::string length_text(const Maze& maze, Cost cost);

/// What follows such a cost when it is said, as in "12 moves" or "93 total cost".
std::string cost_noun(const Maze& maze, Cost cost);

}  // namespace mazescope
