#include "core/picture/quiz_marks.hpp"

#include "core/picture/detail/marking.hpp"

namespace mazescope {
namespace {

double ring_width(const Viewport& view, const Style& style) {
  return std::min(mark_width(view, style) * 1.2, 5 * style.scale);
}

}  // namespace

void add_cell_ring(Cell cell, Color color, const Viewport& view, const Style& style,
                   std::vector<Shape>& shapes) {
  const double width = ring_width(view, style);
  for (Polycurve ring :
       {view.path(style.palette->background, width + 2 * style.scale), view.path(color, width)}) {
    view.add_outline(ring, cell);
    shapes.emplace_back(std::move(ring));
  }
}

void add_hidden_candidates(const Playhead& playhead, const Viewport& view, const Style& style,
                           std::vector<Shape>& shapes) {
  constexpr std::size_t most_candidates = 2000;
  const Maze& maze = playhead.maze();
  if (!maze.has_mechanics()) return;
  // Of a cell that waits more than once, the first entry.
  std::map<Cell, FrontierEntry> hidden;
  for (FrontierEntry& entry : playhead.frontier(0, most_candidates)) {
    // The fire hides a cell's colour, and a key or a door its number.
    const bool is_covered =
        maze.features.has(FeatureKind::Fire) || maze.features.items().contains(entry.cell);
    if (entry.layer != playhead.layer() || is_covered) hidden.try_emplace(entry.cell, std::move(entry));
  }
  const Color color = style.palette->queued;
  for (const auto& [cell, entry] : hidden) add_cell_ring(cell, color, view, style, shapes);
  if (view.room() < 20 * style.scale) return;
  const double size = std::max(view.room() * 0.24, 9 * style.scale);
  for (const auto& [cell, entry] : hidden) {
    std::string text = entry.brief_figures.empty() ? entry.figures : entry.brief_figures;
    if (entry.layer != playhead.layer() && entry.layer != 0) text += " " + Layers(maze).tag(entry.layer);
    const Point half{text_width(text, size) * 0.45 + size * 0.3, size * 0.62};
    // Clear of the ring that an answer draws over the cell's edge.
    const Point centre = view.centre(cell) + Point{0, (view.room() - ring_width(view, style)) / 2 - half.y};
    shapes.emplace_back(Box{{centre - half, centre + half}, color, size * 0.3});
    shapes.emplace_back(Caption{centre, text, size, ink_on(color), Align::Centre, true});
  }
}

Cell cursor_moved(const Maze& maze, Cell cursor, Point way) {
  const Geometry geometry(maze);
  // A little off the centre, so that the way does not run along the side between two cells.
  const Point from = geometry.centre(cursor) + Point{0.01, 0.01};
  for (Point at = from; Rect{{}, geometry.extent()}.contains(at); at = at + way * 0.2) {
    if (const Cell cell = geometry.cell_at(at); cell != cursor && maze.is_inside(cell)) return cell;
  }
  return cursor;
}

}  // namespace mazescope
