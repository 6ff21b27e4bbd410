#include "core/base/png_chunks.hpp"

#include <png.h>
#include <zlib.h>

#include <ostream>

namespace mazescope {
namespace {

constexpr std::size_t png_header_end = 33;  // The signature and the IHDR chunk.

}  // namespace

std::string png_number(std::size_t number) {
  std::string bytes(4, '\0');
  png_save_uint_32(reinterpret_cast<png_bytep>(bytes.data()), static_cast<png_uint_32>(number));
  return bytes;
}

void write_png_with_chunk(std::ostream& out, std::string_view png, std::string_view chunk) {
  out << png.substr(0, png_header_end) << png_number(chunk.size() - 4) << chunk
      << png_number(crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size()))
      << png.substr(png_header_end);
}

std::string_view find_png_chunk(std::string_view png, std::string_view opening) {
  for (std::size_t at = png_header_end; at + 12 <= png.size();) {
    const std::size_t length = png_get_uint_32(reinterpret_cast<png_const_bytep>(&png[at]));
    if (const std::string_view chunk = png.substr(at + 4, length + 4); chunk.starts_with(opening))
      return chunk.substr(opening.size());
    at += length + 12;
  }
  return "";
}

}  // namespace mazescope
