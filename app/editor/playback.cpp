#include "app/editor/playback.hpp"

#include <cmath>
#include <utility>

namespace mazescope {

void Playback::seek(Position position, Step length) {
  const bool is_end =
      position.step > length || (position.step == length && position.checks == Position::all_checks);
  position_ = is_end ? Position{Position::last_step} : position;
  settle();
}

void Playback::step_to(Position position, Step length) {
  const Position before = position_;
  const bool was_playing = std::exchange(playing_, false);
  seek(position, length);
  if (position_ <= before) return;
  sweep_ = 0;
  if (position_.step != Position::last_step) return;
  if (was_playing) {
    trace_route(rate(length));
  } else if (before.step + 1 < length) {
    trace_route();
  }
}

void Playback::toggle(Step length) {
  playing_ = !playing_;
  owed_steps_ = 0;
  if (playing_ && step(length) == length) seek({0}, length);
  if (!playing_) settle();
}

std::size_t Playback::speed(Step length) const {
  constexpr Step most_steps_to_follow = 600;
  const std::string_view usual = length <= most_steps_to_follow ? "8 / s" : "All in 20 s";
  return chosen_speed.value_or(std::ranges::find(speeds, usual, &Speed::label) - speeds.begin());
}

void Playback::change_speed(int by, Step length) {
  chosen_speed =
      std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(speed(length)) + by, 0, std::ssize(speeds) - 1);
}

double Playback::rate(Step length) const {
  const Speed& chosen = speeds[speed(length)];
  return chosen.seconds_for_all > 0 ? std::max(length / chosen.seconds_for_all, 1.0) : chosen.steps_a_second;
}

void Playback::advance(double seconds, Step length, std::optional<Step> stop_at, double tracing_seconds) {
  sweep_ = std::min(sweep_ + seconds / (playing_ ? sweep_seconds(rate(length)) : 0.3), 1.0);
  finish_ = std::min(finish_ + seconds / std::max(tracing_seconds, 1e-9), 1.0);
  if (!playing_) return;

  owed_steps_ += seconds * rate(length);
  const double whole_steps = std::floor(owed_steps_);
  if (whole_steps == 0) return;
  owed_steps_ -= whole_steps;
  const Step limit = std::min(stop_at.value_or(length), length);
  const auto next = static_cast<Step>(std::min<double>(step(length) + whole_steps, limit));
  if (next == limit) return step_to({next}, length);
  seek({next}, length);
  if (rate(length) <= fastest_swept_rate) sweep_ = 0;
}

}  // namespace mazescope
