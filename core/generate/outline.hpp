// Which cells a generated maze fills. A mask is a maze of which only the floor matters.
#pragma once

#include <functional>

#include "core/base/progress.hpp"
#include "core/maze/maze.hpp"

namespace mazescope {

struct Outline {
  Maze maze;              ///< Its floor is the part to fill, and all else is solid.
  std::size_t parts = 1;  ///< How many there were, before they were joined or left out.
};

/// What becomes of an outline in several parts. Lone cells are specks, and get no bridge.
enum class Parts : std::uint8_t { KeepLargest, Bridge };

/// The cells whose centres `covers` takes, in a bounding box that is stretched to `extent`. Throws an Error
/// unless two of them are side by side.
Outline outline_where(const std::function<bool(Point)>& covers, Point extent, Tiling tiling, Cell size,
                      Parts parts, const Progress& progress);
/// The mask, stretched over the maze.
Outline outline_of(const Maze& mask, Tiling tiling, Cell size, Parts parts, const Progress& progress = {});

/// The size that has about so many cells, and is `tallness` times as tall as it is wide.
Cell size_with(Tiling tiling, double cells, double tallness);

/// For a mask of squares: the least rectangle that holds its floor. Throws an Error if it has none.
Maze cropped_to_floor(const Maze& mask);
/// The size at which such a mask keeps its proportions, and has a few cells across each stroke.
Cell size_to_suit(const Maze& mask, Tiling tiling);

}  // namespace mazescope
