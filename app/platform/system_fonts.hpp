// The fonts that are installed, for characters that the built-in ones lack.
#pragma once

#include <optional>
#include <string>

namespace mazescope {

/// The file of an installed font that has this character, and the face within the file. With
/// `or_in_color`, a font of colour emoji will do where no other has it.
std::optional<std::pair<std::string, int>> system_font_with(char32_t character, bool or_in_color = false);

}  // namespace mazescope
