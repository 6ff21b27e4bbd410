
#include <iostream>

#include "app/cli/debug.hpp"
#include "app/platform/terminal.hpp"
#include "core/formats/writer.hpp"
#include "core/problems/input.hpp"
#include "core/search/solver.hpp"

namespace mazescope {
namespace {

struct CheckArguments {
  DebugRequest request;
  std::string save;
  bool strict = false;
  bool prints_json = false;
};

struct Checked {
  Judgement report;
  std::optional<DebuggedRun> run;  ///< On its counterexample, if the solution is a source.
  std::optional<Fix> fix;
};

Checked run_check(const Input& input, const DebugRequest& request, const std::stop_token& stop) {
  ProgressLine line("checking");
  const Progress progress = line.progress(stop);
  const SolutionSetup setup{request.source, *input.problem, request.time_limit, progress};
  const bool is_command = !input.command.empty();
  const auto solution =
      is_command ? solution_from_command(input.command, setup) : solution_from_source(setup);
  Checked checked{solution->check(request.checking)};
  if (!checked.report.failure || is_command) return checked;
  try {
    checked.run = debug_checked(*solution, checked.report);
    checked.report = checked.run->report.value_or(checked.report);
  } catch (const Error& error) {
    note(fmt::format("the counterexample could not be traced: {}", error.what()));
  }
  return checked;
}

Json as_json(const Checked& checked, const JudgeProblem& problem, bool has_passed) {
  const Judgement& report = checked.report;
  Json json{{"passed", has_passed}, {"cases", report.cases}, {"expected", nullptr},        {"got", nullptr},
            {"diagnosis", nullptr}, {"line", nullptr},       {"warnings", report.warnings}};
  json["rejections"] = report.rejections;
  json["fix"] = fix_as_json(checked.fix);
  if (!report.failure && !report.rejections.empty())
    json.update({{"failure", "rejected"}, {"detail", join(report.rejections, " ")}});
  if (!report.failure) return json;
  const Failure& failure = *report.failure;
  constexpr std::array endings{"wrong-answer", "crash", "time-out", "too-much-output"};
  const std::optional<double> number = parse_real(failure.expected);
  json["expected"] = number ? plain_number(*number) : Json(failure.expected);
  if (failure.reply.ending == Ending::Answered) json["got"] = failure.reply.text;
  if (failure.reply.value) json["got"] = plain_number(*failure.reply.value);
  if (failure.mistake != nullptr) json["diagnosis"] = failure.mistake->name;
  if (const std::optional<int> line =
          checked.run ? proven_line(*checked.run, checked.fix) : failure.reply.line)
    json["line"] = *line;
  if (checked.run && checked.run->fault && checked.run->fault->line)
    json["evidence"] = checked.run->fault->text;
  if (!failure.why_so_large.empty()) json["why_so_large"] = failure.why_so_large;
  json["failure"] = endings[static_cast<std::size_t>(failure.reply.ending)];
  json["detail"] = what_happened(failure.reply);
  json["input"] = write_input(problem, failure.input);
  return json;
}

std::string evidence_text(const Checked& checked) {
  if (!checked.run || !checked.run->fault || !checked.run->fault->line) return "";
  const Fault& fault = *checked.run->fault;
  return fmt::format("\n{}{}\n\n{:>5} | {}\n\n{}{}{}\n",
                     fault.is_direct ? "" : "It first goes wrong here, though the cause may lie elsewhere.\n",
                     fault.text, *fault.line, trim(checked.run->search->source().text(*fault.line)),
                     fault.advice, fault.advice.empty() ? "" : " ",
                     checked.run->why_untraced.empty() ? "`mazescope debug` steps through this run." : "");
}

/// So that a large case does not bury the report.
std::string abridged(std::string_view text) {
  constexpr std::size_t longest = 40'000;
  return text.size() <= longest
             ? std::string(text)
             : fmt::format("{}…\n(It is cut short here. --json and --save have all of it.)\n",
                           text.substr(0, 400));
}

std::string case_text(const Failure& failure, const JudgeProblem& problem) {
  const std::string input = abridged(write_input(problem, failure.input));
  if (failure.input.size() > 1)
    return fmt::format("Failed on these {} test cases:\n\n{}", failure.input.size(), input);
  const Maze maze = maze_without_ring(problem, failure.input[0]);
  std::string grid = abridged(draw_route(maze, {}));
  if (const auto reason = problem.is_plain_search() ? solve(maze).reason : std::nullopt)
    grid += fmt::format("\n{}\n", explanation(*reason));
  return fmt::format("Failed on this {} x {} maze:\n\n{}\nAs the judge gives it:\n\n{}", maze.grid.rows(),
                     maze.grid.cols(), grid, input);
}

std::string answers_text(const Failure& failure, const JudgeProblem& problem) {
  if (failure.expected.find_first_of("\n [") == std::string::npos)
    return fmt::format("Expected {}, but the solution {}.", failure.expected, what_happened(failure.reply));
  const std::string expected = fmt::format("Expected:\n\n{}\n\nThe solution ", abridged(failure.expected));
  if (failure.reply.ending != Ending::Answered || failure.reply.text.empty())
    return expected + what_happened(failure.reply) + ".";
  return std::string(trim(fmt::format("{}answered:\n\n{}\n\n{}", expected, abridged(failure.reply.text),
                                      first_mismatch(problem, failure))));
}

std::string as_text(const Checked& checked, const JudgeProblem& problem) {
  const Judgement& report = checked.report;
  if (!report.failure)
    return report.has_passed()
               ? fmt::format("Passed {} of {}.\n", counted(report.cases, "case"), problem.name)
               : fmt::format("Failed, although it has the right answer to {} of {}.\n",
                             counted(report.cases, "case"), problem.name);
  const Failure& failure = *report.failure;
  const std::string diagnosis =
      (failure.mistake != nullptr ? fmt::format("Mistake: {}\n", failure.mistake->name) : "")
          .append(failure.explanation())
          .append(failure.why_so_large.empty() ? "" : "\n\n" + failure.why_so_large);
  return fmt::format("{}\n{}\n\n{}\n{}", case_text(failure, problem), answers_text(failure, problem),
                     diagnosis, evidence_text(checked));
}

/// Where there are several, each has a line for its answer.
const JudgeCase& first_wrong_case(const Failure& failure) {
  const std::vector<std::string_view> expected = split(failure.expected, '\n');
  const auto wrong =
      std::ranges::mismatch(expected, split(failure.reply.text, '\n'), {}, {}, trim).in1 - expected.begin();
  return failure
      .input[failure.reply.ending == Ending::Answered ? std::min(wrong, std::ssize(failure.input) - 1)
                                                      : std::ssize(failure.input) - 1];
}

std::string warnings_text(const Judgement& report) {
  std::string text;
  for (const std::string& reason : report.rejections) text += "Rejected: " + reason + "\n";
  for (const std::string& warning : report.warnings) text += "Warning: " + warning + "\n";
  return text;
}

/// A slip of the hand must not put a counterexample in the place of a program.
void require_replaceable(const Path& file) {
  std::error_code missing;
  if (file == "-" || !is_regular_file(file, missing) || is_empty(file, missing)) return;
  try {
    if (import_maze(read_file(file)).is_native) return;
  } catch (const Error& error) {
    throw Error("--save replaces only a .maze file, and {} cannot be read as one: {}", file.string(),
                error.what());
  }
  throw Error("--save replaces only a .maze file, and {} is none", file.string());
}

ExitStatus check_solution(const Input& input, CheckArguments& arguments) {
  if (input.file.empty() == input.command.empty())
    throw Error("check takes either a SOURCE file, or -- and a COMMAND");
  refuse_to_replace(input.file, arguments.save);
  require_replaceable(arguments.save);
  if (!arguments.save.empty()) require_writable(arguments.save);
  const DeferredInterruption interruption;
  DebugRequest& request = arguments.request;
  request.problem = input.problem;
  if (input.command.empty()) request.source = read_source(input.file);
  Checked checked = run_check(input, request, interruption.token());
  const Judgement& report = checked.report;
  const bool has_passed = report.has_passed() && !(arguments.strict && !report.warnings.empty());
  if (!arguments.prints_json) print(as_text(checked, *input.problem) + warnings_text(report));
  if (report.failure && !arguments.save.empty())
    write_file(arguments.save,
               write_maze(maze_of(*input.problem, first_wrong_case(*report.failure)), format_named("maze")));
  std::cout.flush();
  if (checked.run) checked.fix = look_for_a_fix(request, *checked.run, interruption.token());
  if (checked.fix && !arguments.prints_json) print("\n" + fix_as_text(*checked.fix));
  if (arguments.prints_json) print_json(as_json(checked, *input.problem, has_passed));
  return has_passed ? Done : FoundWrongAnswer;
}

}  // namespace

Invocation check_command(CLI::App& app, Input& input) {
  const auto arguments = std::make_shared<CheckArguments>();
  positional(app, "SOURCE", "A C, C++, Java, JavaScript or Python file, as typed into the judge", input.file,
             false);
  problem_option(app, input)->required();
  case_options(app, arguments->request);
  text_option(app, "--save", "FILE", "Write the counterexample as a .maze file", arguments->save);
  app.add_flag("--strict", arguments->strict, "Exit with 1 on a warning too");
  app.footer(
      "For another language, end with -- COMMAND: each case goes to its standard input.\nThis runs the code "
      "with your rights. It is no sandbox.");
  app.add_flag("--json", arguments->prints_json, "Print JSON");
  return [&app, &input, arguments] {
    // A command starts afresh for each case, which for some languages is slow.
    if (!input.command.empty() && app.count("--cases") == 0) arguments->request.checking.cases = 100;
    return check_solution(input, *arguments);
  };
}

}  // namespace mazescope
