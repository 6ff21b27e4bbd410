// The frames of an animation, for a GIF or a video.
#pragma once

#include "core/picture/figure.hpp"

namespace mazescope {

/// Some steps of a figure. The clips of an animation follow each other, and have pages of one size.
struct Clip {
  Figure figure;
  StepRange steps;
};

struct AnimationFrame {
  Figure* figure;
  Position position;
  Motion motion;
  double seconds;  ///< How long the frame is shown.
  Sheet sheet = Sheet::Steps;
};

/// The clips' steps share `seconds`. A step with a caption is held for long enough to read it. At the end a
/// route that was left out is traced, and the last frame is held. If `is_smooth`, frames come at the full
/// rate and show the motion within a step. Otherwise no step has two frames.
std::vector<AnimationFrame> frames_of(std::span<Clip> clips, double seconds, double frames_a_second,
                                      bool is_smooth);

inline constexpr double longest_gif_seconds = 120;

/// Throws an Error if the GIF would be too long.
std::vector<AnimationFrame> gif_frames_of(std::span<Clip> clips, double seconds);
void write_gif(std::ostream& out, std::span<const AnimationFrame> frames, const Progress& progress = {});

}  // namespace mazescope
