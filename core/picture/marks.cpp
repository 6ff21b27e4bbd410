#include "core/picture/detail/scene_layers.hpp"

#include "core/picture/detail/marking.hpp"

namespace mazescope {
namespace {

void add_grid_lines(const Marking& m) {
  if (!m.has_room(9) || !m.maze.is_of_blocks()) return;
  const CellRange cells = m.visible.bounds();
  const double width = std::floor(std::max(m.style.scale, 1.0));
  const Rect all = m.view.rect(cells);
  // In the blocks' own colour, so that blocks run together.
  const Color color = faded(m.palette.wall, m.has_room(16) ? 0.16 : 0.08);
  for (int row = cells.first.row + 1; row < cells.end.row; ++row) {
    const double y = std::round(m.view.rect(Cell{row, 0}).min.y);
    m.add(Box{{{all.min.x, y}, {all.max.x, y + width}}, color});
  }
  for (int col = cells.first.col + 1; col < cells.end.col; ++col) {
    const double x = std::round(m.view.rect(Cell{0, col}).min.x);
    m.add(Box{{{x, all.min.y}, {x + width, all.max.y}}, color});
  }
}

/// In a corner that keeps the ground's colour, where a weight cannot be taken for a distance.
void add_weights(const Marking& m) {
  const Grid& grid = m.contents.ground(m.style).grid;
  if (!grid.has_weights() || !m.has_room(12)) return;
  const bool has_digits = (m.has_room(24) || m.style.is_puzzle) && m.style.moves;
  const double size = std::max(m.cell * 0.21, 9 * m.style.scale);
  const double side = has_digits ? size * 2.05 : m.cell * 0.5;
  m.visible.for_each([&](Cell cell) {
    const Weight weight = grid.at(cell);
    if (weight <= plain_floor) return;
    const bool is_searched = m.color_at(cell) != m.palette.ground(heaviness_of(weight));
    // Among the search's colours, the faintest costs need a stronger colour than they have alone.
    const Color ground =
        m.palette.ground(is_searched ? 0.7 + 0.3 * heaviness_of(weight) : heaviness_of(weight));
    const Point corner = m.rect(cell).min + Point{1, 1};
    if (is_searched) {
      // Other cells have no corner there.
      m.view.geometry.is_rectilinear()
          ? m.add(Triangle{corner, corner + Point{side, 0}, corner + Point{0, side}, ground})
          : m.add(Disc{corner + Point{size * 0.5, size * 0.6}, size * 0.62, ground});
    }
    if (has_digits)
      m.add(Caption{corner + Point{size * 0.5, size * 0.6}, std::to_string(weight), size, ink_on(ground),
                    Align::Centre, true});
  });
}

void add_cross(const Marking& m, Cell cell) {
  if (!m.visible.contains(cell)) return;
  const double arm = std::max(m.cell * 0.18, 3 * m.style.scale);
  const Color color = m.cell < 12 ? m.palette.danger : rgb(0xffffff);
  for (const Point to_tip : {Point{arm, arm}, Point{arm, -arm}})
    m.add(Stroke{{m.view.centre(cell) - to_tip, m.view.centre(cell) + to_tip}, color, m.line_width() * 0.8});
}

void add_analysis(const Marking& m) {
  if (m.contents.overlay == nullptr) return;
  const Analysis* analysis = &m.contents.overlay->analysis();
  const auto shows = [&](Analysis::Mark mark) { return (m.contents.overlay->marks() & mark) != 0; };
  if (shows(Analysis::Reachable)) {
    for (const Crossing& crossing : analysis->crossings)
      add_arrow(crossing.from, crossing.to, 1, m.view, m.palette.danger, m.line_width(), m.marks);
  }
  if (shows(Analysis::InTheWay) && analysis->walls_to_remove) {
    for (const Cell cell : *analysis->walls_to_remove) add_cross(m, cell);
    for (const auto& [before, after] : analysis->thin_walls_to_remove)
      m.light_side(before, after, m.palette.danger);
  }
  if (shows(Analysis::Trap) && m.has_room(12)) {
    for (const Cell cell : analysis->traps) add_cross(m, cell);
  }
}

/// On small cells, a few jump points would be specks. The jumps between them show the search instead.
void add_hops(const Marking& m) {
  if (!m.playhead || m.has_room(8)) return;
  for (const Hop& hop : m.playhead->hops()) {
    const Color color =
        mix(m.palette.expanded(static_cast<int>(hop.shade * m.contents.share_of_scale)), m.palette.ink, 0.3);
    m.add(move_line(hop.from, hop.to, m.view, color, m.style.scale));
    if (m.visible.contains(hop.to)) m.add(Disc{m.view.centre(hop.to), 2 * m.style.scale, color});
  }
}

void add_ball(const Marking& m, Point centre, double share_of_cell) {
  const double radius = std::max(m.cell * share_of_cell, 3 * m.style.scale);
  m.add(Disc{centre, radius + 1.5 * m.style.scale, m.palette.background});
  m.add(Disc{centre, radius, m.palette.start});
}

bool meets_thin_wall(const Marking& m, const Attempt& attempt) {
  return !m.maze.is_of_blocks() && std::ranges::any_of(m.maze.sides(attempt.from), [&](const CellSide& side) {
    return side.beyond == attempt.to && (m.maze.walls.has(side.wall) || !m.maze.is_inside(side.beyond));
  });
}

void add_line_of_sight(const Marking& m, const Attempt& attempt, Color color) {
  const Stroke line{{m.view.centre(attempt.from), m.view.centre(attempt.to)},
                    color,
                    m.line_width() * (attempt.is_named ? 1 : 0.7)};
  attempt.result == Attempt::Result::InSight ? m.add(line) : add_dotted(line, m.view.plot, m.marks);
  m.add(Disc{line.points[1], line.width * 1.4, color});
  if (attempt.is_named) m.outline(CellRange::of(attempt.to), color);
}

/// Gives the places of the balls that are on their way.
std::vector<Point> add_attempts(const Marking& m) {
  using enum Attempt::Result;
  const bool one_is_named = std::ranges::any_of(m.annotations.attempts, &Attempt::is_named);
  std::vector<Point> balls;
  for (const Attempt& attempt : m.annotations.attempts) {
    const Color color = attempt.is_named && attempt.result == TurnedAway
                            ? faded(m.palette.ink, 0.8)
                            : color_of(attempt.result, m.palette);
    if (attempt.result == InSight || attempt.result == OutOfSight) {
      add_line_of_sight(m, attempt, attempt.is_named == one_is_named ? color : faded(color, 0.45));
      continue;
    }
    if (attempt.is_named && attempt.result == Blocked && meets_thin_wall(m, attempt)) {
      m.light_side(attempt.from, attempt.to, color);
    } else if (attempt.is_named || attempt.result == Missed) {
      m.outline(CellRange::of(attempt.to), attempt.result >= Queued ? m.palette.ink : color);
    }
    if (!has_arrow(m.contents, attempt)) continue;
    const double reach = attempt.is_named == one_is_named ? m.contents.sweep : 1;
    add_arrow(attempt.from, attempt.to, reach, m.view, color, m.line_width() * 0.7, m.marks);
    if (reach < 1 && info(m.maze.rule).rolls)
      balls.push_back(m.view.centre(attempt.from) +
                      (m.view.centre(attempt.to) - m.view.centre(attempt.from)) * reach);
  }
  return balls;
}

void add_remarks(const Marking& m) {
  if (!m.style.remarks || !m.has_room(20)) return;
  const double size = std::clamp(m.cell * 0.11, 11 * m.style.scale, 16 * m.style.scale);
  const Rect& seen = m.plot;
  for (const Attempt& attempt : m.annotations.attempts) {
    const double width = text_width(attempt.remark, size) * 0.88;
    const double half = width / 2 + size * 0.5;
    if (attempt.remark.empty() || !m.visible.contains(attempt.to) || seen.width() < 2 * half) continue;
    // Within a large cell, and otherwise just outside it: on the side away from the arrow if the maze goes
    // on.
    const double away = attempt.from.row > attempt.to.row ? -1 : 1;
    const auto past_edge = [&](double by) {
      return m.view.centre(attempt.to) + Point{0, away * (m.cell / 2 + by)};
    };
    Point at = past_edge(-size * 1.15);
    if (!m.has_room(100) && seen.height() > 1.5 * m.cell) {
      const bool has_far_side = seen.contains(past_edge(size * 1.2));
      at = past_edge(has_far_side ? size * 0.4 : -m.cell - size * 0.8);
      const double aside = half + m.cell * 0.22;
      if (!has_far_side && attempt.from.row != attempt.to.row)
        at.x += at.x + aside + half <= seen.max.x ? aside : -aside;
    }
    at.x = std::clamp(at.x, seen.min.x + half, seen.max.x - half);
    m.pill(at, attempt.remark, size, rgb(0x14161c), width);
  }
}

/// Dotted and off centre, so that it shows where both routes go the same way.
void add_true_route(const Marking& m) {
  Viewport beside = m.view;
  const double aside =
      std::max(m.cell * (m.maze.is_of_blocks() ? 0.33 : 0.2), m.line_width() + m.style.scale);
  beside.origin = beside.origin + Point{-aside, aside};
  std::vector<Shape> lines;
  const double width = m.line_width() * 0.8;
  const Color color = m.palette.*m.contents.true_route_color;
  if (!m.maze.has_mechanics())
    add_route({.maze = m.maze, .route = m.contents.true_route}, beside, color, width, lines);
  else if (m.contents.true_lines.empty() && !m.contents.true_route.empty())
    add_line_through(m.contents.true_route, m.maze.links, {}, beside, color, width, lines);
  for (const RouteLine& line : m.contents.true_lines)
    add_line_through(line.cells, m.maze.links, {}, beside, color, width, lines);
  for (const Shape& line : lines) m.has_room(12) ? add_dotted(line, m.view.plot, m.marks) : m.add(line);
}

/// A stretch in another layer is dotted and off centre, so that a route that doubles back shows twice.
void add_route_lines(const Marking& m, Color color, double width, bool is_edge) {
  const Playhead* playhead = m.contents.playhead;
  const std::span<const RouteLine> lines =
      playhead != nullptr && !m.contents.is_outdated ? playhead->lines() : m.contents.lines;
  double cells_left = 0;
  for (const RouteLine& line : lines)
    cells_left += m.contents.route_share * static_cast<double>(line.cells.size());
  for (const RouteLine& line : lines) {
    const auto traced =
        std::span(line.cells).first(std::min(line.cells.size(), static_cast<std::size_t>(cells_left)));
    cells_left -= static_cast<double>(traced.size());
    if (!line.is_in_another_layer) {
      add_line_through(traced, m.maze.links, {}, m.view, color, width, m.marks);
    } else if (!is_edge) {
      std::vector<Shape> strokes;
      add_line_through(traced, m.maze.links, Point{-0.3, 0.3} * m.cell, m.view, color, m.line_width() * 0.6,
                       strokes);
      for (const Shape& stroke : strokes)
        m.has_room(8) ? add_dotted(stroke, m.view.plot, m.marks) : m.add(stroke);
    }
  }
}

bool shows_tree(const Marking& m) {
  return m.contents.overlay != nullptr && m.contents.overlay->has(Overlay::Tree);
}

void add_own_route(const Marking& m) {
  if (m.contents.route_share == 0) return;
  const auto add_line = [&](Color color, double width, bool is_edge) {
    if (m.maze.has_mechanics()) return add_route_lines(m, color, width, is_edge);
    if (m.maze.is_measured_in_pixels()) {
      Stroke line{m.maze.backdrop->smoothed(m.contents.route), color, width};
      for (Point& point : line.points) point = m.view.to_pixels(point);
      return m.add(std::move(line));
    }
    add_route(m.contents, m.view, color, width, m.marks);
    if (m.contents.route_tip) m.add(m.view.path(*m.contents.route_tip, color, width));
  };
  const double width = std::max(route_width(m.maze, m.view, m.style), m.maze.backdrop ? 2.2 * m.cell : 0);
  // An edge parts the line from the walls, the frontier and whatever colour lies under it.
  if (!m.style.is_puzzle)
    add_line(m.palette.background, width + std::min(1.6 * m.style.scale, width * 0.6), true);
  add_line(m.palette.route, width, false);
}

void add_breakpoints(const Marking& m) {
  if (m.contents.breakpoints == nullptr) return;
  const double radius = std::max(m.cell * 0.09, 3.5 * m.style.scale);
  for (const auto& [cell, triggers] : *m.contents.breakpoints) {
    if (!m.visible.contains(cell)) continue;
    const Point centre = m.view.centre(cell) + Point{m.cell, m.cell} * 0.33;
    m.add(Disc{centre, radius + 1.5 * m.style.scale, rgb(0xffffff)});
    m.add(Disc{centre, radius, m.palette.danger});
  }
}

}  // namespace

void Marking::outline(CellRange cells, Color color) const {
  const double width = std::min(line_width() * 0.8, 4 * style.scale);
  const double half = std::max((rect(cells.first).width() - width) / 2, 4 * style.scale);
  if (!view.geometry.is_rectilinear()) {
    return cells.for_each([&](Cell one) {
      // The cell's own outline, shrunk around its centre.
      Viewport shrunk = view;
      shrunk.cell_size *= 2 * half / cell;
      shrunk.origin = view.centre(one) - view.geometry.centre(one) * shrunk.cell_size;
      Polycurve line = shrunk.path(color, width);
      shrunk.add_outline(line, one);
      add(std::move(line));
    });
  }
  add(Box{Rect{view.centre(cells.first), view.centre(cells.end - Cell{1, 1})}.grown(half), color,
          std::min(half * 0.2, 5 * style.scale), width});
}

void Marking::light_side(Cell from, Cell to, Color color) const {
  add(view.path(view.geometry.line_between(from, to), color,
                std::max(wall_width(view, style) + 2, 4 * style.scale)));
}

bool has_arrow(const SceneContents& contents, const Attempt& attempt) {
  using enum Attempt::Result;
  const Maze& maze = contents.maze;
  if (attempt.result == Blocked || attempt.from == attempt.to || !attempt.is_straight ||
      contents.leaps_at_any_angle() || maze.links.between(attempt.from, attempt.to) != nullptr)
    return false;
  const bool is_a_single_step = !contents.has_long_moves() || maze.tiling != Tiling::Square ||
                                (maze.has_mechanics() && !info(maze.rule).rolls &&
                                 CellRange::of(attempt.from).steps_from(attempt.to) == 1);
  return attempt.result == Missed || !is_a_single_step;
}

void paint_marks(const SceneContents& contents, const Viewport& view, const Style& style,
                 std::span<const Color> colors, Scene& scene) {
  const Marking m(contents, view, style, colors, scene);
  if (!m.maze.backdrop) {
    add_grid_lines(m);
    add_weights(m);
  }
  add_analysis(m);
  add_hops(m);
  paint_passage_marks(m);
  const std::vector<Point> balls = add_attempts(m);
  const bool has_route = shows_route(contents.overlay, style);
  if (has_route) add_true_route(m);
  if (m.robot) {
    paint_robot_trail(m);
  } else if (has_route && !route_is_in_mosaic(contents, view)) {
    add_own_route(m);
  }
  // The tree would cross the numbers out.
  Badges badges = shows_tree(m) ? Badges() : paint_cell_labels(m);
  if (contents.overlay != nullptr) paint_overlay_marks(m, badges);
  if (has_route && style.moves && info(m.maze.rule).rolls && !m.maze.has_mechanics() && !badges.has_numbers &&
      m.has_room(12))
    add_route_directions(contents.route, view, m.palette.route, m.line_width() * 3.6, m.marks);
  paint_surface(m, badges.numbered_surface);
  if (contents.pinned) m.outline(CellRange::of(*contents.pinned), m.palette.tie);
  if (m.annotations.focus) m.outline(*m.annotations.focus, m.palette.ink);
  is_line_puzzle(m.maze, style) ? paint_puzzle_markers(m) : paint_markers(m, badges);
  // After the markers, so that no badge beside a key hides its letter.
  paint_items(m);
  paint_link_marks(m);
  paint_walker(m);
  if (m.robot) paint_robot(m);
  add_breakpoints(m);
  add_remarks(m);
  for (const Point centre : balls) add_ball(m, centre, 0.2);
  if (contents.route_tip && style.route && info(m.maze.rule).rolls)
    add_ball(m, view.to_pixels(contents.route_tip->to), 0.3);
}

}  // namespace mazescope
