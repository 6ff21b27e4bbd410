#include "app/debugger/debugging.hpp"

#include "app/io/maze_files.hpp"
#include "core/base/error.hpp"
#include "core/base/words.hpp"
#include "core/formats/text/text.hpp"
#include "core/problems/import.hpp"
#include "core/search/solver.hpp"

namespace mazescope {
namespace {

constexpr std::size_t most_output_shown = std::size_t{1} << 20;
constexpr std::size_t most_traced_cells = std::size_t{record_limit::side} * record_limit::side;

/// Stands in where no problem is given: a whole program, with no expected output.
constexpr JudgeProblem no_problem{};

/// An upper bound on the grid's sides, from the input's lines or from the sizes that it begins with.
int longest_side_in(std::string_view input) {
  std::int64_t longest = std::ranges::count(input, '\n') + 1;
  for (const std::string_view line : split(input, '\n')) {
    const std::vector<std::string_view> words = split_words(line);
    longest =
        std::max(longest, words.size() > 1 && words[0].size() == 1 ? std::ssize(words) : std::ssize(line));
  }
  for (const std::string_view word : split_words(input.substr(0, 40))) {
    if (const auto number = parse_integer(word); number && *number <= 1000 && word.size() < 4)
      longest = std::max(longest, *number);
  }
  return static_cast<int>(std::min<std::int64_t>(longest, record_limit::side));
}

/// Whether the source seems to have a maze written out: five cells in a row, on each of three lines.
bool holds_a_grid(const Source& source) {
  const auto is_among = [](char letter, std::string_view symbols) {
    return symbols.find(letter) != std::string_view::npos;
  };
  const auto is_a_row = [&](std::string_view line) {
    std::string cells(line);
    std::erase_if(cells, [&](char letter) { return is_among(letter, " ,'"); });
    return !std::ranges::search_n(cells, 5, std::string_view("01#."), is_among).empty();
  };
  return std::ranges::count_if(split(source.code, '\n'), is_a_row) >= 3;
}

/// Some programs count rows from the bottom. Flips the maze if the search then stays on the floor more.
bool turn_upside_down(DebuggedRun& run, const Progress& progress) {
  if (run.problem == nullptr || run.problem->layout != GridLayout::Rectangles) return false;
  JudgeCase mirrored = run.input.back();
  std::ranges::reverse(mirrored.rows);
  TracedProgram program = *run.search->program;
  program.maze = maze_of(*run.problem, mirrored);
  ProgramSearch other = find_search(std::make_shared<const TracedProgram>(std::move(program)), {}, progress);
  const auto share_on_floor = [](const ProgramSearch& search) {
    const auto& entries = search.frontier.entries;
    return static_cast<double>(std::ranges::count_if(
               entries, [&](const auto& entry) { return search.maze.grid.is_open(entry.cell); })) /
           static_cast<double>(entries.size() + 1);
  };
  if (share_on_floor(other) <= share_on_floor(*run.search)) return false;
  run.search = std::make_shared<const ProgramSearch>(std::move(other));
  return true;
}

std::vector<Cell> true_route_of(const JudgeProblem& problem, const JudgeCase& given) {
  const Maze maze = maze_of(problem, given);
  std::vector<Cell> route = solve(maze).path;
  if (problem.markers != MarkerPlaces::OffGrid || route.empty()) return route;
  route.pop_back();
  for (Cell& cell : route) cell = cell + maze.origin;
  return route;
}

/// `known` is the reply of an untraced run. It counts even if the program behaves differently when traced.
DebuggedRun trace(Solution& solution, std::string text, const JudgeInput& input, std::optional<Reply> known) {
  const Source& source = solution.source();
  DebuggedRun run{{input}, input.empty() ? nullptr : &solution.problem()};
  run.text = std::move(text);
  TracedProgram program{.name = source.name,
                        .source = source.text(),
                        .input = run.text,
                        .is_whole_program = !solution.calls_a_function(),
                        .problem = run.problem,
                        .has_earlier_cases = input.size() > 1};
  // A maze that is built in is no larger than its source.
  int side = input.empty()
                 ? std::max(longest_side_in(run.text),
                            trim(run.text).empty() || holds_a_grid(source) ? longest_side_in(source.code) : 0)
                 : 0;
  for (const JudgeCase& given : input) side = std::max({side, given.size().row, given.size().col});
  if (run.problem != nullptr) {
    run.expected = expected_output(*run.problem, input);
    run.true_route = true_route_of(*run.problem, input.back());
    program.maze = maze_without_ring(*run.problem, input.back());
    program.breaks = input.back().breaks;
  }
  run.why_untraced = known && area_of(input) > most_traced_cells ? "The case is too large to trace."
                                                                 : solution.why_untraceable();
  if (run.why_untraced.empty()) {
    TracedRun traced_run = solution.record(
        {run.text, side, known && known->hit_a_limit(), known && known->text == run.expected});
    run.reply = solution.reply_in(traced_run.run, run.expected);
    program.record = read_program_record(std::move(traced_run.record));
    // A traced program is many times slower, so only an untraced run can show that it runs out of time.
    if (run.reply.ending == Ending::TimedOut && !known) {
      Run untraced = solution.run(run.text, {});
      known = solution.reply_in(untraced, run.expected);
      if (!known->hit_a_limit()) traced_run.run.output = std::move(untraced.output);
    }
    if (run.reply.ending == Ending::TimedOut && !known->hit_a_limit()) {
      run.reply = *known;
      if (program.record.limit_met.empty()) program.record.limit_met = "stall";
    }
    program.output = traced_run.run.output.substr(
        0, std::min(traced_run.run.output.find("\nmazescope-answer "), most_output_shown));
  } else if (run.problem == nullptr) {
    throw Error("{}", run.why_untraced);
  } else if (!known) {
    run.reply = solution.reply_in(solution.run(run.text, {}), run.expected);
  }
  const bool is_alike = !known || (known->ending == run.reply.ending && known->text == run.reply.text);
  const bool goes_right_when_traced =
      !is_alike && run.why_untraced.empty() && !run.has_wrong_reply() && program.record.notes.empty();
  // The tracer's own calls make the stack run out elsewhere.
  if (known && (!run.has_wrong_reply() || !run.why_untraced.empty() || known->hit_a_limit() ||
                known->text.starts_with("RecursionError")))
    run.reply = *known;
  if (run.problem != nullptr) run.rejection = join(solution.rejections(), " ");
  run.search = std::make_shared<const ProgramSearch>(
      ProgramSearch{std::make_shared<const TracedProgram>(std::move(program))});
  run = with_roles(std::move(run), {}, solution.progress());
  run.is_upside_down = turn_upside_down(run, solution.progress());
  if (run.is_upside_down) run = with_roles(std::move(run), {}, solution.progress());
  if (goes_right_when_traced && !known->hit_a_limit())
    run.fault = {"It goes right when it is traced, so it may read memory that it has not set, or has freed.",
                 {},
                 known->line};
  return run;
}

DebuggedRun trace_trial(Solution& solution, const Trial& trial) {
  return trace(solution, write_input(solution.problem(), trial.input), trial.input, trial.reply);
}

Judgement checked_again(Solution& solution, const DebugRequest& request) {
  const std::optional<Failure>& last = request.last_failure;
  // A case that ran out of time would take long to try, and may have been given longer.
  if (!last || last->reply.hit_a_limit()) return solution.check(request.checking);
  Failure failure{solution.try_on(last->input)};
  if (failure.is_right()) return solution.check(request.checking);
  failure.is_repeated = true;
  if (failure.reply.text == last->reply.text) failure.mistake = last->mistake;
  return {.cases = 1, .failure = failure};
}

/// Traces the first case that fails alone. Gives nothing if the cases should be traced together.
std::optional<DebuggedRun> trace_one_of(Solution& solution, const JudgeInput& input, bool prefers_one_case) {
  const bool is_right = solution.try_on(input).is_right();
  for (std::size_t i = 0; i < input.size() && (!is_right || prefers_one_case); ++i) {
    const Trial trial = solution.try_on({input[i]});
    if (trial.is_right() && !is_right) continue;
    DebuggedRun run = trace_trial(solution, trial);
    run.which_case = fmt::format("case {} of {}", i + 1, input.size());
    return run;
  }
  return std::nullopt;
}

}  // namespace

std::string DebuggedRun::why_incomplete() const {
  const ProgramRecord& record = search->record();
  const std::string_view limit = record.limit_met;
  if (limit == "lines")
    return fmt::format("The record ends at its limit, after {}.", counted(record.lines_run(), "line"));
  if (limit == "time")
    return fmt::format("The record ends at its limit of {} seconds.", record_limit::seconds);
  if (limit == "stall") return "The record ends at a line that takes too long when it is traced.";
  if (limit == "size")
    return fmt::format("The record ends at its limit of {} MiB.", record_limit::bytes >> 20);
  if (limit == "items")
    return fmt::format("The record ends where a queue or table grows past {} items.",
                       grouped(record_limit::items));
  return why_untraced;
}

DebuggedRun debug(const DebugRequest& request, const Progress& progress) {
  const JudgeProblem& problem = request.problem != nullptr ? *request.problem : no_problem;
  const auto solution = solution_from_source({request.source, problem, request.time_limit, progress});
  if (request.problem != nullptr && !request.input)
    return debug_checked(*solution, checked_again(*solution, request));
  std::string input = normalised_text(request.input.value_or(""));
  solution->provide(request.input_name, input, request.arguments);
  if (request.problem == nullptr) return trace(*solution, input, {}, std::nullopt);
  const JudgeInput cases = naming("the input", [&] { return import_cases(problem, input, progress); });
  if (cases.size() > 1) {
    if (auto run = trace_one_of(*solution, cases, request.prefers_one_case)) return std::move(*run);
  }
  // A list of cells or rectangles is passed on as given, since write_input() would reorder it.
  const bool is_listed =
      problem.layout >= GridLayout::RowColumnPairs && parse_integer(trim(input).substr(0, 1));
  return trace(*solution, is_listed ? fmt::format("{}\n", trim(input)) : write_input(problem, cases), cases,
               std::nullopt);
}

DebuggedRun debug_checked(Solution& solution, const Judgement& report) {
  const JudgeProblem& problem = solution.problem();
  DebuggedRun run = trace_trial(
      solution, report.failure ? Trial(*report.failure)
                               : solution.try_on({read_input(problem, problem.example).cases[0]}));
  run.report = report;
  if (!report.failure || !run.why_untraced.empty() || !run.fault || run.fault->line) return run;
  for (const Trial& other : report.failure->others) {
    DebuggedRun again = trace_trial(solution, other);
    if (!again.fault || !again.fault->line) continue;
    again.report = report;
    again.report->failure = {other, report.failure->mistake};
    return again;
  }
  return run;
}

DebuggedRun with_roles(DebuggedRun run, const Roles& roles, const Progress& progress) {
  run.search = std::make_shared<const ProgramSearch>(find_search(run.search->program, roles, progress));
  if (run.has_wrong_reply() && run.why_untraced.empty()) {
    run.fault = find_fault(*run.search, run.reply);
  } else if (run.has_wrong_reply()) {
    run.fault = {fmt::format("It {}, where {} is expected. {}", what_happened(run.reply),
                             excerpt(run.expected), run.why_untraced),
                 {},
                 run.reply.line};
    run.fault->is_direct = !run.reply.overflowed_stack();
  } else if (run.is_wrong()) {
    run.fault = {run.rejection};
  }
  return run;
}

}  // namespace mazescope
