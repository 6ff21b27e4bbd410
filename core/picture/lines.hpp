// The geometry of routes and arrows. A move is drawn as it is made: any diagonal part, then straight.
#pragma once

#include <span>

#include "core/picture/subject.hpp"

namespace mazescope {

/// Adds only the stretches that can be seen, with a point for each turn.
void add_route(const Subject& subject, const Viewport& view, Color color, double width,
               std::vector<Shape>& shapes);

/// A dotted arrow that has covered `reach` of its way, from 0 to 1. Returns its tip.
Point add_arrow(Cell from, Cell to, double reach, const Viewport& view, Color color, double width,
                std::vector<Shape>& shapes);

/// Where a ball is that has rolled this share of the route's length.
Point point_along(std::span<const Cell> route, double share, const Viewport& view);

}  // namespace mazescope
