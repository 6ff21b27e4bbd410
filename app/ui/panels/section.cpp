#include "app/ui/panels.hpp"

namespace mazescope {

bool section(Shell& shell, const std::string& id, const std::string& detail) {
  Kit& kit = shell.kit;
  std::set<std::string>& folded = shell.editor.settings.folded_sections;
  if (ImGui::GetCursorPosY() > kit.px(20) && ImGui::GetWindowHeight() > kit.px(640)) kit.gap(2);
  if (ImGui::InvisibleButton(id.c_str(),
                             vec({std::max(ImGui::GetContentRegionAvail().x, 1.0F), kit.px(18)})) &&
      folded.erase(id) == 0)
    folded.insert(id);
  const bool is_open = !folded.contains(id);
  const Rect line = last_item();
  const bool hovered = ImGui::IsItemHovered();
  const Color color = hovered ? kit.theme->text : kit.theme->dim;
  kit.draw_text({line.min.x, line.centre().y},
                kit.shortened(id + detail, line.width() - kit.px(14), Face::Heading), color, Face::Heading);
  if (hovered || !is_open)
    kit.draw_text({line.max.x, line.centre().y}, is_open ? icon::unfolded : icon::folded, color, Face::Icons,
                  Align::Right);
  kit.tip(is_open ? "Fold this section" : "Unfold this section");
  return is_open;
}

}  // namespace mazescope
