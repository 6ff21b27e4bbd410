// Finds the maze in any picture of one: a drawing, a scan, a screenshot or a photograph.
#pragma once

#include <functional>
#include <optional>

#include "core/base/image.hpp"
#include "core/base/point.hpp"
#include "core/base/progress.hpp"
#include "core/maze/maze.hpp"

namespace mazescope {

/// Places are in the pixels of the picture's file.
struct ScanOptions {
  std::optional<Point> start;
  std::optional<Point> goal;
  std::optional<Rect> crop;
  int zoom = 1;  ///< So many pixels of the image across make one of its file.
  std::optional<bool> has_light_walls;
  std::optional<int> threshold;
  bool as_blocks = false;   ///< Thin walls become cells of their own.
  bool needs_grid = false;  ///< The caller has rows and columns in mind.
  bool needs_ends = true;   ///< If not, the caller will replace at least one of those that are found.
};

struct ScannedMaze {
  enum class Doubt : std::uint8_t {
    None,
    FaintWalls,  ///< The route depends on whether pale strokes are walls.
    NoRoute,     ///< On a tracing, which may have closed a passage that is there.
    Ends,
    NoMaze,
  };

  /// With a backdrop, unless it has a grid. While there is a doubt, it may lack markers, or be a single cell.
  Maze maze;
  std::function<Point(Cell)> place_of;  ///< A cell's centre.
  double corridor_width = 0;
  bool has_light_walls = false;
  bool has_thin_walls = false;
  std::string_view reason_for_ends;  ///< Such as "the gaps in the outer wall". Empty if both were given.
  Doubt doubt = Doubt::NoMaze;
};

ScannedMaze scan_maze(const Image& image, const ScanOptions& options, const Progress& progress);

/// The floor whose centre is nearest to the point. Nothing if the maze has no floor.
std::optional<Cell> nearest_floor(const Maze& maze, const std::function<Point(Cell)>& place_of, Point point);

}  // namespace mazescope
