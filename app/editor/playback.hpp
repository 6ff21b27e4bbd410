// The place on the timeline, and how it moves.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <string_view>

#include "core/replay/position.hpp"

namespace mazescope {

struct Speed {
  std::string_view label;
  double steps_a_second;
  double seconds_for_all = 0;  ///< Instead of a rate.
};

inline constexpr auto speeds = std::to_array<Speed>({
    {"1 / s", 1},
    {"2 / s", 2},
    {"4 / s", 4},
    {"8 / s", 8},
    {"20 / s", 20},
    {"60 / s", 60},
    {"250 / s", 250},
    {"1,000 / s", 1000},
    {"All in 20 s", 0, 20},
    {"All in 5 s", 0, 5},
    {"All in 1 s", 0, 1},
});

class Playback {
 public:
  std::optional<std::size_t> chosen_speed;

  /// An index of `speeds`. Until the user chooses, a long search plays faster than a short one.
  std::size_t speed(Step length) const;
  void change_speed(int by, Step length);

  /// At the end this is Position::last_step, so that it stays at the end when the search changes.
  Position position() const { return position_; }
  Step step(Step length) const { return std::min(position_.step, length); }
  bool is_playing() const { return playing_; }
  bool is_moving() const { return playing_ || sweep_ < 1 || finish_ < 1; }
  Motion motion(Step length) const {
    return {sweep_, finish_, playing_ ? rate(length) : finish_ < 1 ? arrival_rate_ : 0};
  }

  /// `length` is the last step of the longest replay on show.
  void seek(Position position, Step length);
  /// As seek(), but pauses, and animates arriving there.
  void step_to(Position position, Step length);
  void toggle(Step length);
  void pause() { playing_ = false; }
  /// `steps_a_second` is how fast the last step was reached. Without it, that was in one leap.
  void trace_route(double steps_a_second = std::numeric_limits<double>::infinity()) {
    finish_ = 0;
    arrival_rate_ = steps_a_second;
  }
  /// Ends any motion within the step.
  void settle() { sweep_ = finish_ = 1; }

  /// Lets time pass. Playing stops early at `stop_at`.
  void advance(double seconds, Step length, std::optional<Step> stop_at, double tracing_seconds);

 private:
  double rate(Step length) const;

  Position position_{Position::last_step};
  bool playing_ = false;
  double owed_steps_ = 0;
  double sweep_ = 1;
  double finish_ = 1;
  double arrival_rate_ = 0;
};

}  // namespace mazescope
