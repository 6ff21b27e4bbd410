#include "core/replay/sentence.hpp"

#include <utility>

#include "core/base/words.hpp"

namespace mazescope {

void list_cells(Sentence& sentence, std::span<const Cell> cells, Tone tone, const Maze& maze) {
  constexpr std::size_t most_named = 4;
  if (cells.size() > most_named) return sentence.push_back({counted(cells.size(), "cell"), tone});
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (i > 0) sentence.push_back({i + 1 == cells.size() ? " and " : ", "});
    sentence.push_back({maze.name_of(cells[i]), tone});
  }
}

std::string move_words(Rule rule, Direction way) {
  return info(rule).rolls ? fmt::format("Rolling {} stops at", name(way))
                          : fmt::format("Going {} reaches", name(way));
}

std::string only_the_first_steps_fit(std::size_t steps) {
  return fmt::format("Only the first {} fit in memory.", counted(steps, "step"));
}

std::vector<std::string> unbroken_words(std::string_view text) {
  std::vector<std::string> words;
  bool goes_on = false;
  for (const std::string_view word : split_words(text)) {
    const bool is_sign = word == "+" || word == "=";
    const bool opens_cell = word.starts_with('(') && word.ends_with(',');
    if ((std::exchange(goes_on, is_sign || opens_cell) || is_sign) && !words.empty()) {
      words.back().append(" ").append(word);
    } else {
      words.emplace_back(word);
    }
  }
  return words;
}

}  // namespace mazescope
