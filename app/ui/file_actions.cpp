#include "app/ui/file_actions.hpp"

#include "app/ui/dialogs/dialogs.hpp"
#include "core/base/words.hpp"

namespace mazescope {

namespace {

/// Whatever was drawn while the file was being written is asked about in its turn.
void save_to(Shell& shell, Workspace& workspace, const Path& file, const Continuation& then) {
  workspace.save(file, then ? [&shell, &workspace, then] { after_unsaved_work(shell, workspace, then); }
                            : Continuation());
}

void save_over_picture(Shell& shell, Workspace& workspace, const Draft& draft) {
  const Path suggestion = draft.stamp.empty() ? workspace.suggested_file("") / "solved.png"
                                              : absolute(draft.file).replace_extension() += "-solved.png";
  choose_file(shell, {"Save the picture with its route", suggestion, true},
              [&workspace, draft](const Path& file) {
                workspace.exporter.start(draft.import, *draft.answer, draft.file, file);
              });
}

}  // namespace

void after_unsaved_work(Shell& shell, Workspace& workspace, const Continuation& then,
                        const std::string& why) {
  if (workspace.saver.is_busy())
    return workspace.saver.after_saving(
        [&shell, &workspace, then, why] { after_unsaved_work(shell, workspace, then, why); });
  if (!workspace.document.is_dirty()) return then();
  ask(shell, fmt::format("Save the changes to “{}”?", workspace.document.name()), why,
      {{"Don't Save", then, key_of('D')},
       {"Cancel", {}, Key::Escape},
       {"Save", [&shell, &workspace, then] { save(shell, workspace, then); }, Key::Enter}});
}

void before_result_opens(Shell& shell, Workspace& workspace, const Continuation& then,
                         const std::string& why) {
  workspace.document.holds_work() ? after_unsaved_work(shell, workspace, then, why) : then();
}

void offer_draft(Shell& shell, Workspace& workspace, const TakeDraft& open_as_program) {
  const auto accept = [&](const Draft& draft) {
    after_unsaved_work(shell, workspace, [&workspace, draft] { workspace.open_draft(draft); });
    workspace.importer.dismiss();
  };
  const auto debug = [&workspace, open_as_program](const Draft& draft) {
    open_as_program(draft);
    workspace.importer.dismiss();
  };
  const Draft draft = *workspace.importer.draft;
  if (draft.import.scan && draft.needs_preview())
    return show_picture_import(shell, workspace.importer, accept,
                               std::bind_front(save_over_picture, std::ref(shell), std::ref(workspace)));
  if (draft.error.empty())
    return draft.needs_preview() ? show_import(shell, workspace.importer, accept, debug) : accept(draft);
  workspace.importer.dismiss();
  ask(shell, "This looks like a program",
      "No maze was found in the text. The My code mode can step through it, and nothing runs until you press "
      "Run.",
      {{"Cancel", {}, Key::Escape}, {"Debug It as My Code", [debug, draft] { debug(draft); }, Key::Enter}});
}

void choose_and_open(Shell& shell, Workspace& workspace) {
  choose_file(shell, {"Open a maze", workspace.suggested_file("")},
              [&workspace](const Path& file) { workspace.importer.open(file); });
}

void paste_maze(Shell& shell, Workspace& workspace) {
  // A spreadsheet offers its cells both as text and as a picture, and a browser its picture with its address.
  std::string text = shell.host.clipboard();
  std::string picture = trim(text).find('\n') == std::string::npos ? pasted_picture() : "";
  workspace.importer.paste(std::move(picture.empty() ? text : picture));
}

void save(Shell& shell, Workspace& workspace, const Continuation& then) {
  if (workspace.document.file().empty()) return save_as(shell, workspace, then);
  const auto overwrite = [&shell, &workspace, then] {
    save_to(shell, workspace, workspace.document.file(), then);
  };
  if (!workspace.has_changed_on_disk()) return overwrite();
  ask(shell, fmt::format("“{}” has changed on disk", workspace.document.name()),
      "Another program may have changed it since it was opened here. Saving over it would lose those "
      "changes.",
      {{"Overwrite", overwrite},
       {"Cancel", {}, Key::Escape},
       {"Save As…", [&shell, &workspace, then] { save_as(shell, workspace, then); }, Key::Enter}});
}

void offer_reload(Shell& shell, Workspace& workspace) {
  ask(shell, fmt::format("Reload “{}”?", workspace.document.name()),
      "Another program has changed it. You have made no changes here.",
      {{"Keep This", {}, Key::Escape},
       {"Reload",
        [&workspace, origin = workspace.document.origin()] {
          workspace.importer.open(origin.source, origin.reading, origin.read_for);
        },
        Key::Enter}});
}

void save_as(Shell& shell, Workspace& workspace, const Continuation& then) {
  choose_file(shell, {"Save the maze", workspace.suggested_file(".maze"), true},
              [&shell, &workspace, then](const Path& file) { save_to(shell, workspace, file, then); });
}

bool fits_clipboard(Shell& shell, std::size_t bytes) {
  // X11 hands a clipboard over in one request, and cannot take much more.
  constexpr std::size_t most_bytes = 15'000'000;
  if (bytes > most_bytes)
    shell.notices.failures.push_back(
        {"Nothing was copied", "this is past the clipboard's limit of 15 MB; export it to a file"});
  return bytes <= most_bytes;
}

void copy_as(Shell& shell, const Maze& maze, const Format& format, const WriteOptions& options) {
  if (!fits_clipboard(shell, maze.grid.area())) return;
  const std::string text = write_maze(maze, format, options);
  if (!fits_clipboard(shell, text.size())) return;
  shell.host.set_clipboard(text);
  const std::string lost = losses(maze, format, options);
  shell.notices.status =
      fmt::format("Copied as {}{}{}", format.label, lost.empty() ? "" : ", without ", lost);
}

void copy_table(Shell& shell, Exporter& exporter, const ExportSource& source, const ExportRequest& request) {
  exporter.copy_text(source, request, [&shell, label = request.format->label](const std::string& text) {
    if (!fits_clipboard(shell, text.size())) return;
    shell.host.set_clipboard(text);
    shell.notices.status = fmt::format("Copied the table as {}", label);
  });
}

void quit(Shell& shell, Workspace& workspace) {
  const auto finish = [&] { after_unsaved_work(shell, workspace, [&shell] { shell.is_finished = true; }); };
  if (!workspace.exporter.worker.is_busy()) return finish();
  ask(shell, "An export is still running", "If you quit now, it is cancelled.",
      {{"Quit", finish}, {"Keep Going", {}, Key::Escape}});
}

void offer_recovery(Shell& shell, Recovery& recovery, std::string_view what,
                    const std::function<void(Recovery::Orphan)>& restore) {
  std::optional<Recovery::Orphan> found = recovery.find_orphan();
  if (!found) return;
  const auto orphan = std::make_shared<Recovery::Orphan>(std::move(*found));
  const auto accept = [&shell, what, restore, orphan, file = orphan->copy] {
    try {
      restore(std::move(*orphan));
    } catch (const std::exception& error) {
      shell.notices.failures.push_back(
          {fmt::format("Cannot restore the {}", what), fmt::format("{}: {}", file.string(), error.what())});
    }
  };
  const auto discard = [&shell, &recovery, what, restore, orphan] {
    Recovery::discard(*orphan);
    offer_recovery(shell, recovery, what, restore);
  };
  ask(shell, fmt::format("Restore “{}”?", orphan->name),
      fmt::format("Mazescope ended before this {} was saved. It kept a copy.", what),
      {{"Discard", discard}, {"Later", {}, Key::Escape}, {"Restore", accept, Key::Enter}});
}

}  // namespace mazescope
