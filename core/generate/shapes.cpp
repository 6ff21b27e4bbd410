#include "core/generate/shapes.hpp"

#include <numbers>

namespace mazescope {
namespace {

/// `at` gives the corner for each of `count` angles around a whole turn.
template <class At>
std::vector<Point> around(int count, const At& at) {
  std::vector<Point> corners(count);
  for (int i = 0; i < count; ++i) corners[i] = at(2 * std::numbers::pi * i / count, i);
  return corners;
}

template <int Count>
std::vector<Point> regular_polygon() {
  return around(Count, [](double angle, int /*number*/) { return rotated({0, -1}, angle); });
}

std::vector<Point> star() {
  return around(10, [](double angle, int number) {
    return rotated({0, number % 2 == 0 ? -1 : -0.5}, angle);
  });
}

/// Two round lobes, and a straight edge from each down to the tip.
std::vector<Point> heart() {
  std::vector<Point> corners{{0, 2.55}};
  for (const double side : {-1.0, 1.0}) {
    for (int step = 0; step <= 60; ++step) {
      const double from_cleft = 1.22 * std::numbers::pi * (side < 0 ? 60 - step : step) / 60 + 0.1;
      corners.push_back({side * (1 - std::cos(from_cleft)), -std::sin(from_cleft)});
    }
  }
  return corners;
}

/// Its rows grow by one cell towards the middle one.
Grid hexagon_of_hexagons(Cell size) {
  Grid grid(size.row, size.col, wall);
  const int middle = (size.row - 1) / 2;
  const int reach = std::min(middle, size.col / 2);
  for (int row = middle - reach; row <= middle + reach; ++row) {
    const int away = std::abs(row - middle);
    grid.fill({row, (away + middle % 2 - row % 2) / 2}, size.col - away, plain_floor);
  }
  return grid;
}

/// The tallest that fits. Its apex must be a triangle that points up.
Grid triangle_of_triangles(Cell size) {
  Grid grid(size.row, size.col, wall);
  int height = std::min(size.row, (size.col + 1) / 2);
  Cell apex{(size.row - height) / 2, (size.col - 1) / 2};
  if (!points_up(apex) && apex.col + height < size.col) ++apex.col;
  if (!points_up(apex)) height = std::min(height, size.row - ++apex.row);
  for (int down = 0; down < height; ++down) grid.fill(apex + Cell{down, -down}, 2 * down + 1, plain_floor);
  return grid;
}

constexpr auto shape_table = std::to_array<MazeShape>({
    {"circle", "Circle", regular_polygon<360>, {50, 60, 200, 4}},
    {"heart", "Heart", heart, {56, 56, 130, 400}},
    {"star", "Star", star, {64, 64, 130, 250}},
    {"hexagon", "Hexagon", regular_polygon<6>, {120, 7, 250, 1500}, Tiling::Hex, hexagon_of_hexagons},
    {"triangle", "Triangle", regular_polygon<3>, {49, 25, 9, 300}, Tiling::Triangle, triangle_of_triangles},
});

Rect bounds_of(const std::vector<Point>& corners) {
  const auto [left, right] = std::ranges::minmax(corners, {}, &Point::x);
  const auto [top, bottom] = std::ranges::minmax(corners, {}, &Point::y);
  return {{left.x, top.y}, {right.x, bottom.y}};
}

/// The part of the polygon's plane that the maze's bounding box shows.
Rect frame_of(const std::vector<Point>& corners, Tiling tiling, Fit fit) {
  const Rect bounds = bounds_of(corners);
  if (fit == Fit::Stretched || !info(tiling).has_rings) return bounds;
  // Each shape is symmetrical, so the middle of the least circle around it lies on its upright axis.
  constexpr int places = 32;
  Rect least = bounds.grown(bounds.height());
  for (int place = 0; place <= places; ++place) {
    const Point middle{bounds.centre().x, bounds.min.y + bounds.height() * place / places};
    double radius = 0;
    for (const Point corner : corners) radius = std::max(radius, length(corner - middle));
    if (2 * radius < least.width()) least = Rect{middle, middle}.grown(radius);
  }
  return least;
}

/// A polygon on a fine raster, whose rows are worked out when they are first needed.
class PolygonRaster {
 public:
  static constexpr int side = 2048;

  PolygonRaster(std::vector<Point> corners, const Rect& frame)
      : corners_(std::move(corners)), frame_(frame) {}

  bool covers(Point point) {
    const auto row = static_cast<int>(point.y);
    std::optional<std::vector<int>>& crossings = rows_.at(row);
    if (!crossings) crossings = crossings_of(row);
    return std::ranges::count_if(*crossings, [&](int col) { return col <= point.x; }) % 2 == 1;
  }

 private:
  std::vector<int> crossings_of(int row) const {
    const double y = frame_.min.y + frame_.height() * (row + 0.5) / side;
    std::vector<int> crossings;
    for (Point from = corners_.back(); const Point to : corners_) {
      if ((from.y < y) != (to.y < y)) {
        const double x = from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y);
        crossings.push_back(static_cast<int>(std::lround((x - frame_.min.x) / frame_.width() * side)));
      }
      from = to;
    }
    return crossings;
  }

  std::vector<Point> corners_;
  Rect frame_;
  std::vector<std::optional<std::vector<int>>> rows_{side};
};

}  // namespace

std::span<const MazeShape> maze_shapes() { return shape_table; }

Outline outline_of(const MazeShape& shape, Tiling tiling, Cell size, Fit fit, const Progress& progress) {
  if (shape.own_tiling == tiling)
    return outline_of({.grid = shape.own_cells(size), .tiling = tiling}, tiling, size, Parts::KeepLargest,
                      progress);
  PolygonRaster raster(shape.corners(), frame_of(shape.corners(), tiling, fit));
  return outline_where([&](Point point) { return raster.covers(point); }, Point{1, 1} * PolygonRaster::side,
                       tiling, size, Parts::KeepLargest, progress);
}

Cell size_for(const MazeShape& shape, Tiling tiling, double cells) {
  const std::vector<Point> corners = shape.corners();
  double area = 0;
  for (Point from = corners.back(); const Point to : corners) {
    area += (from.x * to.y - from.y * to.x) / 2;
    from = to;
  }
  const Rect frame = frame_of(corners, tiling, Fit::Whole);
  const double room = frame.width() * frame.height() * (info(tiling).has_rings ? std::numbers::pi / 4 : 1);
  // A hexagon of hexagons stands on a side, where the others stand on a corner.
  const bool is_turned = tiling == Tiling::Hex && shape.own_tiling == tiling;
  return size_with(tiling, cells * room / std::abs(area),
                   is_turned ? frame.width() / frame.height() : frame.height() / frame.width());
}

}  // namespace mazescope
