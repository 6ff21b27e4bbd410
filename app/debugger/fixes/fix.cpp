#include "app/debugger/fixes/fix.hpp"

#include <chrono>
#include <list>

#include "app/debugger/fixes/syntax.hpp"
#include "core/base/words.hpp"
#include "core/problems/cases.hpp"
#include "core/problems/input.hpp"

namespace mazescope {
namespace {

constexpr std::size_t most_screened_cells = 400;

std::string diff_of(std::string_view before, std::string_view after) {
  const std::vector<std::string_view> old_lines = split(before, '\n');
  const std::vector<std::string_view> new_lines = split(after, '\n');
  std::string diff;
  const auto add = [&](char sign, std::size_t line, std::string_view text) {
    diff += fmt::format("{}{:>4} | {}\n", sign, line + 1, text.substr(0, text.find_last_not_of(" \t\r") + 1));
  };
  for (std::size_t old = 0, fresh = 0; old < old_lines.size() || fresh < new_lines.size(); ++old, ++fresh) {
    // Goes on to the nearest pair of lines that agree, or to the end of both.
    const auto agree = [&](std::size_t one, std::size_t other) {
      return one < old_lines.size() && other < new_lines.size()
                 ? old_lines[one] == new_lines[other]
                 : one == old_lines.size() && other == new_lines.size();
    };
    std::size_t apart = 0;
    std::size_t dropped = 0;
    while (!agree(old + dropped, fresh + apart - dropped))
      dropped = dropped == apart ? (++apart, 0) : dropped + 1;
    for (const std::size_t end = old + dropped; old < end; ++old) add('-', old, old_lines[old]);
    for (const std::size_t end = fresh + apart - dropped; fresh < end; ++fresh)
      add('+', fresh, new_lines[fresh]);
  }
  return diff;
}

/// The likeliest first. An edit is likelier near the fault, and unlikely on a line that never ran.
std::vector<SourceEdit> ranked_edits(const Syntax& syntax, const DebuggedRun& run) {
  std::vector<SourceEdit> edits = search_edits(syntax, run.problem->rule);
  for (SourceEdit& edit : small_edits(syntax)) {
    // A typing slip seldom fails only on a large case, and there each useless edit costs a long run.
    if (area_of(run.input) > most_screened_cells) edit.cost += 3;
    edits.push_back(std::move(edit));
  }
  const ProgramRecord& record = run.search->record();
  std::set<int> ran;
  for (const ProgramRecord::Line& line : record.lines) ran.insert(line.number);
  const int fault = run.fault ? run.fault->line.value_or(0) : 0;
  std::ranges::stable_sort(edits, {}, [&](const SourceEdit& edit) {
    const int away = fault == 0 ? 9 : std::abs(edit.line - fault);
    const bool is_idle =
        run.is_complete() && !ran.contains(edit.line) && run.search->source().indent(edit.line) > 4;
    return std::pair(edit.cost + (away == 0 ? 0 : away <= 4 ? 1 : 2) + (is_idle ? 2 : 0), away);
  });
  return edits;
}

/// Tells quickly whether the version that the solution now runs is worth a whole check.
class Screen {
 public:
  Screen(Solution& solution, const DebuggedRun& run, std::uint64_t seed) : solution_(solution) {
    Random random(seed);
    for (const JudgeInput& input : make_inputs(solution.problem(), 700, random, solution.progress(), false))
      add(input);
    add_counterexample(run.input);
    // The first run starts the language, and the second tells what the program takes to set itself up.
    for (const Case* one : {&cases_.front(), &*std::next(cases_.begin(), 30)}) {
      const Run ran = solution.run(one->text, {0.05});
      usual_seconds_ = ran.ending == Ending::Answered ? ran.seconds : 0.02;
    }
  }

  bool passes() {
    for (auto next = cases_.begin(); next != cases_.end(); ++next) {
      const double seconds = 0.015 + 4 * usual_seconds_ + 3e-5 * static_cast<double>(next->area);
      const Reply reply = solution_.reply_in(
          solution_.run(next->text, {std::min(seconds / solution_.time_limit(), 1.0)}), next->expected);
      if (reply.ending == Ending::Answered && reply.text == next->expected) continue;
      // A case that has stopped one edit is likely to stop the next.
      if (next->area <= most_screened_cells) cases_.splice(cases_.begin(), cases_, next);
      return false;
    }
    return true;
  }

