// What files.cpp and child.cpp need of the operating system. posix/ and win32/ each define it.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <system_error>

#include "app/platform/child.hpp"
#include "app/platform/files.hpp"

namespace mazescope {

/// In files.cpp. Throws "cannot VERB PATH: CAUSE".
[[noreturn]] void fail_to(std::string_view verb, const Path& path, std::error_code cause);

/// An open file. Whatever goes wrong with it is thrown as an Error that has its name.
class SystemFile {
 public:
  /// "-" is standard input.
  static SystemFile to_read(const Path& path);
  /// Opens "-", a device or a pipe. Gives nothing for a file that may be replaced, and throws for any other.
  static std::optional<SystemFile> to_write_in_place(const Path& path);
  /// A new file, which is to take the place of `target`.
  static SystemFile to_replace(const Path& target, const Path& temporary);

  /// 0 for anything but a regular file.
  std::size_t size() const;
  /// Gives nothing if a pipe stays silent for a tenth of a second, and 0 at the end.
  std::optional<std::size_t> read(std::span<char> into) const;
  void write(std::string_view bytes) const;
  /// Flushes to disk, so that the content survives a crash.
  void sync() const;

 private:
  struct Handle;
  SystemFile(std::shared_ptr<Handle> handle, Path name)
      : handle_(std::move(handle)), name_(std::move(name)) {}

  std::shared_ptr<Handle> handle_;
  Path name_;
};

/// Follows links, even to a file that is not there yet.
Path final_target(const Path& path);
/// Replaces the target atomically.
void replace_file(const Path& target, const Path& with);
/// Creates a private folder under the system's folder for temporary files.
Path create_unique_folder();

class Process {
 public:
  enum Stream : std::uint8_t { Output, Errors };

  /// Throws an Error if the program cannot be started.
  Process(const std::vector<std::string>& command, const ChildOptions& options);
  /// Kills it, and whatever it has started.
  ~Process();

  /// Gives how many of the bytes it has taken, which may be none; the caller then sends the same bytes
  /// again. Nothing once it reads no more.
  std::optional<std::size_t> send(std::string_view bytes);
  void end_input();
  double processor_seconds() const;
  /// Some of the process's output, without waiting. Valid until the next call.
  std::string_view read(Stream stream);
  /// The exit status, or nothing while the process runs.
  std::optional<int> status();
  /// Sleeps until the process writes or ends, and for no more than a moment.
  void pause();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace mazescope
