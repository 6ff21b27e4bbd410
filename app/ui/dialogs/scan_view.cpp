#include "app/ui/dialogs/dialogs.hpp"

#include "app/platform/window/imgui_versions.hpp"
#include "app/ui/scene_view.hpp"
#include "core/maze/blocks.hpp"

namespace mazescope {
namespace {

constexpr Color wall_tint = rgb(0x2f6bff);
constexpr Color floor_tint = rgb(0xffd45e);

/// -1 or the number of cells, outside them.
int cell_along(const std::vector<int>& cuts, int pixel) {
  return static_cast<int>(std::ranges::upper_bound(cuts, pixel) - cuts.begin()) - 1;
}

/// A wall that was missed stays grey on yellow, and one that was made up is blue on white.
std::vector<Color> tinted(const Scan& scan, const Grid& grid) {
  std::vector<Color> colors;
  colors.reserve(scan.greys.size());
  CellRange{{}, {scan.height, scan.width}}.for_each([&](Cell at) {
    const Color grey = rgb(0x010101 * scan.greys[colors.size()]);
    const Cell cell{cell_along(scan.row_cuts, at.row * scan.reduction),
                    cell_along(scan.col_cuts, at.col * scan.reduction)};
    if (!grid.contains(cell)) return colors.push_back(mix(grey, rgb(0x808080), 0.6));
    colors.push_back(grid.is_open(cell) ? mix(grey, floor_tint, 0.22) : mix(grey, wall_tint, 0.7));
  });
  return colors;
}

}  // namespace

void ScanView::draw(Shell& shell, const Import& import, const Rect& area) {
  Widgets& ui = shell.ui;
  const Scan& scan = *import.scan;
  const Rect room{area.min, area.max - Point{0, ui.px(22)}};
  const double zoom = std::min(room.width() / scan.width, room.height() / scan.height);
  const bool counts_rooms = import.maze.grid.rows() + 1 < std::ssize(scan.row_cuts);
  if (std::exchange(shown_, import.scan) != import.scan)
    texture_ = shell.host.upload(preview_slot, scan.width, scan.height,
                                 tinted(scan, counts_rooms ? as_blocks(import.maze).grid : import.maze.grid),
                                 zoom < 1.5 ? Filter::Shrunk : Filter::Crisp);
  const Point half = Point{1.0 * scan.width, 1.0 * scan.height} * (zoom / 2);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  sample_crisply(list, zoom >= 1.5);
  add_image(list, texture_, vec(room.centre() - half), vec(room.centre() + half));
  sample_crisply(list, false);

  std::vector<Shape> markers;
  const auto add_marker = [&](Cell cell, const char* letter, Color color) {
    if (counts_rooms) cell = block_of_room(cell);
    const Point pixel{(scan.col_cuts[cell.col] + scan.col_cuts[cell.col + 1]) / 2.0,
                      (scan.row_cuts[cell.row] + scan.row_cuts[cell.row + 1]) / 2.0};
    const Point centre = room.centre() - half + pixel * (zoom / scan.reduction);
    markers.emplace_back(Disc{centre, ui.px(9), color});
    markers.emplace_back(Caption{centre, letter, ui.px(11), ink_on(color), Align::Centre, true});
  };
  for (const Cell goal : import.maze.goals) add_marker(goal, "G", ui.theme->palette->goal);
  add_marker(import.maze.first_start(), "S", ui.theme->palette->start);
  draw_shapes(ui, markers);
  ui.draw_note({area.centre().x, area.max.y - ui.px(6)}, "Blue was read as wall, and yellow as floor.",
               Align::Centre);
}

}  // namespace mazescope
