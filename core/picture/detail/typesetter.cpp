#include "core/picture/detail/typesetter.hpp"

#include <cairo-ft.h>
#include <raqm.h>
#include FT_ADVANCES_H

#include <set>

#include "core/base/unicode.hpp"
#include "core/base/words.hpp"
#include "core/picture/typeface.hpp"

namespace mazescope {
namespace {

/// Text is measured at this size, and scaled.
constexpr int measured_size = 1000;

/// Whether it is of a script such as Latin, Greek or Cyrillic, or a common sign, which needs no shaping.
bool stands_alone(char32_t character) {
  return character < 0x300 || (character >= 0x370 && character < 0x483) ||
         (character >= 0x2010 && character < 0x2300);
}

/// A joiner, a mark of direction, or a choice between an emoji and its plain form.
bool is_invisible(char32_t character) {
  return (character >= 0x200B && character <= 0x200F) || (character >= 0xFE00 && character <= 0xFE0F);
}

/// Cairo before 1.18 gives a PDF or an SVG only the outline of a colour glyph, so it goes in as a picture.
void show_color_glyphs(cairo_t* context, std::span<const cairo_glyph_t> glyphs, double size) {
  constexpr int pixels_an_em = 128;
  const double zoom = pixels_an_em / size;
  const Point corner{glyphs[0].x - size / 2, glyphs[0].y - 1.25 * size};
  cairo_surface_t* picture =
      cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 3 * pixels_an_em, 2 * pixels_an_em);
  cairo_surface_set_device_scale(picture, zoom, zoom);
  cairo_t* painter = cairo_create(picture);
  cairo_translate(painter, -corner.x, -corner.y);
  cairo_set_font_face(painter, cairo_get_font_face(context));
  cairo_set_font_size(painter, size);
  cairo_show_glyphs(painter, glyphs.data(), static_cast<int>(glyphs.size()));
  cairo_destroy(painter);
  cairo_surface_set_device_scale(picture, 1, 1);
  cairo_save(context);
  cairo_translate(context, corner.x, corner.y);
  cairo_scale(context, 1 / zoom, 1 / zoom);
  cairo_set_source_surface(context, picture, 0, 0);
  cairo_paint(context);
  cairo_restore(context);
  cairo_surface_destroy(picture);
}

}  // namespace

Typesetter::Typesetter(FindFont find_font) : find_font_(find_font) {
  std::ranges::transform(
      std::array{regular_font(), bold_font(), mono_font()}, built_in_.begin(), [](std::string_view bytes) {
        return load([&](FT_Library library, FT_Face* face) {
          return FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(bytes.data()),
                                    std::ssize(bytes), 0, face);
        });
      });
}

Typesetter::Font Typesetter::load(const std::function<FT_Error(FT_Library, FT_Face*)>& open) {
  FT_Library library = nullptr;
  FT_Face drawn = nullptr;
  FT_Face measured = nullptr;
  if (FT_Init_FreeType(&library) != 0 || open(library, &drawn) != 0 || open(library, &measured) != 0) {
    FT_Done_FreeType(library);
    throw Error("cannot load a font");
  }
  // A font of colour emoji holds pictures, in sizes of its own.
  FT_IS_SCALABLE(measured) ? FT_Set_Pixel_Sizes(measured, 0, measured_size) : FT_Select_Size(measured, 0);
  const std::shared_ptr<cairo_font_face_t> font(
      cairo_ft_font_face_create_for_ft_face(drawn, FT_LOAD_NO_HINTING), cairo_font_face_destroy);
  // Cairo's cache may outlive our reference, so cairo must be the one to free FreeType's objects.
  static const cairo_user_data_key_t key{};
  cairo_font_face_set_user_data(font.get(), &key, library,
                                [](void* owned) { FT_Done_FreeType(static_cast<FT_Library>(owned)); });
  return {font, {font, measured}};
}

const Typesetter::Font* Typesetter::installed_font_with(char32_t character) {
  const auto [known, is_new] = found_.try_emplace(character);
  const auto file = is_new && find_font_ != nullptr ? find_font_(character) : std::nullopt;
  if (!file) return known->second;
  if (!installed_.contains(*file))
    installed_[*file] = load([&](FT_Library library, FT_Face* face) {
      return FT_New_Face(library, file->first.c_str(), file->second, face);
    });
  // FreeType may lack the PNG reader that colour pictures need, and gives no outline for some colour
  // drawings.
  FT_Face face = installed_[*file].measured.get();
  const bool can_be_drawn = !FT_HAS_COLOR(face) || (FT_Load_Char(face, character, FT_LOAD_COLOR) == 0 &&
                                                    face->glyph->metrics.width > 0);
  return known->second = can_be_drawn ? &installed_[*file] : nullptr;
}

