// The markers of a printed maze: a gap and an arrow at the outline, and a dot or a star inside.
#include <numbers>

#include "core/picture/detail/marking.hpp"
#include "core/picture/detail/scene_layers.hpp"
#include "core/rules/instructions.hpp"

namespace mazescope {
namespace {

void add_star(const Marking& m, Point centre, double radius) {
  Polycurve star = m.view.path(m.palette.thin_wall, 0);
  // Five kites, since the window can fill only convex shapes.
  for (int point = 0; point < 5; ++point) {
    const auto corner = [&](double turns, double reach) {
      return centre + rotated({0, -radius * reach}, 2 * std::numbers::pi * (point + turns) / 5);
    };
    star.legs.insert(
        star.legs.end(),
        {{centre, 0, true}, {corner(-0.5, 0.42)}, {corner(0, 1)}, {corner(0.5, 0.42)}, {centre}});
  }
  m.add(std::move(star));
}

/// The side through which a puzzle could be entered or left, if the marker is beside the outline.
std::optional<CellSide> gap_beside(const Maze& maze, Cell marker) {
  const Geometry geometry(maze);
  const Point from_middle = geometry.centre(marker) - geometry.extent() * 0.5;
  const Point preferred{from_middle.x / geometry.extent().x, 1.5 * from_middle.y / geometry.extent().y};
  std::optional<CellSide> best;
  for (const CellSide& side : maze.sides(marker)) {
    const auto fit = [&](const CellSide& one) { return dot(outward_from(geometry, marker, one), preferred); };
    // A gap into a hole in the maze would lead nowhere, so the way on must be free up to the edge.
    bool is_free = maze.grid.is_open(marker) && !maze.is_inside(side.beyond) &&
                   maze.links.through_side(marker, side.direction) == nullptr;
    const Point step = outward_from(geometry, marker, side) * 0.25;
    for (Point at = geometry.centre(side.beyond); is_free && Rect{{}, geometry.extent()}.contains(at);
         at = at + step)
      is_free = !maze.is_inside(geometry.cell_at(at));
    if (is_free && (!best || fit(side) > fit(*best))) best = side;
  }
  return best;
}

}  // namespace

Point outward_from(const Geometry& geometry, Cell cell, const CellSide& side) {
  const Curve line = geometry.line_around(cell, side);
  const Point along = normalised(line.to - line.from);
  return {along.y, -along.x};
}

std::map<Cell, CellSide> puzzle_gaps(const Maze& maze) {
  // A ball or a slide would go on through a gap, where in truth the wall stops it.
  if (info(maze.rule).rolls || maze.features.has(FeatureKind::Ice)) return {};
  std::map<Cell, CellSide> gaps;
  for (const std::vector<Cell>* markers : {&maze.starts, &maze.goals}) {
    for (const Cell marker : *markers) {
      if (const std::optional<CellSide> gap = gap_beside(maze, marker)) gaps.emplace(marker, *gap);
    }
  }
  // A way in and a way out that are side by side read as one wide gap, or as a step round the outside.
  const Geometry geometry(maze);
  const auto are_side_by_side = [&](Cell start, Cell goal) {
    constexpr double two_cells_apart = 1.8;
    return gaps.contains(goal) && length(geometry.centre(start) - geometry.centre(goal)) < two_cells_apart;
  };
  for (const Cell start : maze.starts) {
    if (gaps.contains(start) &&
        std::ranges::any_of(maze.goals, [&](Cell goal) { return are_side_by_side(start, goal); }))
      return {};
  }
  return gaps;
}

std::string printed_instructions(const Maze& maze) {
  if (maze.is_measured_in_pixels()) return instructions_for(corner_to_corner({}), "S", "G");
  if (maze.is_of_blocks()) return instructions_for(maze, "S", "G");
  const std::map<Cell, CellSide> gaps = puzzle_gaps(maze);
  const auto name_of = [&](const std::vector<Cell>& markers, const char* as_gap, const char* as_mark) {
    const auto with_gaps = std::ranges::count_if(markers, [&](Cell marker) { return gaps.contains(marker); });
    if (with_gaps == 0) return fmt::format("the {}", as_mark);
    return with_gaps == std::ssize(markers) ? fmt::format("the {}", as_gap)
                                            : fmt::format("the {} or the {}", as_gap, as_mark);
  };
  return instructions_for(maze, name_of(maze.starts, "entrance", "dot"), name_of(maze.goals, "exit", "star"));
}

void paint_puzzle_markers(const Marking& m) {
  const std::map<Cell, CellSide> gaps = puzzle_gaps(m.maze);
  const Geometry& geometry = m.view.geometry;
  const double size = arrow_size(m.view);
  const auto add = [&](Cell marker, bool is_goal) {
    const Point centre = m.view.centre(marker);
    if (!gaps.contains(marker))
      return is_goal ? add_star(m, centre, std::max(m.cell * 0.38, size * 0.5))
                     : m.add(Disc{centre, std::max(m.cell * 0.24, size * 0.3), m.palette.thin_wall});
    const CellSide& gap = gaps.at(marker);
    const Point threshold = m.view.to_pixels(geometry.along(geometry.line_of(gap.wall), 0.5));
    const std::span<const Cell> route = m.contents.route;
    if (m.style.route && !route.empty() && marker == (is_goal ? route.back() : route.front()))
      m.add(Stroke{{centre, threshold}, m.palette.route, m.line_width()});
    const Point out = outward_from(geometry, marker, gap) * size;
    const Point near = threshold + out * 0.45;
    const Point base = is_goal ? near : near + out;
    const Point aside = Point{-out.y, out.x} * 0.36;
    m.add(Triangle{is_goal ? near + out : near, base + aside, base - aside, m.palette.thin_wall});
  };
  for (const Cell start : m.maze.starts) add(start, false);
  for (const Cell goal : m.maze.goals) add(goal, true);
}

}  // namespace mazescope
