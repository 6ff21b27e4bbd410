// Says what just happened in a Frame: as a plain sentence, and as a line of pseudocode.
#pragma once

#include <string>
#include <vector>

#include "core/replay/playhead.hpp"
#include "core/trace/frame.hpp"

namespace mazescope {

Sentence narrate(const Frame& frame);

/// In improvement_question.cpp.
std::optional<ImprovementQuestion> question_about(const Frame& frame);

struct SpelledLine {
  CodeRole role;
  std::string text;
};

/// The code of a search that has a Trace, in the words of the maze and the options.
std::vector<SpelledLine> pseudocode(const Maze& maze, const SearchOptions& options);
/// The role of the lines to light.
CodeRole current_role(const Frame& frame);

}  // namespace mazescope
