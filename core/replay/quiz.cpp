#include "core/replay/quiz.hpp"

#include <fmt/core.h>

#include "core/base/words.hpp"

namespace mazescope {

std::string objection_to_a_quiz(const Description& description) {
  return description.next_is.empty() ? "a quiz needs a search with one queue, such as BFS, relaxation or A*"
                                     : "";
}

std::string quiz_rule(const Description& description) {
  return fmt::format("{}: which cell is expanded next? It is the one in the {} that {}. {}",
                     description.title, description.frontier, description.next_is, description.tie_rule);
}

void Quiz::see(Step step) {
  step = std::min(step, replay_->steps());
  if (step == step_) return;
  if (step > furthest_) {
    const int questions = follow_up_ && !is_given_away() ? 2 : 1;
    skipped_ += step - furthest_ - (answered_ >= questions ? 1 : 0);
    furthest_ = step;
    answered_ = 0;
  }
  step_ = step;
  follow_up_.reset();
  correction_.reset();
}

void Quiz::count(int question, bool is_right) {
  if (is_given_away() || answered_ >= question) return;
  answered_ = question;
  ++asked_;
  right_ += is_right ? 1 : 0;
}

bool Quiz::answer(Cell cell) {
  if (step_ == replay_->steps() || follow_up_) return false;
  const std::unique_ptr<Playhead> playhead = replay_->playhead();
  playhead->seek({step_ + 1});
  const Cell next = playhead->current().value();
  count(1, cell == next);
  correction_.reset();
  if (cell == next) {
    follow_up_ = playhead->improvement_question();
    return !follow_up_;
  }
  playhead->seek({step_});
  const Description description = replay_->describe();
  const Maze& maze = replay_->maze();
  const std::vector<FrontierEntry> waiting = playhead->frontier(0, playhead->frontier_size());
  const auto entry = std::ranges::find(waiting, cell, &FrontierEntry::cell);
  correction_ = {
      fmt::format("{} is {} in the {}. {} comes first, since it {}. Choose it to go on.", maze.name_of(cell),
                  entry == waiting.end() ? "not" : "number " + grouped(entry - waiting.begin() + 1),
                  description.frontier, waiting.front().place, description.next_is),
      cell, next};
  return false;
}

bool Quiz::answer_follow_up(bool improves) {
  if (!follow_up_) return false;
  const bool is_right = improves == follow_up_->improves;
  count(2, is_right);
  correction_ = is_right ? std::nullopt : std::optional(Correction{follow_up_->explanation});
  return is_right;
}

}  // namespace mazescope
