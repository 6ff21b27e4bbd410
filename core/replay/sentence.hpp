// Words for a person, with the cells in them marked for colour.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/maze/maze.hpp"

namespace mazescope {

enum class Tone : std::uint8_t { Plain, Strong, Queued, Improved, Right, Wrong };

struct Phrase {
  std::string text;
  Tone tone = Tone::Plain;
};

using Sentence = std::vector<Phrase>;

inline std::string plain_text(const Sentence& sentence) {
  std::string text;
  for (const Phrase& phrase : sentence) text += phrase.text;
  return text;
}

/// Adds "a, b and c", or for many cells only their number.
void list_cells(Sentence& sentence, std::span<const Cell> cells, Tone tone, const Maze& maze);

/// "Going down reaches", or for a ball "Rolling down stops at".
std::string move_words(Rule rule, Direction way);

/// The warning of a record that has run out of memory.
std::string only_the_first_steps_fit(std::size_t steps);

/// The pieces between which a line may break. A sum such as "2 + 2 = 4" is one, and so is a cell.
std::vector<std::string> unbroken_words(std::string_view text);

}  // namespace mazescope
