// The dialogs for a new maze, and for another size.
#include "app/editor/maze_edits.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "app/ui/scene_view.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

/// A few cells of the tiling, to fill the box.
Polycurve tiling_picture(Tiling tiling, const Rect& box, Color color, double width) {
  constexpr std::array<Cell, tilings.size()> sizes{{{3, 3}, {3, 3}, {3, 5}, {3, 16}}};
  const Maze maze = blank_maze(tiling, sizes[static_cast<std::size_t>(tiling)].row,
                               sizes[static_cast<std::size_t>(tiling)].col);
  const Geometry geometry(maze);
  const double cell =
      std::floor(std::min(box.width() / geometry.extent().x, box.height() / geometry.extent().y));
  const Point corner = box.centre() - geometry.extent() * (cell / 2);
  const Viewport view =
      Viewport::whole(geometry, cell, {std::floor(corner.x) + width / 2, std::floor(corner.y) + width / 2});
  Polycurve lines = view.path(color, width);
  maze.for_each_cell([&](Cell one) { view.add_outline(lines, one); });
  return lines;
}

/// Three by three buttons. The lit one stands for the maze, and arrows show where its size changes.
void anchor_field(Widgets& ui, Anchor& anchor) {
  ui.label("Keep at");
  const Point corner = point_of(ImGui::GetCursorScreenPos());
  const double pitch = ui.px(30);
  CellRange{{}, {3, 3}}.for_each([&](Cell place) {
    const std::string id = fmt::format("anchor.{}{}", place.row, place.col);
    ImGui::SetCursorScreenPos(vec(corner + Point{pitch * place.col, pitch * place.row}));
    ImGui::PushID(id.c_str());
    const Cell way = place - anchor;
    constexpr std::array<const char*, 4> arrows{"↑", "→", "↓", "←"};
    const auto* straight = std::ranges::find(straight_offsets, way);
    if (ui.button(straight != straight_offsets.end() ? arrows[straight - straight_offsets.begin()] : " ",
                  place == anchor ? Emphasis::Primary : Emphasis::Normal, true,
                  {pitch - ui.px(3), pitch - ui.px(3)}))
      anchor = place;
    ui.name_last(id);
    ui.tip("Where the maze is anchored. Rows and columns are added or removed on the other sides.");
    ImGui::PopID();
  });
}

}  // namespace

void tiling_buttons(Widgets& ui, Tiling& chosen, double height) {
  const double gap = ui.px(6);
  const Point size{
      std::floor((ImGui::GetContentRegionAvail().x - gap * (tilings.size() - 1)) / tilings.size()),
      ui.px(height)};
  for (const TilingInfo& tiling : tilings) {
    if (&tiling != tilings.data()) ImGui::SameLine(0, static_cast<float>(gap));
    ImGui::PushID(&tiling);
    if (ui.icon_button("", size, tiling.value == chosen ? Emphasis::Primary : Emphasis::Normal))
      chosen = tiling.value;
    ImGui::PopID();
    ui.name_last(fmt::format("tiling.{}", tiling.name));
    ui.tip(tiling.summary);
    const Rect button = last_item();
    const Color ink = tiling.value == chosen ? rgb(0xffffff) : ui.theme->text;
    const Rect picture = Rect{button.min, button.max - Point{0, ui.px(18)}}.grown(-ui.px(9));
    draw_shapes(ui, std::array<Shape, 1>{tiling_picture(tiling.value, picture, ink, ui.px(1))});
    ui.draw_text({button.centre().x, button.max.y - ui.px(14)}, tiling.label, ink, Face::Small,
                 Align::Centre);
  }
  ui.gap(2);
}

void size_fields(Widgets& ui, Tiling tiling, Cell& size, bool& wants_focus) {
  const auto field = [&](const char* id, int& value, int most) {
    value = std::min(value, most);
    ui.number(fmt::format("##{}", id).c_str(), value, 1, most);
    ui.name_last(fmt::format("size.{}", id));
    ui.tip("From 1 to " + grouped(most));
  };
  const bool has_rings = info(tiling).has_rings;
  ui.label(has_rings ? "Rings" : "Rows");
  Widgets::focus_next(wants_focus);
  field("rows", size.row, has_rings ? most_rings : longest_side);
  if (has_rings) return;
  ui.label("Columns");
  field("cols", size.col, longest_side);
}

