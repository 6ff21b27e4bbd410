// Places on a timeline.
#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>

namespace mazescope {

/// At step 0 nothing has happened but the setting up. In a search, step n is the n-th pop and the pushes
/// that follow it.
using Step = std::uint32_t;

/// A step, and how many of the checks within it have been made.
struct Position {
  static constexpr int all_checks = std::numeric_limits<int>::max();
  static constexpr Step last_step = std::numeric_limits<Step>::max();

  Step step = 0;
  int checks = all_checks;

  auto operator<=>(const Position&) const = default;
};

/// What is moving at a position.
struct Motion {
  double sweep = 1;   ///< How far this step's moves have gone, from 0 to 1.
  double finish = 1;  ///< At the last step, how much of the route has been traced out.
  /// 0 while paused. While a route is traced out, the rate at which the last step was reached.
  double steps_a_second = 0;

  bool operator==(const Motion&) const = default;
};

/// At more steps a second than this, a step's moves are not swept out.
inline constexpr double fastest_swept_rate = 20;
constexpr double sweep_seconds(double steps_a_second) { return std::min(0.6, 0.75 / steps_a_second); }

enum class Towards : std::uint8_t { Beginning, End };

/// The first of the marked steps on that side of `from`. They must be in order.
template <class Marks, class StepOf = std::identity>
std::optional<Step> nearest_step(const Marks& marks, Step from, Towards towards, StepOf step_of = {}) {
  if (towards == Towards::End) {
    const auto next = std::ranges::upper_bound(marks, from, {}, step_of);
    return next == marks.end() ? std::nullopt : std::optional(step_of(*next));
  }
  const auto here = std::ranges::lower_bound(marks, from, {}, step_of);
  return here == marks.begin() ? std::nullopt : std::optional(step_of(*(here - 1)));
}

/// The same for the ends of waves, of which step 0 and the last step are two more.
template <class Marks>
std::optional<Step> nearest_wave_end(const Marks& marks, Step from, Towards towards, Step last) {
  from = std::min(from, last);
  const Step end =
      std::min(nearest_step(marks, from, towards).value_or(towards == Towards::End ? last : 0), last);
  return end == from ? std::nullopt : std::optional(end);
}

}  // namespace mazescope
