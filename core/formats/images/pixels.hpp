// Decodes PNG, JPEG, GIF, BMP and PGM files to what a maze needs of them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "core/base/progress.hpp"

namespace mazescope {

enum class Ink : std::uint8_t { Neutral, Green, Red, Blue, Other };

/// In reading order. Transparent is white.
struct Pixels {
  std::string_view format;
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> greys;
  std::vector<Ink> inks;  ///< Empty for a picture without colour.

  /// What write_png() recorded beside the pixels: a line each for the size and the markers.
  std::string own_note;

  void add_colour_row(std::span<const std::uint8_t> rgb);
};

/// Nothing if the bytes are no picture. Throws an Error if the picture is damaged or too large.
std::optional<Pixels> decode_picture(std::string_view bytes, const Progress& progress);

}  // namespace mazescope
