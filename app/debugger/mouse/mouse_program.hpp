// A user's program for the micromouse simulator mms, made ready to run. Nothing is written in its folder.
#pragma once

#include "app/debugger/mouse/program_folder.hpp"
#include "app/platform/child.hpp"

namespace mazescope {

/// `file` is empty for pasted text.
bool is_mouse_program(const Source& source, const Path& file);

class MouseProgram {
 public:
  /// Builds the source, which stands for that file, with the other sources in its folder and subfolders.
  /// Throws an Error with the compiler's message.
  MouseProgram(Source source, const Path& file, const Progress& progress);
  /// The command runs in the current folder.
  explicit MouseProgram(CommandWords command) : command_(std::move(command)) {}

  /// A source starts in `scratch`, which gets a copy of its folder's small files.
  std::unique_ptr<Child> start(const Path& scratch) const;

 private:
  std::optional<Source> source_;
  ProgramFolder folder_{Path()};
  BuildFolder build_;
  CommandWords command_;
};

}  // namespace mazescope
