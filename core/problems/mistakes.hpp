// The usual mistakes in solutions, and how to recognise each from a program's answers.
#pragma once

#include <functional>

#include "core/problems/faulty_search.hpp"
#include "core/problems/problem.hpp"

namespace mazescope {

/// A solver that imitates a mistake: it misreads the maze, searches it wrongly, or misreports the answer.
struct FaultySolver {
  /// What the imitated program answers when its search finds no path.
  enum class WithNoPath : std::uint8_t { SaysSo, AddsTheOffset, SaysAnything };

  /// Gives nothing where the imitated program would read out of bounds, and so might do anything.
  std::optional<Maze> (*misread)(Maze, const JudgeProblem&) = [](Maze maze, const JudgeProblem&) {
    return std::optional(std::move(maze));
  };
  std::optional<FaultySearch> search;  ///< With none, the search itself is right.
  int offset = 0;                      ///< Is added to the answer.
  WithNoPath with_no_path = WithNoPath::SaysSo;
};

/// One way to make a mistake in one problem. Ways that differ only in details share a name.
struct KnownMistake {
  std::string_view name;
  std::string_view explanation;
  const JudgeProblem* problem = nullptr;

  /// A mistake has either a solver that predicts its answers, or a test for the cases that expose it.
  std::optional<FaultySolver> solver;
  std::function<bool(const Maze&)> is_exposed_by;

  /// Of the exposing cases whose answers cannot be predicted, the share that such a program gets wrong.
  double least_failing_share = 0.25;
  /// Few random cases expose it, so the case maker searches for some.
  bool is_rare = false;
  /// Where the judge's cases cannot tell this mistake from others: changes a case so that a program with
  /// only this mistake gives the original case's answer. The result may break the judge's guarantees.
  JudgeCase (*compensate)(JudgeCase) = nullptr;

  /// The answer of a program that makes this mistake, or nothing if it could answer anything.
  std::optional<std::string> predict(const Maze& maze, const std::string& right_answer) const;
  /// Whether a program that makes this mistake may get the case wrong.
  bool shows_on(const JudgeCase& given) const;
};

/// The mistakes that can be told from single cases of the problem, the likelier ones first.
std::vector<KnownMistake> known_mistakes(const JudgeProblem& problem);

// The judge recognises these two by how the program fails, and not by which cases it fails on.
KnownMistake not_cleared_between_cases();
KnownMistake recursion_too_deep();

}  // namespace mazescope
