// A robot or a user's mouse: its walk, its plan, what it has just found, and the robot itself.
#include <numbers>

#include "core/picture/detail/marking.hpp"
#include "core/picture/detail/scene_layers.hpp"

namespace mazescope {
namespace {

Point place_of(const Marking& m, Cell place) {
  return m.robot->is_mouse ? Point{place.col / 2.0, place.row / 2.0} : m.view.geometry.centre(place);
}

Curve way_of(const Marking& m, Cell from, Cell to) {
  return m.view.geometry.is_rectilinear() ? Curve{place_of(m, from), place_of(m, to)}
                                          : m.view.geometry.way(from, to);
}

/// Where the robot was before its last move. Nothing before its first.
std::optional<Cell> came_from(const RobotView& robot) {
  for (const RobotMoment& moment : robot.walk | std::views::reverse) {
    if (moment.place != robot.walk.back().place) return moment.place;
  }
  return std::nullopt;
}

double share_moved(const Marking& m) {
  return m.robot->has_just_moved && !m.robot->walk.back().was_carried ? m.contents.sweep : 1;
}

/// A shape for each move, so that a web page stores only the new one at each step.
void add_walk_band(const Marking& m) {
  const std::span<const RobotMoment> walk = m.robot->walk;
  const bool has_diagonals = m.robot->is_mouse || info(m.maze.rule).has_diagonals;
  const Rect seen = m.plot.grown(m.view.cell_size);
  // The band keeps off the middle of a cell that waits, or has changed.
  const auto shows_state = [&](Cell cell) {
    return !m.robot->is_mouse && m.visible.contains(cell) &&
           (m.color_at(cell) == m.palette.queued || m.color_at(cell) == m.palette.improved);
  };
  std::set<std::pair<Cell, Cell>> drawn;
  for (std::size_t i = 1; i < walk.size(); ++i) {
    const Cell from = walk[i - 1].place;
    const Cell to = walk[i].place;
    if (from == to || walk[i].was_carried ||
        (!m.robot->is_mouse && !m.visible.bounds().overlaps(CellRange::of(from, to))))
      continue;
    const Curve way = way_of(m, from, to);
    if (!m.robot->is_mouse && !seen.contains(m.view.to_pixels(way.to))) continue;
    if (!drawn.insert(std::minmax(from, to)).second) continue;
    if (m.maze.links.between(from, to) != nullptr) {
      add_line_through(std::array{from, to}, m.maze.links, {}, m.view, m.palette.walk(), m.cell * 0.52,
                       m.marks);
      continue;
    }
    const bool is_latest = to == walk.back().place && from == came_from(*m.robot);
    const double begins = shows_state(from) ? 0.4 : 0;
    const double ends = std::min(is_latest ? share_moved(m) : 1, shows_state(to) ? 0.6 : 1);
    if (ends <= begins) continue;
    const Geometry& geometry = m.view.geometry;
    const Curve covered{geometry.along(way, begins), geometry.along(way, ends), way.sweep * (ends - begins)};
    const double width = shows_state(from) || shows_state(to) ? 0.2 : has_diagonals ? 0.3 : 0.52;
    m.add(m.view.path(covered, m.palette.walk(), m.cell * width));
  }
}

void add_plan(const Marking& m) {
  const std::span<const Cell> plan = m.robot->plan;
  if (!m.has_room(14))
    return add_route({.maze = m.maze, .route = plan}, m.view, m.palette.plan(), 1.6 * m.style.scale, m.marks);
  const double radius = std::max(m.cell * 0.045, 1.3 * m.style.scale);
  for (std::size_t i = 1; i < plan.size(); ++i) {
    if (!m.visible.contains(plan[i]) && !m.visible.contains(plan[i - 1])) continue;
    const std::optional<Cell> ahead = m.maze.links.first_step(plan[i - 1], plan[i]);
    if (!ahead) continue;
    // The dots keep off the numbers.
    for (const double share : {0.41, 0.59}) {
      const Point dot = m.view.to_pixels(m.view.geometry.along(way_of(m, plan[i - 1], *ahead), share));
      m.add(Disc{dot, radius + 0.8 * m.style.scale, m.palette.background});
      m.add(Disc{dot, radius, m.palette.plan()});
    }
  }
}

void add_wrong_walls(const Marking& m) {
  for_each_side(m.robot->belief, m.visible, false, [&](WallPlace side, bool /*is_wall*/) {
    const Cell beyond = side.cell - (side.bit == WallPlace::Above ? Cell{1, 0} : Cell{0, 1});
    if (!m.maze.walls.has(side) && m.maze.contains(side.cell) && m.maze.contains(beyond))
      m.light_side(side.cell, beyond, m.palette.danger);
  });
}

}  // namespace

void paint_robot_trail(const Marking& m) {
  if (m.view.cell_size >= least_cell_with_walk_band * m.style.scale || m.robot->is_mouse) add_walk_band(m);
  add_plan(m);
  if (m.robot->is_mouse) add_wrong_walls(m);
  for (const auto& [from, to, is_thin_wall] : m.robot->found) {
    is_thin_wall ? m.light_side(from, to, m.palette.queued) : m.outline(CellRange::of(to), m.palette.queued);
  }
}

void paint_robot(const Marking& m) {
  if (m.robot->walk.empty()) return;
  const RobotMoment& now = m.robot->walk.back();
  std::optional<Cell> from = came_from(*m.robot);
  if (from) from = m.maze.links.first_step(now.place, *from);
  const Curve way = way_of(m, from.value_or(now.place), now.place);
  const Point centre = m.view.to_pixels(m.view.geometry.along(way, share_moved(m)));
  if (!m.plot.contains(centre)) return;
  const double radius = std::max(m.cell * 0.34, 5 * m.style.scale);
  m.add(Disc{centre, radius + 1.5 * m.style.scale, m.palette.background});
  m.add(Disc{centre, radius, m.palette.ink});
  Point ahead = rotated({0, -radius}, now.heading * std::numbers::pi / 4);
  if (!m.robot->is_mouse && from) ahead = normalised(way.to - m.view.geometry.along(way, 0.9)) * radius;
  const Point right{-ahead.y, ahead.x};
  for (const double side : {-0.5, 0.5})
    m.add(Triangle{centre + ahead * 0.68, centre - ahead * 0.5 + right * side,
                   centre - ahead * 0.22 - right * (side * 0.1), m.palette.background});
}

}  // namespace mazescope
