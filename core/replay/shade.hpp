// The state of a cell, or of a block of cells, in the one byte that its colour depends on.
#pragma once

#include <cstdint>

#include "core/maze/grid.hpp"

namespace mazescope {

/// Distances fall into this many bands, near to far. The goal's side has as many again, above these.
inline constexpr int distance_bands = 120;

/// The band of a cell that is done with, or one of the values below.
using Shade = std::uint8_t;

namespace shade {
inline constexpr Shade none = 2 * distance_bands;
inline constexpr Shade waiting = none + 1;
inline constexpr Shade waiting_from_goal = none + 2;
inline constexpr Shade revised = none + 3;
/// Regions take these in turn.
inline constexpr Shade first_region = none + 4;
inline constexpr int regions = 10;
constexpr Shade of_region(std::size_t region) { return first_region + region % regions; }

constexpr Shade of_distance(std::int64_t distance, std::int64_t farthest) {
  const double share = static_cast<double>(distance) / static_cast<double>(farthest + 1);
  return static_cast<Shade>(std::min(static_cast<int>(share * distance_bands), distance_bands - 1));
}
}  // namespace shade

/// At level n, a block is 2^n cells a side. Blocks of the deepest level fill one band of a Grid.
inline constexpr int deepest_level = 6;
static_assert(1 << deepest_level == Grid::band_rows);

/// Up to this many visible cells, each one is looked up exactly. Beyond, a view reads reduced levels.
inline constexpr std::size_t most_exact_cells = 40'000;

constexpr int blocks_across(int cells, int level) { return (cells + (1 << level) - 1) >> level; }

}  // namespace mazescope
