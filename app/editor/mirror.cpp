#include "app/editor/mirror.hpp"

namespace mazescope {
namespace {

Point crossing_of_axes(const Maze& maze) {
  const Geometry geometry(maze);
  const auto [rows, cols] = maze.grid.size();
  switch (maze.tiling) {
    case Tiling::Square:
    case Tiling::Polar: return geometry.extent() * 0.5;
    case Tiling::Hex:
      return (geometry.centre({(rows - 1) / 2, 0}) + geometry.centre({(rows - 1) / 2, cols - 1})) * 0.5;
    case Tiling::Triangle:
      return {geometry.centre({0, (cols - 1) / 2}).x, std::floor(rows / 2.0) * slanted_row_pitch};
  }
  past_last_case();
}

}  // namespace

Mirror::Mirror(const Maze& maze, Flip chosen)
    : geometry_(maze), tiling_(maze.tiling), centre_(crossing_of_axes(maze)) {
  if (chosen.left_to_right) flips_.push_back({.left_to_right = true});
  if (chosen.top_to_bottom) flips_.push_back({.top_to_bottom = true});
  if (chosen.left_to_right && chosen.top_to_bottom) flips_.push_back(chosen);
}

Cell Mirror::image(Cell cell, Flip flip) const {
  if (!flip.left_to_right && !flip.top_to_bottom) return cell;
  const Point place = geometry_.centre(cell);
  return geometry_.cell_at({flip.left_to_right ? 2 * centre_.x - place.x : place.x,
                            flip.top_to_bottom ? 2 * centre_.y - place.y : place.y});
}

CellSide Mirror::image(const CellSide& side, Flip flip) const {
  const Cell near = image(side_of(tiling_, side.beyond, side.back).beyond, flip);
  return side_of(tiling_, near, direction_between(tiling_, near, image(side.beyond, flip)));
}

Feature Mirror::image(Feature feature, Flip flip) {
  if (feature.kind != FeatureKind::Arrow) return feature;
  const Cell way = offset(feature.way());
  return Feature::arrow(
      heading({}, {flip.top_to_bottom ? -way.row : way.row, flip.left_to_right ? -way.col : way.col}));
}

}  // namespace mazescope
