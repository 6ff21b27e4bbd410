// What the judge expects, and whether a program gave that.
#include <fmt/format.h>

#include <cmath>

#include "core/base/words.hpp"
#include "core/problems/input.hpp"
#include "core/problems/judging.hpp"
#include "core/search/solver.hpp"

namespace mazescope {
namespace {

/// Takes the last token off the text. In JSON, a bracket or a comma is one.
std::string_view take_last_token(std::string_view& text, bool is_json) {
  const auto is_space = [](char symbol) { return symbol == ' ' || (symbol >= '\t' && symbol <= '\r'); };
  const auto stands_alone = [&](char symbol) {
    return is_json && (symbol == '[' || symbol == ']' || symbol == ',');
  };
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  std::size_t first = text.size() - (text.empty() ? 0 : 1);
  while (first > 0 && !stands_alone(text[first]) && !stands_alone(text[first - 1]) &&
         !is_space(text[first - 1]))
    --first;
  const std::string_view token = text.substr(first);
  text.remove_suffix(token.size());
  return token;
}

std::optional<double> finite_number(std::string_view text) {
  const std::optional<double> value = parse_real(text);
  return value && std::isfinite(*value) ? value : std::nullopt;
}

std::vector<std::string_view> values_in(std::string_view answer) {
  std::vector<std::string_view> values;
  for (std::string_view token; !(token = take_last_token(answer, true)).empty();) {
    if (token != "[" && token != "]" && token != ",") values.push_back(token);
  }
  std::ranges::reverse(values);
  return values;
}

}  // namespace

AnswerFound answer_in(const JudgeProblem& problem, std::string_view output, std::string_view expected) {
  output = trim(output);
  const bool is_json = !problem.function.empty();
  std::string_view rest = output;
  std::string_view wanted = expected;
  std::size_t tokens = 0;
  bool is_alike = true;
  for (std::string_view token; !(token = take_last_token(wanted, is_json)).empty(); ++tokens) {
    const std::string_view own = take_last_token(rest, is_json);
    // In JSON, 3.0 is 3.
    is_alike = is_alike && (own == token ||
                            (is_json && finite_number(token) && finite_number(own) == finite_number(token)));
  }
  // Of a wrong answer in several parts, nobody can say where it begins.
  const std::string_view answer = is_alike                                ? expected
                                  : tokens == 1 && !output.ends_with(']') ? trim(output.substr(rest.size()))
                                                                          : output;
  return {{Ending::Answered, finite_number(answer), std::string(answer)}, is_alike && !rest.empty()};
}

std::string first_mismatch(const JudgeProblem& problem, const Trial& trial) {
  const std::vector<std::string_view> expected = values_in(trial.expected);
  const std::vector<std::string_view> got = values_in(trial.reply.text);
  if (trial.reply.ending != Ending::Answered || expected.size() == 1 || got.empty()) return "";
  const auto lines_in = [](std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count(text, '\n')) + 1;
  };
  if (const std::size_t lines = lines_in(trial.reply.text); lines != lines_in(trial.expected))
    return fmt::format("It prints too {} lines: {}, where {} expected.",
                       lines > lines_in(trial.expected) ? "many" : "few", grouped(lines),
                       lines_in(trial.expected) == 1 ? "1 is" : grouped(lines_in(trial.expected)) + " are");
  if (expected.size() != got.size())
    return fmt::format("It has {}, where {} are expected.", counted(got.size(), "value"),
                       grouped(expected.size()));
  const auto [right, wrong] = std::ranges::mismatch(expected, got);
  if (right == expected.end()) return "";
  const auto at = static_cast<int>(right - expected.begin());
  const int cols = trial.input[0].size().col;
  const std::string place = problem.answers_with_a_grid() ? "At " + coordinates({at / cols, at % cols})
                            : trial.input.size() > 1      ? fmt::format("For case {}", at + 1)
                                                          : fmt::format("As value {}", at + 1);
  return fmt::format("{} it has {}, where {} is expected.", place, wrong->substr(0, 40), *right);
}

std::string as_the_judge_writes(const JudgeProblem& problem, const Answer& answer) {
  if (problem.returns == Returns::Boolean) return answer.cost ? "true" : "false";
  return answer.cost ? answer.text() : std::string(problem.none);
}

std::string cost_or_none(const JudgeProblem& problem, const Maze& maze, const SearchOptions& options) {
  const Answer answer = solve(maze, options);
  require_finished(answer);
  return as_the_judge_writes(problem, answer);
}

std::string expected_output(const JudgeProblem& problem, const JudgeInput& input) {
  std::vector<std::string> answers;
  for (const JudgeCase& given : input)
    answers.push_back(problem.answer(problem, maze_of(problem, given), {}));
  return join(answers, "\n");
}

}  // namespace mazescope
