#include "core/picture/animation.hpp"
#include "core/base/unicode.hpp"

namespace mazescope {
namespace {

constexpr double tracing_seconds = 1.4;
constexpr double seconds_between_clips = 0.5;
constexpr double held_seconds = 2;

constexpr double title_seconds = 2.5;
constexpr double result_seconds = 3;

double reading_seconds(const std::string& text) {
  constexpr double seconds_a_character = 0.06;
  return 1 + seconds_a_character * static_cast<double>(count_characters(text));
}

/// Adds the frames of every step but the last.
void add_steps(Figure& figure, StepRange steps, double seconds, double rate, bool is_smooth,
               std::vector<AnimationFrame>& frames) {
  const std::uint64_t span = steps.last - steps.first;
  const auto most = static_cast<std::uint64_t>(std::ceil(seconds * rate));
  const std::uint64_t count = is_smooth && span > 0 ? most : std::min(span, most);
  const double steps_a_second = static_cast<double>(span) / seconds;
  const Lesson::Captions& captions = figure.pane_set().captions;
  auto caption = captions.lower_bound(steps.first);
  const auto hold_captions_before = [&](Step step) {
    for (; caption != captions.end() && caption->first < step; ++caption)
      frames.push_back(
          {&figure, {caption->first}, {.steps_a_second = steps_a_second}, reading_seconds(caption->second)});
  };
  for (std::uint64_t frame = 0; frame < count; ++frame) {
    const auto step = static_cast<Step>(steps.first + span * frame / count);
    const double into_step =
        static_cast<double>(span * frame % count) / static_cast<double>(count) / steps_a_second;
    const bool sweeps = is_smooth && step > steps.first && steps_a_second <= fastest_swept_rate;
    hold_captions_before(step);
    frames.push_back({&figure,
                      {step},
                      {.sweep = sweeps ? std::min(into_step / sweep_seconds(steps_a_second), 1.0) : 1,
                       .steps_a_second = steps_a_second},
                      is_smooth ? 1 / rate : seconds / static_cast<double>(count)});
  }
  hold_captions_before(steps.last);
}

void add_tracing(Figure& figure, double steps_a_second, double rate, std::vector<AnimationFrame>& frames) {
  const Replay& replay = figure.replay();
  if (steps_a_second <= replay.describe().fastest_rate_with_route) return;
  const int count = static_cast<int>(tracing_seconds * rate);
  for (int frame = 0; frame < count; ++frame)
    frames.push_back({&figure,
                      {replay.steps()},
                      {.finish = 1.0 * frame / count, .steps_a_second = steps_a_second},
                      1 / rate});
}

}  // namespace

std::vector<AnimationFrame> frames_of(std::span<Clip> clips, double seconds, double frames_a_second,
                                      bool is_smooth) {
  std::vector<AnimationFrame> frames;
  if (Figure& first = clips.front().figure; first.has(Sheet::Title))
    frames.push_back({&first, {}, {}, title_seconds, Sheet::Title});
  seconds /= static_cast<double>(clips.size());
  for (auto& [figure, chosen] : clips) {
    const StepRange steps = require_steps(figure.replay(), chosen);
    const bool is_final = &figure == &clips.back().figure;
    add_steps(figure, steps, seconds, frames_a_second, is_smooth, frames);
    if (is_final && steps.last == figure.replay().steps())
      add_tracing(figure, (steps.last - steps.first) / seconds, frames_a_second, frames);
    const Lesson::Captions& captions = figure.pane_set().captions;
    frames.push_back(
        {&figure,
         {steps.last},
         {},
         std::max(is_final ? held_seconds : seconds_between_clips,
                  captions.contains(steps.last) ? reading_seconds(captions.at(steps.last)) : 0)});
  }
  if (Figure& last = clips.back().figure; last.has(Sheet::Results))
    frames.push_back({&last, {Position::last_step}, {}, result_seconds, Sheet::Results});
  return frames;
}

std::vector<AnimationFrame> gif_frames_of(std::span<Clip> clips, double seconds) {
  constexpr double most_frames_a_second = 12.5;
  if (!(seconds >= 0.1 && seconds <= longest_gif_seconds))
    throw Error("a GIF must last from 0.1 to {} seconds", longest_gif_seconds);
  return frames_of(clips, seconds, most_frames_a_second, false);
}

}  // namespace mazescope
