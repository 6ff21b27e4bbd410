// The commands that work in every mode.
#include "app/ui/dialogs/dialogs.hpp"
#include "app/ui/file_actions.hpp"
#include "app/window/main_view.hpp"

namespace mazescope {

std::vector<Command> MainView::window_commands() {
  const auto mode = [this](Mode& target, std::string_view label, Chord chord) {
    const auto enter = [this, &target] { switch_to(target); };
    return Command{target.id(), "Modes", label, chord, enter, [&target] { return target.is_available(); }};
  };
  const auto pan = [this](std::string_view id, std::string_view label, Key key, Point way) {
    return repeating(
        {id, "View", label, ctrl_shift(key), [this, way] { canvas_.pan(way * shell_.ui.px(-80)); }});
  };
  Settings& settings = workspace_.settings;
  const auto exporting = [this] {
    return workspace_.exporter.worker.is_busy() ? "an export is still running" : "";
  };
  const auto export_source = [this] {
    ExportSource source = mode_->export_source();
    if (source.input.empty()) source.input = workspace_.document.origin().source;
    return source;
  };
  const auto export_dialog = [this, &settings, export_source] {
    show_export(shell_, workspace_.exporter, settings, export_source, suggest_file_);
  };
  std::vector<Command> all{
      {"file.new", "File", "New…", ctrl('N'),
       [this] {
         after_unsaved_work(shell_, workspace_, [this] { show_new_maze(shell_, workspace_.document); });
       }},
      {"file.open", "File", "Open…", ctrl('O'), [this] { choose_and_open(shell_, workspace_); }},
      {"file.save", "File", "Save", ctrl('S'), [this] { save(shell_, workspace_); }},
      {"file.save-as", "File", "Save As…", ctrl_shift('S'), [this] { save_as(shell_, workspace_); }},
      unless(exporting, {"file.export", "File", "Export…", ctrl('E'), export_dialog}),
      unless(
          exporting,
          {"file.booklet", "File", "Make a Booklet…", ctrl('B'),
           [&] { show_booklet(shell_, workspace_.exporter, settings, workspace_.document, suggest_file_); }}),
      {"file.quit", "File", "Quit", ctrl('Q'), [this] { ask_to_quit(); }},

      {"edit.copy", "Edit", "Copy", ctrl('C'),
       [this] { copy_as(shell_, workspace_.document.maze(), format_named("maze"), {}); }},
      {"edit.paste", "Edit", "Paste", ctrl('V'), [this] { paste_maze(shell_, workspace_); }},
      {"maze.generate", "Edit", "Generate…", ctrl('G'),
       [this] { show_generate(shell_, generation_.session, workspace_.document); }},

      mode(design_, "Design a Puzzle", ctrl('U')),
      mode(search_, "Draw and Search", no_key),
      {"mode.back", "Modes", "Back to Drawing", bare(Key::Escape), [this] { switch_to(*drawing_mode_); }},
      mode(play_, "Play the Maze", ctrl('P')),
      mode(code_, "Debug My Code", ctrl('K')),
      mode(generation_, "Watch It Being Made", no_key),

      {"view.fit", "View", "Fit", bare('F'), [this] { canvas_.fit(); }},
      repeating({"view.zoom-in", "View", "Zoom In", bare('+'), [this] { canvas_.zoom(1.5); }}, bare('=')),
      repeating({"view.zoom-out", "View", "Zoom Out", bare('-'), [this] { canvas_.zoom(1 / 1.5); }}),
      pan("view.pan-left", "Pan Left", Key::Left, {-1, 0}),
      pan("view.pan-right", "Pan Right", Key::Right, {1, 0}),
      pan("view.pan-up", "Pan Up", Key::Up, {0, -1}),
      pan("view.pan-down", "Pan Down", Key::Down, {0, 1}),
      toggling("view.maze-only", "View", "Maze Only", bare('O'), canvas_.shows_maze_only),
      toggling("view.distances", "View", "Distances", bare('D'), settings.distances),
      toggling("view.parents", "View", "Parent Arrows", no_key, settings.parents),
      toggling("view.follow", "View", "Follow the Current Cell", bare('C'), settings.follows),
      toggling("view.motion", "View", "Smooth Motion", no_key, settings.motion),
      {"view.present", "View", "Presentation", bare(Key::F11), [this] { present(!is_presenting_); }},
      toggling("view.rulers", "View", "Rulers", no_key, settings.rulers),
      toggling("view.dark", "View", "Dark Theme", bare('T'), settings.dark),
      {"help.palette", "Help", "Find a Command…", ctrl_shift('P'),
       [this] { show_command_palette(shell_, commands_); }},
      {"help.manual", "Help", "Manual", shift(Key::F1), [this] { show_manual(shell_); }},
      {"help.shortcuts", "Help", "Shortcuts", bare(Key::F1), [this] { show_shortcuts(shell_, commands_); }},
      {"help.about", "Help", "About", no_key, [this] { show_about(shell_); }},
  };
  for (const Sample& sample : samples()) {
    const auto open = [this, &sample] { workspace_.open_sample(sample); };
    all.push_back({.id = sample.lesson.title,
                   .group = "Sample",
                   .label = sample.lesson.title,
                   .run = [this, open] { after_unsaved_work(shell_, workspace_, open); },
                   .summary = sample.summary});
  }
  for (const Palette& palette : dark_palettes) {
    all.push_back({palette.name, "Palette", palette.label, no_key, [&] { settings.palette = &palette; },
                   always, [&] { return settings.palette == &palette; }});
  }
  for (const auto& [label, scale] : {std::pair("Follow the Monitor", 0.0),
                                     {"75%", 0.75},
                                     {"100%", 1},
                                     {"125%", 1.25},
                                     {"150%", 1.5},
                                     {"200%", 2},
                                     {"300%", 3}}) {
    all.push_back({label, "Scale", label, no_key, [&settings, chosen = scale] { settings.scale = chosen; },
                   always, [&settings, chosen = scale] { return settings.scale == chosen; }});
  }
  return all;
}

}  // namespace mazescope
