#include "app/ui/panels.hpp"

namespace mazescope {

namespace {

/// When sections that come and go leave too little room, two others fold by themselves, so that the queue
/// and the cell stay in view. The heights are at scale 1, and fixed, so that nothing flaps while drawing.
bool makes_way(const Shell& shell, const std::string& id) {
  const Editor& editor = shell.editor;
  const auto is_unfolded = [&](const char* other) {
    return !editor.settings.folded_sections.contains(other);
  };
  const bool has_verdict = editor.shown_check && is_unfolded("YOUR SOLUTION");
  const double visitors = (has_verdict ? 200 : 0) +
                          (editor.lab.analysis_marks != 0 && is_unfolded("EXPLANATION") ? 110 : 0) +
                          (!editor.scenario.empty() && is_unfolded("SCENARIO") ? 165 : 0);
  if (visitors == 0) return false;
  const double height = ImGui::GetWindowHeight() / shell.kit.scale;
  const double lack = visitors + (height > 640 ? 560 : 505) - height;
  // With a verdict the problem is settled, and the code is the point.
  if (id == "PROBLEM") return lack > (has_verdict ? 0 : 165);
  return id == "CODE" && lack > (has_verdict ? 115 : 0);
}

}  // namespace

bool section(Shell& shell, const std::string& id, const std::string& detail) {
  Kit& kit = shell.kit;
  std::set<std::string>& folded = shell.editor.settings.folded_sections;
  const bool is_crowded_out = makes_way(shell, id);
  bool is_open = !folded.contains(id) && (!is_crowded_out || shell.insisted_sections.contains(id));
  if (ImGui::GetCursorPosY() > kit.px(20) && ImGui::GetWindowHeight() > kit.px(640)) kit.gap(2);
  if (ImGui::InvisibleButton(id.c_str(),
                             vec({std::max(ImGui::GetContentRegionAvail().x, 1.0F), kit.px(18)}))) {
    is_open = !is_open;
    folded.erase(id);
    shell.insisted_sections.erase(id);
    if (is_open && is_crowded_out) shell.insisted_sections.insert(id);
    if (!is_open && !is_crowded_out) folded.insert(id);
  }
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
