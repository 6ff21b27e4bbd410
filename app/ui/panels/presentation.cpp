#include "app/ui/panels/panels.hpp"
#include "core/base/words.hpp"

namespace mazescope {

namespace {

/// The first entries, in one column.
void draw_front_of_queue(Widgets& ui, const Rect& area, const Description& description,
                         const Playhead& playhead) {
  if (description.frontier.empty()) return;
  const std::string heading =
      fmt::format("{}, {}", capitalised(description.frontier), description.frontier_order);
  ui.draw_note(area.min + Point{0, ui.px(8)}, ui.shortened(heading, area.width(), Face::Small));
  const double pitch = ui.px(25);
  Point corner = area.min + Point{0, ui.px(20)};
  const auto rows = static_cast<std::size_t>(std::max((area.max.y - corner.y) / pitch, 2.0));
  const std::size_t size = playhead.frontier_size();
  const std::vector<FrontierEntry> entries = playhead.frontier(0, size > rows ? rows - 1 : rows);
  for (const FrontierEntry& entry : entries) {
    const bool is_brief = !entry.brief_figures.empty() &&
                          ui.width_of(entry.place + entry.figures, Face::Small) + ui.px(24) > area.width();
    ui.draw_chip({corner, {area.max.x, corner.y + ui.px(22)}}, entry.place,
                 entry.shade == shade::revised ? ui.theme->improved : ui.theme->text,
                 is_brief ? entry.brief_figures : entry.figures);
    corner.y += pitch;
  }
  if (size == 0 || size > rows)
    ui.draw_note(corner + Point{ui.px(8), ui.px(11)},
                 size == 0 ? "Empty" : grouped(size - entries.size()) + " more");
}

/// Gives its left edge.
double draw_step_count(Widgets& ui, const Rect& bottom, const Stepper& stepper) {
  const Point corner{bottom.max.x, bottom.centre().y};
  ui.draw_text(corner - Point{0, ui.px(9)}, "step " + grouped(stepper.playback.step(stepper.length())),
               ui.theme->dim, Face::Body, Align::Right);
  ui.draw_text(corner + Point{0, ui.px(9)}, "Esc leaves", faded(ui.theme->dim, 0.7), Face::Small,
               Align::Right);
  return bottom.max.x - ui.px(96);
}

}  // namespace

void draw_both_sides(Widgets& ui, Rect& area, const Rect& bottom, const Stepper& stepper) {
  const double pitch = ui.px(17);
  std::size_t lines = 7;
  for (const Description& description : stepper.descriptions())
    lines = std::max(lines, description.code.size());
  const double end = area.max.y - ui.px(6);
  area.max.y = end - pitch * static_cast<double>(lines) - ui.px(8);
  const double sentences_end = draw_step_count(ui, bottom, stepper);
  for (std::size_t pane = 0; pane < 2; ++pane) {
    const Description& description = stepper.descriptions()[pane];
    const double left = area.min.x + area.width() / 2 * static_cast<double>(pane) + ui.px(16);
    const double right = left + area.width() / 2 - ui.px(32);
    double code_end = left;
    for (const std::string& line : description.code)
      code_end = std::max(code_end, left + ui.width_of(line, Face::Mono) + ui.px(14));
    const double top = area.max.y + ui.px(8);
    draw_code(ui, {{left, top}, {code_end, end}}, pitch, stepper, pane);
    const Playhead* playhead = stepper.playhead(pane);
    if (playhead == nullptr) continue;
    const Rect queue{{std::max(code_end + ui.px(10), right - ui.px(190)), top}, {right, end}};
    if (queue.width() >= ui.px(80)) draw_front_of_queue(ui, queue, description, *playhead);
    draw_sentence(ui, playhead->sentence(),
                  {{left, bottom.min.y}, {std::min(right, sentences_end), bottom.max.y}});
    ui.controls[fmt::format("queue.{}", pane)] = queue;
  }
}

void draw_presentation(const Stage& stage, const Layout& layout, Stepper& stepper,
                       const std::function<void()>& more) {
  stage.sections.draw(layout.side, [&] {
    draw_code_section(stage.sections, stepper, stepper.description().title);
    draw_frontier_section(stage.sections, stepper, stage.canvas, more ? 92 : 10);
    if (more) more();
  });
  draw_presented_sentence(stage.shell.ui, layout.bottom, stepper);
}

void draw_presented_sentence(Widgets& ui, const Rect& bottom, const Stepper& stepper) {
  draw_sentence(ui, stepper.sentence(), {bottom.min, {draw_step_count(ui, bottom, stepper), bottom.max.y}});
}

}  // namespace mazescope
