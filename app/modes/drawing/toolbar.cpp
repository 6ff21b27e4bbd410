// The column of tools, and the strip of their settings above the canvas.
#include "app/modes/drawing/drawing_panels.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

std::string hint_for_features(const Tools& tools) {
  if (const std::string objection = tools.objection_to_its_choice(); !objection.empty())
    return capitalised(objection) + ".";
  if (tools.link_kind && !tools.fault_of_link().empty() && tools.lone_end())
    return "This link " + tools.fault_of_link() + ".";
  if (tools.joins_two_cells())
    return tools.lone_end() ? "Now click the other end." : "Click one end, then the other.";
  return "The right button erases.";
}

std::string hint_for(const Tools& tools, const Maze& maze) {
  switch (tools.tool) {
    case Tool::Brush:
      return tools.draws_thin_walls() ? "Drag along the lines to draw walls. The right button erases."
                                      : "Drag to draw walls. The right button erases.";
    case Tool::Eraser:
      return maze.walls.empty() ? "Drag to clear walls, tiles and costs."
                                : "Drag through the cells to carve a passage.";
    case Tool::Line:
      return info(maze.tiling).has_rings ? "Drag along a ring or a radius. The right button erases."
                                         : "Drag a straight wall. The right button erases.";
    case Tool::Rectangle:
      return fmt::format("Drag a {}; Shift fills it. The right button erases.",
                         info(maze.tiling).has_rings ? "sector" : "frame");
    case Tool::Fill:
      return tools.fills_with_features ? hint_for_features(tools)
                                       : "Click an open area to fill it with walls, or a wall to clear it.";
    case Tool::Select: return "Drag a rectangle to move, copy, mirror or rotate.";
    case Tool::Features: return hint_for_features(tools);
    case Tool::Start:
      return "Click to place the start. Shift adds another, and the right button removes one.";
    case Tool::Goal: return "Click to place the goal. Shift adds another, and the right button removes one.";
    case Tool::Breakpoint:
      return "Click a cell, and the search pauses there. Space plays, and N jumps to the next pause.";
    case Tool::Pan: break;
  }
  return "Drag to pan. In Search, click a cell to pin its history to the side panel. Esc unpins it.";
}

void setting(Widgets& ui, const char* label, int& value, int most, std::string_view tooltip,
             std::string_view shortcut) {
  ui.label(label, 34);
  ImGui::SetNextItemWidth(static_cast<float>(ui.px(100)));
  ui.slider(label, value, 1, most, std::to_string(value), "00", most > heaviest);
  ui.tip(tooltip, shortcut);
  ImGui::SameLine(0, static_cast<float>(ui.px(12)));
}

void wall_switch(Widgets& ui, Tools& tools) {
  const std::string objection = tools.objection_to_thin_walls();
  if (const auto chosen = ui.segments(
          "walls",
          {{"thin", "Thin walls", objection.empty() ? "Walls between the cells" : not_available(objection),
            objection.empty()},
           {"blocks", "Blocks", "Walls that fill a cell"}},
          tools.draws_thin_walls() ? 0 : 1))
    tools.build_with(chosen == 0U ? WallStyle::Thin : WallStyle::Blocks);
  ImGui::SameLine(0, static_cast<float>(ui.px(14)));
}

void fill_switch(Widgets& ui, Tools& tools) {
  const auto segment = [&](std::string_view name, std::string_view label, FeatureKind kind) {
    const std::string objection = tools.objection_to(kind);
    return Widgets::Segment{name, label, not_available(objection), objection.empty()};
  };
  const std::size_t lit = !tools.fills_with_features ? 0 : tools.feature_kind == FeatureKind::Ice ? 1 : 2;
  const auto chosen = ui.segments("fill",
                                  {{"walls", "Walls"},
                                   segment("ice", "Ice", FeatureKind::Ice),
                                   segment("cost", "Cost", FeatureKind::None)},
                                  lit);
  if (chosen == 0U) tools.fills_with_features = false;
  if (chosen > 0U) tools.choose(chosen == 1U ? FeatureKind::Ice : FeatureKind::None);
  ImGui::SameLine(0, static_cast<float>(ui.px(14)));
}

