// A folder in which to build and run one solution, and the ways in which a driver reports back.
//
// A driver that calls a function reads, for each case, a line of JSON for each argument. It prints each
// answer as JSON, on a line of its own after "mazescope-answer ". On standard error:
//   mazescope-line N        the user's line at which it crashed
//   mazescope-stack ...     or the addresses of its calls, to be looked up
//   mazescope-setup TEXT    a fault that is none of the maze's
//   mazescope-warning TEXT  something that the judge may not accept
//   mazescope-rejection TEXT  something that it is certain not to
// A traced program's own arguments are in mazescope-arguments.txt, with a zero byte after each.
#pragma once

#include <memory>

#include "app/debugger/languages/tools.hpp"
#include "app/platform/child.hpp"
#include "app/platform/toolchain.hpp"
#include "core/problems/problem.hpp"
#include "core/problems/reply.hpp"

namespace mazescope {

/// For a driver: how many arguments the function has, and then "number", "boolean", "json", or "argument" if
/// the answer is what becomes of the first.
std::array<std::string, 2> call_words(const JudgeProblem& problem);

/// The rest of each line that begins with the mark.
std::vector<std::string_view> marked_lines(std::string_view text, std::string_view mark);

struct Run {
  Ending ending = Ending::Answered;
  std::string output;
  std::string errors;
  std::string crash_message;
  std::optional<int> line;
  double seconds = 0;  ///< Of processor time.

  std::vector<std::string_view> marked_answers() const { return marked_lines(output, "mazescope-answer "); }
};

class Workbench {
 public:
  struct Launch {
    std::optional<Path> folder;  ///< The working folder, if it is not the workbench's.
    bool limits_memory = true;   ///< A JVM reserves far more than it uses, so it limits itself.
  };

  Workbench(const JudgeProblem& problem, double time_limit, const Progress& progress, bool is_confined)
      : problem_(problem), time_limit_(time_limit), progress_(progress), is_confined_(is_confined) {
    put("mazescope-arguments.txt", "");
  }

  const JudgeProblem& problem() const { return problem_; }
  const Progress& progress() const { return progress_; }
  double time_limit() const { return time_limit_; }
  const std::vector<std::string>& warnings() const { return warnings_; }
  const std::vector<std::string>& rejections() const { return rejections_; }
  void warn(std::string_view warning);
  void reject(std::string_view reason);

  Path file(std::string_view name) const { return folder_.path() / name; }
  /// These files need not survive a crash, so they are not synced to disk as write_file() would.
  void put(std::string_view name, std::string_view bytes) const;
  /// Writes those built-in files of assets/drivers.
  void put_drivers(std::initializer_list<std::string_view> names) const;
  /// Runs a tool such as a compiler to its end. A failure is a crash.
  Run use_tool(const std::vector<std::string>& command);
  bool tool_works(const std::vector<std::string>& command) {
    return use_tool(command).ending == Ending::Answered;
  }
  Run run(const std::vector<std::string>& command, std::string_view input, TimeLimit limit,
          const Launch& launch);
  /// Runs with no time limit. `watch` is asked ten times a second whether the run should be ended.
  Run run_watched(const std::vector<std::string>& command, std::string_view input, const Launch& launch,
                  const std::function<std::optional<Child::Event>(const Child&)>& watch);

  /// A server saves starting the language for each case. It prints "STATUS mazescope-ready" whenever it is
  /// ready, and then takes a byte: "r" to run case.txt, or "c" to compile the solution's file again.
  /// "A", "B" and "C" are runs that the server ends with status -27 after 0.01, 0.02 and 0.04 seconds.
  /// It starts with the first run, and again if a run ends it.
  void set_server(std::vector<std::string> command, const Launch& launch);
  Run run_on_server(std::string_view input, TimeLimit limit);
  /// Puts the code into that file. Returns whether it compiles.
  bool compile_on_server(std::string_view name, std::string_view code);

 private:
  ChildOptions options_for(const Launch& launch) const;
  Child start_on(std::string_view input, const std::vector<std::string>& command, const Launch& launch);
  void wake_server();
  Run outcome_of(Child::Event event, int status, std::string_view output, std::string_view errors);

  TemporaryFolder folder_;
  const JudgeProblem& problem_;
  double time_limit_;
  const Progress& progress_;
  bool is_confined_;  // The solution can write only in the folder. Compilers are never confined.
  std::vector<std::string> warnings_;
  std::vector<std::string> rejections_;
  std::vector<std::string> server_command_;
  Launch server_launch_;
  std::unique_ptr<Child> server_;
};

}  // namespace mazescope
