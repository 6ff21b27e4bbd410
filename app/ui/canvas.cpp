#include "app/ui/canvas.hpp"

#include "app/ui/scene_view.hpp"
#include "core/picture/legend.hpp"

namespace mazescope {
namespace {

struct PaneLayout {
  std::vector<Rect> panes;
  std::optional<Rect> table;
};

PaneLayout with_columns(std::size_t across, Rect area, std::size_t count, double table_height) {
  const std::size_t down = (count + across - 1) / across;
  PaneLayout layout;
  if (table_height > 0 && across * down == count) {
    layout.table = {{area.min.x, area.max.y - table_height}, area.max};
    area.max.y -= table_height;
  }
  const Point size{std::floor(area.width() / static_cast<double>(across)),
                   std::floor(area.height() / static_cast<double>(down))};
  const auto place = [&](std::size_t i) {
    const std::size_t row = i / across;
    const Point corner =
        area.min + Point{size.x * static_cast<double>(i % across), size.y * static_cast<double>(row)};
    return Rect{corner, corner + size};
  };
  for (std::size_t i = 0; i < count; ++i) layout.panes.push_back(place(i));
  if (table_height > 0 && !layout.table) layout.table = place(count);
  return layout;
}

/// `trim` is what a pane needs beside its maze.
double cell_size_in(const PaneLayout& layout, const Geometry& geometry, Point trim) {
  const Rect& pane = layout.panes[0];
  // Any narrower, and its header would not fit.
  if (pane.width() < 3.4 * trim.y) return 0;
  return std::min((pane.width() - trim.x) / geometry.extent().x,
                  (pane.height() - trim.y) / geometry.extent().y);
}

/// In a row, in a column or two by two: whichever shows the maze largest. A table of that height goes under
/// the panes, or in the place that three leave empty.
PaneLayout lay_out_panes(const Rect& area, std::size_t count, const Geometry& geometry, Point trim,
                         double table_height) {
  PaneLayout best = with_columns(1, area, count, table_height);
  for (std::size_t across = 2; across <= count; ++across) {
    PaneLayout layout = with_columns(across, area, count, table_height);
    if (cell_size_in(layout, geometry, trim) > cell_size_in(best, geometry, trim)) best = std::move(layout);
  }
  return best;
}

}  // namespace

void Canvas::lay_out(const Rect& area, const Plan& plan) {
  const Widgets& ui = shell_.ui;
  const Point before = Point{ui.px(12), ui.px(4)} + ruler_margin(maze(), style_);
  const Point after{ui.px(16), ui.px(8)};
  const Point header{0, plan.panes > 1 ? ui.px(36) : 0};
  const Point trim = before + after + header;
  PaneLayout layout = plan.is_presented && plan.panes == 2
                          ? with_columns(2, area, 2, 0)
                          : lay_out_panes(area, plan.panes, geometry(), trim, plan.table_height);
  // Thin walls need a few pixels a cell, and the table gives way to them.
  if (const double cell = cell_size_in(layout, geometry(), trim);
      layout.table && !maze().is_of_blocks() && cell < least_cell_with_solid_walls) {
    PaneLayout roomier = lay_out_panes(area, plan.panes, geometry(), trim, 0);
    if (cell_size_in(roomier, geometry(), trim) > std::max(1.1 * cell, least_cell_with_faint_walls))
      layout = std::move(roomier);
  }
  table_ = layout.table;
  areas_.clear();
  for (const Rect& pane : layout.panes) {
    const Rect body{pane.min + header, pane.max};
    const Point corner = body.min + before;
    const Point end{std::max(pane.max.x - after.x, corner.x + 1),
                    std::max(pane.max.y - after.y, corner.y + 1)};
    areas_.push_back({{pane.min, {pane.max.x, body.min.y}}, body, {corner, end}});
  }
  areas_[plan.focus].minimap = Minimap::place(ui, viewport(plan.focus));
  painters_.resize(plan.panes);
}

void Canvas::go_to(Cell cell, Stepper& stepper) {
  stepper.pinned_cell = cell;
  reveal(geometry().centre(cell), shell_.ui.px(14));
}

void Canvas::follow(const Stepper& stepper) {
  const Playhead* playhead = stepper.playhead();
  if (playhead == nullptr) return;
  // An edit moves the last step, and the camera must not leave the brush for that.
  const Step step = stepper.playback.position().step;
  if (std::exchange(followed_, step) == step || !settings_.follows || pointer.is_dragging()) return;
  const Cell cell = playhead->current().value_or(playhead->maze().first_start());
  camera_.pursue(geometry().centre(cell));
}

void Canvas::update(double seconds) {
  if (pointer.is_dragging()) return camera_.stop();
  camera_.advance(geometry(), areas_[0].plot,
                  settings_.motion ? seconds : std::numeric_limits<double>::infinity());
}

std::vector<Gesture> Canvas::begin(const Rect& area, const Plan& plan) {
  Widgets& ui = shell_.ui;
  if (const std::pair now(own_maze ? 0 : document_.version().origin + 1, geometry());
      std::exchange(framed_, now) != now)
    camera_.fit();
  style_ = {.palette = &in_theme(*settings_.palette, settings_.dark),
            .scale = ui.scale,
            .search = plan.shows_steps && !shows_maze_only,
            .distances = settings_.distances,
            .route = !shows_maze_only,
            .rulers = settings_.rulers && !shows_maze_only,
            .truth = plan.shows_truth,
            .parents = settings_.parents,
            .small_markers = plan.is_presented};
  Widgets::draw_box(area, style_.palette->background);

  const double margin = ui.px(16);
  const auto legend_at = [&](Point corner) {
    return make_legend(legend_entries(maze(), plan.legend, plan.overlay, style_), style_, corner,
                       area.width() - 2 * margin,
                       [&](const Caption& words) { return caption_width(ui, words.text, words.size); });
  };
  const double legend_top = area.max.y - legend_at({}).height - ui.px(10);
  draw_shapes(ui, legend_at({area.min.x + margin, legend_top + ui.px(2)}).shapes);
  // A stroke can add or remove the footer, or a line of the legend. The maze must not move under the pointer.
  const double panes_end = pointer.is_dragging() ? footer_.min.y : legend_top - plan.footer_height;
  footer_ = {{area.min.x + margin, panes_end}, {area.max.x - margin, legend_top}};
  lay_out({area.min, {area.max.x, footer_.min.y}}, plan);
  return pointer.handle(shell_, camera_, maze(), areas_, plan.left_button_pans);
}

bool Canvas::begin_watching(const Rect& area, const Plan& plan, Stepper& stepper) {
  bool is_clicked = false;
  for (const Gesture& gesture : begin(area, plan)) {
    if (gesture.kind != Gesture::Kind::Click) continue;
    if (gesture.button == Button::Left) stepper.toggle_pin(pointer.hovered_cell());
    if (gesture.button == Button::Right && gesture.is_on_maze) stepper.toggle_breakpoint(gesture.cell);
    is_clicked = gesture.is_on_maze;
  }
  stepper.hovered_cell = pointer.hovered_cell();
  follow(stepper);
  return is_clicked;
}

SceneContents Canvas::contents_of(const Stepper& stepper, std::size_t pane) const {
  const Playhead* playhead = stepper.last_playhead(pane);
  const double share = share_of_scale(stepper.descriptions(), pane);
  if (!stepper.is_ready()) {
    const bool fits = playhead != nullptr && Geometry(playhead->maze()) == geometry();
    return {.maze = maze(),
            .playhead = fits ? playhead : nullptr,
            .is_outdated = true,
            .breakpoints = &stepper.breakpoints,
            .share_of_scale = share};
  }
  SceneContents contents = contents_at(*playhead, stepper.descriptions()[pane], stepper.length(),
                                       stepper.playback.motion(stepper.length()));
  contents.breakpoints = &stepper.breakpoints;
  contents.pinned = stepper.pinned_cell;
  contents.share_of_scale = share;
  return contents;
}

void Canvas::draw(std::size_t pane, const SceneContents& contents, std::span<const Shape> more) {
  const Viewport view = camera_.viewport(Geometry(contents.maze), areas_[pane].plot);
  Scene& scene = painters_[pane].paint(contents, view, style_);
  scene.marks.insert(scene.marks.end(), more.begin(), more.end());
  draw_scene(shell_, scene, first_pane_slot + pane);
  if (const std::optional<Viewport>& map = areas_[pane].minimap)
    minimap_.draw(shell_, contents, style_, *map, view);
  shell_.ui.controls[fmt::format("maze.{}", pane)] = view.bounds();
}

}  // namespace mazescope
