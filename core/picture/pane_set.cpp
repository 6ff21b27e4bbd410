#include "core/picture/pane_set.hpp"

#include "core/base/words.hpp"

namespace mazescope {

void note_differences(std::span<Description> panes) {
  for (Description& pane : panes) {
    std::string differences;
    for (std::size_t i = 0; i < pane.options.size(); ++i) {
      const auto differs = [&](const Description& other) {
        return other.algorithm == pane.algorithm && other.options[i] != pane.options[i];
      };
      if (std::ranges::any_of(panes, differs)) differences += ", " + pane.options[i].text;
    }
    if (!differences.empty()) pane.title = pane.algorithm + differences;
  }
  for (std::size_t pane = 0; pane < 2 && panes.size() == 2 && !panes[1 - pane].code.empty(); ++pane) {
    const std::vector<std::string>& code = panes[pane].code;
    for (std::size_t line = 0; line < code.size(); ++line) {
      if (std::ranges::count(panes[1 - pane].code, trim(code[line]), trim) == 0)
        panes[pane].differing_lines.insert(line);
    }
    if (!panes[pane].differing_lines.empty())
      panes[pane].legend[LegendKey::DifferingLine] = "Code that differs";
  }
}

std::vector<Description> describe_panes(std::span<const std::shared_ptr<const Replay>> panes) {
  std::vector<Description> descriptions(panes.size());
  std::ranges::transform(panes, descriptions.begin(), &Replay::describe);
  note_differences(descriptions);
  return descriptions;
}

std::string title_of_panes(std::span<const Description> panes) {
  std::vector<std::string> titles(panes.size());
  std::ranges::transform(panes, titles.begin(), &Description::title);
  return panes.size() == 2 ? join(titles, " against ") : listed(titles);
}

LegendWords legend_words(std::span<const Description> panes, bool has_true_route) {
  LegendWords words;
  for (const Description& pane : panes) words.merge(LegendWords(pane.legend));
  if (has_true_route) words[LegendKey::TrueRoute] = "The true route";
  return words;
}

Sentence result_words(const Conclusion& conclusion, bool is_judged) {
  if (!is_judged || conclusion.verdict.empty()) return {{conclusion.answer(), Tone::Strong}};
  const bool is_wrong = conclusion.grade == Conclusion::Grade::Wrong;
  return {{conclusion.answer() + (is_wrong ? ", but " : ", "), Tone::Strong},
          {conclusion.verdict, conclusion.tone()}};
}

std::string_view step_word(const Description& description) {
  // A mouse has no code to show, and may cross many cells in one step.
  return description.is_robot && !description.code.empty() ? "moves"
         : description.frontier.empty()                    ? "steps"
                                                           : "expanded";
}

std::string progress_words(const Description& description, Step step) {
  std::string_view word = step_word(description);
  if (step == 1 && word.ends_with('s')) word.remove_suffix(1);
  return fmt::format("{} {}", grouped(step), word);
}

}  // namespace mazescope
