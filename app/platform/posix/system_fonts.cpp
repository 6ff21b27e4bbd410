#include "app/platform/system_fonts.hpp"

#include <fontconfig/fontconfig.h>

namespace mazescope {
namespace {

std::optional<std::pair<std::string, int>> matching_font(char32_t character, FcBool is_color) {
  FcCharSet* wanted = FcCharSetCreate();
  FcCharSetAddChar(wanted, character);
  FcPattern* pattern =
      FcPatternBuild(nullptr, FC_FAMILY, FcTypeString, "sans-serif", FC_CHARSET, FcTypeCharSet, wanted,
                     FC_SCALABLE, FcTypeBool, FcTrue, FC_COLOR, FcTypeBool, is_color, nullptr);
  FcConfigSubstitute(nullptr, pattern, FcMatchPattern);
  FcDefaultSubstitute(pattern);
  FcResult result{};
  FcPattern* match = FcFontMatch(nullptr, pattern, &result);

  std::optional<std::pair<std::string, int>> found;
  FcChar8* file = nullptr;
  FcCharSet* has = nullptr;
  int face = 0;
  if (match != nullptr && FcPatternGetString(match, FC_FILE, 0, &file) == FcResultMatch &&
      FcPatternGetCharSet(match, FC_CHARSET, 0, &has) == FcResultMatch &&
      FcCharSetHasChar(has, character) == FcTrue &&
      FcPatternGetInteger(match, FC_INDEX, 0, &face) == FcResultMatch) {
    found = {reinterpret_cast<const char*>(file), face & 0xFFFF};
  }
  if (match != nullptr) FcPatternDestroy(match);
  FcPatternDestroy(pattern);
  FcCharSetDestroy(wanted);
  return found;
}

}  // namespace

std::optional<std::pair<std::string, int>> system_font_with(char32_t character, bool or_in_color) {
  auto found = matching_font(character, FcFalse);
  return found || !or_in_color ? found : matching_font(character, FcTrue);
}

}  // namespace mazescope
