// A solver that walks inside the maze: which way it heads, its hand, and the marks that it leaves.
#include "core/picture/detail/marking.hpp"

namespace mazescope {

void paint_passage_marks(const Marking& m) {
  if (m.playhead == nullptr || !m.has_room(12)) return;
  const Geometry& geometry = m.view.geometry;
  for (const CellRange& range : m.visible.ranges()) {
    for (const Hop& entry : m.playhead->passage_marks(range)) {
      // A stroke across the passage, just inside the cell that was entered. The way back adds one on the
      // other side.
      const Curve side = geometry.line_between(entry.to, entry.from);
      const Point inward =
          normalised(geometry.centre(entry.to) - geometry.along(side, 0.5)) * (0.07 * m.cell);
      const auto end = [&](double share) { return m.view.to_pixels(geometry.along(side, share)) + inward; };
      m.add(Stroke{{end(0.28), end(0.72)}, m.palette.queued, std::max(m.cell * 0.06, 1.5 * m.style.scale)});
    }
  }
}

void paint_walker(const Marking& m) {
  if (!m.annotations.walker || !m.visible.contains(m.annotations.walker->cell)) return;
  const auto& [cell, last_cell, hand] = *m.annotations.walker;
  const std::optional<Cell> came_from = last_cell ? m.maze.links.first_step(cell, *last_cell) : std::nullopt;
  const Point centre = m.view.centre(cell);
  const double radius = std::max(m.cell * 0.27, 5 * m.style.scale);
  const Point ahead = came_from ? normalised(centre - m.view.centre(*came_from)) * radius : Point();
  const Point right{-ahead.y, ahead.x};
  if (hand != 0 && came_from) {
    const Point fingers = centre + right * (hand * 1.6) + ahead * 0.35;
    m.add(Stroke{{centre, fingers}, m.palette.queued, radius * 0.3});
    m.add(Disc{fingers, radius * 0.3, m.palette.queued});
  }
  m.add(Disc{centre, radius + m.style.scale, m.palette.background});
  m.add(Disc{centre, radius, m.palette.queued});
  if (came_from)
    m.add(Triangle{centre + ahead * 0.7, centre - ahead * 0.4 + right * 0.38,
                   centre - ahead * 0.4 - right * 0.38, ink_on(m.palette.queued)});
}

}  // namespace mazescope
