#include "core/picture/feature_icons.hpp"

namespace mazescope {
namespace {

constexpr Color icon_ground = rgb(0x14161c);
constexpr auto letter_colors =
    std::to_array({rgb(0xffd95e), rgb(0xc9a3ff), rgb(0x7fe3ff), rgb(0xffa37a), rgb(0xb6ee6c), rgb(0xff9fd0)});

/// Draws in units of a cell's side, from its centre.
struct IconPen {
  Point origin;
  double side;
  std::vector<Shape>& shapes;

  Point at(Point point) const { return origin + point * side; }
  double thick(double width) const { return std::max(width * side, 1.0); }

  void line(std::initializer_list<Point> points, Color color, double width) {
    Stroke stroke{{}, color, thick(width)};
    for (const Point point : points) stroke.points.push_back(at(point));
    shapes.emplace_back(std::move(stroke));
  }
  void disc(Point centre, double radius, Color color, double outline = 0) {
    shapes.emplace_back(Disc{at(centre), radius * side, color, outline > 0 ? thick(outline) : 0});
  }
  void box(Point low, Point high, Color color, double rounding, double outline = 0) {
    shapes.emplace_back(Box{{at(low), at(high)}, color, rounding * side, outline > 0 ? thick(outline) : 0});
  }
  void flame(double foot, double radius, double tip, Color color) {
    disc({0, foot - radius}, radius, color);
    shapes.emplace_back(Triangle{at({-0.88 * radius, foot - 1.45 * radius}), at({0.25 * radius, tip}),
                                 at({0.93 * radius, foot - 1.35 * radius}), color});
  }
};

void draw_key(IconPen& pen, Color color, bool is_held) {
  pen.disc({}, 0.33, icon_ground);
  if (is_held) color = mix(icon_ground, color, 0.55);
  pen.disc({}, 0.32, color, 0.035);
  pen.disc({-0.08, -0.08}, 0.075, color, 0.05);
  pen.line({{-0.02, -0.02}, {0.15, 0.15}}, color, 0.05);
  pen.line({{0.06, 0.06}, {0.12, 0}}, color, 0.045);
  pen.line({{0.125, 0.125}, {0.185, 0.065}}, color, 0.045);
}

void draw_door(IconPen& pen, Color color, bool is_open) {
  pen.box({-0.35, -0.35}, {0.35, 0.35}, icon_ground, 0.1);
  pen.box({-0.32, -0.32}, {0.32, 0.32}, color, 0.08);
  const double swung = is_open ? 0.17 : 0;
  pen.line({{swung - 0.085, 0},
            {swung - 0.085, -0.12},
            {swung - 0.045, -0.175},
            {swung + 0.045, -0.175},
            {swung + 0.085, -0.12},
            {swung + 0.085, is_open ? -0.07 : 0}},
           icon_ground, 0.055);
  pen.box({-0.15 - swung / 3, -0.03}, {0.15 - swung / 9, 0.19}, icon_ground, 0.03);
}

}  // namespace

Color color_of(Feature feature, const Palette& palette) {
  switch (feature.kind) {
    case FeatureKind::None: return palette.floor;
    case FeatureKind::Ice: return palette.ice;
    case FeatureKind::Arrow: return palette.dim;
    case FeatureKind::Key:
    case FeatureKind::Door: return letter_colors[(feature.letter() - 'a') % letter_colors.size()];
    case FeatureKind::Portal:
      return letter_colors[letter_colors.size() - 1 - feature.value % letter_colors.size()];
    case FeatureKind::Fire: return palette.fire;
  }
  past_last_case();
}

void add_feature_icon(Feature feature, Point centre, double side, Color ink, const Palette& palette,
                      std::vector<Shape>& shapes, bool is_spent) {
  IconPen pen{centre, side, shapes};
  const Color color = color_of(feature, palette);
  switch (feature.kind) {
    case FeatureKind::None: return;
    case FeatureKind::Ice:
      pen.line({{-0.27, 0.1}, {0.07, -0.24}}, ink, 0.04);
      return pen.line({{-0.05, 0.25}, {0.27, -0.07}}, ink, 0.04);
    case FeatureKind::Arrow: {
      const Point way{1.0 * offset(feature.way()).col, 1.0 * offset(feature.way()).row};
      const Point aside = Point{-way.y, way.x} * 0.19;
      for (const double tip : {-0.01, 0.2})
        pen.line({way * (tip - 0.19) + aside, way * tip, way * (tip - 0.19) - aside}, ink, 0.065);
      return;
    }
    case FeatureKind::Key: return draw_key(pen, color, is_spent);
    case FeatureKind::Door: return draw_door(pen, color, is_spent);
    case FeatureKind::Portal:
      pen.disc({}, 0.34, icon_ground);
      pen.disc({}, 0.28, color, 0.06);
      return pen.disc({}, 0.14, color, 0.05);
    case FeatureKind::Fire:
      pen.flame(0.3, 0.22, -0.36, rgb(0xff7a1f));
      return pen.flame(0.27, 0.12, -0.1, rgb(0xffe27a));
  }
}

void add_link_icon(LinkKind kind, Point centre, double side, Color ink, std::vector<Shape>& shapes) {
  const auto line = [&](std::vector<Point> points) {
    for (Point& point : points) point = centre + point * side;
    shapes.emplace_back(Stroke{std::move(points), ink, side * 0.06});
  };
  if (kind == LinkKind::Stairs)
    return line(
        {{-0.28, 0.24}, {-0.1, 0.24}, {-0.1, 0.07}, {0.08, 0.07}, {0.08, -0.1}, {0.26, -0.1}, {0.26, -0.26}});
  for (const double sign : {-1.0, 1.0}) {
    if (kind == LinkKind::Tunnel) {
      line({{0.1 * sign, -0.3}, {0.1 * sign, 0.3}});
      for (const double y : {-0.1, 0.1}) line({{0.1 * sign, y}, {0.3 * sign, y}});
    } else {
      line({{0.08 * sign, 0}, {0.3 * sign, 0}});
      line({{0.18 * sign, -0.12}, {0.3 * sign, 0}, {0.18 * sign, 0.12}});
    }
  }
}

}  // namespace mazescope
