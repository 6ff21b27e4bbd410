#include "core/formats/images/pixels.hpp"

#include <algorithm>

#include "core/base/words.hpp"

namespace mazescope {

// Each is defined in the file of its format.
Pixels decode_png(std::string_view bytes, const Progress& progress);
Pixels decode_jpeg(std::string_view bytes, const Progress& progress);
Pixels decode_gif_or_bmp(std::string_view bytes, const Progress& progress);
Pixels decode_pgm(std::string_view bytes, const Progress& progress);

void Pixels::add_colour_row(std::span<const std::uint8_t> rgb) {
  for (std::size_t i = 0; i < rgb.size(); i += 3) {
    const int red = rgb[i];
    const int green = rgb[i + 1];
    const int blue = rgb[i + 2];
    greys.push_back((77 * red + 150 * green + 29 * blue) / 256);
    Ink ink = std::max({red, green, blue}) - std::min({red, green, blue}) > 70 ? Ink::Other : Ink::Neutral;
    if (blue > std::max(red, green) + 40 && ink == Ink::Other) ink = Ink::Blue;
    if (green > std::max(red, blue) + 50) ink = Ink::Green;
    if (red > std::max(green, blue) + 80) ink = Ink::Red;
    inks.push_back(ink);
  }
}

std::optional<Pixels> decode_picture(std::string_view bytes, const Progress& progress) {
  if (bytes.starts_with("\x89PNG")) return decode_png(bytes, progress);
  if (bytes.starts_with("\xFF\xD8\xFF")) return decode_jpeg(bytes, progress);
  // Text may begin with "BM" too, but has no zeros where a bitmap reserves them.
  if (bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a") ||
      (bytes.starts_with("BM") && bytes.size() > 26 && bytes[6] == 0 && bytes[7] == 0))
    return decode_gif_or_bmp(bytes, progress);
  if ((bytes.starts_with("P2") || bytes.starts_with("P5")) && bytes.size() > 2 &&
      trim(bytes.substr(2, 1)).empty())
    return decode_pgm(bytes, progress);
  return std::nullopt;
}

}  // namespace mazescope
