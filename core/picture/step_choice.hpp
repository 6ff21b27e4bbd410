// Which steps of a range become slides, numbered frames, or the steps of a web page.
#pragma once

#include "core/picture/figure.hpp"

namespace mazescope {

inline constexpr std::size_t most_in_a_few_steps = 40;

struct StepChoice {
  /// AFew is every step, or else every wave, or else every Nth step: the first to give at most
  /// most_in_a_few_steps.
  enum class Kind : std::uint8_t { EveryNth, Waves, AtBreakpoints, AFew };

  Kind kind = Kind::EveryNth;
  Step stride = 1;

  bool operator==(const StepChoice&) const = default;
};

inline constexpr std::array<ChoiceInfo<StepChoice::Kind>, 4> step_choices{{
    {StepChoice::Kind::AFew, "few", "At most 40",
     "Every step, every wave or evenly spaced steps, whichever fits"},
    {StepChoice::Kind::EveryNth, "nth", "Every Nth step", "With N at 1, every step"},
    {StepChoice::Kind::Waves, "waves", "Each wave", "The first step, and then the last step of each wave"},
    {StepChoice::Kind::AtBreakpoints, "breakpoints", "Breakpoints",
     "The first and last steps, and each one at which a breakpoint is hit"},
}};

/// In order, and always with the range's first and last steps and those with a caption. It stops once it has
/// more than `most`.
std::vector<Step> chosen_steps(const PaneSet& pane_set, StepRange range, StepChoice choice, std::size_t most);

}  // namespace mazescope
