// Where one can walk in a picture of a maze: cell by cell if it has a grid, and otherwise on a fine raster.
#pragma once

#include "core/maze/grid.hpp"
#include "core/scan/lattice.hpp"

namespace mazescope {

/// Where the cells of a plan lie in a picture. A cell's own coordinates are a Point, with its centre at a
/// half.
struct Placement {
  Cuts rows;
  Cuts cols;
  cv::Matx33d projection = cv::Matx33d::eye();  ///< From the cuts' pixels to the picture's.

  Point in_picture(Point in_cells) const;
  Point in_cells(Point in_picture) const;
};

/// Its masks have a pixel for each cell.
struct FloorPlan {
  enum class Kind : std::uint8_t {
    Blocks,
    Rooms,   ///< Rooms on the odd rows and columns, between thin walls.
    Traced,  ///< A raster with about ten cells across a corridor.
  };

  /// The outer wall. A map has none, and ends where the picture does.
  enum class Outline : std::uint8_t { Rectangle, Shaped, None };

  Kind kind;
  Placement placement;
  cv::Mat floor;
  cv::Mat inside;     ///< The floor and the walls, without the paper around them.
  cv::Mat clearance;  ///< The distance to the nearest wall. Only a traced plan has it.
  double width = 1;   ///< Of a corridor, in cells.
  Outline outline = Outline::Shaped;
  bool is_plain_drawing = false;  ///< It is straight and evenly lit, and has no ink but that of the cells.
  std::vector<Point> labels;      ///< The letters and the dots on its floor.
};

/// A traced plan is drawn at the size that gives a corridor this many cells.
inline constexpr double traced_width = 10;

FloorPlan plan_of(Lattice lattice);

/// `walls` are those of the maze alone. The plan has no floor yet.
FloorPlan traced_plan(const cv::Mat& walls);
/// Gives a traced plan its floor. A gap under `least_gap` corridors wide counts as a crack in a wall.
void lay_floor(FloorPlan& plan, double least_gap);

/// On a traced plan, the floor costs more the nearer it is to a wall, which keeps a route in the middle.
Grid grid_of(const FloorPlan& plan);

}  // namespace mazescope
