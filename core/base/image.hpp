// A picture as a viewer shows it.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace mazescope {

struct Image {
  int width = 0;
  int height = 0;
  int channels = 1;                   ///< 1 for grey, or 3 for red, green and blue.
  std::vector<std::uint8_t> samples;  ///< In reading order.

  /// The red, green and blue of a pixel, as 0xRRGGBB.
  std::uint32_t rgb_at(std::size_t pixel) const {
    const std::uint8_t* sample = &samples[pixel * channels];
    return channels == 1 ? sample[0] * 0x010101U : sample[0] << 16 | sample[1] << 8 | sample[2];
  }
};

std::string encode_jpeg(const Image& image);

}  // namespace mazescope
