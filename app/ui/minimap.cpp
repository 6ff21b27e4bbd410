#include "app/ui/minimap.hpp"

#include "app/ui/scene_view.hpp"

namespace mazescope {

std::optional<Viewport> Minimap::place(const Widgets& ui, const Viewport& view) {
  const Rect room = view.plot.grown(2);
  if (room.contains(view.origin) && room.contains(view.bounds().max)) return std::nullopt;
  const double side = std::min({ui.px(170), view.plot.width() * 0.3, view.plot.height() * 0.36});
  const Point extent = view.geometry.extent();
  const double fitting = std::max(side, 1.0) / std::max(extent.x, extent.y);
  const double cell = fitting >= 3 ? std::floor(fitting) : fitting;
  const Point corner = view.plot.max - extent * cell - Point{ui.px(12), ui.px(12)};
  return Viewport::whole(view.geometry, cell, {std::round(corner.x), std::round(corner.y)});
}

void Minimap::draw(Shell& shell, SceneContents contents, Style style, const Viewport& map,
                   const Viewport& view) {
  Widgets& ui = shell.ui;
  style.distances = style.parents = style.rulers = false;
  style.scale *= 0.6;
  contents.breakpoints = nullptr;
  Widgets::draw_box(map.plot.grown(ui.px(7)), ui.theme->border, ui.px(7));
  Widgets::draw_box(map.plot.grown(ui.px(6)), ui.theme->panel, ui.px(6));
  draw_scene(shell, painter_.paint(contents, map, style), minimap_slot);

  const auto on_map = [&](Point point) { return map.plot.clamped(map.to_pixels(view.to_place(point))); };
  const Rect seen = Rect{on_map(view.plot.min), on_map(view.plot.max)}.grown(ui.px(2));
  const std::array<Shape, 2> frame{Box{seen, rgb(0xffffff), ui.px(2), ui.px(4)},
                                   Box{seen, ui.theme->accent, ui.px(2), ui.px(2)}};
  draw_shapes(ui, frame);
  ui.controls["minimap"] = map.plot;
}

}  // namespace mazescope
