// The sections that show a Replay's code and its variables.
#include "app/platform/window/imgui_versions.hpp"
#include "app/ui/panels/panels.hpp"

namespace mazescope {

void draw_code(Widgets& ui, const Rect& area, double pitch, const Stepper& stepper, std::size_t pane) {
  const Playhead* playhead = stepper.playhead(pane);
  const Description& description = stepper.descriptions()[pane];
  for (std::size_t line = 0; line < description.code.size(); ++line) {
    const double top = area.min.y + pitch * static_cast<double>(line);
    const bool is_lit = playhead != nullptr && playhead->is_on_line(line);
    const bool differs = description.differing_lines.contains(line);
    if (is_lit)
      Widgets::draw_box({{area.min.x, top}, {area.max.x, top + pitch}}, ui.theme->highlight, ui.px(4));
    if (differs)
      Widgets::draw_box({{area.min.x, top + 1}, {area.min.x + ui.px(3), top + pitch - 1}}, ui.theme->improved,
                        ui.px(1));
    ui.draw_text({area.min.x + ui.px(7), top + pitch / 2}, description.code[line],
                 is_lit || differs ? ui.theme->text : mix(ui.theme->dim, ui.theme->text, 0.3), Face::Mono);
  }
}

void draw_code_section(Sections& sections, const Stepper& stepper, std::string_view heading) {
  if (!sections.begin("code", heading)) return;
  const double pitch = sections.ui.px(sections.is_roomy() ? 21 : 17);
  const Rect block = Widgets::line(pitch * static_cast<double>(stepper.description().code.size()));
  draw_code(sections.ui, block, pitch, stepper, stepper.focused_pane);
}

void draw_variables_section(Sections& sections, const Stepper& stepper, int rows) {
  if (!sections.begin("variables", "Variables")) return;
  Widgets& ui = sections.ui;
  const double height = ui.px(23);
  const double gap = ui.px(5);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2());
  begin_child("chips", vec({0, rows * (height + gap) - gap}));
  ImGui::PopStyleVar();
  const Point origin = point_of(ImGui::GetCursorScreenPos());
  // A scrollbar that comes and goes must not move the chips.
  const double room = ImGui::GetWindowWidth() - ImGui::GetStyle().ScrollbarSize;
  Point at;
  for (const Variable& variable :
       stepper.is_ready() ? stepper.playhead()->variables() : std::vector<Variable>()) {
    const std::string value = ui.shortened(variable.value, ui.px(170), Face::Small);
    const double width = std::round(ui.width_of(variable.name + value, Face::Small)) + ui.px(26);
    if (at.x > 0 && at.x + width > room) at = {0, at.y + height + gap};
    ui.draw_chip({origin + at, origin + at + Point{width, height}}, variable.name,
                 variable.has_changed ? ui.theme->improved : ui.theme->text, value, variable.has_changed);
    at.x += width + gap;
  }
  if (at.x == 0) ui.draw_note(origin + Point{0, height / 2}, "None at this step");
  ImGui::Dummy(vec({1, at.y + height}));
  ImGui::EndChild();
}

}  // namespace mazescope
