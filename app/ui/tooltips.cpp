// Tooltips, which go beside a panel or a list, so that they hide none of its other controls.
#include "app/platform/window/imgui_versions.hpp"
#include "app/ui/widgets.hpp"

namespace mazescope {
namespace {

/// Where the top left corner of a tooltip goes, for a widget in `holder`.
Point tooltip_corner(const Rect& widget, const Rect& holder, bool is_column, Point size, double gap) {
  const Point screen = point_of(ImGui::GetIO().DisplaySize);
  Point corner{std::clamp<double>(ImGui::GetMousePos().x, widget.min.x, widget.max.x) - 2 * gap,
               widget.centre().y - size.y / 2};
  if (is_column && holder.max.x + gap + size.x < screen.x) {
    corner.x = holder.max.x + gap;
  } else if (is_column && holder.min.x - gap - size.x > 0) {
    corner.x = holder.min.x - gap - size.x;
  } else if (widget.max.y + gap + size.y < screen.y) {
    corner.y = widget.max.y + gap;
  } else {
    // Above the timeline's sentence too.
    corner.y = std::max(holder.min.y, widget.min.y - 8 * gap) - gap - size.y;
  }
  return {std::max(std::min(corner.x, screen.x - size.x - gap), gap),
          std::max(std::min(corner.y, screen.y - size.y - gap), gap)};
}

}  // namespace

void Widgets::tip(std::string_view text, std::string_view shortcut) {
  const Rect widget = last_item();
  const bool is_pointed_at = focus.is_shown() ? focus.is_shown_at(widget.min)
                                              : ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled);
  if (text.empty() || !is_pointed_at) return;
  const bool has_been_away =
      std::exchange(resting_frame_, ImGui::GetFrameCount()) < ImGui::GetFrameCount() - 1;
  if (std::exchange(resting_on_, widget.min) != widget.min || has_been_away || ImGui::IsAnyMouseDown())
    resting_since_ = ImGui::GetTime();
  if (ImGui::GetTime() - resting_since_ < 0.35) return;

  const Point padding{px(10), px(7)};
  const double shortcut_width = shortcut.empty() ? 0 : width_of(shortcut, Face::Small) + px(12);
  const double text_width = std::min(std::ceil(width_of(text, Face::Small)) + 2, px(260));
  const Font& font = fonts[Face::Small];
  const ImVec2 wrapped = font.font->CalcTextSizeA(font.size, FLT_MAX, static_cast<float>(text_width),
                                                  text.data(), text.data() + text.size());
  const Point size = Point{text_width + shortcut_width, wrapped.y} + padding * 2;
  const Rect holder{point_of(ImGui::GetWindowPos()),
                    point_of(ImGui::GetWindowPos()) + point_of(ImGui::GetWindowSize())};
  const bool is_column = popup_depth() > 0 || holder.width() < ImGui::GetIO().DisplaySize.x * 0.4;
  ImGui::SetNextWindowPos(vec(tooltip_corner(widget, holder, is_column, size, px(6))));
  ImGui::SetNextWindowSize(vec({size.x, 0}));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, vec(padding));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, static_cast<float>(px(6)));
  ImGui::BeginTooltip();
  const double margin = std::exchange(wrap_margin, shortcut_width);
  this->text(text, theme->text, Face::Small);
  wrap_margin = 0;
  if (!shortcut.empty()) ImGui::SameLine(0, static_cast<float>(px(10)));
  note(shortcut);
  wrap_margin = margin;
  ImGui::EndTooltip();
  ImGui::PopStyleVar(2);
}

}  // namespace mazescope
