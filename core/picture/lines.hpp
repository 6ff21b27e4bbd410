// The geometry of routes and arrows. A move is drawn as it is made: any diagonal part, then straight.
#pragma once

#include <span>

#include "core/picture/scene_contents.hpp"

namespace mazescope {

/// The width of outlines and arrows.
inline double mark_width(const Viewport& view, const Style& style) {
  if (style.is_puzzle) return std::clamp(view.room() * 0.3, 0.7 * style.scale, 14 * style.scale);
  return std::clamp(view.cell_size * 0.07, 2 * style.scale, 6 * style.scale);
}

/// Wider than a thin wall, and where it can be, narrower than a corridor.
inline double route_width(const Maze& maze, const Viewport& view, const Style& style) {
  if (style.is_puzzle) return mark_width(view, style);
  const double least = std::clamp(view.room() * 0.6, 1.6 * style.scale, 2.8 * style.scale);
  return std::clamp(view.room() * (maze.is_of_blocks() ? 0.09 : 0.17), least, 9 * style.scale);
}

/// In a maze with tunnels, how far each passage keeps from the sides of its cells, as a share of a cell.
inline constexpr double passage_inset = 0.16;

/// Where the diagonal part of a move ends.
inline Cell bend(Cell from, Cell to) {
  return from + step_towards(from, to) * std::min(std::abs(to.row - from.row), std::abs(to.col - from.col));
}

/// Adds only the stretches that can be seen, with a point for each turn.
void add_route(const SceneContents& contents, const Viewport& view, Color color, double width,
               std::vector<Shape>& shapes);

/// Straight from each cell to the next, and so far off their centres. Adds only what can be seen. It goes
/// under a tunnel, out through a wrap, and ends at stairs.
void add_line_through(std::span<const Cell> cells, const Links& links, Point aside, const Viewport& view,
                      Color color, double width, std::vector<Shape>& shapes);

/// An arrowhead halfway along each move in view, for a route with no numbers to show which way it runs.
void add_route_directions(std::span<const Cell> route, const Viewport& view, Color color, double size,
                          std::vector<Shape>& shapes);

/// The whole of a move: its two ends, and any bend between them.
Stroke move_line(Cell from, Cell to, const Viewport& view, Color color, double width);

/// A dotted arrow that has covered `reach` of its way, from 0 to 1.
void add_arrow(Cell from, Cell to, double reach, const Viewport& view, Color color, double width,
               std::vector<Shape>& shapes);

/// A Stroke or a Polycurve as a row of dots, of which only those in `seen`.
void add_dotted(const Shape& line, const Rect& seen, std::vector<Shape>& shapes);

}  // namespace mazescope
