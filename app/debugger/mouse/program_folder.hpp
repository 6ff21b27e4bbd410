// The folder that a user's program lies in, and a scratch folder to build it in.
#pragma once

#include "app/debugger/languages/source.hpp"
#include "app/debugger/languages/tools.hpp"

namespace mazescope {

class ProgramFolder {
 public:
  /// `main_file` is empty for pasted text, which has no folder.
  explicit ProgramFolder(const Path& main_file);

  const Path& path() const { return path_; }
  /// Those with one of the extensions, nearest first, and without the main file. They are relative to path().
  std::vector<Path> files_with(std::initializer_list<std::string_view> extensions) const;
  /// All but the main file.
  void copy_into(const Path& folder) const;

 private:
  Path path_;
  std::vector<Path> folders_;
  std::vector<Path> files_;
};

class BuildFolder {
 public:
  struct Outcome {
    bool has_failed;
    std::string output;
    std::string errors;
  };

  const Path& path() const { return folder_.path(); }
  Outcome run(const CommandWords& tool, const Progress& progress) const;

 private:
  TemporaryFolder folder_;
};

/// It is not synced to disk, as write_file() would.
void put_source(const Path& file, const Source& source);

// Each is in the file of its name. It gives the command that runs the program, or throws an Error with the
// compiler's message.
CommandWords native_build(const Source& source, const ProgramFolder& folder, const BuildFolder& build,
                          const Progress& progress);
CommandWords java_build(const Source& source, const ProgramFolder& folder, const BuildFolder& build,
                        const Progress& progress);

[[noreturn]] void fail_to_compile(const Source& source, std::string_view complaint);

}  // namespace mazescope
