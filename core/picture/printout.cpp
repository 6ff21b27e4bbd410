#include "core/picture/printout.hpp"

#include <cmath>

#include "core/picture/paragraph.hpp"

namespace mazescope {
namespace {

// In points.
constexpr double heading_size = 22;

}  // namespace

Rect area_within_margins(Point size) {
  return Rect{{}, size}.grown(-std::min(std::round(0.07 * std::min(size.x, size.y)), 42.0));
}

Printout::Printout(PrintOptions options)
    : options_(std::move(options)), size_(options_.paper->size), renderer_(options_.find_font) {
  renderer_.require_fonts_for(options_.title);
}

Page Printout::page(double zoom) const {
  return {static_cast<int>(std::lround(size_.x * zoom)), static_cast<int>(std::lround(size_.y * zoom)),
          options_.palette->background, true, zoom};
}

std::vector<Color> Printout::rasterise(std::size_t number, double zoom) {
  return renderer_.rasterise(scenes_of(number), page(zoom));
}

void Printout::write(std::ostream& out, const Progress& progress) {
  renderer_.write(
      out, pages(), [&](std::size_t number) { return scenes_of(number); }, page(1), FileKind::Pdf, progress);
}

Rect Printout::add_heading(const std::string& heading, const std::string& subheading, bool has_name_line) {
  const Color ink = ink_on(options_.palette->background);
  const Color faint = options_.palette->dim;
  Rect rest = area_within_margins(size_);
  const double name_line_width = std::min(rest.width() / 3, 170.0);
  const auto add_text = [&](const std::string& text, double size, double room, bool is_heading) {
    // A long title shrinks to fit.
    const double fitting =
        size *
        std::min(room / (renderer_.measure({.text = text, .size = size, .bold = is_heading}) + 1), 1.0);
    words_.trim.emplace_back(Caption{rest.min + Point{0, size / 2}, text, fitting, is_heading ? ink : faint,
                                     Align::Left, is_heading});
    rest.min.y += size * 1.45;
  };
  const bool has_two_lines = !subheading.empty();
  const double beside_name = rest.width() - (has_name_line ? name_line_width + 50 : 0);
  add_text(heading, heading_size, has_two_lines ? rest.width() : beside_name, true);
  if (has_two_lines) add_text(subheading, 13, beside_name, false);
  if (has_name_line) {
    const Point end{rest.max.x, rest.min.y - (has_two_lines ? 7 : 13)};
    words_.trim.emplace_back(Caption{end - Point{name_line_width + 6, 4}, "Name", 11, faint, Align::Right});
    words_.trim.emplace_back(Stroke{{end - Point{name_line_width, 0}, end}, faint, 0.6});
  }
  rest.min.y += 8;
  return rest;
}

void Printout::add_words(const std::string& text, Rect& area, double scale) {
  const Paragraph words{{{text}}, 13 * scale};
  words.add(area, *options_.palette, renderer_.measure, words_.trim);
  area.min.y += words.height(area.width(), renderer_.measure) + 0.67 * words.size;
}

}  // namespace mazescope
