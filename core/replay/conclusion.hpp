// What a search or a program ends with, in the words that the window, figures and web pages share.
#pragma once

#include "core/replay/sentence.hpp"

namespace mazescope {

struct Conclusion {
  /// Fair is right by luck, or cannot be judged against the shortest.
  enum class Grade : std::uint8_t { Right, Fair, Wrong };

  std::string figure;   ///< Such as "6", or "No path".
  std::string unit;     ///< Such as "moves". Empty unless the figure is a number.
  std::string verdict;  ///< Such as "shortest", or "the shortest is 4". It may be empty.
  Grade grade = Grade::Right;

  bool operator==(const Conclusion&) const = default;

  std::string answer() const { return unit.empty() ? figure : figure + " " + unit; }
  Tone tone() const {
    return grade == Grade::Right ? Tone::Right : grade == Grade::Fair ? Tone::Queued : Tone::Wrong;
  }
};

}  // namespace mazescope
