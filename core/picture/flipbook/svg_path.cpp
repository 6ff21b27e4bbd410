#include "core/picture/flipbook/svg_path.hpp"

#include <fmt/core.h>

#include <numbers>

namespace mazescope {
namespace {

class PathWriter {
 public:
  SvgPath operator()(const Stroke& stroke) {
    for (const Point point : stroke.points) add(data_.empty() ? "M" : "L", point);
    return {data_, stroke.color, stroke.width};
  }

  SvgPath operator()(const Polycurve& path) {
    Point from;
    for (const auto& [to, sweep, begins_line] : path.legs) {
      sweep != 0 ? arc(path.hub, from, sweep) : add(begins_line ? "M" : "L", to);
      from = to;
    }
    return {data_, path.color, path.width};
  }

  SvgPath operator()(const Disc& disc) {
    const Point rim = disc.centre + Point{disc.radius, 0};
    add("M", rim);
    arc(disc.centre, rim, 2 * std::numbers::pi);
    return {data_, disc.color, disc.outline};
  }

  SvgPath operator()(const Box& box) {
    const Rect inner = box.rect.grown(-box.rounding);
    Point outward{box.rounding, 0};
    for (const Point corner :
         {inner.max, Point{inner.min.x, inner.max.y}, inner.min, Point{inner.max.x, inner.min.y}}) {
      add(data_.empty() ? "M" : "L", corner + outward);
      if (box.rounding > 0) arc(corner, corner + outward, std::numbers::pi / 2);
      outward = {-outward.y, outward.x};
    }
    return {data_ + "Z", box.color, box.outline};
  }

  SvgPath operator()(const Triangle& triangle) {
    return (*this)(Stroke{{triangle.a, triangle.b, triangle.c}, triangle.color, 0});
  }
  SvgPath operator()(const Caption& caption) const { return {"", caption.color}; }

 private:
  void add(std::string_view command, Point to) {
    data_ += fmt::format("{}{} {}", command, in_svg_units(to.x), in_svg_units(to.y));
  }

  /// In pieces of at most a quarter turn, since the ends of a longer arc are rounded too far to fix its
  /// centre.
  void arc(Point hub, Point from, double sweep) {
    const int pieces = static_cast<int>(std::ceil(std::abs(sweep) / 1.6));
    const std::string command =
        fmt::format("A{0} {0} 0 0 {1} ", in_svg_units(length(from - hub)), sweep > 0 ? 1 : 0);
    for (int piece = 1; piece <= pieces; ++piece)
      add(command, hub + rotated(from - hub, sweep * piece / pieces));
  }

  std::string data_;
};

}  // namespace

SvgPath svg_path_of(const Shape& shape) { return std::visit(PathWriter(), shape); }

}  // namespace mazescope
