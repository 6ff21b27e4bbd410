// Says what just happened in a Frame: as a plain sentence, and as a line of pseudocode.
#pragma once

#include <string>
#include <vector>

#include "core/trace/frame.hpp"

namespace mazescope {

enum class Tone : std::uint8_t { Plain, Strong, Queued, Improved };

struct Phrase {
  std::string text;
  Tone tone = Tone::Plain;
};

using Sentence = std::vector<Phrase>;

Sentence narrate(const Frame& frame);
std::string plain_text(const Sentence& sentence);

std::vector<std::string> pseudocode(const Algorithm& algorithm, Rule rule);
/// The role of the lines to light.
CodeRole current_role(const Frame& frame);

}  // namespace mazescope
