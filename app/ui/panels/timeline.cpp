#include "app/ui/panels/timeline.hpp"

#include "app/ui/panels/panels.hpp"
#include "core/base/words.hpp"

namespace mazescope {

void Timeline::draw_transport(double height) {
  for (const std::string_view id : {"step.first", "step.back", "step.play", "step.forward", "step.last"}) {
    if (id == "step.play") {
      commands_.icon_button(id, {ui_.px(46), height}, Emphasis::Primary,
                            stepper_.playback.is_playing() ? icon::pause : icon::play);
    } else {
      commands_.icon_button(id, {ui_.px(34), height}, Emphasis::Normal);
    }
    ImGui::SameLine(0, static_cast<float>(ui_.px(6)));
  }
}

void Timeline::draw(const Rect& area, bool marks_revisions) {
  Playback& playback = stepper_.playback;
  const Step length = stepper_.length();
  region("timeline", area.grown(ui_.px(6)), {}, [&] {
    const double height = ui_.px(34);
    const double middle = area.max.y - height / 2;
    ImGui::SetCursorScreenPos(vec({area.min.x, area.max.y - height}));
    draw_transport(height);
    const double plot_left = last_item().max.x + ui_.px(18);

    const double speed_left = area.max.x - ui_.px(112);
    ImGui::SetCursorScreenPos(vec({speed_left, std::round(middle - ImGui::GetFrameHeight() / 2)}));
    ImGui::SetNextItemWidth(static_cast<float>(ui_.px(112)));
    if (const Speed* picked = ui_.pick("speed", speeds, speeds[playback.speed(length)].label,
                                       "The playback speed. The comma and full stop keys change it."))
      playback.chosen_speed = picked - speeds.data();

    const std::string total = grouped(length);
    const double digits = ui_.width_of(std::string(total.size(), '0'));
    const double middle_of_count = speed_left - ui_.px(32) - digits;
    const double count_left = middle_of_count - digits - ui_.px(34);
    draw_plot({{plot_left, area.max.y - height},
               {std::max(count_left - ui_.px(14), plot_left + 8), area.max.y + ui_.px(6)}},
              marks_revisions);
    const double step_width = ui_.draw_text({middle_of_count, middle}, grouped(playback.step(length)),
                                            ui_.theme->text, Face::Body, Align::Right);
    ui_.draw_text({middle_of_count - step_width, middle}, "step ", ui_.theme->dim, Face::Body, Align::Right);
    ui_.draw_text({middle_of_count, middle}, " of " + total, ui_.theme->dim);

    draw_sentence(ui_, stepper_.sentence(), {area.min, {area.max.x, area.max.y - height - ui_.px(4)}});
  });
}

void Timeline::measure(const std::shared_ptr<const Replay>& replay, std::size_t columns) {
  if (measured_.lock() == replay && columns_.size() == columns) return;
  measured_ = replay;
  const auto size_at = [&](double step) {
    return step > replay->steps() ? 0.0 : static_cast<double>(replay->frontier_size(static_cast<Step>(step)));
  };
  columns_.assign(columns, {});
  const double steps_a_column = stepper_.length() / static_cast<double>(columns - 1);
  double largest = 1;
  for (std::size_t i = 0; i < columns; ++i) {
    const double step = std::min<double>(steps_a_column * static_cast<double>(i), stepper_.length());
    columns_[i].frontier =
        std::lerp(size_at(std::floor(step)), size_at(std::ceil(step)), step - std::floor(step));
    const std::optional<Step> revision =
        replay->find(Landmark::Revision, static_cast<Step>(step), Towards::End);
    columns_[i].revises = revision && *revision <= step + steps_a_column;
    largest = std::max(largest, columns_[i].frontier);
  }
  for (Column& column : columns_) column.frontier /= largest;
}

void Timeline::draw_plot(const Rect& rect, bool marks_revisions) {
  const Theme& theme = *ui_.theme;
  const Step length = stepper_.length();
  ImGui::SetCursorScreenPos(vec(rect.min));
  ImGui::InvisibleButton("plot", vec({rect.width(), rect.height()}));
  ui_.name_last("timeline");
  if (ImGui::IsItemActive() || ImGui::IsItemDeactivated()) {
    const double share = std::clamp((ImGui::GetMousePos().x - rect.min.x) / (rect.width() - 1), 0.0, 1.0);
    stepper_.playback.seek({static_cast<Step>(std::llround(share * length))}, length);
  }
  const Description& description = stepper_.description();
  ui_.tip(
      fmt::format("Drag to scrub. The height is {}.{}",
                  description.timeline_height.empty() ? "the size of the " + description.frontier
                                                      : description.timeline_height,
                  description.revision.empty() ? "" : " Each " + description.revision + " has a pink tick."));

  const bool is_ready = stepper_.is_ready();
  if (is_ready) measure(stepper_.replay(), static_cast<std::size_t>(rect.width()));
  if (length == 0 && !is_ready) columns_.clear();
  const double floor = rect.max.y - ui_.px(9);
  const double head =
      rect.min.x + (length == 0 ? 0 : (rect.width() - 1) * stepper_.playback.step(length) / length);
  for (std::size_t i = 0; i < std::min(columns_.size(), static_cast<std::size_t>(rect.width())); ++i) {
    const double x = rect.min.x + static_cast<double>(i);
    const double top = floor - ui_.px(2) - columns_[i].frontier * (floor - rect.min.y - ui_.px(3));
    const Color color = x < head && is_ready ? mix(theme.accent, theme.panel, 0.2) : theme.control_hovered;
    Widgets::draw_box({{x, std::ceil(top)}, {x + 1, floor}}, color);
    Widgets::draw_box({{x, std::ceil(top) - 1}, {x + 1, std::ceil(top)}}, faded(color, std::ceil(top) - top));
    if (columns_[i].revises && is_ready && marks_revisions)
      Widgets::draw_box({{x, floor + ui_.px(3)}, {x + ui_.px(2), rect.max.y}}, theme.improved);
  }
  Widgets::draw_box(
      {{std::round(head) - ui_.px(1), rect.min.y - ui_.px(1)}, {std::round(head) + ui_.px(2), rect.max.y}},
      theme.text, ui_.px(1));
  if (description.fault && is_ready && length > 0) {
    const Point tip{std::round(rect.min.x + (rect.width() - 1) * *description.fault / length) + 0.5,
                    floor - ui_.px(1)};
    for (const auto& [color, grown] : {std::pair(theme.panel, 2), {theme.palette->danger, 0}})
      ImGui::GetWindowDrawList()->AddTriangleFilled(
          vec(tip - Point{0, ui_.px(grown)}), vec(tip + Point{ui_.px(6 + grown), ui_.px(10)}),
          vec(tip + Point{-ui_.px(6 + grown), ui_.px(10)}), packed(color));
  }
}

}  // namespace mazescope
