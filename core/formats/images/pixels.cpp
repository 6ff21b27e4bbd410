#include "core/formats/images/pixels.hpp"

#include "core/base/words.hpp"

namespace mazescope {

// Each is defined in the file of its format.
Pixels decode_png(std::string_view bytes);
Pixels decode_jpeg(std::string_view bytes, const Progress& progress);
Pixels decode_gif_or_bmp(std::string_view bytes);
Pixels decode_pgm(std::string_view bytes, const Progress& progress);

std::optional<Pixels> decode_picture(std::string_view bytes, const Progress& progress) {
  if (bytes.starts_with("\x89PNG")) return decode_png(bytes);
  if (bytes.starts_with("\xFF\xD8\xFF")) return decode_jpeg(bytes, progress);
  // Text may begin with "BM" too, but has no zeros where a bitmap reserves them.
  if (bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a") ||
      (bytes.starts_with("BM") && bytes.size() > 26 && bytes[6] == 0 && bytes[7] == 0))
    return decode_gif_or_bmp(bytes);
  if ((bytes.starts_with("P2") || bytes.starts_with("P5")) && bytes.size() > 2 &&
      trim(bytes.substr(2, 1)).empty())
    return decode_pgm(bytes, progress);
  return std::nullopt;
}

}  // namespace mazescope
