// Opening, saving, copying and quitting, with the questions that they must ask.
#pragma once

#include "app/ui/shell.hpp"
#include "core/formats/writer.hpp"

namespace mazescope {

using Continuation = std::function<void()>;

/// Runs `then` at once if nothing is unsaved, and otherwise once the user has saved or discarded it.
void after_unsaved_work(Shell& shell, const Continuation& then,
                        const std::string& why = "They have not been saved yet.");

/// The same for a generated maze or a counterexample, which come one after another. A pasted or generated
/// maze that has not been edited then goes without a question, since Undo brings it back.
void before_result_opens(Shell& shell, const Continuation& then, const std::string& why);

void choose_and_open(Shell& shell);
void save(Shell& shell, const Continuation& then = {});
void save_as(Shell& shell, const Continuation& then = {});
void copy_as(Shell& shell, const Format& format, const WriteOptions& options);
void quit(Shell& shell);
/// If a window died with unsaved work, offers it back.
void offer_recovery(Shell& shell);

/// Beside the file last used, and named after the maze.
Path suggested_file(const Editor& editor, std::string_view extension);

}  // namespace mazescope
