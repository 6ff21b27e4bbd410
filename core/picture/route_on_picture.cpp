#include "core/picture/route_on_picture.hpp"

#include "core/picture/cairo_renderer.hpp"

namespace mazescope {

std::vector<Shape> route_shapes(std::span<const std::vector<Point>> lines, double corridor_width) {
  if (lines.empty()) return {};
  // This shows on paper and on a dark ground, and the white edge parts it from any colour that is like it.
  constexpr Color route_color = rgb(0xe6194b);
  constexpr Color white = rgb(0xffffff);
  const double width = std::max(0.4 * corridor_width, 1.0);
  std::vector<Shape> shapes;
  for (const std::vector<Point>& line : lines) {
    if (width >= 3) shapes.emplace_back(Stroke{line, white, 1.4 * width});
    line.size() > 1 ? shapes.emplace_back(Stroke{line, route_color, width})
                    : shapes.emplace_back(Disc{line[0], width / 2, route_color});
  }
  for (const auto& [end, color] :
       {std::pair(lines.front().front(), light_palette.start), {lines.back().back(), light_palette.goal}}) {
    if (width >= 3) shapes.emplace_back(Disc{end, 1.25 * width, white});
    shapes.emplace_back(Disc{end, width >= 3 ? 1.05 * width : 0.7 * width, color});
  }
  return shapes;
}

void write_route_on_picture(std::ostream& out, const std::shared_ptr<const Image>& image, Point size,
                            std::span<const std::vector<Point>> lines, double corridor_width) {
  const Rect all{{}, size};
  const Scene scene{
      .plot = all, .picture = image, .picture_rect = all, .marks = route_shapes(lines, corridor_width)};
  CairoRenderer().write(out, 1, [&](std::size_t) { return Scenes{&scene}; },
                        {static_cast<int>(std::ceil(size.x)), static_cast<int>(std::ceil(size.y))},
                        FileKind::Png, {});
}

}  // namespace mazescope
