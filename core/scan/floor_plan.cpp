#include "core/scan/floor_plan.hpp"

#include "core/scan/ends.hpp"
#include "core/scan/outline.hpp"
#include "core/scan/straighten.hpp"

namespace mazescope {
namespace {

/// Beyond the cuts, the cells go on like the nearest.
double pixel_along(const Cuts& cuts, double cells) {
  const int cell = std::clamp(cvFloor(cells), 0, static_cast<int>(cuts.size()) - 2);
  return std::lerp(cuts[cell], cuts[cell + 1], cells - cell);
}

double cells_along(const Cuts& cuts, double pixel) {
  const double usual_cell = (cuts.back() - cuts.front()) / static_cast<double>(cuts.size() - 1);
  if (pixel <= cuts.front() || pixel >= cuts.back()) return (pixel - cuts.front()) / usual_cell;
  const auto end = std::ranges::upper_bound(cuts, pixel);
  return static_cast<double>(end - cuts.begin()) - (*end - pixel) / (*end - *(end - 1));
}

bool has_rectangular_outer_wall(const cv::Mat& walls) {
  const cv::Rect inner = grown(whole(walls), -1);
  // A solid block is an obstacle on a map.
  if (inner.width < 1 || inner.height < 1 || cv::mean(walls(inner))[0] > 0.9 * 255) return false;
  const double share = (cv::countNonZero(walls) - cv::countNonZero(walls(inner))) /
                       static_cast<double>(whole(walls).area() - inner.area());
  const auto is_wall = [&](cv::Point corner) { return walls.at<std::uint8_t>(corner) != 0; };
  const cv::Point last = inner.br();
  return share >= 0.9 ||
         (share >= 2.0 / 3 &&
          std::ranges::all_of(std::array<cv::Point, 4>{cv::Point(), {last.x, 0}, {0, last.y}, last},
                              is_wall));
}

/// Such a wall has few gaps, holds a good part of the picture, and has hardly any wall sticking out of it.
bool has_shaped_outer_wall(const FloorPlan& plan, const cv::Mat& walls) {
  const cv::Mat rim = rim_of(plan.inside);
  const int area = cv::countNonZero(plan.inside);
  if (2 * cv::countNonZero(rim & walls) <= cv::countNonZero(rim) || 4 * area < whole(walls).area())
    return false;
  cv::Mat body;
  cv::morphologyEx(plan.inside, body, cv::MORPH_OPEN, cv::Mat::ones(3, 3, CV_8U), {-1, -1}, 1,
                   cv::BORDER_CONSTANT, 0);
  const int floor = cv::countNonZero(main_floor_of(plan));
  return 4 * floor > area && 10 * floor > 8 * cv::countNonZero(plan.floor) &&
         cv::countNonZero(walls & ~body) <= 2 && openings_of(plan).size() <= 2;
}

}  // namespace

Point Placement::in_picture(Point in_cells) const {
  return projected(projection, {pixel_along(cols, in_cells.x), pixel_along(rows, in_cells.y)});
}

Point Placement::in_cells(Point in_picture) const {
  const Point straight = projected(projection.inv(), in_picture);
  return {cells_along(cols, straight.x), cells_along(rows, straight.y)};
}

FloorPlan plan_of(Lattice lattice) {
  FloorPlan plan{.kind = lattice.has_thin_walls ? FloorPlan::Kind::Rooms : FloorPlan::Kind::Blocks,
                 .placement = {std::move(lattice.rows), std::move(lattice.cols)},
                 .floor = ~lattice.walls,
                 .inside = cv::Mat(lattice.walls.size(), CV_8U, 255),
                 .width = lattice.has_thin_walls ? 1.5 : std::clamp(corridor_width(lattice.walls), 1.5, 20.0),
                 .labels = std::move(lattice.labels)};
  FloorPlan shaped = plan;
  plan.outline =
      has_rectangular_outer_wall(lattice.walls) ? FloorPlan::Outline::Rectangle : FloorPlan::Outline::None;
  if (plan.outline == FloorPlan::Outline::Rectangle) return plan;
  shaped.inside = inside_of(lattice.walls, plan.width);
  shaped.floor = cv::Mat(plan.floor & shaped.inside);  // A copy, since the two plans share their masks.
  return has_shaped_outer_wall(shaped, lattice.walls) ? shaped : plan;
}

FloorPlan traced_plan(const cv::Mat& walls) {
  FloorPlan plan{.kind = FloorPlan::Kind::Traced,
                 .placement = {even_cuts(0, walls.rows, walls.rows), even_cuts(0, walls.cols, walls.cols)},
                 .width = corridor_width(walls)};
  const Components pieces(dilated(walls, 1));
  const auto size_of = [&](int piece) { return (longer_side(pieces.box(piece).size()) - 2) / plan.width; };
  plan.inside = inside_of(walls & pieces.where([&](int piece) { return size_of(piece) > 3; }), plan.width);
  // A speck is no wall, and nor is an arrow that pokes through a gap.
  const std::vector<int> outside = pieces.overlaps(~plan.inside);
  plan.clearance = distance_to(
      walls & pieces.where([&](int piece) { return size_of(piece) > (outside[piece] > 0 ? 3 : 0.6); }));
  return plan;
}

void lay_floor(FloorPlan& plan, double least_gap) {
  const Components areas(plan.inside & (plan.clearance > least_gap * plan.width / 2), false);
  plan.floor = areas.where([&](int area) { return areas.area(area) > 2 * plan.width * plan.width; });
}

Grid grid_of(const FloorPlan& plan) {
  cv::Mat weights = plan.floor & plain_floor;
  if (plan.kind == FloorPlan::Kind::Traced) {
    const cv::Mat nearness = plan.width / 2 / cv::max(plan.clearance, 0.5);
    cv::Mat(cv::min(1 + nearness.mul(nearness), heaviest)).convertTo(weights, CV_8U);
    weights &= plan.floor;
  }
  return {weights.rows, weights.cols, std::span(weights.data, weights.total())};
}

}  // namespace mazescope