  /// A large one waits until some cheap cases have had their say.
  void add_counterexample(const JudgeInput& input) {
    add(input);
    cases_.splice(std::next(cases_.begin(), area_of(input) <= most_screened_cells ? 0 : 60), cases_,
                  std::prev(cases_.end()));
  }

 private:
  struct Case {
    std::string text;
    std::string expected;
    std::size_t area;
  };

  void add(const JudgeInput& input) {
    cases_.push_back({write_input(solution_.problem(), input), expected_output(solution_.problem(), input),
                      area_of(input)});
  }

  Solution& solution_;
  std::list<Case> cases_;
  double usual_seconds_ = 0;
};

/// A program that needs to write outside its folder crashes when it is confined, and so does every edit of
/// it.
bool fails_only_when_confined(Solution& confined, const DebuggedRun& run) {
  if (run.reply.ending == Ending::Crashed) return false;
  try {
    return confined.try_on(read_input(*run.problem, run.problem->example).cases, {0.25}).reply.ending ==
               Ending::Crashed &&
           confined.try_on(run.input, {0.25}).reply.ending == Ending::Crashed;
  } catch (const Error&) {
    return true;  // Java's driver takes a file that it may not open for a fault of the set-up.
  }
}

}  // namespace

std::string_view FixSearch::why_none() const {
  switch (outcome) {
    case Outcome::NotWanted:
    case Outcome::Found: return "";
    case Outcome::NeedsConsent:
      return "no fix was tried, since this system cannot keep an edited program from changing your files";
    case Outcome::FailsConfined:
      return "no fix was tried, since an edited program may not write outside its folder or open a "
             "connection, and this one then crashes";
    case Outcome::NoneFound: return "none of the small edits that were tried fixes it";
  }
  past_last_case();
}

FixSearch find_fix(const DebugRequest& request, const DebuggedRun& run, const Progress& progress,
                   double most_seconds) {
  using enum FixSearch::Outcome;
  if (request.fix_policy == FixPolicy::Never || run.problem == nullptr || !run.has_wrong_reply() ||
      !run.rejection.empty())
    return {NotWanted};
  const bool is_confined = can_confine_children();
  if (!is_confined && request.fix_policy != FixPolicy::EvenUnconfined) return {NeedsConsent};
  const Progress quiet = progress.quiet();
  const auto prepare = [&](const std::string& code) {
    return solution_from_source({{request.source.name, code, request.source.language},
                                 *run.problem,
                                 request.time_limit,
                                 quiet,
                                 is_confined});
  };
  const auto solution = prepare(request.source.code);
  if (is_confined && fails_only_when_confined(*solution, run)) return {FailsConfined};
  Screen screen(*solution, run, request.checking.seed + 1);

  constexpr std::size_t most_edits = 4000;
  std::vector<SourceEdit> edits;
  std::vector<std::string> versions;
  std::set<std::size_t> known{std::hash<std::string>()(request.source.code)};
  for (SourceEdit& edit : ranked_edits(Syntax(request.source), run)) {
    std::string version = edit.applied_to(request.source.code);
    if (!known.insert(std::hash<std::string>()(version)).second) continue;
    edits.push_back(std::move(edit));
    versions.push_back(std::move(version));
    if (edits.size() == most_edits) break;
  }

  std::optional<Fix> fix;
  // Not before the first edit has compiled, which may have to wait for a precompiled header.
  std::optional<std::chrono::steady_clock::time_point> began;
  const auto is_over = [&] {
    const double seconds = began ? seconds_since(*began) : 0;
    progress.report(std::min(seconds, most_seconds), most_seconds);
    return fix || seconds > most_seconds;
  };
  solution->try_versions(versions, is_over, [&](std::size_t number) {
    if (!began) began = std::chrono::steady_clock::now();
    if (!screen.passes()) return;
    const Judgement report =
        prepare(versions[number])->check({.seed = request.checking.seed + 2, .diagnoses = false});
    if (report.failure) screen.add_counterexample(report.failure->input);
    // A program that is right only by luck is no fix.
    if (report.has_passed() && std::ranges::none_of(report.warnings, [&](const std::string& warning) {
          return run.report && std::ranges::count(run.report->warnings, warning) == 0;
        }))
      fix = {edits[number].line, edits[number].text, versions[number],
             diff_of(request.source.code, versions[number]), report.cases};
  });
  return {fix ? Found : NoneFound, fix};
}

}  // namespace mazescope
