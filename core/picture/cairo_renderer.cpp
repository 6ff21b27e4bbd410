#include "core/picture/cairo_renderer.hpp"

#include <cairo-pdf.h>
#include <cairo-svg.h>

#include <bit>
#include <cstring>
#include <map>
#include <numbers>
#include <sstream>

#include "core/base/buffer.hpp"
#include "core/base/error.hpp"
#include "core/base/png_chunks.hpp"
#include "core/picture/detail/typesetter.hpp"
#include "core/picture/typeface.hpp"

namespace mazescope {
namespace {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;
using Context = std::unique_ptr<cairo_t, decltype(&cairo_destroy)>;

void require(cairo_status_t status) {
  if (status == CAIRO_STATUS_NO_MEMORY) throw std::bad_alloc();
  if (status != CAIRO_STATUS_SUCCESS)
    throw Error("cannot draw the figure: {}", cairo_status_to_string(status));
}

Surface surface_over(std::span<std::uint32_t> pixels, int width, int height,
                     cairo_format_t format = CAIRO_FORMAT_RGB24) {
  return {cairo_image_surface_create_for_data(reinterpret_cast<unsigned char*>(pixels.data()), format, width,
                                              height, 4 * width),
          cairo_surface_destroy};
}

class Pen {
 public:
  Pen(cairo_surface_t* surface, Typesetter& typesetter)
      : context_(cairo_create(surface), cairo_destroy), cr_(context_.get()), typesetter_(typesetter) {
    cairo_set_line_cap(cr_, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr_, CAIRO_LINE_JOIN_ROUND);
    cairo_font_options_t* options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_set_font_options(cr_, options);
    cairo_font_options_destroy(options);
  }

  void draw(const Scenes& scenes, const Page& page, bool as_vectors, const Progress& progress) {
    use(page.background);
    cairo_paint(cr_);

    cairo_scale(cr_, page.zoom, page.zoom);
    for (const Scene* scene : scenes) draw(*scene, as_vectors, progress);
    require(cairo_status(cr_));
  }

  void operator()(const Stroke& stroke) {
    for (const Point point : stroke.points) cairo_line_to(cr_, point.x, point.y);
    finish(stroke.color, stroke.width);
  }

  void operator()(const Polycurve& path) {
    Point radius;
    for (const auto& [to, sweep, begins_line] : path.legs) {
      if (sweep != 0) {
        const double angle = std::atan2(radius.y, radius.x);
        (sweep > 0 ? cairo_arc : cairo_arc_negative)(cr_, path.hub.x, path.hub.y, length(radius), angle,
                                                     angle + sweep);
      } else {
        (begins_line ? cairo_move_to : cairo_line_to)(cr_, to.x, to.y);
      }
      radius = to - path.hub;
    }
    finish(path.color, path.width);
  }

  void operator()(const Disc& disc) {
    cairo_arc(cr_, disc.centre.x, disc.centre.y, disc.radius, 0, 2 * std::numbers::pi);
    finish(disc.color, disc.outline);
  }

  void operator()(const Box& box) {
    const Rect inner = box.rect.grown(-box.rounding);
    double angle = 0;
    for (const Point corner :
         {inner.max, Point{inner.min.x, inner.max.y}, inner.min, Point{inner.max.x, inner.min.y}}) {
      box.rounding > 0 ? cairo_arc(cr_, corner.x, corner.y, box.rounding, angle, angle + std::numbers::pi / 2)
                       : cairo_line_to(cr_, corner.x, corner.y);
      angle += std::numbers::pi / 2;
    }
    cairo_close_path(cr_);
    finish(box.color, box.outline);
  }

  void operator()(const Triangle& triangle) {
    for (const Point point : {triangle.a, triangle.b, triangle.c}) cairo_line_to(cr_, point.x, point.y);
    finish(triangle.color, 0);
  }

  void operator()(const Caption& caption) {
    const double shift =
        caption.align == Align::Left ? 0 : typesetter_.set(caption) * static_cast<int>(caption.align) / 2;
    use(caption.color);
    typesetter_.set(caption, cr_, {caption.at.x - shift, caption.at.y + caption.size * digit_height / 2});
  }

 private:
  void draw(const Scene& scene, bool as_vectors, const Progress& progress) {
    cairo_save(cr_);
    const Rect clip = scene.mosaic_clip();
    cairo_rectangle(cr_, clip.min.x, clip.min.y, clip.width(), clip.height());
    cairo_clip(cr_);
    if (scene.picture) draw_picture(*scene.picture, scene.picture_rect);
    if (!scene.mosaic.colors.empty())
      as_vectors && !scene.picture ? draw_runs(scene.mosaic, progress)
                                   : draw_image(scene.mosaic, scene.picture != nullptr);
    cairo_restore(cr_);
    for (const auto* shapes : {&scene.marks, &scene.trim}) {
      for (const Shape& shape : *shapes) {
        progress.check();
        std::visit(*this, shape);
      }
    }
  }

