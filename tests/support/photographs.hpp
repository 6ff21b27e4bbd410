// Photographs of printed puzzles, made by warping them, with all that is needed to check a route on one.
#pragma once

#include "core/picture/viewport.hpp"

namespace mazescope {

struct Shot {
  Point size{1200, 900};
  double tilt = 0;   ///< In radians.
  double lean = 0;   ///< How much smaller the far edge of the page is than the near one, as a share.
  double shade = 0;  ///< How much darker one corner is than the other, as a share.
  bool has_table = false;
  Color ink = rgb(0x181818);
  Color paper = rgb(0xf0ece0);
};

class Photograph {
 public:
  Photograph(const Maze& maze, const Shot& shot);

  Image image;

  std::string jpeg() const { return encode_jpeg(image); }
  Point place_of(Cell cell) const;
  /// The cells that a line on the photograph passes through, in order. They may lie outside the maze.
  std::vector<Cell> cells_along(std::span<const Point> line) const;

 private:
  Viewport view_;
  std::array<double, 9> projection_{};  // From the puzzle's pixels.
};

/// A perfect maze of thin walls. On rings, `size` gives their number.
Maze puzzle_maze(Tiling tiling, Cell size, std::uint64_t seed);

}  // namespace mazescope
