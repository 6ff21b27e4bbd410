#include "core/problems/judging.hpp"

#include <chrono>

#include "core/base/words.hpp"
#include "core/problems/cases.hpp"
#include "core/problems/detail/diagnosis.hpp"
#include "core/problems/input.hpp"

namespace mazescope {
namespace {

constexpr std::size_t most_small_cells = 256;
constexpr std::size_t most_readable_cells = 30;
/// Shrinking goes on to other failures until it has a counterexample this small.
constexpr std::size_t wanted_cells = 25;
constexpr std::size_t enough_failures = 20;
constexpr std::chrono::seconds time_to_shrink(8);

/// Judges give each language its own time. So a large case gets what the program's speed on smaller ones
/// calls for, if its work is linear, and one that still does not finish is far past any judge's limit.
class Pace {
 public:
  void note(std::size_t area, double seconds) {
    if (area >= 5000)
      slowest_[class_of(area)] = std::max(slowest_[class_of(area)], seconds / static_cast<double>(area));
    if (class_of(area) == 2) spent_on_largest_ += seconds;
  }

  double linear_seconds(std::size_t area) const {
    return class_of(area) == 0 ? 0 : slowest_[class_of(area) - 1] * static_cast<double>(area);
  }
  TimeLimit limit_for(std::size_t area) const {
    const double needed = std::max(2.5 * linear_seconds(area) / usual_seconds, 2.0);
    return {class_of(area) == 0 ? 1 : is_linear(area) ? needed : std::min(needed, 5.0)};
  }

  /// Whether the program is linear, and its language too slow for more than one such case.
  bool is_too_long(std::size_t area) const {
    return is_linear(area) && linear_seconds(area) > 3 * usual_seconds;
  }
  bool has_seen_enough() const { return spent_on_largest_ > 3 * usual_seconds; }

 private:
  static constexpr double usual_seconds = 4;
  static std::size_t class_of(std::size_t area) { return area <= 11'000 ? 0 : area <= 110'000 ? 1 : 2; }
  /// Two smaller classes must have been timed to tell.
  bool is_linear(std::size_t area) const { return class_of(area) == 2 && slowest_[1] < 1.6 * slowest_[0]; }

  std::array<double, 3> slowest_{};  // Seconds a cell, in each class of size.
  double spent_on_largest_ = 0;
};

class Judging {
 public:
  Judging(const JudgeProblem& problem, const JudgedProgram& program, std::uint64_t seed,
          const Progress& progress)
      : problem_(problem), program_(program), progress_(progress), random_(seed), diagnosis_(problem) {}

  Judgement run(const CheckOptions& options) {
    const std::vector<JudgeInput> inputs = make_inputs(problem_, options.cases, random_, progress_);
    try_inputs(std::span(inputs).first(inputs.size() - 1), options.diagnoses ? enough_failures : 1);
    // However slow the program is, since an infinity that is too small shows only on the long route.
    if (failures_.empty()) try_and_count(inputs.back());
    if (!failures_.empty()) judgement_.failure = {failures_.front()};
    if (failures_.empty() || !options.diagnoses) return judgement_;
    diagnose();

    Failure failure{failures_.front()};
    deadline_ = Clock::now() + time_to_shrink;
    if (const auto mistake = diagnosis_.mistake(); mistake && mistake->is_rare)
      shrink_by_mistake(*mistake, failure);
    shrink_by_program(failure);

    failure.mistake = diagnosis_.mistake();
    // Stale values change an answer. They do not leave one out.
    const bool answers_each =
        failure.reply.ending != Ending::Answered ||
        std::ranges::count(failure.reply.text, '\n') == std::ranges::count(failure.expected, '\n');
    if (failure.input.size() > 1 && answers_each && is_right_on_each_alone(failure.input))
      failure.mistake = std::make_shared<const KnownMistake>(not_cleared_between_cases());
    // A recursion that never ends would overflow on a small grid too.
    if (failure.reply.ending == Ending::Crashed && failure.reply.overflowed_stack() &&
        area_of(failure.input) > most_small_cells)
      failure.mistake = std::make_shared<const KnownMistake>(recursion_too_deep());
    if (area_of(failure.input) > most_readable_cells) failure.why_so_large = why_so_large(failure.reply);
    add_larger_failures(failure);
    judgement_.failure = std::move(failure);
    return judgement_;
  }

