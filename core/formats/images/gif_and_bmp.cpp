#include <stb_image.h>

#include <memory>

#include "core/base/error.hpp"
#include "core/formats/images/pixels.hpp"
#include "core/maze/grid.hpp"

namespace mazescope {

Pixels decode_gif_or_bmp(std::string_view bytes) {
  const bool is_gif = bytes[0] == 'G';
  const char* name = is_gif ? "GIF" : "BMP";
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto size = static_cast<int>(bytes.size());
  Image image{.channels = 3};
  int channels = 0;
  if (stbi_info_from_memory(data, size, &image.width, &image.height, &channels) == 0)
    throw Error("this {} is damaged, or of a compressed kind; save it as a PNG", name);
  require_legal_size(std::abs(std::int64_t{image.height}), image.width);

  // stb_image fills a file that was cut short with black.
  const auto number_at = [&](std::size_t at) {
    return data[at] | data[at + 1] << 8 | data[at + 2] << 16 | std::size_t{data[at + 3]} << 24;
  };
  const std::size_t area = std::abs(std::int64_t{image.height}) * image.width;
  const bool is_whole = is_gif ? bytes.substr(bytes.size() - std::min<std::size_t>(bytes.size(), 64))
                                             .find(std::string_view("\0;", 2)) != std::string_view::npos &&
                                     area / 4096 <= bytes.size()
                               : number_at(2) <= bytes.size() && area / 8 <= bytes.size();
  if (!is_whole) throw Error("this {} is too short for its size", name);

  const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> rgba(
      stbi_load_from_memory(data, size, &image.width, &image.height, &channels, 4), stbi_image_free);
  if (!rgba) throw Error("this {} is damaged, or of a compressed kind; save it as a PNG", name);
  image.samples.resize(std::size_t{3} * image.width * image.height);
  const stbi_uc* pixel = rgba.get();
  for (std::size_t i = 0; i < image.samples.size(); i += 3, pixel += 4) {
    for (std::size_t channel = 0; channel < 3; ++channel)
      image.samples[i + channel] = 255 - (255 - pixel[channel]) * pixel[3] / 255;
  }
  return {is_gif ? "GIF picture" : "BMP picture", std::move(image)};
}

}  // namespace mazescope
