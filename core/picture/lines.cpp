#include "core/picture/lines.hpp"

namespace mazescope {
namespace {

/// On a tiling other than squares, where each cell is next to the one before.
void add_walk(std::span<const Cell> cells, const Viewport& view, Color color, double width,
              std::vector<Shape>& shapes) {
  const CellRanges seen = view.visible(2 * view.cell_size);
  Polycurve path = view.path(color, width);
  for (std::size_t i = 1; i < cells.size(); ++i) {
    // A step changes the row by 1 at most, so the cells up to the rows in view can be skipped.
    const int rows_away =
        std::max(seen.bounds().first.row - cells[i].row, cells[i].row - seen.bounds().end.row);
    if (seen.bounds().contains(cells[i]) && seen.contains(cells[i]))
      view.extend(path, view.geometry.way(cells[i - 1], cells[i]));
    i += std::max(rows_away - 1, 0);
  }
  shapes.emplace_back(std::move(path));
}

/// `back` goes from the tip to the middle of the base.
Triangle arrowhead(Point tip, Point back, Color color) {
  const Point aside = Point{-back.y, back.x} * 0.55;
  return {tip, tip + back + aside, tip + back - aside, color};
}

}  // namespace

void add_route(const SceneContents& contents, const Viewport& view, Color color, double width,
               std::vector<Shape>& shapes) {
  const std::span<const Cell> route = contents.route;
  if (!view.geometry.is_rectilinear()) return add_walk(route, view, color, width, shapes);
  if (!contents.maze.links.empty())
    return add_line_through(route, contents.maze.links, {}, view, color, width, shapes);
  const bool may_leap = !contents.has_long_moves();
  const bool at_any_angle = contents.leaps_at_any_angle();
  const Cell first = view.cell_at(view.plot.grown(width).min);
  const Cell last = view.cell_at(view.plot.grown(width).max);
  Stroke stroke{{}, color, width};
  Cell last_way;
  const auto flush = [&] {
    if (stroke.points.size() > 1) shapes.emplace_back(stroke);
    stroke.points.clear();
  };
  const auto extend = [&](Cell from, Cell to) {
    if (from == to) return;
    if (stroke.points.empty()) {
      stroke.points.push_back(view.centre(from));
    } else if (step_towards(from, to) == last_way) {
      stroke.points.pop_back();
    }
    stroke.points.push_back(view.centre(to));
    last_way = step_towards(from, to);
  };
  for (std::size_t i = 1; i < route.size(); ++i) {
    const Cell from = route[i - 1];
    const Cell to = route[i];
    if (std::max(from.row, to.row) < first.row || std::min(from.row, to.row) > last.row ||
        std::max(from.col, to.col) < first.col || std::min(from.col, to.col) > last.col) {
      if (!stroke.points.empty()) flush();
      if (may_leap) i += std::max(CellRange{first, last + Cell{1, 1}}.steps_from(to) - 1, 0);
      continue;
    }
    if (at_any_angle) {
      if (stroke.points.empty()) stroke.points.push_back(view.centre(from));
      stroke.points.push_back(view.centre(to));
      continue;
    }
    extend(from, bend(from, to));
    extend(bend(from, to), to);
  }
  flush();
}

void add_line_through(std::span<const Cell> cells, const Links& links, Point aside, const Viewport& view,
                      Color color, double width, std::vector<Shape>& shapes) {
  if (!view.geometry.is_rectilinear())
    return add_walk(cells, {view.plot, view.origin + aside, view.cell_size, view.geometry}, color, width,
                    shapes);
  const Rect seen = view.plot.grown(3 * view.cell_size);
  Stroke stroke{{}, color, width};
  const auto flush = [&] {
    if (stroke.points.size() > 1) shapes.emplace_back(stroke);
    stroke.points.clear();
  };
  // Where a tunnel or a wrap takes the line out of sight. Its round end stops short of a tunnel's roof.
  const auto add_mouth = [&](Cell end, Direction way) {
    if (is_stairs(way) || !seen.contains(view.centre(end))) return;
    const Point step = view.centre(offset(side_taken(way))) - view.centre({});
    const double reach = is_tunnel(way) ? 0.47 + passage_inset - width / (2 * view.cell_size) : 0.5;
    stroke.points.push_back(view.centre(end) + aside + step * reach);
  };
  for (std::size_t i = 0, in_stroke = 0; i < cells.size(); ++i) {
    if (const CellSide* link = i > 0 ? links.between(cells[i - 1], cells[i]) : nullptr) {
      add_mouth(cells[i - 1], link->direction);
      flush();
      add_mouth(cells[i], link->back);
      in_stroke = 0;
    }
    if (!seen.contains(view.centre(cells[i]))) {
      flush();
      in_stroke = 0;
      continue;
    }
    if (++in_stroke > 2 && cells[i] - cells[i - 1] == cells[i - 1] - cells[i - 2]) stroke.points.pop_back();
    stroke.points.push_back(view.centre(cells[i]) + aside);
  }
  flush();
}

void add_route_directions(std::span<const Cell> route, const Viewport& view, Color color, double size,
                          std::vector<Shape>& shapes) {
  for (std::size_t i = 1; i < route.size(); ++i) {
    const Point from = view.centre(route[i - 1]);
    const Point to = view.centre(route[i]);
    const Point middle = (from + to) * 0.5;
    const Point back = (from - to) * (size / length(from - to));
    if (view.plot.contains(middle)) shapes.emplace_back(arrowhead(middle - back * 0.5, back, color));
  }
}

Stroke move_line(Cell from, Cell to, const Viewport& view, Color color, double width) {
  return {{view.centre(from), view.centre(bend(from, to)), view.centre(to)}, color, width};
}

void add_arrow(Cell from, Cell to, double reach, const Viewport& view, Color color, double width,
               std::vector<Shape>& shapes) {
  const Point start = view.centre(from);
  const Point corner = view.geometry.is_rectilinear() ? view.centre(bend(from, to)) : start;
  const Point end = view.centre(to);
  const double first_leg = length(corner - start);
  const double whole = first_leg + length(end - corner);
  const auto at = [&](double along) {
    if (along < first_leg || corner == end) return start + (corner - start) * (along / first_leg);
    return corner + (end - corner) * ((along - first_leg) / (whole - first_leg));
  };

  // From the edge of one cell to the edge of the other, so that their numbers stay clear.
  const double head = std::max(view.room() * 0.2, 2.5 * width);
  const double begins = view.room() * 0.42;
  // Between neighbours there is no gap, so the head pokes into the second.
  const double ends =
      std::max(begins + std::max(whole - 0.92 * view.room(), 0.24 * view.room()) * reach, 1.0);
  const double spacing = 2.6 * width;
  const Rect seen = view.plot.grown(width);
  for (int dot = 0; begins + dot * spacing < ends - head; ++dot) {
    if (const Point centre = at(begins + dot * spacing); seen.contains(centre))
      shapes.emplace_back(Disc{centre, width * 0.6, color});
  }
  const Point tip = at(ends);
  shapes.emplace_back(arrowhead(tip, (at(ends - 1) - tip) * head, color));
}

void add_dotted(const Shape& line, const Rect& seen, std::vector<Shape>& shapes) {
  if (const Polycurve* path = std::get_if<Polycurve>(&line))
    return for_each_stroke(*path, [&](const Stroke& stroke) { add_dotted(stroke, seen, shapes); });
  const auto& stroke = std::get<Stroke>(line);
  for (std::size_t i = 1; i < stroke.points.size(); ++i) {
    const Point leg = stroke.points[i] - stroke.points[i - 1];
    const int dots = std::max(static_cast<int>(length(leg) / (2.4 * stroke.width)), 1);
    for (int dot = i == 1 ? 0 : 1; dot <= dots; ++dot) {
      if (const Point centre = stroke.points[i - 1] + leg * (1.0 * dot / dots); seen.contains(centre))
        shapes.emplace_back(Disc{centre, stroke.width * 0.7, stroke.color});
    }
  }
}

}  // namespace mazescope
