// Reads and adds the chunks of a PNG file that neither cairo nor libpng's simplified interface reaches.
#pragma once

#include <iosfwd>
#include <string>
#include <string_view>

namespace mazescope {

/// The four bytes in which a PNG holds a number.
std::string png_number(std::size_t number);

/// `chunk` is the four letters of its type, and then its data. It goes just after the header.
void write_png_with_chunk(std::ostream& out, std::string_view png, std::string_view chunk);

/// The rest of the first chunk that begins so, counting its type. Empty if there is none.
std::string_view find_png_chunk(std::string_view png, std::string_view opening);

}  // namespace mazescope
