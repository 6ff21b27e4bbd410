// Writes a video by piping its frames to the user's ffmpeg.
#pragma once

#include "app/platform/files.hpp"
#include "core/picture/animation.hpp"

namespace mazescope {

enum class VideoCodec : std::uint8_t { H264, Vp9 };

inline constexpr double longest_video_seconds = 600;

/// Throws an Error that says how to install it, if there is none.
Path find_ffmpeg();

/// Throws an Error unless both sides are even, as yuv420p needs.
void require_video_frame(Point frame);

/// How many frames of the video show this one.
inline long repeats_of(const AnimationFrame& frame, int frames_a_second) {
  return std::max(std::lround(frame.seconds * frames_a_second), 1L);
}

/// The file is replaced only once ffmpeg has succeeded.
void write_video(const Path& path, std::span<const AnimationFrame> frames, int frames_a_second,
                 VideoCodec codec, const Progress& progress);

}  // namespace mazescope
