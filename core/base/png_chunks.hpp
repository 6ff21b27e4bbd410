// Reads and adds the chunks of a PNG file that neither cairo nor libpng's simplified interface reaches.
#pragma once

#include <iosfwd>
#include <span>
#include <string>
#include <string_view>

#include "core/base/image.hpp"

namespace mazescope {

/// The four bytes in which a PNG holds a number.
std::string png_number(std::size_t number);

/// From its header, which must be whole.
std::size_t longer_side_of_png(std::string_view png);

/// A chunk is the four letters of its type, and then its data. They go just after the header.
void write_png_with_chunks(std::ostream& out, std::string_view png, const std::vector<std::string>& chunks);

/// The rest of the first chunk that begins so, counting its type. Empty if there is none.
std::string_view find_png_chunk(std::string_view png, std::string_view opening);

/// A compressed text chunk whose note holds only for as long as the pixels, each 0xRRGGBB, stay as they are.
std::string sealed_note_chunk(std::string_view note, std::span<const std::uint32_t> pixels);
/// Empty if there is none, or if `image`, which the PNG was decoded to, has changed since.
std::string find_sealed_note(std::string_view png, const Image& image);

}  // namespace mazescope
