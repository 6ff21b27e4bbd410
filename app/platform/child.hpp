// Runs another program, never through a shell, and always cleans up after it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/platform/files.hpp"

namespace mazescope {

struct ChildOptions {
  Path input;  ///< A file for its standard input. If empty, that is fed by Child::send().
  Path folder;
  bool limited = false;  ///< Caps its stack, the files that it writes, and unless told otherwise its memory.
  bool limits_memory = true;
  Path temporary_folder;  ///< If given, it is told to keep its temporary files here.
  /// It can write only under `folder`, and can open no socket. Needs can_confine_children().
  bool is_confined = false;
};

/// True on Linux with Landlock.
bool can_confine_children();

class Process;

class Child {
 public:
  static constexpr std::size_t memory_limit = std::size_t{2} << 30;
  static constexpr std::size_t stack_limit = std::size_t{256} << 20;
  static constexpr std::size_t output_limit = std::size_t{64} << 20;

  enum class Event : std::uint8_t { Exited, Said, TimedOut, Flooded };

  /// Throws an Error if the program cannot be started.
  explicit Child(const std::vector<std::string>& command, const ChildOptions& options = {});
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  /// Kills it, and whatever it has started.
  ~Child();

  /// Waits until the child has taken all the bytes. Returns false if it reads no more. What it writes
  /// meanwhile is kept for the next wait.
  bool send(std::string_view bytes, const Progress& progress = {});
  void end_input();

  /// One turn of a conversation. It sends as much of `unsent` as the child takes at once, waits a moment at
  /// most, and appends what the child has written. Returns false once that has exited, and all has been read.
  bool converse(std::string& unsent, std::string& output, std::string& errors);
  /// Appends what is on its standard error by now.
  void read_errors(std::string& errors);

  /// Collects new output until the child exits, the time is up, or the output ends with `end_marker`.
  Event wait(double seconds, const Progress& progress = {}, std::string_view end_marker = {});

  /// The same until processor_seconds() reaches `limit`, however busy the machine is. As a backstop, a child
  /// that has stopped working also times out.
  Event wait_for_work(double limit, const Progress& progress = {}, std::string_view end_marker = {});
  /// What it and its own children have used so far.
  double processor_seconds() const;

  /// Of a long output, only the end is kept.
  const std::string& output() const { return output_; }
  const std::string& errors() const { return errors_; }
  /// Once it has exited: its exit status, which is negative if a signal or an exception ended it.
  int status() const { return status_; }

 private:
  Event wait_until(const std::function<bool()>& is_late, const Progress& progress,
                   std::string_view end_marker);
  /// Takes what the child has written, so that it never waits on a full pipe. Gives how much there was.
  std::size_t collect_output();

  std::unique_ptr<Process> process_;
  int status_ = 0;
  std::string output_;
  std::string errors_;
  bool is_output_reported_ = false;  // A wait has returned with it, so new output replaces it.
};

/// "exit status 1", or "Segmentation fault".
std::string describe_status(int status);

std::optional<Path> find_program(std::string_view name);

}  // namespace mazescope
