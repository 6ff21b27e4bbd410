#include "app/ui/panels/sections.hpp"

#include <algorithm>

#include "core/base/words.hpp"

namespace mazescope {

void Sections::draw(const Rect& area, const std::function<void()>& content) {
  crowded_out_.clear();
  scrolling_region("side", area, {ui.px(12), ui.px(10)}, [&] {
    const bool is_tight = !is_roomy();
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, vec({ui.px(10), ui.px(is_tight ? 4 : 6)}));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, vec({ui.px(8), ui.px(is_tight ? 4 : 6)}));
    content();
    ImGui::PopStyleVar(2);
  });
}

bool Sections::begin(const std::string& id, std::string_view heading) {
  const bool is_crowded_out = crowded_out_.contains(id);
  bool is_open = !is_folded(id) && (!is_crowded_out || insisted_.contains(id));
  if (ImGui::GetCursorPosY() > ui.px(20) && is_roomy()) ui.gap(2);
  if (ui.bare_button(id.c_str(), {std::max(ImGui::GetContentRegionAvail().x, 1.0F), ui.px(18)})) {
    is_open = !is_open;
    folded_.erase(id);
    insisted_.erase(id);
    if (is_open && is_crowded_out) insisted_.insert(id);
    if (!is_open && !is_crowded_out) folded_.insert(id);
  }
  ui.name_last("section." + id);
  const Rect line = last_item();
  const bool hovered = ImGui::IsItemHovered();
  const Color color = hovered ? ui.theme->text : ui.theme->dim;
  ui.draw_text({line.min.x, line.centre().y},
               ui.shortened(uppercase(heading), line.width() - ui.px(14), Face::Heading), color,
               Face::Heading);
  if (hovered || !is_open)
    ui.draw_text({line.max.x, line.centre().y}, is_open ? icon::unfolded : icon::folded, color, Face::Icons,
                 Align::Right);
  ui.tip(is_open ? "Fold this section" : "Unfold this section");
  return is_open;
}

}  // namespace mazescope
