// A user's source file, or a command, made ready to be run on a judge's cases.
//
// Unless it is confined, their code runs with their rights. The limits stop accidents; they are no sandbox.
#pragma once

#include "app/debugger/languages/source.hpp"
#include "app/debugger/languages/tracing.hpp"
#include "core/problems/judging.hpp"

namespace mazescope {

inline constexpr double default_time_limit = 4;

struct SolutionSetup {
  Source source;
  const JudgeProblem& problem;
  double time_limit;
  const Progress& progress;  ///< It must outlive the Solution.
  bool is_confined = false;  ///< As ChildOptions::is_confined, in the Solution's own scratch folder.
};

/// Any member throws an Error for a fault of the set-up, such as a missing module or a compiler's error.
class Solution {
 public:
  explicit Solution(const SolutionSetup& setup)
      : bench_(setup.problem, setup.time_limit, setup.progress, setup.is_confined), source_(setup.source) {}
  virtual ~Solution() = default;

  const Source& source() const { return source_; }
  const JudgeProblem& problem() const { return bench_.problem(); }
  double time_limit() const { return bench_.time_limit(); }
  const Progress& progress() const { return bench_.progress(); }

  /// Runs the program from its start. If the problem has a function, it is called for each case.
  virtual Run run(std::string_view input, TimeLimit limit) { return bench_.run_on_server(input, limit); }
  /// If not, the answer is the end of the program's output.
  virtual bool calls_a_function() const { return !problem().function.empty(); }

  Reply reply_in(const Run& ran, std::string_view expected);
  Trial try_on(const JudgeInput& input, TimeLimit limit = {});
  /// Puts a file of that name in the program's working folder, and gives the program these arguments.
  void provide(const std::string& file_name, std::string_view text,
               const std::vector<std::string>& arguments);
  const std::vector<std::string>& rejections() const { return bench_.rejections(); }
  /// Judges the solution, and finds what the real judge would object to besides its answers.
  Judgement check(const CheckOptions& options);

  using IsOver = std::function<bool()>;
  using TryVersion = std::function<void(std::size_t)>;
  /// For each of these sources that compiles, in turn, makes run() run it, and calls `attempt` with its
  /// number. A version that has a fault of the set-up is passed over. The Solution is of no other use
  /// afterwards.
  virtual void try_versions(std::span<const std::string> versions, const IsOver& is_over,
                            const TryVersion& attempt);

  /// Why the program cannot be traced, in a sentence. If this is empty, record() may be called.
  virtual std::string why_untraceable() const {
    return "Only C, C++, Java and Python can be traced. JavaScript is checked, but not traced.";
  }
  virtual TracedRun record(const TracedCase& /*traced*/) { return {}; }

 protected:
  /// Turns off the library's bounds checks, as most judges do. False if they were off already.
  virtual bool drop_bounds_checks() { return false; }

  static void attempt_quietly(const TryVersion& attempt, std::size_t number);

  Workbench bench_;
  std::vector<std::string> arguments_;
  std::string server_source_;  ///< The file that the server compiles.

 private:
  bool keeps_state_between(std::vector<Trial> passed);

  Source source_;
};

std::unique_ptr<Solution> solution_from_source(const SolutionSetup& setup);

/// Each case goes to the command's standard input, and the end of its output is its answer.
std::unique_ptr<Solution> solution_from_command(std::vector<std::string> command, const SolutionSetup& setup);

}  // namespace mazescope
