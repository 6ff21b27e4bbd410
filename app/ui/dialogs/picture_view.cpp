#include "app/ui/dialogs/picture_view.hpp"

#include "app/ui/scene_view.hpp"
#include "core/picture/lines.hpp"
#include "core/picture/route_on_picture.hpp"

namespace mazescope {
namespace {

/// Where the end lies on the floor.
std::optional<Point> snapped_end(const Import& import, bool is_goal) {
  const std::vector<Cell>& markers = is_goal ? import.maze.goals : import.maze.starts;
  return markers.empty() ? std::nullopt : std::optional(import.scan->place_of(markers[0]));
}

}  // namespace

std::optional<Point> end_in_picture(const Draft& draft, bool is_goal) {
  const std::optional<Point>& given = is_goal ? draft.options.goal_at : draft.options.start_at;
  return given ? given : snapped_end(draft.import, is_goal);
}

void move_end_in_picture(Draft& draft, bool is_goal, Point pixel) {
  ReadOptions& options = draft.options;
  const Rect picture = Rect{{}, draft.import.scan->size()}.grown(-0.5);
  std::optional<Point> other = end_in_picture(draft, !is_goal);
  if (other) other = picture.clamped(*other);
  (is_goal ? options.start_at : options.goal_at) = other;
  (is_goal ? options.goal_at : options.start_at) = picture.clamped(pixel);
  options.start.reset();
  options.goals.clear();
}

void PictureView::follow_pointer(Shell& shell, Draft& draft, const Rect& area) {
  for (const Event& event : shell.events) {
    using enum Event::Kind;
    if (event.kind != Move && event.kind != Press && event.kind != Release) continue;
    pointer_ = event.pointer;
    const Point pixel = to_pixel(pointer_);
    if (event.kind == Press && event.button == Button::Left && area.contains(pointer_) &&
        ImGui::IsWindowHovered()) {
      pressed_at_ = pixel;
      // An end that is missing comes first, unless the other is taken hold of.
      const auto distance_to_end = [&](bool is_goal) {
        const std::optional<Point> end = end_in_picture(draft, is_goal);
        if (!end) return shell.ui.px(12) / zoom_;
        return length(snapped_end(draft.import, is_goal).value_or(*end) - pixel);
      };
      drags_goal_ = distance_to_end(true) < distance_to_end(false);
    }
    if (event.kind != Release || !pressed_at_) continue;
    const Rect dragged = Rect::of(*std::exchange(pressed_at_, std::nullopt), pixel);
    if (!is_cropping) {
      move_end_in_picture(draft, drags_goal_, pixel);
    } else if (std::min(dragged.width(), dragged.height()) > std::max(shell.ui.px(8) / zoom_, 2.0)) {
      draft.options.crop = dragged;
      for (std::optional<Point>* end : {&draft.options.start_at, &draft.options.goal_at}) {
        if (*end && !dragged.contains(**end)) end->reset();
      }
      is_cropping = false;
    }
  }
  if (area.contains(pointer_) && ImGui::IsWindowHovered())
    shell.pointer = is_cropping ? Pointer::Cross : Pointer::Hand;
}

void PictureView::draw_crop(Widgets& ui, const Rect& crop) const {
  const Rect all{to_screen(shown_.min), to_screen(shown_.max)};
  const Rect kept{to_screen(crop.min), to_screen(crop.max)};
  for (const Rect& shaded : {Rect{all.min, {all.max.x, kept.min.y}}, Rect{{all.min.x, kept.max.y}, all.max},
                             Rect{{all.min.x, kept.min.y}, {kept.min.x, kept.max.y}},
                             Rect{{kept.max.x, kept.min.y}, {all.max.x, kept.max.y}}})
    Widgets::draw_box(shaded, faded(rgb(0), 0.55));
  draw_shapes(ui, std::array<Shape, 1>{Box{kept, ui.theme->accent, 0, ui.px(2)}});
}

void PictureView::draw_ends(Widgets& ui, const Draft& draft) const {
  constexpr Color white = rgb(0xffffff);
  std::vector<Shape> shapes;
  for (const bool is_goal : {true, false}) {
    const bool is_dragged = pressed_at_ && !is_cropping && drags_goal_ == is_goal;
    const std::optional<Point> put = is_dragged ? to_pixel(pointer_) : end_in_picture(draft, is_goal);
    if (!put) continue;
    const Point centre = to_screen(is_dragged ? *put : snapped_end(draft.import, is_goal).value_or(*put));
    const Color color = is_goal ? light_palette.goal : light_palette.start;
    if (length(to_screen(*put) - centre) > ui.px(11)) {
      add_dotted(Stroke{{to_screen(*put), centre}, color, ui.px(2)},
                 {to_screen(shown_.min), to_screen(shown_.max)}, shapes);
      shapes.emplace_back(Disc{to_screen(*put), ui.px(4), color, ui.px(2)});
    }
    shapes.emplace_back(Disc{centre, ui.px(11), white});
    shapes.emplace_back(Disc{centre, ui.px(9), color});
    shapes.emplace_back(Caption{centre, is_goal ? "G" : "S", ui.px(11), ink_on(color), Align::Centre, true});
  }
  draw_shapes(ui, shapes);
}

void PictureView::draw(Shell& shell, Draft& draft, const Rect& area) {
  Widgets& ui = shell.ui;
  const std::shared_ptr<const Scan> scan = draft.import.scan;
  const Rect picture{{}, scan->size()};
  const std::optional<Rect>& crop = draft.options.crop;
  shown_ = crop && !is_cropping ? Rect{picture.clamped(crop->min), picture.clamped(crop->max)} : picture;
  const Rect room = area.grown(-ui.px(12));
  zoom_ = std::min(room.width() / shown_.width(), room.height() / shown_.height());
  origin_ = room.centre() - shown_.centre() * zoom_;
  const Rect plot{to_screen(shown_.min), to_screen(shown_.max)};
  ui.controls["picture"] = plot;
  ui.draw_well(area);
  draw_image(shell, {scan, &scan->image}, {to_screen(picture.min), to_screen(picture.max)}, plot,
             scanned_picture_slot);

  if (draft.answer) {
    std::vector<std::vector<Point>> drawn;
    for (const std::vector<Point>& line : scan->lines_along(draft.import.maze, draft.answer->path)) {
      std::vector<Point>& part = drawn.emplace_back();
      // Of a long route, points that share a pixel of the screen are drawn once.
      for (const Point pixel : line) {
        if (part.empty() || length(to_screen(pixel) - part.back()) >= 1) part.push_back(to_screen(pixel));
      }
    }
    draw_shapes(ui, route_shapes(drawn, std::clamp(scan->corridor_width * zoom_, ui.px(4), ui.px(14))));
  }
  if (is_cropping && (pressed_at_ || crop))
    draw_crop(ui, pressed_at_ ? Rect::of(*pressed_at_, to_pixel(pointer_)) : *crop);
  draw_ends(ui, draft);
  follow_pointer(shell, draft, area);
}

}  // namespace mazescope
