// Sets a line of text in any script: in reading order, with its letters joined, in whichever fonts have them.
#pragma once

#include <cairo.h>
#include <ft2build.h>
#include FT_FREETYPE_H

#include <map>

#include "core/picture/cairo_renderer.hpp"
#include "core/picture/scene.hpp"

namespace mazescope {

class Typesetter {
 public:
  explicit Typesetter(FindFont find_font);

  /// The caption's width. With a context, it is also drawn there in the current colour, from `baseline` to
  /// the right. A character that no font has is a box.
  double set(const Caption& caption, cairo_t* context = nullptr, Point baseline = {});
  /// Throws an Error that names the first such character.
  void require_fonts_for(std::string_view text);

 private:
  struct Font {
    std::shared_ptr<cairo_font_face_t> drawn;
    // Cairo changes the size of its own face as it draws, so the text is measured with another.
    std::shared_ptr<FT_FaceRec_> measured;
  };

  /// `open` makes a new face in the library that it is given.
  static Font load(const std::function<FT_Error(FT_Library, FT_Face*)>& open);
  /// Null if no installed font can draw the character.
  const Font* installed_font_with(char32_t character);
  const Font& font_with(char32_t character, const Font& preferred, const Font& before);
  double set_in_any_script(const Caption& caption, const Font& preferred, cairo_t* context, Point baseline);

  FindFont find_font_;
  std::array<Font, 3> built_in_;  // Regular, bold and fixed-width.
  std::map<std::pair<std::string, int>, Font> installed_;
  std::map<char32_t, const Font*> found_;  // Asking the system takes a millisecond.
};

}  // namespace mazescope
