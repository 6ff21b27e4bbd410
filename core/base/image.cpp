#include "core/base/image.hpp"

#include <stb_image_write.h>

namespace mazescope {

std::string encode_jpeg(const Image& image) {
  constexpr int quality = 85;
  std::string bytes;
  stbi_write_jpg_to_func(
      [](void* out, void* more, int size) {
        static_cast<std::string*>(out)->append(static_cast<char*>(more), size);
      },
      &bytes, image.width, image.height, image.channels, image.samples.data(), quality);
  return bytes;
}

}  // namespace mazescope
