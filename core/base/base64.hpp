// Bytes as text, for formats that hold a picture or packed numbers.
#pragma once

#include <string>
#include <string_view>

namespace mazescope {

/// On one line.
std::string to_base64(std::string_view bytes);
/// Passes over any character that is not of the code.
std::string from_base64(std::string_view text);

}  // namespace mazescope
