#include "core/base/png_chunks.hpp"

#include <png.h>
#include <zlib.h>

#include <ostream>

#include "core/base/error.hpp"

namespace mazescope {
namespace {

constexpr std::size_t png_header_end = 33;  // The signature and the IHDR chunk.

/// The type of a compressed text chunk, our keyword with its terminator, and the method, which is deflate.
constexpr std::string_view sealed_opening{"zTXtMazescope puzzle\0\0", 22};

/// The first line of a sealed note, with the FNV-1a hash of the pixels.
template <class RgbAt>
std::string seal_of(std::size_t pixels, const RgbAt& rgb_at) {
  std::uint64_t hash = 0xcbf29ce484222325;
  for (std::size_t pixel = 0; pixel < pixels; ++pixel) hash = (hash ^ rgb_at(pixel)) * 0x100000001b3;
  return fmt::format("pixels {:016x}\n", hash);
}

}  // namespace

std::string png_number(std::size_t number) {
  std::string bytes(4, '\0');
  png_save_uint_32(reinterpret_cast<png_bytep>(bytes.data()), static_cast<png_uint_32>(number));
  return bytes;
}

std::size_t longer_side_of_png(std::string_view png) {
  const auto* width = reinterpret_cast<png_const_bytep>(&png.at(png_header_end - 1)) - 16;
  return std::max(png_get_uint_32(width), png_get_uint_32(width + 4));
}

void write_png_with_chunks(std::ostream& out, std::string_view png, const std::vector<std::string>& chunks) {
  out << png.substr(0, png_header_end);
  for (const std::string& chunk : chunks)
    out << png_number(chunk.size() - 4) << chunk
        << png_number(crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size()));
  out << png.substr(png_header_end);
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

std::string sealed_note_chunk(std::string_view note, std::span<const std::uint32_t> pixels) {
  const std::string text =
      seal_of(pixels.size(), [&](std::size_t pixel) { return pixels[pixel] & 0xFFFFFF; }).append(note);
  uLongf size = compressBound(text.size());
  std::string packed(size, '\0');
  if (compress2(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(text.data()),
                text.size(), Z_BEST_SPEED) != Z_OK)
    throw std::bad_alloc();
  return std::string(sealed_opening).append(packed, 0, size);
}

std::string find_sealed_note(std::string_view png, const Image& image) {
  constexpr std::size_t longest_note = std::size_t{1} << 30;
  const std::string_view packed = find_png_chunk(png, sealed_opening);
  std::string text;
  int status = Z_BUF_ERROR;
  for (std::size_t room = 16 * packed.size(); status == Z_BUF_ERROR && room > 0 && room <= longest_note;
       room *= 2) {
    uLongf size = room;
    text.resize(room);
    status = uncompress(reinterpret_cast<Bytef*>(text.data()), &size,
                        reinterpret_cast<const Bytef*>(packed.data()), packed.size());
    text.resize(size);
  }
  if (status != Z_OK) return "";
  const std::string seal =
      seal_of(image.samples.size() / image.channels, [&](std::size_t pixel) { return image.rgb_at(pixel); });
  return text.starts_with(seal) ? text.substr(seal.size()) : "";
}

}  // namespace mazescope