 private:
  using Clock = std::chrono::steady_clock;

  bool is_late() const { return Clock::now() > deadline_; }

  Trial try_input(const JudgeInput& input, std::optional<TimeLimit> limit = std::nullopt) const {
    Trial trial{input, expected_output(problem_, input)};
    trial.reply = program_(input, trial.expected, limit.value_or(pace_.limit_for(area_of(input))));
    return trial;
  }

  void try_inputs(std::span<const JudgeInput> inputs, std::size_t most_failures) {
    for (const JudgeInput& input : inputs) {
      const std::size_t area = area_of(input);
      if (failures_.size() == most_failures || pace_.has_seen_enough() ||
          (!failures_.empty() && area > most_small_cells))
        return;
      if (pace_.is_too_long(area))
        return judgement_.warnings.push_back(fmt::format(
            "Its work is linear, but a {} x {} case can take about {:.0f} seconds, so only one of "
            "that size is tried. The judge may need a faster language or interpreter.",
            input[0].size().row, input[0].size().col, pace_.linear_seconds(area)));
      progress_.report(0.9 * static_cast<double>(judgement_.cases), static_cast<double>(inputs.size()));
      if (try_and_count(input).hit_a_limit()) return;
    }
  }

  Reply try_and_count(const JudgeInput& input) {
    ++judgement_.cases;
    const Trial trial = try_input(input);
    trial.is_right() ? pace_.note(area_of(input), trial.reply.seconds) : failures_.push_back(trial);
    if (trial.is_right() && area_of(input) <= most_small_cells) small_passes_.push_back(trial);
    return trial.reply;
  }

  /// Weighs the trials so far, and then tries further cases for as long as they could settle the mistake.
  void diagnose() {
    // Failures go first, since they rule out the most.
    for (const std::vector<Trial>* trials : {&failures_, &small_passes_}) {
      for (const Trial& trial : *trials) diagnosis_.add_trial(trial);
    }
    if (failures_.back().reply.hit_a_limit()) return;
    diagnosis_.try_compensating(failures_, program_);
    constexpr int most_runs = 60;
    // Rolls need room to differ in length, and the cases that tell their mistakes apart are rare.
    const bool rolls = info(problem_.rule).rolls;
    const auto side = [&] { return rolls ? random_.between(5, 13) : random_.between(2, 9); };
    for (int made = 0, runs = 0; made < (rolls ? 5000 : 1000) && runs < most_runs; ++made) {
      progress_.check();
      const JudgeCase given = random_case(problem_, {side(), side()}, random_);
      if (!diagnosis_.could_learn_from(given)) continue;
      ++runs;
      const Trial trial = try_input({given});
      if (trial.reply.hit_a_limit()) return;
      diagnosis_.add_trial(trial);
    }
  }

  /// Makes the input the best counterexample, if it is simpler and the program fails on it.
  void offer(const JudgeInput& input, Trial& best) {
    if (!is_simpler(input, best.input)) return;
    Trial trial = try_input(input);
    if (trial.is_right()) return;
    diagnosis_.add_trial(trial);
    best = std::move(trial);
  }

