#include "app/ui/dialogs/dialogs.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

struct ShortcutGroup {
  std::string_view heading;
  std::vector<std::pair<std::string_view, std::string>> rows;
};

/// Those of the active mode, in the order of the table.
std::vector<ShortcutGroup> shortcut_groups(const Commands& commands) {
  std::vector<ShortcutGroup> groups;
  std::vector<Chord> taken;
  for (const Command* command : commands.in_force()) {
    if (command->chord.key == Key::None || std::ranges::count(taken, command->chord) > 0) continue;
    // The four ways of panning share a row, below, and so do the overlays.
    if (command->id.starts_with("view.pan-") || command->id.starts_with("overlay.")) continue;
    taken.push_back(command->chord);
    auto group = std::ranges::find(groups, command->group, &ShortcutGroup::heading);
    if (group == groups.end()) group = groups.insert(group, {command->group});
    const std::string other = chord_text(command->other_chord);
    group->rows.emplace_back(command->label,
                             chord_text(command->chord) + (other.empty() ? "" : ", " + other));
  }
  if (commands.can_run(commands["overlay.tree"]))
    std::ranges::find(groups, "View", &ShortcutGroup::heading)
        ->rows.emplace_back("Overlays", "Ctrl+1 to Ctrl+7");
  groups.push_back(
      {"Getting around",
       {{"Menus", "F10"}, {"Next Control", "Tab"}, {"Zoom", "Wheel"}, {"Pan", "Ctrl+Shift+Arrows"}}});
  return groups;
}

}  // namespace

void show_shortcuts(Shell& shell, const Commands& commands) {
  // Four such columns fit the smallest window.
  constexpr int column_lines = 27;
  constexpr double column_width = 221;
  constexpr double gutter = 24;

  std::vector<std::pair<std::string_view, std::string>> lines;  // A heading has no keys.
  for (const ShortcutGroup& group : shortcut_groups(commands)) {
    if (lines.size() % column_lines != 0) lines.emplace_back();
    // A heading keeps its first two rows with it.
    while (lines.size() % column_lines > column_lines - 3) lines.emplace_back();
    lines.emplace_back(group.heading, "");
    lines.insert(lines.end(), group.rows.begin(), group.rows.end());
  }
  const std::size_t columns = (lines.size() + column_lines - 1) / column_lines;
  show_dialog(shell, (column_width + gutter) * static_cast<double>(columns) - gutter + 44, [&shell, lines] {
    Widgets& ui = shell.ui;
    dialog_title(ui, "Shortcuts in this mode");
    const Point corner = Widgets::line(ui.px(18) * column_lines).min + Point{0, ui.px(9)};
    for (int place = 0; const auto& [label, keys] : lines) {
      const auto [column, line] = std::div(place++, column_lines);
      const Point at = corner + Point{ui.px(column_width + gutter) * column, ui.px(18) * line};
      ui.controls["shortcuts.last"] = {at, at + Point{ui.px(column_width), 0}};
      if (keys.empty()) {
        ui.draw_text(at, uppercase(label), ui.theme->dim, Face::Heading);
        continue;
      }
      const double used = ui.draw_note(at + Point{ui.px(column_width), 0}, keys, Align::Right);
      ui.draw_text(at, ui.shortened(label, ui.px(column_width - 6) - used, Face::Small), ui.theme->text,
                   Face::Small);
    }
    return dialog_buttons(shell,
                          {{"Open the Manual", [&] { show_manual(shell); }}, {"Close", {}, Key::Enter}}) &&
           !shell.pressed(Key::Escape) && !shell.pressed(Key::F1);
  });
}

void show_about(Shell& shell) {
  tell(shell, "Mazescope " MAZESCOPE_VERSION,
       "Draw, animate and print mazes. Under the MIT licence. Built with Dear ImGui " IMGUI_VERSION
       ", GLFW, glad, cairo and FreeType, and the fonts Inter, DejaVu and Font Awesome.");
}

}  // namespace mazescope
