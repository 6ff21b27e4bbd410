// Draws a Scene to pixels, or to a PNG, SVG or PDF file.
#pragma once

#include <iosfwd>
#include <memory>

#include "core/base/progress.hpp"
#include "core/picture/scene.hpp"

using cairo_font_face_t = struct _cairo_font_face;

namespace mazescope {

enum class FileKind : std::uint8_t { Png, Svg, Pdf };

struct Page {
  int width = 0;
  int height = 0;
  Color background;
};

/// Use each from one thread at a time.
class CairoRenderer {
 public:
  CairoRenderer();

  double measure(const std::string& text, double size) const;
  std::vector<Color> rasterise(const Scene& scene, const Page& page) const;
  void write(std::ostream& out, const Scene& scene, const Page& page, FileKind kind,
             const Progress& progress) const;

 private:
  std::shared_ptr<cairo_font_face_t> regular_;
  std::shared_ptr<cairo_font_face_t> bold_;
};

}  // namespace mazescope