  /// A mistake is tested thousands of times faster than the program runs, so the program only confirms.
  void shrink_by_mistake(const KnownMistake& mistake, Trial& best) {
    const auto shows = [&](const JudgeInput& input) { return mistake.shows_on(input[0]); };
    for (int made = 0, shrunk = 0; !is_late(); ++made) {
      const bool has_enough = made >= 4000 || shrunk >= 30;
      if (made == 400'000 || (has_enough && area_of(best.input) <= wanted_cells)) return;
      progress_.check();
      const JudgeInput input{random_case(problem_, {random_.between(4, 6), random_.between(4, 7)}, random_)};
      if (!shows(input)) continue;
      ++shrunk;
      offer(shrink(input, problem_, shows), best);
    }
  }

  void shrink_by_program(Trial& best) {
    const Ending ending = best.reply.ending;
    const TimeLimit limit{best.reply.hit_a_limit() ? 0.1 : 1};
    const auto fails = [&](const JudgeInput& input) {
      const double time_left = std::chrono::duration<double>(deadline_ - Clock::now()) / time_to_shrink;
      progress_.report(1 - 0.1 * std::max(time_left, 0.0), 1);
      if (is_late()) return false;
      const Trial trial = try_input(input, limit);
      return trial.reply.ending == ending && !trial.is_right();
    };
    // Greedy shrinking of one failure may stall, so others are shrunk until one is small enough.
    offer(shrink(best.input, problem_, fails), best);
    for (std::size_t i = 1; i < failures_.size() && area_of(best.input) > wanted_cells && !is_late(); ++i) {
      if (failures_[i].reply.ending == ending) offer(shrink(failures_[i].input, problem_, fails), best);
    }
  }

  bool is_right_on_each_alone(const JudgeInput& input) const {
    return std::ranges::all_of(input, [&](const JudgeCase& given) { return try_input({given}).is_right(); });
  }

  std::string why_so_large(const Reply& reply) const {
    if (is_late())
      return fmt::format("Shrinking was stopped after {} seconds, since each try takes so long.{}",
                         time_to_shrink.count(),
                         reply.hit_a_limit() ? " A lower time limit lets it go further." : "");
    if (reply.ending == Ending::TimedOut)
      return "No smaller case that was tried runs out of time, so the solution is slow rather than stuck: "
             "its work grows too fast with the maze.";
    return reply.hit_a_limit()
               ? "No smaller case that was tried prints as much: the output grows with the maze."
               : "";
  }

  void add_larger_failures(Failure& failure) const {
    for (const std::size_t least : {area_of(failure.input) + 4, area_of(failure.input) + 12}) {
      const auto other = std::ranges::find_if(failures_, [&](const Trial& trial) {
        return area_of(trial.input) >= least && area_of(trial.input) <= most_readable_cells &&
               trial.input.size() == failure.input.size() && trial.reply.ending == failure.reply.ending;
      });
      if (other != failures_.end()) failure.others.push_back(*other);
    }
  }

  const JudgeProblem& problem_;
  const JudgedProgram& program_;
  const Progress& progress_;
  Random random_;
  Diagnosis diagnosis_;
  Pace pace_;
  Judgement judgement_;
  std::vector<Trial> failures_;
  std::vector<Trial> small_passes_;
  Clock::time_point deadline_;
};

}  // namespace

std::string what_happened(const Reply& reply) {
  switch (reply.ending) {
    case Ending::Crashed:
      return "crashed: " + reply.text + (reply.line ? fmt::format(" (line {})", *reply.line) : "");
    case Ending::TimedOut: return "ran out of time";
    case Ending::TooMuchOutput: return "printed past the limit on output";
    case Ending::Answered: break;
  }
  if (reply.text.empty()) return "printed no answer";
  return "answered " + (reply.value ? reply.text : excerpt(replaced(reply.text.substr(0, 200), "\n", " ")));
}

std::string_view Failure::explanation() const {
  if (mistake) return mistake->explanation;
  if (is_repeated) return "It still fails on the last counterexample.";
  if (reply.ending != Ending::TimedOut) return "The mistake is unknown: it is none of the usual ones.";
  return "The mistake is unknown. A search that is this slow has often queued a cell many times: mark a cell "
         "when you queue it, not when you pop it.";
}

Judgement judge(const JudgeProblem& problem, const JudgedProgram& program, const CheckOptions& options,
                const Progress& progress) {
  return Judging(problem, program, options.seed, progress).run(options);
}

}  // namespace mazescope
