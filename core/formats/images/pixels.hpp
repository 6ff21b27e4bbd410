// Decodes PNG, JPEG, GIF, BMP and PGM files.
#pragma once

#include <optional>
#include <string>

#include "core/base/image.hpp"
#include "core/base/progress.hpp"

namespace mazescope {

struct Pixels {
  std::string_view format;
  Image image;  ///< Transparent is white.

  /// What write_png() recorded beside the pixels: a line each for the size and the markers.
  std::string marker_note;
  /// What a puzzle of ours carries, if its pixels are unchanged: see puzzle_note().
  std::string puzzle_note;
};

/// Nothing if the bytes are no picture. Throws an Error if the picture is damaged or too large.
std::optional<Pixels> decode_picture(std::string_view bytes, const Progress& progress);

}  // namespace mazescope
