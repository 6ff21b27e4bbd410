// The numbers, arrows and branches of the overlays that have one for every cell.
#include "core/picture/detail/marking.hpp"
#include "core/picture/detail/scene_layers.hpp"

namespace mazescope {
namespace {

/// Whether the search has its own number on the cell.
bool is_labelled(const Marking& m, Cell cell) {
  return m.playhead != nullptr && m.playhead->figures({cell, m.playhead->layer()});
}

void add_flaws(const Marking& m, Cell cell, std::uint8_t flaws) {
  const Rect rect = m.rect(cell);
  const double side = m.cell * 0.32;
  for (const HeuristicMap::Flaw flaw : {HeuristicMap::Overestimates, HeuristicMap::Inconsistent}) {
    if ((flaws & flaw) == 0) continue;
    const bool is_above = flaw == HeuristicMap::Overestimates;
    const Point corner{rect.max.x, is_above ? rect.min.y : rect.max.y};
    const Point inwards{-side, is_above ? side : -side};
    // Other cells have no corner there.
    m.view.geometry.is_rectilinear()
        ? m.add(Triangle{corner, corner + Point{inwards.x, 0}, corner + Point{0, inwards.y},
                         color_of(flaw, m.palette)})
        : m.add(Disc{corner + inwards * 0.45, side * 0.36, color_of(flaw, m.palette)});
  }
}

void add_estimates(const Marking& m, const HeuristicMap& heuristic, Badges& badges) {
  if (m.view.cell_size < least_marked_cell) return;
  const double size = m.number_size(static_cast<double>(heuristic.widest_text()));
  m.visible.for_each([&](Cell cell) {
    if (!m.maze.grid.is_open(cell)) return;
    add_flaws(m, cell, heuristic.flaws_at(cell));
    if (size == 0 || is_labelled(m, cell) || m.maze.features.items().contains(cell)) return;
    if (m.has_marker(cell) && !badges.has_small_markers) {
      badges.texts[cell] = heuristic.text_at(cell);
    } else {
      m.add(Caption{m.view.centre(cell), heuristic.text_at(cell), size,
                    faded(ink_on(m.color_at(cell)), m.playhead != nullptr ? 0.6 : 1)});
    }
  });
}

/// Where the cell has a number, only the arrow's head, at its side.
void add_flow(const Marking& m, const GoalDistances& flow) {
  if (!m.has_room(7)) return;
  const LayerId layer = layer_of_field(m.contents, m.playhead != nullptr);
  const double width = std::max(m.cell * 0.05, m.style.scale);
  m.visible.for_each([&](Cell cell) {
    std::optional<Cell> next = flow.next_cell(cell, layer);
    if (next) next = m.maze.links.first_step(cell, *next);
    if (!next) return;
    const bool is_short = m.contents.overlay->has(Overlay::Heuristic) || is_labelled(m, cell) ||
                          m.has_marker(cell) || m.maze.features.items().contains(cell);
    const Point centre = m.view.centre(cell);
    const Point way = normalised(m.view.centre(*next) - centre) * m.cell;
    const Point tip = centre + way * (is_short ? 0.48 : 0.29);
    const Point back = way * (is_short ? -0.13 : -0.24);
    const Point aside = Point{-back.y, back.x} * 0.6;
    const Color ink = ink_on(m.color_at(cell));
    if (!is_short) m.add(Stroke{{centre - way * 0.26, tip + back}, ink, width});
    m.add(Triangle{tip, tip + back + aside, tip + back - aside, ink});
  });
}

void add_tree(const Marking& m) {
  constexpr std::size_t most_cells = 100'000;
  if (m.playhead == nullptr || (m.visible.size() > most_cells && !m.style.as_vectors)) return;
  Polycurve branches = m.view.path(
      m.palette.ink, std::clamp(m.cell * 0.045, std::min(m.style.scale, m.cell / 4), 2.5 * m.style.scale));
  std::vector<Point> nodes;
  for (const CellRange& range : m.visible.ranges()) {
    for (const CellLabel& label : m.playhead->labels(range)) {
      nodes.push_back(m.view.centre(label.cell));
      if (!label.parent) continue;
      if (m.maze.links.between(*label.parent, label.cell) != nullptr) {
        add_line_through(std::array{*label.parent, label.cell}, m.maze.links, {}, m.view, branches.color,
                         branches.width, m.marks);
        continue;
      }
      const Cell corner = m.playhead->jumps() && !m.maze.has_mechanics() && !m.contents.leaps_at_any_angle()
                              ? bend(*label.parent, label.cell)
                              : *label.parent;
      if (corner != *label.parent) m.view.extend(branches, m.view.geometry.way(*label.parent, corner));
      m.view.extend(branches, m.view.geometry.way(corner, label.cell));
    }
  }
  const double radius = branches.width * 1.7;
  m.add(std::move(branches));
  if (!m.has_room(12)) return;
  for (const Point node : nodes) m.add(Disc{node, radius, m.palette.ink});
}

}  // namespace

void paint_overlay_marks(const Marking& m, Badges& badges) {
  const Overlay& overlay = *m.contents.overlay;
  if (overlay.has(Overlay::Tree)) add_tree(m);
  if (const HeuristicMap* heuristic = overlay.heuristic(m.contents.pane))
    add_estimates(m, *heuristic, badges);
  if (const GoalDistances* flow = overlay.flow()) add_flow(m, *flow);
}

}  // namespace mazescope
