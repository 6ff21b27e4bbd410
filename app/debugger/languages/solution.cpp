#include "app/debugger/languages/solution.hpp"

#include "core/problems/input.hpp"

namespace mazescope {
namespace {

class CommandSolution final : public Solution {
 public:
  CommandSolution(std::vector<std::string> command, const SolutionSetup& setup)
      : Solution(setup), command_(std::move(command)) {}

  Run run(std::string_view input, TimeLimit limit) override {
    // It runs in the user's folder, as they typed it.
    return bench_.run(command_, input, limit, {.folder = ""});
  }

  bool calls_a_function() const override { return false; }

 private:
  std::vector<std::string> command_;
};

}  // namespace

Reply Solution::reply_in(const Run& ran, std::string_view expected) {
  if (ran.ending != Ending::Answered)
    return {ran.ending, std::nullopt, ran.crash_message, ran.line, ran.seconds};
  const std::vector<std::string_view> answers =
      calls_a_function() ? ran.marked_answers() : std::vector<std::string_view>{ran.output};
  auto [reply, has_more] = answer_in(problem(), answers.empty() ? "" : answers.back(), expected);
  reply.seconds = ran.seconds;
  if (has_more && problem().judge() == Judge::Baekjoon && !expected.empty())
    bench_.reject(
        "It prints too many lines or words. Baekjoon compares the whole output, so take out any debug print "
        "or prompt.");
  return reply;
}

void Solution::provide(const std::string& file_name, std::string_view text,
                       const std::vector<std::string>& arguments) {
  const std::string name = Path(file_name).filename().string();
  if (!name.empty() && !name.starts_with("mazescope") && !std::filesystem::exists(bench_.file(name)))
    bench_.put(name, text);
  arguments_ = arguments;
  std::string all;
  for (const std::string& argument : arguments) all += argument + '\0';
  bench_.put("mazescope-arguments.txt", all);
}

Trial Solution::try_on(const JudgeInput& input, TimeLimit limit) {
  Trial trial{input, expected_output(problem(), input)};
  trial.reply = reply_in(run(write_input(problem(), input), limit), trial.expected);
  return trial;
}

void Solution::attempt_quietly(const TryVersion& attempt, std::size_t number) {
  try {
    attempt(number);
  } catch (const Error&) {
    return;
  }
}

void Solution::try_versions(std::span<const std::string> versions, const IsOver& is_over,
                            const TryVersion& attempt) {
  for (std::size_t number = 0; number < versions.size() && !is_over(); ++number) {
    if (bench_.compile_on_server(server_source_, versions[number])) attempt_quietly(attempt, number);
    // A server that has to start again must find a source that compiles.
    bench_.put(server_source_, source_.code);
  }
}

/// Runs passed cases in one process, the large ones first, since they leave the most state behind.
bool Solution::keeps_state_between(std::vector<Trial> passed) {
  constexpr std::size_t most_cases = 40;
  std::ranges::reverse(passed);
  std::vector<Trial> trials;
  for (std::size_t i = 0; i < passed.size(); i += passed.size() / most_cases + 1) trials.push_back(passed[i]);
  trials.insert(trials.end(), passed.begin(),
                passed.begin() + std::min<std::ptrdiff_t>(std::ssize(passed), 10));
  std::string input;
  for (const Trial& trial : trials) input += write_input(problem(), trial.input);
  const Run together = run(input, {});
  const std::vector<std::string_view> answers = together.marked_answers();
  for (std::size_t i = 0; i < answers.size() && i < trials.size(); ++i) {
    if (answer_in(problem(), answers[i], trials[i].expected).reply.text != trials[i].expected) return true;
  }
  return together.ending == Ending::Crashed;
}

Judgement Solution::check(const CheckOptions& options) {
  std::vector<Trial> small_cases;
  const JudgedProgram program = [&](const JudgeInput& input, std::string_view expected, TimeLimit limit) {
    if (area_of(input) <= 256) small_cases.push_back({input, std::string(expected)});
    return reply_in(run(write_input(problem(), input), limit), expected);
  };
  Judgement report = judge(problem(), program, options, progress());
  // No judge has the library's own checks on, so many an accepted solution peeks past an edge.
  if (report.failure && report.failure->reply.text.starts_with("Assertion") && drop_bounds_checks()) {
    const std::string peek = what_happened(report.failure->reply);
    if (Judgement unchecked = judge(problem(), program, options, progress()); !unchecked.failure) {
      report = std::move(unchecked);
      bench_.warn(fmt::format(
          "It is right only by luck, since it reads out of range. With the library's checks on, it {}.",
          peek));
    }
  }
  const bool shares_a_process = problem().judge() == Judge::LeetCode && calls_a_function();
  if (!report.failure && shares_a_process && !small_cases.empty() && keeps_state_between(small_cases))
    bench_.reject(
        "It goes wrong when its cases run one after another, as LeetCode runs them. Reset each global, "
        "static or class variable at the start of the call.");
  report.warnings.insert(report.warnings.begin(), bench_.warnings().begin(), bench_.warnings().end());
  report.rejections = bench_.rejections();
  return report;
}

std::unique_ptr<Solution> solution_from_command(std::vector<std::string> command,
                                                const SolutionSetup& setup) {
  return std::make_unique<CommandSolution>(std::move(command), setup);
}

}  // namespace mazescope
