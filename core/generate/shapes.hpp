// The named outlines that a generated maze can have.
#pragma once

#include <span>

#include "core/generate/outline.hpp"

namespace mazescope {

struct MazeShape {
  std::string_view name;
  std::string_view label;
  std::vector<Point> (*corners)();  ///< Of a polygon, at any scale.
  /// For each tiling. With fewer cells than that, it could not be recognised in a picture.
  std::array<int, tilings.size()> fewest_cells;
  /// The tiling whose own lines can be its edges, and the cells that it then has at each size.
  std::optional<Tiling> own_tiling;
  Grid (*own_cells)(Cell size) = nullptr;

  int fewest_cells_on(Tiling tiling) const { return fewest_cells.at(static_cast<std::size_t>(tiling)); }
};

std::span<const MazeShape> maze_shapes();

/// A shape is stretched over the maze's bounding box. Rings do not fill that, so they cut its corners off
/// unless it is made small enough to stay whole.
enum class Fit : std::uint8_t { Stretched, Whole };

/// Throws an Error as outline_where() does.
Outline outline_of(const MazeShape& shape, Tiling tiling, Cell size, Fit fit, const Progress& progress = {});

/// The size at which the whole shape has its own proportions, and about so many cells.
Cell size_for(const MazeShape& shape, Tiling tiling, double cells);

}  // namespace mazescope
