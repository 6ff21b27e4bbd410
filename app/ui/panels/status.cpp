#include "app/ui/panels.hpp"

namespace mazescope {

void draw_status(Shell& shell) {
  Editor& editor = shell.editor;
  Kit& kit = shell.kit;
  const double left = ImGui::GetCursorScreenPos().x + kit.px(24);
  const double middle = ImGui::GetWindowHeight() / 2;
  double right = ImGui::GetWindowWidth() - kit.px(12);

  const std::array<std::pair<Lane*, std::string_view>, 5> jobs{{{&editor.importer.lane, "Reading"},
                                                                {&editor.generating, "Generating"},
                                                                {&editor.exporting, "Exporting"},
                                                                {&editor.checking, "Checking your solution"},
                                                                {&editor.saving, "Saving"}}};
  for (const auto& [lane, activity] : jobs) {
    if (!lane->is_busy() || (lane == &editor.importer.lane && editor.importer.draft)) continue;
    if (lane != &editor.saving) {
      const Point size{kit.px(24), kit.px(24)};
      right -= size.x;
      ImGui::SetCursorScreenPos(vec({right, std::round(middle - size.y / 2)}));
      ImGui::PushID(lane);
      if (kit.icon_button(icon::close, size, Emphasis::Flat)) lane->cancel();
      kit.tip("Cancel");
      ImGui::PopID();
      const Rect bar{{right - kit.px(98), middle - kit.px(3)}, {right - kit.px(8), middle + kit.px(3)}};
      Kit::draw_box(bar, kit.theme->control_hovered, kit.px(3));
      Kit::draw_box({bar.min, {bar.min.x + std::max(bar.width() * lane->fraction(), kit.px(6)), bar.max.y}},
                    kit.theme->accent, kit.px(3));
      right = bar.min.x - kit.px(10);
    }
    right -=
        kit.draw_text({right, middle}, activity, kit.theme->text, Face::Small, Align::Right) + kit.px(20);
  }
  if (right - left > kit.px(60)) {
    kit.draw_text({right, middle}, kit.shortened(editor.notices.status, right - left, Face::Small),
                  kit.theme->dim, Face::Small, Align::Right);
  }
}

}  // namespace mazescope