void link_fields(Widgets& ui, LinkRecipe& links, const std::string& objection, double label_width) {
  if (!objection.empty()) links = {};
  const auto finish = [&](const char* id, std::string_view help) {
    ui.name_last(id);
    ui.tip(objection.empty() ? std::string(help) : not_available(objection));
  };
  ImGui::BeginDisabled(!objection.empty());
  ui.label("Tunnels", label_width);
  if (int percent = static_cast<int>(std::lround(100 * links.weave));
      ui.slider("weave", percent, 0, 100, fmt::format("{}%", percent), "100%"))
    links.weave = percent / 100.0;
  finish("links.weave", "The share of the places for a tunnel that get one");
  ui.label("Floors", label_width);
  ImGui::SetNextItemWidth(static_cast<float>(ui.px(72)));
  ui.number("##floors", links.floors, 1, Floors::most);
  finish("links.floors", "Each has the size above. Stairs join them.");
  ImGui::SameLine(0, static_cast<float>(ui.px(16)));
  ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ImGui::GetStyle().FramePadding.y -
                       static_cast<float>(ui.px(1)));
  ui.tick_box("Wrap around", links.wraps, "");
  finish("links.wrap", "Some rows and columns lead off one edge, and in at the other");
  ImGui::EndDisabled();
}

void show_new_maze(Shell& shell, Document& document) {
  Tiling tiling = document.maze().tiling;
  Cell size = document.maze().grid.size();
  if (info(tiling).has_rings) size.col = size.row;
  WallStyle style = document.maze().wall_style;
  show_dialog(shell, 440, [=, &shell, &document, is_walled = false, wants_focus = true]() mutable {
    Widgets& ui = shell.ui;
    dialog_title(ui, "New maze");
    const Tiling before = tiling;
    tiling_buttons(ui, tiling, 92);
    if (tiling != before) style = WallStyle::Thin;
    size_fields(ui, tiling, size, wants_focus);
    ui.label("Begin with");
    if (const auto chosen = ui.segments("new",
                                        {{"empty", "No walls", "To draw the walls with the brush"},
                                         {"walled", "Every wall", "To carve the passages with the eraser"}},
                                        is_walled ? 1 : 0)) {
      is_walled = chosen == 1U;
      if (is_walled) style = WallStyle::Thin;
    }
    ui.label("Draw with");
    if (const auto chosen = ui.segments("new",
                                        {{"thin", "Thin walls", "Walls between the cells"},
                                         {"blocks", "Blocks", "Walls that fill a cell"}},
                                        style == WallStyle::Thin ? 0 : 1))
      style = chosen == 0U ? WallStyle::Thin : WallStyle::Blocks;
    const auto create = [&] {
      Maze maze = blank_maze(tiling, size.row, size.col, is_walled);
      maze.wall_style = style;
      document.replace(std::move(maze), {.first_step = 0});
    };
    return dialog_buttons(shell, {{"Cancel", {}, Key::Escape}, {"Create", create, Key::Enter}});
  });
}

void show_resize(Shell& shell, Document& document) {
  Cell size = document.maze().grid.size();
  show_dialog(shell, 320, [=, &shell, &document, anchor = Anchor(), wants_focus = true]() mutable {
    const Tiling tiling = document.maze().tiling;
    dialog_title(shell.ui, "Resize the maze");
    size_fields(shell.ui, tiling, size, wants_focus);
    if (tiling == Tiling::Square) {
      anchor_field(shell.ui, anchor);
    } else {
      shell.ui.note(info(tiling).has_rings
                        ? "Rings are added or removed at the rim."
                        : "Rows are added or removed at the bottom, and columns at the right.");
    }
    const auto apply = [&] { document.edit([&](Maze& maze) { resize(maze, size.row, size.col, anchor); }); };
    return dialog_buttons(shell, {{"Cancel", {}, Key::Escape}, {"Resize", apply, Key::Enter}});
  });
}

}  // namespace mazescope
