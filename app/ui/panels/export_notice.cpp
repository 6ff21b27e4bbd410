// Says over the maze that an export has ended and where it went, and offers to open it.
#include "app/platform/window/desktop.hpp"
#include "app/ui/panels/panels.hpp"

namespace mazescope {

void draw_export_notice(Shell& shell, const Rect& area) {
  std::optional<Notices::Exported>& notice = shell.notices.exported;
  if (!notice) return;
  Widgets& ui = shell.ui;
  const double width = std::min(ui.px(440), area.width() - ui.px(32));
  ImGui::SetNextWindowPos(vec(area.max - Point{ui.px(16), ui.px(16)}), ImGuiCond_Always, {1, 1});
  ImGui::SetNextWindowSizeConstraints(vec({width, 0}), vec({width, area.height()}));
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, vec({ui.px(16), ui.px(12)}));
  ImGui::PushStyleColor(ImGuiCol_WindowBg, packed(mix(ui.theme->popup, ui.theme->good, 0.1)));
  ImGui::PushStyleColor(ImGuiCol_Border, packed(ui.theme->good));
  ImGui::Begin("exported", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoSavedSettings |
                   ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleColor(2);
  ImGui::PopStyleVar();
  const Path folder = notice->file.parent_path();
  ui.text(notice->words, ui.theme->text, Face::Bold);
  ui.text("in " + folder.string(), ui.theme->dim);
  bool is_done = false;
  const auto button = [&](const char* id, const char* label, Emphasis emphasis, const Path& opened) {
    if (ui.button(label, emphasis)) {
      if (!opened.empty()) shell.attempt([&] { open_in_desktop(opened); });
      is_done = true;
    }
    ui.name_last(id);
    ImGui::SameLine();
  };
  if (can_open_in_desktop()) {
    if (!notice->is_many_files) button("exported.open", "Open", Emphasis::Primary, notice->file);
    button("exported.folder", "Show the Folder", Emphasis::Normal, folder);
  }
  button("exported.close", "Close", Emphasis::Normal, {});
  ImGui::End();
  if (is_done || (shell.dialogs.empty() && shell.pressed(Key::Escape))) notice.reset();
}

}  // namespace mazescope
