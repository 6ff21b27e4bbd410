#include "app/ui/panels/panels.hpp"

#include "app/ui/file_actions.hpp"

namespace mazescope {
namespace {

void recent_files(Widgets& ui, const std::vector<Path>& files, Importer& importer) {
  for (const Path& file : files) {
    ImGui::PushID(&file);
    if (ui.choice(ui.shortened(file.filename().string(), ui.px(420)))) importer.open(file);
    ui.tip(file.string());
    ImGui::PopID();
  }
}

void copy_formats(Shell& shell, const Maze& maze) {
  Widgets& ui = shell.ui;
  for (const Format& format : formats()) {
    const std::string label(format.label);
    if (format.is_matrix) {
      ui.menu(label.c_str(), [&] {
        for (const WriteOptions options : {WriteOptions{1, true}, {0, true}, {1, false}, {0, false}}) {
          const std::string choice = fmt::format("{} is the wall{}", options.wall_value,
                                                 options.with_markers ? ", with the markers" : "");
          if (ui.menu_item(choice)) shell.attempt([&] { copy_as(shell, maze, format, options); });
        }
      });
    } else if (format.is_text && ui.menu_item(label)) {
      shell.attempt([&] { copy_as(shell, maze, format, {}); });
    }
  }
}

void sample_menus(Widgets& ui, const Commands& commands) {
  for (const auto& [group, label] : sample_groups) {
    ui.menu(label, [&, wanted = group] {
      for (const Sample& sample : samples()) {
        if (sample.group == wanted) commands.menu_items({sample.lesson.title});
      }
    });
    ui.name_last(fmt::format("samples.{}", static_cast<int>(group)));
  }
}

}  // namespace

void draw_menu_bar(Shell& shell, const Commands& commands, Workspace& workspace, Mode& mode) {
  constexpr std::string_view line = Commands::separator;
  Settings& settings = workspace.settings;
  Widgets& ui = shell.ui;
  ui.menu("File", [&] {
    commands.menu_items({"file.new", "file.open"});
    ui.menu("Open Recent", !settings.recent_files.empty(),
            [&] { recent_files(ui, settings.recent_files, workspace.importer); });
    commands.menu_items({line, "file.save", "file.save-as", "file.save-lesson", "file.export", "file.booklet",
                         line, "file.quit"});
  });
  ui.name_last("menu.file");
  ui.menu("Edit", [&] {
    commands.menu_items({"edit.undo", "edit.redo", line, "edit.cut", "edit.copy"});
    ui.menu("Copy As", [&] { copy_formats(shell, mode.export_source().maze); });
    commands.menu_items({"edit.paste", line, "selection.all"});
    ui.menu("Selection", commands.can_run(commands["selection.delete"]), [&] {
      commands.menu_items({"selection.mirror", "selection.flip", "selection.rotate", line, "selection.crop",
                           "selection.delete"});
    });
  });
  ui.name_last("menu.edit");
  mode.draw_menus();
  ui.menu("View", [&] {
    commands.menu_items({"view.fit", "view.zoom-in", "view.zoom-out", "view.follow", line, "view.maze-only",
                         "view.distances", "view.parents", "view.rulers", "view.motion", line, "view.table",
                         line, "view.dark"});
    ui.menu("Palette", [&] {
      for (const Palette& palette : dark_palettes) commands.menu_items({palette.name});
    });
    ui.name_last("menu.palette");
    ui.menu("Scale", [&] {
      for (const Command* command : commands.in_force()) {
        if (command->group == "Scale") commands.menu_items({command->id});
      }
    });
    commands.menu_items({line, "view.present"});
  });
  ui.name_last("menu.view");
  ui.menu("Samples", [&] { sample_menus(ui, commands); });
  ui.name_last("menu.samples");
  ui.menu("Help", [&] {
    commands.menu_items({"help.palette", "help.manual", "help.shortcuts", line, "help.about"});
  });
  ui.name_last("menu.help");
}

double draw_mode_switch(Widgets& ui, const Commands& commands, std::span<Mode* const> modes) {
  const Point size{ui.px(78), ui.px(24)};
  const double right = ImGui::GetWindowWidth() - ui.px(12);
  const double left = right - size.x * static_cast<double>(std::ranges::count_if(modes, &Mode::is_available));
  Point corner{left, std::round((ImGui::GetWindowHeight() - size.y) / 2)};
  Widgets::draw_box(Rect{corner, {right, corner.y + size.y}}.grown(ui.px(2)), ui.theme->control, ui.px(8));
  // A menu beside the switch may have the name of a mode.
  ImGui::PushID("modes");
  for (const Mode* mode : modes) {
    if (!mode->is_available()) continue;
    ImGui::SetCursorScreenPos(vec(corner));
    commands.button(mode->id(), mode->label(),
                    commands.active_mode == mode ? Emphasis::Primary : Emphasis::Flat, size);
    corner.x += size.x;
  }
  ImGui::PopID();
  return left - ui.px(2);
}

void draw_status(Widgets& ui, double left, double right, std::span<const Activity> activities,
                 std::string_view status) {
  const double middle = ImGui::GetWindowHeight() / 2;
  for (const auto& [worker, activity, can_be_cancelled] : activities) {
    if (!worker->is_busy() || right - left < ui.px(240)) continue;
    if (can_be_cancelled) {
      const Point size{ui.px(24), ui.px(24)};
      right -= size.x;
      ImGui::SetCursorScreenPos(vec({right, std::round(middle - size.y / 2)}));
      ImGui::PushID(worker);
      if (ui.icon_button(icon::close, size, Emphasis::Flat)) worker->cancel();
      ui.tip("Cancel");
      ImGui::PopID();
      const Rect bar{{right - ui.px(98), middle - ui.px(3)}, {right - ui.px(8), middle + ui.px(3)}};
      Widgets::draw_box(bar, ui.theme->control_hovered, ui.px(3));
      Widgets::draw_box(
          {bar.min, {bar.min.x + std::max(bar.width() * worker->fraction(), ui.px(6)), bar.max.y}},
          ui.theme->accent, ui.px(3));
      right = bar.min.x - ui.px(10);
    }
    right -= ui.draw_text({right, middle}, activity, ui.theme->text, Face::Small, Align::Right) + ui.px(20);
  }
  if (right - left > ui.px(60))
    ui.draw_note({right, middle}, ui.shortened(status, right - left, Face::Small), Align::Right);
}

}  // namespace mazescope
