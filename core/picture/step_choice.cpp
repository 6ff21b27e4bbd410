#include "core/picture/step_choice.hpp"

namespace mazescope {

std::vector<Step> chosen_steps(const PaneSet& pane_set, StepRange range, StepChoice choice,
                               std::size_t most) {
  using enum StepChoice::Kind;
  range = require_steps(pane_set.longest(), range);
  if (choice.kind == AFew) {
    constexpr Step gaps = most_in_a_few_steps - 1;
    const Step stride = std::max<Step>((range.last - range.first + gaps - 1) / gaps, 1);
    std::vector<Step> waves = chosen_steps(pane_set, range, {Waves}, most_in_a_few_steps);
    // A handful of waves, as a generator may have, would leave out nearly everything.
    if (stride > 1 && waves.size() <= most_in_a_few_steps && waves.size() >= 8) return waves;
    return chosen_steps(pane_set, range, {EveryNth, stride}, most);
  }
  const auto after = [&](Step step) -> std::optional<Step> {
    if (choice.kind == Waves) return pane_set.longest().find(Landmark::WaveEnd, step, Towards::End);
    if (choice.kind == EveryNth) return step + std::min(choice.stride, range.last - step);
    return find_breakpoint(*pane_set.panes[pane_set.focus], pane_set.breakpoints, step, Towards::End,
                           pane_set.line_breakpoints);
  };
  std::vector<Step> steps{range.first};
  while (steps.back() < range.last && steps.size() <= most)
    steps.push_back(std::min(after(steps.back()).value_or(range.last), range.last));
  for (const auto& [step, caption] : pane_set.captions) {
    const auto place = std::ranges::lower_bound(steps, step);
    if (place != steps.begin() && place != steps.end() && *place != step) steps.insert(place, step);
  }
  return steps;
}

}  // namespace mazescope
