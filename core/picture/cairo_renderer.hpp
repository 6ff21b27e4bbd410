// Draws a Scene to pixels, or to a PNG, SVG or PDF file.
#pragma once

#include <iosfwd>
#include <memory>
#include <optional>

#include "core/base/progress.hpp"
#include "core/picture/scene.hpp"

namespace mazescope {

enum class FileKind : std::uint8_t { Png, Svg, Pdf };

inline constexpr double paper_pixels_an_inch = 150;

struct Page {
  int width = 0;
  int height = 0;
  Color background;

  bool is_paper = false;  ///< A vector file's lengths are then points, and a PNG has `paper_pixels_an_inch`.
  double zoom = 1;        ///< What is drawn is scaled by this.
  std::string note;       ///< A PNG carries it, for as long as its pixels are unchanged.
};

/// What one page shows.
using Scenes = std::vector<const Scene*>;

/// Gives the file of a font that has this character, and the face within the file.
using FindFont = std::optional<std::pair<std::string, int>> (*)(char32_t character);

class Typesetter;

/// Use each renderer from one thread at a time.
class CairoRenderer {
 public:
  /// With no `find_font`, text has only the characters of the built-in fonts.
  explicit CairoRenderer(FindFont find_font = nullptr);

  MeasureText measure;

  /// Throws an Error that names a character of the text that no font has. It would be drawn as a box.
  void require_fonts_for(std::string_view text) const;
  std::vector<Color> rasterise(const Scenes& scenes, const Page& page) const;
  /// The same into a pixel 0xRRGGBB for each of the page's.
  void draw(const Scenes& scenes, const Page& page, std::span<std::uint32_t> pixels) const;

  /// Only a PDF has more than one page.
  void write(std::ostream& out, std::size_t pages, const std::function<Scenes(std::size_t)>& scenes_of,
             const Page& page, FileKind kind, const Progress& progress) const;

 private:
  std::shared_ptr<Typesetter> typesetter_;
};

}  // namespace mazescope
