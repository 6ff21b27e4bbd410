// Traces a user's program, finds the search in the record, and finds the line that is wrong.
#pragma once

#include "app/debugger/diagnosis/fault.hpp"
#include "app/debugger/languages/solution.hpp"

namespace mazescope {

/// When edited copies of a wrong program are run. An edit can turn a harmless write into a harmful one.
enum class FixPolicy : std::uint8_t { Never, IfConfined, EvenUnconfined };

struct DebugRequest {
  Source source;
  const JudgeProblem* problem = nullptr;
  /// The input as the judge writes it. If there is none, the judge looks for a counterexample.
  std::optional<std::string> input;
  std::string input_name;  ///< The input is also a file of this name, in the program's working folder.
  std::vector<std::string> arguments;
  /// Is tried before any other case, and is kept if the program still fails on it.
  std::optional<Failure> last_failure;
  CheckOptions checking;
  double time_limit = default_time_limit;
  /// Of several cases that all go right, only the first is traced, since the maze can show just one.
  bool prefers_one_case = false;
  FixPolicy fix_policy = FixPolicy::IfConfined;
};

/// If the problem is unknown, the Trial has no cases and no expected output.
struct DebuggedRun : Trial {
  const JudgeProblem* problem = nullptr;
  std::optional<Judgement> report;  ///< Present if the judge chose the input.
  std::string text;                 ///< The input as text.
  std::string which_case;           ///< Such as "case 2 of 3", if it is one of several that were given.
  std::vector<Cell> true_route;
  /// If the program could not be traced, this has the source, the maze and an empty record.
  std::shared_ptr<const ProgramSearch> search;
  std::string why_untraced;
  bool is_upside_down = false;  ///< The maze is drawn as the program holds it, with its last row first.
  std::optional<Fault> fault;   ///< Empty unless is_wrong().

  std::string rejection;  ///< Why the judge would reject the program, whatever its answers.

  bool has_wrong_reply() const { return problem != nullptr ? !is_right() : reply.ending != Ending::Answered; }
  bool is_wrong() const { return has_wrong_reply() || !rejection.empty(); }
  bool is_complete() const {
    return why_untraced.empty() && search->record().limit_met.empty() && !reply.hit_a_limit();
  }
  /// Which limit cut the record short, in a sentence. Empty if none did.
  std::string why_incomplete() const;
};

/// Throws an Error for a fault of the set-up, or a source that does not compile.
DebuggedRun debug(const DebugRequest& request, const Progress& progress = {});
/// Traces a checked solution on its counterexample or, if it passed, on the problem's example.
DebuggedRun debug_checked(Solution& solution, const Judgement& report);
/// Finds the search and the fault anew.
DebuggedRun with_roles(DebuggedRun run, const Roles& roles, const Progress& progress = {});

}  // namespace mazescope
