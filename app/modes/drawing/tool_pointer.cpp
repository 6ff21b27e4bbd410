// What the tools do with the pointer, and what they show under it.
#include "app/modes/drawing/drawing_panels.hpp"
#include "core/picture/feature_icons.hpp"
#include "core/picture/lines.hpp"

namespace mazescope {
namespace {

/// Zoomed out, a marker is drawn larger than its cell, and all of it can be grabbed.
Cell grabbed_cell(const Maze& maze, const Canvas& canvas, std::size_t pane, Point pointer) {
  const Viewport view = canvas.viewport(pane);
  const auto is_under_pointer = [&](Cell marker) {
    return std::hypot(view.centre(marker).x - pointer.x, view.centre(marker).y - pointer.y) <=
           5 * canvas.style().scale;
  };
  const std::vector<Cell> markers = markers_of(maze);
  const auto marker = std::ranges::find_if(markers, is_under_pointer);
  return marker != markers.end() ? *marker : view.cell_at(pointer);
}

/// The pointer's place in the geometry, or the centre of a marker that it is on.
Point grabbed_place(const Maze& maze, const Canvas& canvas, std::size_t pane, Point pointer) {
  const Viewport view = canvas.viewport(pane);
  const Cell cell = grabbed_cell(maze, canvas, pane, pointer);
  const bool is_on_marker =
      maze.has_marker(cell) && length(view.centre(cell) - pointer) <= 5 * canvas.style().scale;
  return is_on_marker ? view.geometry.centre(cell) : view.to_place(pointer);
}

void press(const Gesture& gesture, Tools& tools, const Maze& maze, const Canvas& canvas) {
  const bool erases = gesture.button == Button::Right;
  if (gesture.is_on_maze || !maze.contains(gesture.cell)) {
    // A stroke may begin beside the maze, but not on a cell that is hidden behind the rulers.
    tools.press(erases ? gesture.cell : grabbed_cell(maze, canvas, gesture.pane, gesture.pointer),
                {erases, gesture.shift},
                erases ? gesture.place : grabbed_place(maze, canvas, gesture.pane, gesture.pointer));
  }
}

void use_selection(const Gesture& gesture, Selection& selection) {
  if (gesture.button != Button::Left) return;
  switch (gesture.kind) {
    case Gesture::Kind::Press: return selection.press(gesture.cell);
    case Gesture::Kind::Drag: return selection.drag(gesture.cell);
    case Gesture::Kind::Release: return selection.release();
    case Gesture::Kind::Click: return;
  }
}

std::vector<Shape> selection_frame(const Widgets& ui, CellRange range, const Viewport& view) {
  const Rect rect = view.rect(range);
  std::vector<Shape> frame{Box{rect, faded(ui.theme->accent, 0.14)}, Box{rect, rgb(0xffffff), 0, ui.px(4)},
                           Box{rect, ui.theme->accent, 0, ui.px(2)}};
  for (const Point corner :
       {rect.min, rect.max, Point{rect.min.x, rect.max.y}, Point{rect.max.x, rect.min.y}}) {
    frame.emplace_back(Disc{corner, ui.px(5), rgb(0xffffff)});
    frame.emplace_back(Disc{corner, ui.px(3), ui.theme->accent});
  }
  return frame;
}

std::vector<Shape> mirror_axes(const Widgets& ui, const Maze& maze, Flip mirrors, const Viewport& view) {
  const Point centre = view.to_pixels(Mirror(maze, mirrors).centre());
  const Rect bounds = view.bounds();
  std::vector<Shape> axes;
  const auto add = [&](Point from, Point to) {
    add_dotted(Stroke{{from, to}, ui.theme->warning, ui.px(2)}, view.plot, axes);
  };
  if (mirrors.left_to_right) add({centre.x, bounds.min.y}, {centre.x, bounds.max.y});
  if (mirrors.top_to_bottom) add({bounds.min.x, centre.y}, {bounds.max.x, centre.y});
  return axes;
}

Shape brush_outline(const Viewport& view, Cell cell, int size, Color color, double width) {
  if (view.geometry.is_rectilinear()) {
    const Cell corner = cell - Cell{1, 1} * ((size - 1) / 2);
    const Rect rect = view.rect(CellRange{corner, corner + Cell{size, size}});
    return Box{rect, color, size < 4 ? 0 : rect.width() / 2, width};
  }
  if (size > 1) return Disc{view.centre(cell), size * view.cell_size / 2, color, width};
  Polycurve outline = view.path(color, width);
  view.add_outline(outline, cell);
  return outline;
}

}  // namespace

void use_tool(const Gesture& gesture, Drawing& drawing, const Maze& maze, const Canvas& canvas) {
  Tools& tools = drawing.tools;
  if (tools.tool == Tool::Select) return use_selection(gesture, drawing.selection);
  switch (gesture.kind) {
    case Gesture::Kind::Press: return press(gesture, tools, maze, canvas);
    case Gesture::Kind::Drag: return tools.drag(gesture.cell, gesture.place);
    case Gesture::Kind::Release: return tools.release();
    case Gesture::Kind::Click: return;
  }
}

std::vector<Shape> tool_marks(Shell& shell, const Drawing& drawing, const Maze& maze, const Canvas& canvas,
                              std::size_t pane, bool has_focus) {
  const Tools& tools = drawing.tools;
  const bool is_pointed_at = canvas.pointer.pane() == pane && has_focus;
  const std::optional<Cell> hovered = canvas.pointer.hovered_cell();
  if (tools.tool == Tool::Select) {
    const std::optional<CellRange> range = drawing.selection.range();
    if (is_pointed_at && hovered)
      shell.pointer = range && range->contains(*hovered) ? Pointer::Hand : Pointer::Cross;
    return range ? selection_frame(shell.ui, *range, canvas.viewport(pane)) : std::vector<Shape>();
  }
  const Viewport view = canvas.viewport(pane);
  std::vector<Shape> outline = mirror_axes(shell.ui, maze, tools.mirrors, view);
  if (const std::optional<Cell> end = tools.lone_end()) {
    const double side = std::max(view.cell_size, shell.ui.px(16));
    tools.link_kind
        ? add_link_icon(*tools.link_kind, view.centre(*end), side, shell.ui.theme->warning, outline)
        : add_feature_icon({FeatureKind::Portal}, view.centre(*end), side, {}, *canvas.style().palette,
                           outline);
  }
  if (!is_pointed_at) return outline;
  const Point pointer = point_of(ImGui::GetMousePos());
  const Cell grabbed = grabbed_cell(maze, canvas, pane, pointer);
  const bool grabs = (maze.has_marker(grabbed) || tools.grabs_feature_at(grabbed)) &&
                     tools.reaches_into(grabbed, grabbed_place(maze, canvas, pane, pointer));
  if (tools.tool == Tool::Pan || grabs) shell.pointer = Pointer::Hand;
  if (!hovered || tools.tool == Tool::Pan) return outline;
  if (shell.pointer == Pointer::Arrow) shell.pointer = Pointer::Cross;
  const int size = tools.uses_brush_size() && tools.tool != Tool::Rectangle ? tools.brush_size : 1;
  const Color color = faded(shell.ui.theme->text, 0.55);
  const std::optional<CellSide> side =
      grabs || tools.is_dragging() || size > 1 ? std::nullopt : tools.side_at(view.to_place(pointer));
  if (side) {
    const Color lit = tools.tool == Tool::Eraser ? canvas.style().palette->danger
                                                 : mix(shell.ui.theme->accent, shell.ui.theme->text, 0.35);
    outline.emplace_back(
        view.path(view.geometry.line_of(side->wall), lit, std::max(view.room() * 0.14, shell.ui.px(3))));
  } else if (!tools.draws_thin_walls()) {
    outline.push_back(brush_outline(view, *hovered, size, color, shell.ui.px(1.4)));
  }
  // A stroke that is thinner than a pixel would be lost among the walls of a dense maze.
  if (size * view.cell_size < 1) {
    Stroke trail{{}, color, shell.ui.px(1)};
    for (const Cell cell : tools.trail()) trail.points.push_back(view.centre(cell));
    outline.emplace_back(std::move(trail));
  }
  return outline;
}

}  // namespace mazescope
