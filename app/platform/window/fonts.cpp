#include "app/platform/window/fonts.hpp"

#include <cmath>

#include "app/platform/system_fonts.hpp"
#include "app/platform/window/imgui_versions.hpp"
#include "core/base/embed.hpp"
#include "core/base/error.hpp"
#include "core/base/unicode.hpp"
#include "core/picture/typeface.hpp"

namespace mazescope {

MAZESCOPE_EMBED(icon_font, MAZESCOPE_ICON_FONT)

namespace {

// The height of a line, in ems.
constexpr double text_line = 1.21;
constexpr double mono_line = 1.164;

// Pairs of first and last, ended by 0.
constexpr auto usual_ranges =
    std::to_array<ImWchar>({0x20, 0xFF, 0x2013, 0x2026, 0x2190, 0x2193, 0x221A, 0x221A, 0x221E, 0x221E, 0});
constexpr auto word_ranges = std::to_array<ImWchar>({0x20, 0x7E, 0x221E, 0x221E, 0});
constexpr auto label_ranges = std::to_array<ImWchar>({' ', ' ', '+', '9', 'G', 'G', 'S', 'S', 'a', 'z', 0});
constexpr auto icon_range = std::to_array<ImWchar>({0xF000, 0xF2E0, 0});

bool is_usual(char32_t character) {
  for (std::size_t i = 0; usual_ranges[i] != 0; i += 2) {
    if (character >= usual_ranges[i] && character <= usual_ranges[i + 1]) return true;
  }
  return false;
}

Font add_font(std::string_view bytes, double line_height, const ImWchar* ranges, bool merge = false,
              int face = 0) {
  ImFontConfig config;
  config.FontDataOwnedByAtlas = false;
  config.MergeMode = merge;
  config.FontNo = face;
  const auto size = static_cast<float>(std::round(line_height));
  return {ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(bytes.data()),
                                                     static_cast<int>(bytes.size()), size, &config, ranges),
          size};
}

}  // namespace

void Fonts::need(std::string_view text) {
  while (!text.empty()) {
    const char32_t character = code_point(take_character(text));
    if (character > 0xFF && character <= 0xFFFF && !is_usual(character) &&
        unusual_.insert(character).second) {
      unplaced_.push_back(character);
      stale_ = true;
    }
  }
}

void Fonts::find_fallbacks() {
  for (const char32_t character : std::exchange(unplaced_, {})) {
    const auto file = system_font_with(character);
    if (!file) continue;
    try {
      if (!fallbacks_.contains(*file)) fallbacks_.emplace(*file, Fallback{read_file(file->first), {0}});
    } catch (const Error&) {
      continue;  // The character shows as a question mark.
    }
    std::vector<ImWchar>& ranges = fallbacks_[*file].ranges;
    ranges.insert(ranges.begin(), 2, static_cast<ImWchar>(character));
  }
}

void Fonts::prepare(double scale, Host& host) {
  if (!stale_ && scale == scale_) return;
  stale_ = false;
  scale_ = scale;
  clear_fonts();
  find_fallbacks();

  const auto add_text_face = [&](std::string_view bytes, double line_height) {
    const Font font = add_font(bytes, line_height * scale, usual_ranges.data());
    for (const auto& [file, fallback] : fallbacks_)
      add_font(fallback.bytes, line_height * scale, fallback.ranges.data(), true, file.second);
    return font;
  };
  faces_ = {add_text_face(regular_font(), 14 * text_line),
            add_text_face(bold_font(), 14 * text_line),
            add_text_face(regular_font(), 12.5 * text_line),
            add_text_face(bold_font(), 11 * text_line),
            add_font(bold_font(), 29 * text_line * scale, usual_ranges.data()),
            add_text_face(mono_font(), 12.2 * mono_line),
            add_font(icon_font(), 15 * scale, icon_range.data())};
  for (const int size : {7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 18, 20, 22, 24, 27, 30, 33, 36, 44, 54, 68}) {
    // Words are in the legend, in remarks on a cell and in a robot's labels. None is ever larger than this.
    const ImWchar* ranges = size <= 22 * scale ? word_ranges.data() : label_ranges.data();
    captions_[0][size] = add_font(regular_font(), size * text_line, ranges);
    captions_[1][size] = add_font(bold_font(), size * text_line, ranges);
  }
  host.upload_fonts();
}

const Font& Fonts::caption(double size, bool bold) const {
  const std::map<int, Font>& ladder = captions_[bold ? 1 : 0];
  const auto above = ladder.upper_bound(static_cast<int>(size + 0.3));
  return (above == ladder.begin() ? above : std::prev(above))->second;
}

}  // namespace mazescope
