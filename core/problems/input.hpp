// A judge's input: as text, as cases and as mazes.
#pragma once

#include "core/base/progress.hpp"
#include "core/problems/problem.hpp"

namespace mazescope {

// In reading.cpp.

struct InputRead {
  JudgeInput cases;
  /// A clause for each limit or guarantee of the judge that the input breaks.
  std::vector<std::string> notes;
  bool has_other_names = false;  ///< The text names its arguments, and with other names than this problem's.
};
/// Throws an Error that gives the line and the cause, unless the text has the problem's layout and symbols.
InputRead read_input(const JudgeProblem& problem, std::string_view bytes, const Progress& progress = {});
/// The problems for which this text is valid input.
std::vector<const JudgeProblem*> problems_fitting(std::string_view bytes, const Progress& progress = {});

// In writing.cpp.

/// For a function, a line of JSON for each argument.
std::string write_input(const JudgeProblem& problem, const JudgeInput& input);
/// What the judge expects: a line or more for each case, without the last end of line.
std::string expected_output(const JudgeProblem& problem, const JudgeInput& input);

// In guarantees.cpp.

/// The first limit or guarantee that the case breaks, as a clause. Empty if the case is valid.
std::string broken_guarantee(const JudgeProblem& problem, const JudgeCase& given);

// In mazes.cpp.

/// The case as a maze, with the problem's mechanics. If a step off the grid wins, goals surround it.
Maze maze_of(const JudgeProblem& problem, const JudgeCase& given);
Maze maze_without_ring(const JudgeProblem& problem, const JudgeCase& given);
void require_no_links(const JudgeProblem& problem, const Maze& maze);
/// The maze as a case, without markers that the problem ignores. Throws an Error for anything else it lacks.
JudgeCase case_of(const JudgeProblem& problem, const Maze& maze);

// In import.cpp.

/// Gives the maze the problem's mechanics, and whichever markers the problem fixes. Throws an Error if the
/// maze cannot be a case of the problem.
void apply_problem(const JudgeProblem& problem, Maze& maze);

}  // namespace mazescope
