// The icons of the features in view, and the fire that has spread from them.
#include "core/picture/detail/marking.hpp"
#include "core/picture/feature_icons.hpp"

namespace mazescope {
namespace {

/// The letter or the number that tells it from others of its colour.
void add_feature_name(const Marking& m, Cell cell, Feature feature) {
  if (feature.kind == FeatureKind::Fire || !m.has_room(m.style.is_puzzle ? 0 : 22)) return;
  const double size = std::max(m.cell * 0.19, 10 * m.style.scale);
  const bool is_portal = feature.kind == FeatureKind::Portal;
  const std::string text = is_portal ? std::to_string(feature.value + 1) : std::string(1, feature.letter());
  const Point corner{m.rect(cell).min.x, m.rect(cell).max.y};
  const Point centre = corner + Point{0.62, -0.62} * size;
  // A Box, which a web page hides together with a text that is too small to read.
  m.add(Box{Rect{centre, centre}.grown(size * 0.6), rgb(0x14161c), size * 0.6});
  m.add(Caption{corner + Point{0.62, is_portal ? -0.62 : -0.7} * size, text, size,
                color_of(feature, m.palette), Align::Centre, true});
}

}  // namespace

void paint_surface(const Marking& m, const std::set<Cell>& numbered) {
  if (!m.has_room(10) || !m.maze.features.has_surface()) return;
  m.maze.features.for_each(m.visible.bounds(), [&](Cell cell, Feature feature) {
    if (!feature.is_surface()) return;
    const bool is_ice = feature.kind == FeatureKind::Ice;
    const Color ink = !is_ice               ? ink_on(m.color_at(cell))
                      : m.palette.is_dark() ? faded(rgb(0xffffff), 0.9)
                                            : faded(m.palette.dim, 0.6);
    // A number or a marker has the middle.
    const bool gives_way = numbered.contains(cell) || m.has_marker(cell);
    add_feature_icon(feature, m.view.centre(cell) + Point{-0.3, -0.3} * (gives_way ? m.cell : 0),
                     m.cell * (gives_way ? 0.52 : 1), ink, m.palette, m.marks);
  });
}

void paint_items(const Marking& m) {
  const FeatureState& now = m.feature_state();
  if (!now.fire_times.empty() && m.has_room(14)) {
    m.visible.for_each([&](Cell cell) {
      const std::uint32_t catches = now.fire_times[m.maze.grid.index(cell)];
      if (catches > 0 && catches <= now.turn && (m.contents.fog == nullptr || m.contents.fog->is_open(cell)))
        add_feature_icon({FeatureKind::Fire}, m.view.centre(cell) + Point{0.32, 0.3} * m.cell, m.cell * 0.42,
                         {}, m.palette, m.marks);
    });
  }
  const std::map<Cell, Feature>& items = m.maze.features.items();
  // Zoomed far out, they are in the mosaic's own colours.
  for (auto item = items.lower_bound(m.visible.bounds().first);
       m.has_room(5) && item != items.end() && item->first.row < m.visible.bounds().end.row; ++item) {
    const auto& [cell, feature] = *item;
    if (!m.visible.contains(cell)) continue;
    const bool is_spent =
        feature.kind != FeatureKind::Portal && now.keys_held.find(feature.letter()) != std::string::npos;
    if (m.has_room(12))
      add_feature_icon(feature, m.view.centre(cell), m.cell * (m.has_room(22) ? 0.88 : 1), {}, m.palette,
                       m.marks, is_spent);
    if (!m.has_room(12)) m.add(Disc{m.view.centre(cell), m.cell * 0.45, color_of(feature, m.palette)});
    add_feature_name(m, cell, feature);
  }
}

}  // namespace mazescope
