#include "core/picture/legend.hpp"

namespace mazescope {
namespace {

enum class Swatch : std::uint8_t { Square, Ramp, Outline, Line };

struct Item {
  std::string text;
  Swatch swatch;
  Color color;
  Color far_color = {};
};

std::vector<Item> items_for(const Maze& maze, std::span<const Algorithm* const> algorithms,
                            std::uint8_t marks, const Style& style) {
  const Palette& palette = *style.palette;
  std::vector<Item> items{{"Wall", Swatch::Square, palette.wall}};
  if (maze.grid.has_weights())
    items.push_back({"Weight 1 to 9", Swatch::Ramp, palette.floor, palette.heaviest_floor});
  if (style.search) {
    items.push_back({"In the queue", Swatch::Square, palette.queued});
    items.push_back({"Expanded, near to far", Swatch::Ramp, palette.near, palette.far});
    if (std::ranges::any_of(algorithms, &Algorithm::two_sided)) {
      items.push_back({"Goal's queue", Swatch::Square, palette.queued_from_goal});
      items.push_back({"From the goal", Swatch::Ramp, palette.near_goal, palette.far_from_goal});
    }
    if (std::ranges::any_of(algorithms, &Algorithm::can_improve)) {
      items.push_back({"Improved", Swatch::Square, palette.improved});
    }
    if (std::ranges::any_of(algorithms,
                            [&](const Algorithm* algorithm) { return !algorithm->is_exact(maze); }))
      items.push_back({"Shortcut missed", Swatch::Outline, palette.danger});
    items.push_back({"Current", Swatch::Outline, palette.route});
  }
  if (style.route) items.push_back({"Route", Swatch::Line, palette.route});
  if ((marks & Analysis::Reachable) != 0)
    items.push_back({"Reachable", Swatch::Square, mix(palette.floor, palette.reachable, 0.4)});
  if ((marks & Analysis::OnShortestRoute) != 0)
    items.push_back({"On a shortest route", Swatch::Square, mix(palette.floor, palette.tie, 0.6)});
  const bool rolls = info(maze.rule).rolls;
  if ((marks & (rolls ? Analysis::Trap : Analysis::InTheWay)) != 0) {
    items.push_back(
        {rolls ? "Trap" : "Wall to remove", Swatch::Square, mix(palette.floor, palette.danger, 0.7)});
  }
  return items;
}

void add_swatch(const Item& item, const Rect& rect, double scale, std::vector<Shape>& shapes) {
  if (item.swatch == Swatch::Ramp) {
    constexpr int slices = 11;
    for (int i = 0; i < slices; ++i) {
      const double left = std::round(rect.min.x + rect.width() * i / slices);
      shapes.emplace_back(
          Box{{{left, rect.min.y}, rect.max}, mix(item.color, item.far_color, i / (slices - 1.0))});
    }
  } else if (item.swatch == Swatch::Line) {
    shapes.emplace_back(
        Stroke{{{rect.min.x, rect.centre().y}, {rect.max.x, rect.centre().y}}, item.color, 2.5 * scale});
  } else {
    const double outline = item.swatch == Swatch::Outline ? 2 * scale : 0;
    shapes.emplace_back(Box{rect.grown(-outline / 2), item.color, 2 * scale, outline});
  }
}

}  // namespace

Legend make_legend(const Maze& maze, std::span<const Algorithm* const> algorithms,
                   std::uint8_t analysis_marks, const Style& style, Point top_left, double width,
                   const MeasureText& measure) {
  const double text_size = 12 * style.scale;
  const double side = std::round(11 * style.scale);
  const double line_height = std::round(20 * style.scale);
  Legend legend{.height = line_height};
  double used = 0;
  for (const Item& item : items_for(maze, algorithms, analysis_marks, style)) {
    double swatch_width = item.swatch == Swatch::Ramp ? 3 * side : side;
    if (item.swatch == Swatch::Line) swatch_width = 1.6 * side;
    const double needed = swatch_width + side * 0.55 + measure(item.text, text_size);
    if (used > 0 && used + needed > width) {
      used = 0;
      legend.height += line_height;
    }
    const Point corner =
        top_left + Point{std::round(used), legend.height - std::round((line_height + side) / 2)};
    const Rect swatch{corner, corner + Point{swatch_width, side}};
    add_swatch(item, swatch, style.scale, legend.shapes);
    legend.shapes.emplace_back(Caption{{swatch.max.x + side * 0.55, swatch.centre().y},
                                       item.text,
                                       text_size,
                                       style.palette->label,
                                       Align::Left});
    used += needed + 1.5 * side;
  }
  return legend;
}

}  // namespace mazescope
