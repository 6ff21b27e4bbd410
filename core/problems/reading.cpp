#include "core/problems/catalogue.hpp"
#include "core/problems/detail/judge_text.hpp"

namespace mazescope {
namespace {

InputRead read_cases(const JudgeProblem& problem, const Text& text) {
  InputRead read =
      problem.function.empty() ? read_standard_input(problem, text) : read_arguments(problem, text);
  if (!problem.cases.holds(std::ssize(read.cases)))
    read.notes.push_back(fmt::format("it has {} test cases, and the judge gives up to {}", read.cases.size(),
                                     problem.cases.most));
  for (std::size_t i = 0; i < read.cases.size() && read.notes.size() < 3; ++i) {
    if (const std::string broken = broken_guarantee(problem, read.cases[i]); !broken.empty())
      read.notes.push_back(read.cases.size() > 1 ? fmt::format("in case {}, {}", i + 1, broken) : broken);
  }
  return read;
}

}  // namespace

InputRead read_input(const JudgeProblem& problem, std::string_view bytes, const Progress& progress) {
  return read_cases(problem, Text(bytes, progress));
}

std::vector<const JudgeProblem*> problems_fitting(std::string_view bytes, const Progress& progress) {
  constexpr std::size_t longest_input = std::size_t{16} << 20;
  std::vector<const JudgeProblem*> fitting;
  if (bytes.size() > longest_input) return fitting;
  const Progress quiet = progress.quiet();
  std::optional<Text> text;
  for (const JudgeProblem& problem : judge_problems()) {
    try {
      const InputRead read = read_cases(problem, text ? *text : text.emplace(bytes, quiet));
      if (read.notes.empty() && !read.has_other_names) fitting.push_back(&problem);
    } catch (const Error&) {
      if (!text) break;  // It is no text at all.
    }
  }
  return fitting;
}

}  // namespace mazescope
