#include "core/replay/quiz.hpp"

#include <fmt/core.h>

#include "core/base/words.hpp"

namespace mazescope {

std::string objection_to_a_quiz(const Description& description) {
  return description.next_is.empty() ? "a quiz needs a search with one queue, such as BFS, relaxation or A*"
                                     : "";
}

std::string quiz_rule(const Description& description) {
  return fmt::format("Click the cell that is expanded next: the one in the {} that {}. {}",
                     description.frontier, description.next_is, description.tie_rule);
}

bool Quiz::answer(const Replay& replay, Step step, Cell cell) {
  assert(step < replay.steps());
  const std::unique_ptr<Playhead> playhead = replay.playhead();
  playhead->seek({step + 1});
  const Cell next = playhead->current().value();
  first_answers_.try_emplace(step, cell == next);
  corrected_ = cell == next ? std::nullopt : std::optional(step);
  if (cell == next) return true;

  playhead->seek({step});
  const Description description = replay.describe();
  const std::vector<FrontierEntry> waiting = playhead->frontier(0, playhead->frontier_size());
  const auto entry = std::ranges::find(waiting, cell, &FrontierEntry::cell);
  correction_ = fmt::format("{} is {} in the {}. {} comes first, since it {}.", replay.maze().name_of(cell),
                            entry == waiting.end() ? "not" : "number " + grouped(entry - waiting.begin() + 1),
                            description.frontier, replay.maze().name_of(next), description.next_is);
  return false;
}

std::size_t Quiz::right() const {
  return std::ranges::count_if(first_answers_, [](const auto& answer) { return answer.second; });
}

}  // namespace mazescope
