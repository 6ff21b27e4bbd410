// How much of each block of a grid is wall. Point sampling would drop thin walls.
#pragma once

#include "core/replay/shade.hpp"

namespace mazescope {

/// From 0 for no wall at all to this for nothing but wall.
inline constexpr int fullest_cover = 7;

/// A cache by band, so that after a brush stroke only the bands that it touched are reduced again.
class WallLevels {
 public:
  /// One row of blocks, at a level from 1 up.
  std::span<const std::uint8_t> row(const Grid& grid, int level, int block_row);

 private:
  struct Reduced {
    std::shared_ptr<const Grid::Band> source;
    std::array<std::vector<std::uint8_t>, deepest_level> levels;
  };

  std::vector<Reduced> bands_;
};

}  // namespace mazescope
