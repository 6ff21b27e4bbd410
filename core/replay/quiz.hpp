// Asks a student which cell a search expands next, and keeps the score.
#pragma once

#include "core/replay/replay.hpp"

namespace mazescope {

/// Why there can be no quiz on such a replay, as a clause. Empty if there can.
std::string objection_to_a_quiz(const Description& description);

/// What the student has to know before the first question.
std::string quiz_rule(const Description& description);

class Quiz {
 public:
  struct Correction {
    std::string text;
    // Empty if the question was whether a distance improves.
    std::optional<Cell> given;
    std::optional<Cell> right;
  };

  /// The replay must outlive the quiz, which begins at step 0.
  explicit Quiz(const Replay& replay) : replay_(&replay) {}

  /// Call this with each step that is shown. Those that it passes over earn nothing from then on.
  void see(Step step);

  // Each returns whether the step's questions are now settled, so that the next step is due.
  bool answer(Cell cell);
  bool answer_follow_up(bool improves);

  /// It is asked once the right cell has been given.
  const std::optional<ImprovementQuestion>& follow_up() const { return follow_up_; }
  /// Why the last answer at this step was wrong, if it was.
  const std::optional<Correction>& correction() const { return correction_; }
  /// Whether the step on show can no longer earn anything, since a later one has been seen.
  bool is_given_away() const { return step_ < furthest_; }

  // Only the first answer to each question counts.
  std::size_t asked() const { return asked_; }
  std::size_t right() const { return right_; }
  /// The steps that were skipped or peeked at.
  std::size_t skipped() const { return skipped_; }

 private:
  void count(int question, bool is_right);

  const Replay* replay_;
  Step step_ = 0;
  Step furthest_ = 0;
  int answered_ = 0;  // How many questions of the furthest step have had an answer.
  std::optional<ImprovementQuestion> follow_up_;
  std::optional<Correction> correction_;
  std::size_t asked_ = 0;
  std::size_t right_ = 0;
  std::size_t skipped_ = 0;
};

}  // namespace mazescope