void selection_buttons(const Widgets& ui, const Commands& commands) {
  for (const auto& [id, text] : {std::pair("selection.mirror", "Mirror"),
                                 {"selection.flip", "Flip"},
                                 {"selection.rotate", "Rotate"},
                                 {"selection.crop", "Crop"},
                                 {"selection.delete", "Delete"}}) {
    commands.button(id, text);
    ImGui::SameLine(0, static_cast<float>(ui.px(5)));
  }
  ImGui::SameLine(0, static_cast<float>(ui.px(12)));
}

void draw_toolbar(const Widgets& ui, const Commands& commands, const Rect& area) {
  region("toolbar", area, {ui.px(7), ui.px(7)}, [&] {
    constexpr double buttons = 16.2;  // With the gaps.
    const double pitch = std::floor(std::min(ui.px(43), (area.height() - ui.px(10)) / buttons));
    const Point size{area.width() - 2 * ui.px(7), std::max(pitch - ui.px(5), 4.0)};
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, vec({0, ui.px(5)}));
    for (const Command* tool : commands.in_force()) {
      if (tool->id.starts_with("tool.") && tool->icon != nullptr)
        commands.icon_button(tool->id, size, Emphasis::Flat);
    }
    ui.gap(6);
    commands.icon_button("mirror.left-to-right", size, Emphasis::Flat);
    commands.icon_button("mirror.top-to-bottom", size, Emphasis::Flat);
    ui.gap(6);
    commands.icon_button("edit.undo", size, Emphasis::Flat);
    commands.icon_button("edit.redo", size, Emphasis::Flat);
    ImGui::PopStyleVar();
  });
}

void draw_tool_strip(Widgets& ui, const Commands& commands, const Rect& area, Drawing& drawing,
                     const Maze& maze, const std::string& hint, Stepper* robot) {
  Tools& tools = drawing.tools;
  const bool has_robot = robot != nullptr;
  if (const std::optional<CellRange> range = drawing.selection.range()) {
    return draw_strip(ui, area, maze,
                      fmt::format("{} × {} at {}", range->rows(), range->cols(), maze.name_of(range->first)),
                      false, [&] { selection_buttons(ui, commands); });
  }
  const std::string usual = has_robot && tools.tool == Tool::Brush
                                ? "Draw a wall ahead of the robot, and it will find it."
                                : hint_for(tools, maze);
  draw_strip(ui, area, maze, hint.empty() ? usual : hint, !hint.empty(), [&] {
    if (has_robot) draw_truth_switch(ui, *robot);
    const bool lays_features = tools.tool == Tool::Features;
    if (tools.offers_thin_walls()) wall_switch(ui, tools);
    const bool fills = tools.tool == Tool::Fill;
    if (fills) fill_switch(ui, tools);
    if (lays_features) draw_feature_options(ui, tools, area.width());
    const double width_for_size = lays_features ? 750 : has_robot ? 1100 : hint.empty() ? 0 : 960;
    if (tools.uses_brush_size() && area.width() > ui.px(width_for_size))
      setting(ui, "Size", tools.brush_size, Tools::largest_brush, "The brush's width, in cells", "[  ]");
    if ((lays_features || (fills && tools.fills_with_features)) && !tools.link_kind &&
        tools.feature_kind == FeatureKind::None)
      setting(ui, "Cost", tools.brush_weight, heaviest, "The cost of entering a cell", "");
  });
}

}  // namespace

void draw_tools(const Stage& stage, Rect& area, Drawing& drawing, const Maze& maze, std::string_view news,
                Stepper* robot) {
  Widgets& ui = stage.shell.ui;
  const Rect column{area.min, {area.min.x + ui.px(52), area.max.y}};
  area.min.x = column.max.x;
  // Taking a tool clears the text that `news` may be a view of.
  const std::string hint(news);
  draw_toolbar(ui, stage.commands, column);
  draw_tool_strip(ui, stage.commands, take_strip(ui, area), drawing, maze, hint, robot);
}

}  // namespace mazescope