  void use(Color color) {
    cairo_set_source_rgba(cr_, color.red / 255.0, color.green / 255.0, color.blue / 255.0,
                          color.alpha / 255.0);
  }

  void finish(Color color, double line_width) {
    use(color);
    if (line_width == 0) return cairo_fill(cr_);
    cairo_set_line_width(cr_, line_width);
    cairo_stroke(cr_);
  }

  void stretch(const Surface& image, const Rect& rect, cairo_filter_t filter, cairo_extend_t extend) {
    const int width = cairo_image_surface_get_width(image.get());
    const int height = cairo_image_surface_get_height(image.get());
    cairo_save(cr_);
    cairo_translate(cr_, rect.min.x, rect.min.y);
    cairo_scale(cr_, rect.width() / width, rect.height() / height);
    cairo_set_source_surface(cr_, image.get(), 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cr_), filter);
    cairo_pattern_set_extend(cairo_get_source(cr_), extend);
    cairo_rectangle(cr_, 0, 0, width, height);
    cairo_fill(cr_);
    cairo_restore(cr_);
  }

  void draw_picture(const Image& picture, const Rect& rect) {
    Buffer<std::uint32_t> pixels(static_cast<std::size_t>(picture.width) * picture.height, Content::Anything);
    for (std::size_t pixel = 0; pixel < pixels.size(); ++pixel) pixels[pixel] = picture.rgb_at(pixel);
    const Surface image = surface_over({pixels.data(), pixels.size()}, picture.width, picture.height);
    // So that all the pages of a PDF share one copy. Padding its edges would make a copy for each.
    char* id = strdup(fmt::format("{}", static_cast<const void*>(&picture)).c_str());
    require(cairo_surface_set_mime_data(image.get(), CAIRO_MIME_TYPE_UNIQUE_ID,
                                        reinterpret_cast<unsigned char*>(id), std::strlen(id), std::free,
                                        id));
    stretch(image, rect, 2 * rect.width() >= picture.width ? CAIRO_FILTER_BILINEAR : CAIRO_FILTER_GOOD,
            CAIRO_EXTEND_NONE);
  }

  void draw_image(const Mosaic& mosaic, bool is_translucent) {
    // A Buffer's memory is reused from frame to frame.
    Buffer<std::uint32_t> pixels(mosaic.colors.size(), Content::Anything);
    const Surface image = surface_over({pixels.data(), pixels.size()}, mosaic.cols, mosaic.rows,
                                       is_translucent ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24);
    const auto packed = [](Color color) { return color.red << 16 | color.green << 8 | color.blue; };
    if (is_translucent) {
      std::ranges::transform(mosaic.colors, pixels.data(), [&](Color color) {
        return std::uint32_t{color.alpha} << 24 | packed(mix(rgb(0), color, color.alpha / 255.0));
      });
    } else {
      std::ranges::transform(mosaic.colors, pixels.data(), packed);
    }
    const bool is_crisp = !is_translucent && (mosaic.size >= 3 || mosaic.size == std::floor(mosaic.size));
    stretch(image, mosaic.rect(), is_crisp ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_BILINEAR, CAIRO_EXTEND_PAD);
  }

  /// Each run of one colour is a rectangle, and each colour one path, which leaves no seams inside it.
  void draw_runs(const Mosaic& mosaic, const Progress& progress) {
    std::map<std::uint32_t, std::vector<std::array<int, 3>>> runs;
    for (int row = 0; row < mosaic.rows; ++row) {
      const Color* colors = &mosaic.colors[static_cast<std::size_t>(row) * mosaic.cols];
      for (int first = 0, end = 0; first < mosaic.cols; first = end) {
        while (end < mosaic.cols && colors[end] == colors[first]) ++end;
        runs[std::bit_cast<std::uint32_t>(colors[first])].push_back({row, first, end - first});
      }
    }
    for (const auto& [color, list] : runs) {
      progress.check();
      for (const auto& [row, col, length] : list) {
        cairo_rectangle(cr_, mosaic.origin.x + col * mosaic.size, mosaic.origin.y + row * mosaic.size,
                        length * mosaic.size, mosaic.size);
      }
      finish(std::bit_cast<Color>(color), 0);
    }
  }

