// The commands that work in every mode.
#include "app/ui/dialogs/dialogs.hpp"
#include "app/ui/file_actions.hpp"
#include "app/window/main_view.hpp"
#include "core/rules/space.hpp"

namespace mazescope {

std::vector<Command> MainView::window_commands() {
  const auto setting = [](std::string_view id, std::string_view label, Chord chord, bool& flag) {
    return Command{.id = id,
                   .group = "View",
                   .label = label,
                   .chord = chord,
                   .run = [&flag] { flag = !flag; },
                   .is_checked = [&flag] { return flag; }};
  };
  const auto zoom = [this](std::string_view id, std::string_view label, Chord chord, Chord other,
                           double factor) {
    return Command{.id = id,
                   .group = "View",
                   .label = label,
                   .chord = chord,
                   .run = [this, factor] { canvas_.zoom(factor); },
                   .other_chord = other,
                   .repeats = true};
  };
  const auto mode = [this](Mode& target, std::string_view label, Chord chord) {
    return Command{target.id(),
                   "Modes",
                   label,
                   chord,
                   [this, &target] { switch_to(target); },
                   [&target] { return target.is_available(); }};
  };
  const auto exporting = [this](std::string_view id, std::string_view label, Chord chord,
                                std::function<void()> run) {
    return Command{.id = id,
                   .group = "File",
                   .label = label,
                   .chord = chord,
                   .run = std::move(run),
                   .objection = [this] {
                     return workspace_.exporter.worker.is_busy() ? "an export is still running" : "";
                   }};
  };
  const auto pan = [this](std::string_view id, std::string_view label, Key key, Point way) {
    return Command{.id = id,
                   .group = "View",
                   .label = label,
                   .chord = {key, true, true},
                   .run = [this, way] { canvas_.pan(way * shell_.ui.px(-80)); },
                   .repeats = true};
  };
  const auto export_dialog = [this] {
    show_export(
        shell_, workspace_.exporter, workspace_.settings,
        [this] {
          ExportSource source = mode_->export_source();
          if (source.input.empty()) source.input = workspace_.document.origin().source;
          return source;
        },
        std::bind_front(&Workspace::suggested_file, &workspace_));
  };
  Settings& settings = workspace_.settings;
  std::vector<Command> all{
      {"file.new", "File", "New…", ctrl('N'), [this] { new_maze(shell_, workspace_); }},
      {"file.open", "File", "Open…", ctrl('O'), [this] { choose_and_open(shell_, workspace_); }},
      {"file.save", "File", "Save", ctrl('S'), [this] { save(shell_, workspace_); }},
      {"file.save-as", "File", "Save As…", ctrl_shift('S'), [this] { save_as(shell_, workspace_); }},
      exporting("file.export", "Export…", ctrl('E'), export_dialog),
      exporting("file.booklet", "Make a Booklet…", ctrl('B'),
                [this] {
                  show_booklet(shell_, workspace_.exporter, workspace_.settings,
                               std::bind_front(&Workspace::suggested_file, &workspace_));
                }),
      {"file.quit", "File", "Quit", ctrl('Q'), [this] { ask_to_quit(); }},

      {"edit.copy", "Edit", "Copy", ctrl('C'),
       [this] { copy_as(shell_, workspace_.document.maze(), format_named("maze"), {}); }},
      {"edit.paste", "Edit", "Paste", ctrl('V'),
       [this] { workspace_.importer.paste(shell_.host.clipboard()); }},
      {"maze.generate", "Edit", "Generate…", ctrl('G'),
       [this] { show_generate(shell_, generation_.session, workspace_.document); }},

      mode(search_, "Draw and Search", {Key::Escape}),
      mode(play_, "Play the Maze", ctrl('P')),
      mode(code_, "Debug My Code", ctrl('K')),
      mode(generation_, "Watch It Being Made", {}),

      {"view.fit", "View", "Fit", bare('F'), [this] { canvas_.fit(); }},
      zoom("view.zoom-in", "Zoom In", bare('+'), bare('='), 1.5),
      zoom("view.zoom-out", "Zoom Out", bare('-'), {}, 1 / 1.5),
      pan("view.pan-left", "Pan Left", Key::Left, {-1, 0}),
      pan("view.pan-right", "Pan Right", Key::Right, {1, 0}),
      pan("view.pan-up", "Pan Up", Key::Up, {0, -1}),
      pan("view.pan-down", "Pan Down", Key::Down, {0, 1}),
      setting("view.maze-only", "Maze Only", bare('O'), canvas_.shows_maze_only),
      setting("view.distances", "Distances", bare('D'), settings.distances),
      setting("view.parents", "Parent Arrows", {}, settings.parents),
      setting("view.follow", "Follow the Current Cell", bare('C'), settings.follows),
      setting("view.motion", "Smooth Motion", {}, settings.motion),
      {"view.present", "View", "Presentation", {Key::F11}, [this] { present(!is_presenting_); }},
      setting("view.rulers", "Rulers", {}, settings.rulers),
      setting("view.dark", "Dark Theme", bare('T'), settings.dark),
      {"help.palette", "Help", "Find a Command…", ctrl_shift('P'),
       [this] { show_command_palette(shell_, commands_); }},
      {"help.manual", "Help", "Manual", {Key::F1, false, true}, [this] { show_manual(shell_); }},
      {"help.shortcuts", "Help", "Shortcuts", {Key::F1}, [this] { show_shortcuts(shell_, commands_); }},
      {"help.about", "Help", "About", {}, [this] { show_about(shell_); }},
  };
  for (const Sample& sample : samples()) {
    const auto open = [this, &sample] { workspace_.open_sample(sample); };
    all.push_back({.id = sample.name,
                   .group = "Sample",
                   .label = sample.name,
                   .run = [this, open] { after_unsaved_work(shell_, workspace_, open); },
                   .summary = sample.summary});
  }
  for (const Palette& palette : dark_palettes) {
    all.push_back({.id = palette.name,
                   .group = "Palette",
                   .label = palette.label,
                   .run = [&] { settings.palette = &palette; },
                   .is_checked = [&] { return settings.palette == &palette; }});
  }
  for (const auto& [label, scale] : {std::pair("Follow the Monitor", 0.0),
                                     {"75%", 0.75},
                                     {"100%", 1},
                                     {"125%", 1.25},
                                     {"150%", 1.5},
                                     {"200%", 2},
                                     {"300%", 3}}) {
    all.push_back({.id = label,
                   .group = "Scale",
                   .label = label,
                   .run = [&settings, chosen = scale] { settings.scale = chosen; },
                   .is_checked = [&settings, chosen = scale] { return settings.scale == chosen; }});
  }
  return all;
}

}  // namespace mazescope
