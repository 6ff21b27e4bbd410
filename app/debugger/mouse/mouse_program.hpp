// A user's program for the micromouse simulator mms, made ready to run. Nothing is written in its folder.
#pragma once

#include "app/debugger/languages/source.hpp"
#include "app/debugger/languages/tools.hpp"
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
  /// Gives the tool's complaint. Nothing if it has worked.
  std::optional<std::string> use_tool(const CommandWords& command, const Progress& progress) const;
  /// Those with one of the extensions, but for any that has a `main` of its own.
  std::vector<Path> other_sources(std::initializer_list<std::string_view> extensions) const;
  std::optional<std::string> build_native(bool all_as_cpp, const char* standard, const Progress& progress);
  std::optional<std::string> build_java(const Progress& progress);

  std::optional<Source> source_;
  Path folder_;
  std::vector<Path> files_;  // Within the folder, nearest first.
  TemporaryFolder build_;
  CommandWords command_;
};

}  // namespace mazescope