  Context context_;
  cairo_t* cr_;
  Typesetter& typesetter_;
};

cairo_status_t write_to_stream(void* stream, const unsigned char* bytes, unsigned int length) {
  try {
    static_cast<std::ostream*>(stream)->write(reinterpret_cast<const char*>(bytes), length);
  } catch (const std::exception&) {
    return CAIRO_STATUS_WRITE_ERROR;  // An exception must not cross cairo's frames.
  }
  return CAIRO_STATUS_SUCCESS;
}

cairo_surface_t* new_surface(FileKind kind, int width, int height, std::ostream& out) {
  switch (kind) {
    case FileKind::Png: return cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
    case FileKind::Svg: return cairo_svg_surface_create_for_stream(write_to_stream, &out, width, height);
    case FileKind::Pdf: return cairo_pdf_surface_create_for_stream(write_to_stream, &out, width, height);
  }
  past_last_case();
}

void write_png(std::ostream& out, cairo_surface_t* surface, const Page& page) {
  std::ostringstream png;
  require(cairo_surface_write_to_png_stream(surface, write_to_stream, static_cast<std::ostream*>(&png)));
  std::vector<std::string> chunks;
  // Cairo records no resolution, and without one a printer's driver guesses the picture's size.
  if (page.is_paper) {
    constexpr double inches_a_metre = 39.3701;
    constexpr char in_metres = 1;
    const std::string pixels_a_metre = png_number(std::lround(paper_pixels_an_inch * inches_a_metre));
    chunks.push_back("pHYs" + pixels_a_metre + pixels_a_metre + in_metres);
  }
  if (!page.note.empty())
    chunks.push_back(sealed_note_chunk(
        page.note, {reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(surface)),
                    static_cast<std::size_t>(page.width) * page.height}));
  write_png_with_chunks(out, png.view(), chunks);
}

/// Acrobat refuses a longer page, so a larger figure is drawn smaller. It loses nothing, being vectors.
Page within_pdf_limit(Page page) {
  constexpr double longest_pdf_side = 14'400;
  const double shrinking = std::min(longest_pdf_side / std::max(page.width, page.height), 1.0);
  for (int* side : {&page.width, &page.height})
    *side = static_cast<int>(std::min(std::ceil(*side * shrinking), longest_pdf_side));
  page.zoom *= shrinking;

  return page;
}

}  // namespace

CairoRenderer::CairoRenderer(FindFont find_font) : typesetter_(std::make_shared<Typesetter>(find_font)) {
  measure = [typesetter = typesetter_](const Caption& caption) { return typesetter->set(caption); };
}

void CairoRenderer::require_fonts_for(std::string_view text) const { typesetter_->require_fonts_for(text); }

void CairoRenderer::draw(const Scenes& scenes, const Page& page, std::span<std::uint32_t> pixels) const {
  const Surface surface = surface_over(pixels, page.width, page.height);
  Pen(surface.get(), *typesetter_).draw(scenes, page, false, {});
}

std::vector<Color> CairoRenderer::rasterise(const Scenes& scenes, const Page& page) const {
  Buffer<std::uint32_t> pixels(static_cast<std::size_t>(page.width) * page.height, Content::Anything);
  draw(scenes, page, {pixels.data(), pixels.size()});
  std::vector<Color> colors(pixels.size());
  std::ranges::transform(pixels.span(), colors.begin(), rgb);
  return colors;
}

void CairoRenderer::write(std::ostream& out, std::size_t pages,
                          const std::function<Scenes(std::size_t)>& scenes_of, const Page& wanted,
                          FileKind kind, const Progress& progress) const {
  const Page page = kind == FileKind::Pdf ? within_pdf_limit(wanted) : wanted;
  const Surface surface(new_surface(kind, page.width, page.height, out), cairo_surface_destroy);
  require(cairo_surface_status(surface.get()));
  if (kind == FileKind::Svg)
    cairo_svg_surface_set_document_unit(surface.get(), page.is_paper ? CAIRO_SVG_UNIT_PT : CAIRO_SVG_UNIT_PX);
  for (std::size_t number = 0; number < pages; ++number) {
    progress.report(static_cast<double>(number), static_cast<double>(pages));
    if (number > 0) cairo_surface_show_page(surface.get());
    Pen(surface.get(), *typesetter_).draw(scenes_of(number), page, kind != FileKind::Png, progress);
  }
  if (kind == FileKind::Png) write_png(out, surface.get(), page);
  cairo_surface_finish(surface.get());
  require(cairo_surface_status(surface.get()));
}

}  // namespace mazescope
