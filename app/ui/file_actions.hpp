// Opening, saving, copying and quitting, with the questions that they must ask.
#pragma once

#include "app/editor/workspace.hpp"
#include "app/ui/shell.hpp"

namespace mazescope {

using Continuation = std::function<void()>;

/// Runs `then` at once if nothing is unsaved, and otherwise once the user has saved or discarded it.
void after_unsaved_work(Shell& shell, Workspace& workspace, const Continuation& then,
                        const std::string& why = "They have not been saved yet.");
/// The same for a generated maze or a counterexample, which come one after another. A pasted or generated
/// maze that has not been edited then goes without a question, since Undo brings it back.
void before_result_opens(Shell& shell, Workspace& workspace, const Continuation& then,
                         const std::string& why);

void choose_and_open(Shell& shell, Workspace& workspace);
/// From the text or the picture that is on the clipboard.
void paste_maze(Shell& shell, Workspace& workspace);
/// Opens the importer's draft: after a preview if anything was guessed, and after asking about unsaved work.
void offer_draft(Shell& shell, Workspace& workspace, const TakeDraft& open_as_program);
void save(Shell& shell, Workspace& workspace, const Continuation& then = {});
void save_as(Shell& shell, Workspace& workspace, const Continuation& then = {});
void offer_reload(Shell& shell, Workspace& workspace);
/// Whether so much text may be copied. If not, tells the user.
bool fits_clipboard(Shell& shell, std::size_t bytes);
void copy_as(Shell& shell, const Maze& maze, const Format& format, const WriteOptions& options);
void copy_table(Shell& shell, Exporter& exporter, const ExportSource& source, const ExportRequest& request);
void quit(Shell& shell, Workspace& workspace);
/// If a window died with unsaved work, offers it back. `what` is a noun, such as "maze".
void offer_recovery(Shell& shell, Recovery& recovery, std::string_view what,
                    const std::function<void(Recovery::Orphan)>& restore);

}  // namespace mazescope
