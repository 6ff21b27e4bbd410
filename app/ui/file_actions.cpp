#include "app/ui/file_actions.hpp"

#include "app/ui/dialogs/dialogs.hpp"

namespace mazescope {

namespace {

/// Whatever was drawn while the file was being written is asked about in its turn.
void save_to(Shell& shell, const Path& file, const Continuation& then) {
  shell.editor.save(file, then ? [&shell, then] { after_unsaved_work(shell, then); } : Continuation());
}

}  // namespace

void after_unsaved_work(Shell& shell, const Continuation& then, const std::string& why) {
  if (shell.editor.saving.is_busy())
    return shell.editor.after_saving([&shell, then, why] { after_unsaved_work(shell, then, why); });
  if (!shell.editor.document.is_dirty()) return then();
  ask(shell, fmt::format("Save the changes to “{}”?", shell.editor.document.name()), why,
      {{"Don't Save", then, key_of('D')},
       {"Cancel", {}, Key::Escape},
       {"Save", [&shell, then] { save(shell, then); }, Key::Enter}});
}

void before_result_opens(Shell& shell, const Continuation& then, const std::string& why) {
  shell.editor.document.holds_work() ? after_unsaved_work(shell, then, why) : then();
}

Path suggested_file(const Editor& editor, std::string_view extension) {
  std::error_code error;
  Path folder = editor.document.file().parent_path();
  if (folder.empty() && !editor.settings.recent_files.empty())
    folder = editor.settings.recent_files.front().parent_path();
  if (!std::filesystem::is_directory(folder, error)) folder = std::filesystem::current_path(error);
  if (folder.empty()) folder = home_folder();
  return folder / (extension.empty() ? "" : Path(editor.document.name()).stem().string().append(extension));
}

void choose_and_open(Shell& shell) {
  choose_file(shell, {"Open a maze", suggested_file(shell.editor, "")},
              [&shell](const Path& file) { shell.editor.importer.open(file); });
}

void save(Shell& shell, const Continuation& then) {
  if (shell.editor.document.file().empty()) return save_as(shell, then);
  save_to(shell, shell.editor.document.file(), then);
}

void save_as(Shell& shell, const Continuation& then) {
  choose_file(shell, {"Save the maze", suggested_file(shell.editor, ".maze"), true},
              [&shell, then](const Path& file) { save_to(shell, file, then); });
}

void copy_as(Shell& shell, const Format& format, const WriteOptions& options) {
  // X11 hands a clipboard over in one request, and cannot take much more.
  constexpr std::size_t most_bytes = 15'000'000;
  const Maze& maze = shell.editor.maze();
  const std::string text = maze.grid.area() <= most_bytes ? write_maze(maze, format, options) : "";
  if (text.empty() || text.size() > most_bytes) {
    return shell.editor.notices.failures.push_back(
        {"Nothing was copied", "this maze is past the clipboard's limit of 15 MB; export it to a file"});
  }
  shell.host.set_clipboard(text);
  const std::string lost = losses(maze, format, options);
  shell.editor.notices.status =
      fmt::format("Copied as {}{}{}", format.label, lost.empty() ? "" : ", without ", lost);
}

void quit(Shell& shell) {
  const auto finish = [&shell] { after_unsaved_work(shell, [&shell] { shell.is_finished = true; }); };
  if (!shell.editor.exporting.is_busy()) return finish();
  ask(shell, "An export is still running", "If you quit now, it is cancelled.",
      {{"Quit", finish}, {"Keep Going", {}, Key::Escape}});
}

void offer_recovery(Shell& shell) {
  std::optional<Recovery::Orphan> found = shell.editor.recovery.find_orphan();
  if (!found) return;
  const auto orphan = std::make_shared<Recovery::Orphan>(std::move(*found));
  const auto restore = [&shell, orphan] {
    try {
      shell.editor.open(read_maze(read_file(orphan->maze_file())), orphan->origin);
      shell.editor.document.forget_history();
      shell.editor.recovery.adopt(std::move(*orphan));
    } catch (const std::exception& error) {
      shell.editor.notices.failures.push_back(
          {"Cannot restore the maze", fmt::format("{}: {}", orphan->maze_file().string(), error.what())});
    }
  };
  const auto discard = [&shell, orphan] {
    Recovery::discard(*orphan);
    offer_recovery(shell);
  };
  ask(shell, fmt::format("Restore “{}”?", orphan->origin.name),
      "Mazescope ended before this maze was saved. It kept a copy.",
      {{"Discard", discard}, {"Later", {}, Key::Escape}, {"Restore", restore, Key::Enter}});
}

}  // namespace mazescope