const Typesetter::Font& Typesetter::font_with(char32_t character, const Font& preferred, const Font& before) {
  const auto has_it = [&](const Font& font) {
    return FT_Get_Char_Index(font.measured.get(), character) != 0;
  };
  // An accent or a joiner stays with its letter.
  if (is_invisible(character) || (!stands_alone(character) && has_it(before))) return before;
  const Font* installed = has_it(preferred) ? nullptr : installed_font_with(character);
  return installed != nullptr ? *installed : preferred;
}

void Typesetter::require_fonts_for(std::string_view text) {
  while (!text.empty()) {
    const std::string_view letter = take_character(text);
    const char32_t character = code_point(letter);
    if (is_invisible(character) || FT_Get_Char_Index(built_in_[0].measured.get(), character) != 0 ||
        installed_font_with(character) != nullptr)
      continue;
    const bool is_in_a_color_font = find_font_ != nullptr && find_font_(character);
    throw Error(
        "the character {} (U+{:04X}) {}; take it out, or install {}", letter,
        static_cast<std::uint32_t>(character),
        is_in_a_color_font ? "is only in a colour font that cannot be drawn here" : "is in no installed font",
        is_in_a_color_font ? "a plain one such as Noto Emoji or Symbola" : "a font that has it");
  }
}

double Typesetter::set(const Caption& caption, cairo_t* context, Point baseline) {
  const Font& font = built_in_[caption.is_code ? 2 : static_cast<std::size_t>(caption.bold)];
  double width = 0;
  for (std::string_view rest = caption.text; !rest.empty();) {
    const char32_t character = code_point(take_character(rest));
    const FT_UInt glyph = FT_Get_Char_Index(font.measured.get(), character);
    if (glyph == 0 || !stands_alone(character)) return set_in_any_script(caption, font, context, baseline);
    FT_Fixed advance = 0;
    FT_Get_Advance(font.measured.get(), glyph, FT_LOAD_NO_SCALE, &advance);
    width += caption.size * static_cast<double>(advance) / font.measured->units_per_EM;
  }
  if (context == nullptr) return width;
  cairo_set_font_face(context, font.drawn.get());
  cairo_set_font_size(context, caption.size);
  cairo_move_to(context, baseline.x, baseline.y);
  cairo_show_text(context, caption.text.c_str());
  cairo_new_path(context);
  return width;
}

double Typesetter::set_in_any_script(const Caption& caption, const Font& preferred, cairo_t* context,
                                     Point baseline) {
  const std::string_view text = caption.text;
  const std::unique_ptr<raqm_t, decltype(&raqm_destroy)> line(raqm_create(), raqm_destroy);
  raqm_set_text_utf8(line.get(), text.data(), text.size());
  std::vector<const Font*> fonts;  // For each byte.
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view character = take_character(rest);
    const Font& font = font_with(code_point(character), preferred, fonts.empty() ? preferred : *fonts.back());
    raqm_set_freetype_face_range(line.get(), font.measured.get(), fonts.size(), character.size());
    fonts.insert(fonts.end(), character.size(), &font);
  }
  if (!raqm_layout(line.get())) throw Error("cannot lay out the text {}", excerpt(text));
  std::size_t count = 0;
  const raqm_glyph_t* const first = raqm_get_glyphs(line.get(), &count);
  const std::span glyphs(first, count);
  // A cluster is some glyphs and the bytes that they show, which a PDF keeps for searching and copying.
  std::set<std::size_t> cluster_starts{text.size()};
  for (const raqm_glyph_t& glyph : glyphs) cluster_starts.insert(glyph.cluster);

  Point pen = baseline;
  std::vector<cairo_glyph_t> placed;
  for (std::size_t i = 0; i < count; ++i) {
    const raqm_glyph_t& glyph = glyphs[i];
    const double scale = caption.size / glyph.ftface->size->metrics.y_ppem / 64;
    placed.push_back({glyph.index, pen.x + glyph.x_offset * scale, pen.y - glyph.y_offset * scale});
    pen.x += glyph.x_advance * scale;
    if (context == nullptr || (i + 1 < count && glyphs[i + 1].cluster == glyph.cluster)) continue;
    const cairo_text_cluster_t cluster{
        static_cast<int>(*cluster_starts.upper_bound(glyph.cluster) - glyph.cluster),
        static_cast<int>(placed.size())};
    cairo_set_font_face(context, fonts[glyph.cluster]->drawn.get());
    cairo_set_font_size(context, caption.size);
    if (FT_IS_SCALABLE(glyph.ftface)) {
      cairo_show_text_glyphs(context, &text[glyph.cluster], cluster.num_bytes, placed.data(),
                             cluster.num_glyphs, &cluster, 1, {});
    } else {
      show_color_glyphs(context, placed, caption.size);
    }
    placed.clear();
  }
  return pen.x - baseline.x;
}

}  // namespace mazescope
