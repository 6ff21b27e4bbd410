#include "core/problems/detail/diagnosis.hpp"

#include <cmath>

#include "core/base/words.hpp"
#include "core/problems/input.hpp"

namespace mazescope {

Diagnosis::Diagnosis(const JudgeProblem& problem) : problem_(problem) {
  for (KnownMistake& mistake : known_mistakes(problem))
    candidates_.push_back({std::make_shared<const KnownMistake>(std::move(mistake))});
}

void Diagnosis::add_trial(const Trial& trial) {
  constexpr std::size_t max_trial_cells = 10'000;
  if (trial.input.size() > 1 || area_of(trial.input) > max_trial_cells) return;
  ++trials_;
  if (!trial.is_right()) ++failures_;
  const Maze maze = maze_of(problem_, trial.input[0]);
  const Reply& reply = trial.reply;
  for (Candidate& candidate : candidates_) {
    const std::optional<std::string> predicted = candidate.mistake->predict(maze, trial.expected);
    if (!predicted) {
      ++candidate.exposing_trials;
    } else if (reply.ending != Ending::Answered ||
               (reply.text != predicted && !(reply.value && reply.value == parse_real(*predicted)))) {
      candidate.is_ruled_out = true;
    } else if (!trial.is_right() && candidate.mistake->compensate == nullptr) {
      candidate.is_confirmed = true;
    }
  }
  std::erase_if(candidates_, std::mem_fn(&Candidate::is_ruled_out));
}

void Diagnosis::try_compensating(std::span<const Trial> failures, const JudgedProgram& program) {
  constexpr int enough = 8;
  for (Candidate& candidate : candidates_) {
    if (candidate.mistake->compensate == nullptr) continue;
    int tried = 0;
    for (const Trial& failure : failures) {
      if (failure.expected == problem_.none || tried == enough || candidate.is_ruled_out) continue;
      Trial trial{{candidate.mistake->compensate(failure.input[0])}, failure.expected};
      trial.reply = program(trial.input, trial.expected, {});
      candidate.is_ruled_out = !trial.is_right();
      ++tried;
    }
    candidate.is_confirmed = true;
    if (tried == 0) candidate.is_ruled_out = true;
  }
  std::erase_if(candidates_, std::mem_fn(&Candidate::is_ruled_out));
}

bool Diagnosis::fails_often_enough(const Candidate& candidate) const {
  return failures_ >= candidate.mistake->least_failing_share * candidate.exposing_trials;
}

double Diagnosis::p_value_of(const Candidate& candidate) const {
  if (candidate.is_confirmed) return 0;
  if (candidate.mistake->compensate != nullptr || !fails_often_enough(candidate)) return 1;
  return std::pow(static_cast<double>(candidate.exposing_trials) / trials_, failures_);
}

std::shared_ptr<const KnownMistake> Diagnosis::mistake() const {
  constexpr double max_p_value = 1e-3;
  const auto best = std::ranges::min_element(
      candidates_, {}, [&](const Candidate& candidate) { return p_value_of(candidate); });
  return best != candidates_.end() && p_value_of(*best) < max_p_value ? best->mistake : nullptr;
}

bool Diagnosis::could_learn_from(const JudgeCase& given) const {
  const std::shared_ptr<const KnownMistake> leader = mistake();
  if (!leader) {
    return std::ranges::any_of(candidates_, [&](const Candidate& candidate) {
      return fails_often_enough(candidate) && candidate.exposing_trials < trials_;
    });
  }
  return std::ranges::any_of(candidates_, [&](const Candidate& rival) {
    if (rival.mistake->name == leader->name || !rival.is_confirmed) return false;
    const Maze maze = maze_of(problem_, given);
    const std::string expected = expected_output(problem_, {given});
    return leader->predict(maze, expected) != rival.mistake->predict(maze, expected);
  });
}

}  // namespace mazescope
