#include "core/scan/ends.hpp"

#include "core/search/solver.hpp"

namespace mazescope {
namespace {

bool is_read_before(Point one, Point other) { return std::pair(one.y, one.x) < std::pair(other.y, other.x); }

double distance_to_nearest(const std::vector<Point>& places, Point from) {
  double nearest = std::numeric_limits<double>::infinity();
  for (const Point place : places) nearest = std::min(nearest, length(place - from));
  return nearest;
}

/// A drawing at a gap, or a title above it, leaves several ways out close together. Merges those between
/// which the walk is nearly straight.
void merge_openings(const FloorPlan& plan, std::vector<Point>& openings) {
  constexpr std::size_t most_merged = 10;
  if (plan.kind != FloorPlan::Kind::Traced || openings.size() < 2 || openings.size() > most_merged) return;
  const auto cell_at = [](Point place) { return Cell{cvFloor(place.y), cvFloor(place.x)}; };
  const cv::Mat weights = plan.floor & plain_floor;
  const Grid grid(weights.rows, weights.cols, std::span(weights.data, weights.total()));
  const double size = longer_side(cv::boundingRect(plan.inside).size());
  Solver solver(corner_to_corner(grid));
  for (std::size_t kept = 0; kept < openings.size(); ++kept) {
    solver.set_markers(cell_at(openings[kept]), {});
    const std::vector<int> walks = solver.distances();
    for (std::size_t other = openings.size() - 1; other > kept; --other) {
      const Point apart = openings[other] - openings[kept];
      const int walk = walks[grid.index(cell_at(openings[other]))];
      const bool is_straight = walk <= 1.2 * (std::abs(apart.x) + std::abs(apart.y)) + 2 * plan.width;
      if (is_straight && length(apart) < size / (openings.size() > 2 ? 2 : 4))
        openings.erase(openings.begin() + static_cast<std::ptrdiff_t>(other));
    }
  }
}

/// Whether the corridors mostly run round the point, as a round maze's do round its goal.
bool winds_round(const cv::Mat& clearance, const cv::Mat& floor, Point middle) {
  std::vector<cv::Point> cells;
  cv::findNonZero(floor, cells);
  cv::Mat across, down;
  cv::Sobel(clearance, across, CV_32F, 1, 0);
  cv::Sobel(clearance, down, CV_32F, 0, 1);
  double fit = 0;
  for (const cv::Point cell : cells) {
    const Point outwards = centre_of(cell) - middle;
    // 1 where the nearest wall lies along a ring or a radius, and -1 where it lies halfway between.
    fit += std::cos(
        4 * (std::atan2(down.at<float>(cell), across.at<float>(cell)) - std::atan2(outwards.y, outwards.x)));
  }
  return fit > 0.2 * static_cast<double>(cells.size());
}

/// The chamber at the middle of a maze, or the very middle of a round one.
std::optional<Point> middle_of(const FloorPlan& plan) {
  const cv::Moments moments = cv::moments(plan.inside, true);
  const Point middle{moments.m10 / moments.m00 + 0.5, moments.m01 / moments.m00 + 0.5};
  const double radius = std::sqrt(moments.m00 / CV_PI);
  const cv::Mat floor = main_floor_of(plan);
  cv::Mat nearby = cv::Mat::zeros(floor.size(), CV_8U);
  cv::circle(nearby, pixel_at(middle), cvRound(std::max(radius / 8, plan.width / 2)), 255, cv::FILLED);
  nearby &= floor;
  if (cv::countNonZero(nearby) == 0 || 4 * cv::countNonZero(floor) < moments.m00) return std::nullopt;
  const cv::Mat clearance = plan.clearance.empty() ? distance_to(~floor) : plan.clearance;
  const cv::Point widest = highest_in(clearance, nearby);
  const float greatest = clearance.at<float>(highest_in(clearance, floor));
  // In a small maze, any junction is as wide.
  if (clearance.at<float>(widest) > std::max({0.9 * plan.width, 0.97 * greatest, 1.9}) &&
      radius > std::max(4 * plan.width, 3.0 * greatest))
    return centre_of(widest);
  return winds_round(clearance, floor, middle) && is_near(floor, middle, plan.width / 2)
             ? std::optional(middle)
             : std::nullopt;
}

/// Markers that lie side by side, such as the letters of a word, are one.
std::vector<Marker> merged(const FloorPlan& plan, const std::vector<Marker>& markers, double least_reach) {
  std::vector<Marker> groups;
  std::vector<std::vector<Point>> members;
  for (const Marker& marker : markers) {
    // Outside the maze, a word may be in letters of any size.
    const double reach =
        std::max(least_reach, is_near(plan.inside, marker.centre, 0) ? 0 : 1.5 * marker.size);
    std::size_t group = 0;
    while (group < groups.size() &&
           (groups[group].hue != marker.hue || distance_to_nearest(members[group], marker.centre) > reach))
      ++group;
    if (group == groups.size()) {
      groups.push_back(marker);
      members.emplace_back();
    }
    members[group].push_back(marker.centre);
    groups[group].size = std::max(groups[group].size, length(marker.centre - members[group][0]));
    Point& centre = groups[group].centre;
    centre = centre + (marker.centre - centre) * (1.0 / static_cast<double>(members[group].size()));
  }
  return groups;
}

std::vector<Point> centres_of(const std::vector<Marker>& markers) {
  std::vector<Point> centres;
  std::ranges::transform(markers, std::back_inserter(centres), &Marker::centre);
  return centres;
}

/// Two of any colours, or a green one and several red ones. They must be sorted.
bool are_ends(const std::vector<Marker>& markers) {
  return markers.size() == 2 ||
         (markers.size() > 2 && markers[0].hue == Marker::Hue::Green && markers[1].hue == Marker::Hue::Red);
}

}  // namespace

bool is_framed(const FloorPlan& plan) {
  const cv::Rect ring = cv::boundingRect(plan.floor);
  const cv::Rect within = grown(ring, -1);
  return !within.empty() && cv::countNonZero(plan.floor(ring)) - cv::countNonZero(plan.floor(within)) ==
                                ring.area() - within.area();
}

cv::Mat main_floor_of(const FloorPlan& plan) {
  const Components areas(plan.floor, false);
  if (areas.count() == 0) return plan.floor;
  return areas.mask(
      std::ranges::max(std::views::iota(0, areas.count()), {}, [&](int area) { return areas.area(area); }));
}

std::vector<Point> openings_of(const FloorPlan& plan) {
  std::vector<cv::Point> rim;
  cv::findNonZero(plan.floor & rim_of(plan.inside), rim);
  // On a grid, a gap that leads nowhere is still a gap. On a tracing it is a nook of the outline.
  if (!rim.empty() && (plan.kind == FloorPlan::Kind::Traced || cv::countNonZero(~plan.inside) > 0)) {
    const cv::Mat floor = main_floor_of(plan);
    std::erase_if(rim, [&](cv::Point cell) { return floor.at<std::uint8_t>(cell) == 0; });
  }
  if (rim.empty()) return {};  // cv::partition takes the address of the first.
  std::vector<int> gap_of;
  constexpr std::size_t longest_rim = 4000;
  rim.resize(std::min(rim.size(), longest_rim));
  const double reach = plan.kind == FloorPlan::Kind::Traced ? plan.width : 1.5;
  const int gaps =
      cv::partition(rim, gap_of, [&](cv::Point a, cv::Point b) { return cv::norm(a - b) <= reach; });
  std::vector<std::vector<cv::Point>> cells(gaps);
  for (std::size_t cell = 0; cell < rim.size(); ++cell) cells[gap_of[cell]].push_back(rim[cell]);
  std::vector<Point> openings;
  for (const std::vector<cv::Point>& gap : cells) {
    const Point middle = centre_of(cv::boundingRect(gap)) + Point{0.1, 0.1};
    openings.push_back(centre_of(
        std::ranges::min(gap, {}, [&](cv::Point cell) { return length(centre_of(cell) - middle); })));
  }
  std::ranges::sort(openings, is_read_before);
  merge_openings(plan, openings);
  return openings;
}

Ends find_ends(const FloorPlan& plan, const std::vector<Point>& openings, std::vector<Marker> markers) {
  const double reach = 3 * plan.width;
  markers = merged(plan, markers, plan.width);
  constexpr std::size_t clutter = 8;
  const bool is_cluttered = markers.size() > clutter;
  std::erase_if(markers, [&](const Marker& marker) {
    return !is_near(plan.floor, marker.centre, reach + marker.size / 2) &&
           distance_to_nearest(openings, marker.centre) > reach_of_gaps(plan);
  });
  // A green and a red one are the ends, whatever else is there. Amid clutter, no others can be trusted.
  const auto count = [&](Marker::Hue hue) { return std::ranges::count(markers, hue, &Marker::hue); };
  if (count(Marker::Hue::Green) == 1 && count(Marker::Hue::Red) == 1) {
    std::erase_if(markers, [](const Marker& marker) { return marker.hue == Marker::Hue::Other; });
  } else if (is_cluttered) {
    markers.clear();
  }
  std::ranges::sort(markers, [](const Marker& one, const Marker& other) {
    return one.hue != other.hue ? one.hue < other.hue : is_read_before(one.centre, other.centre);
  });
  std::vector<Marker> inner = markers;
  std::erase_if(inner, [&](const Marker& marker) { return !is_near(plan.inside, marker.centre, 0); });
  const auto is_at_a_gap = [&](Point place) {
    return distance_to_nearest(openings, place) < 1.8 * plan.width;
  };
  const auto are_apart = [&](const std::vector<Marker>& all) {
    return length(all[0].centre - all[1].centre) > std::min(reach, plan.floor.cols / 4.0);
  };
  if (are_ends(inner) && are_apart(inner)) return {centres_of(inner), "the coloured markers"};
  if (plan.outline == FloorPlan::Outline::None) return {};

  std::vector<Marker> labels;
  for (const Point label : is_cluttered ? std::vector<Point>() : plan.labels) labels.push_back({label});
  std::vector<Point> marks = centres_of(inner.empty() ? merged(plan, labels, 1.5 * plan.width) : inner);
  std::erase_if(marks, is_at_a_gap);
  if (openings.size() == 2) {
    // Of a few markers, one could be the goal. Many are decoration.
    if (!inner.empty() && !marks.empty() && marks.size() <= 4) return {};
    Ends ends{openings, "the gaps in the outer wall"};
    // Green marks the way in and red the way out, unless both gaps have the same colour.
    const auto marks_as_start = [&](Point gap, Point other) {
      return std::ranges::any_of(markers, [&](const Marker& marker) {
        const bool is_at_gap = length(marker.centre - gap) < length(marker.centre - other);
        return marker.hue == (is_at_gap ? Marker::Hue::Green : Marker::Hue::Red);
      });
    };
    if (marks_as_start(openings[1], openings[0]) && !marks_as_start(openings[0], openings[1]))
      std::ranges::reverse(ends.places);
    return ends;
  }
  if (are_ends(markers) && are_apart(markers)) return {centres_of(markers), "the coloured markers"};
  if (openings.empty() && marks.empty() && markers.empty() && plan.is_plain_drawing && !is_framed(plan)) {
    // With nothing at all to say otherwise, the usual places hold, as in a text.
    const std::string_view cells(plan.floor.ptr<char>(), plan.floor.total());
    const auto place_of = [&](std::size_t cell) {
      return centre_of(
          cv::Point(static_cast<int>(cell % plan.floor.cols), static_cast<int>(cell / plan.floor.cols)));
    };
    return {{place_of(cells.find_first_not_of('\0')), place_of(cells.find_last_not_of('\0'))},
            "the corners inside the outer wall",
            true};
  }
  if (openings.empty())
    return {marks.size() <= 2 ? marks : std::vector<Point>(), "the two marks on the floor"};
  if (openings.size() > 2) return {};
  if (marks.size() == 1) {
    const bool starts_inside =
        !inner.empty() && inner[0].hue == Marker::Hue::Green && !is_at_a_gap(inner[0].centre);
    return {starts_inside ? std::vector{marks[0], openings[0]} : std::vector{openings[0], marks[0]},
            "the gap in the outer wall, and the marker"};
  }
  if (const std::optional<Point> middle = middle_of(plan))
    return {{openings[0], *middle}, "the gap in the outer wall, and the middle"};
  return {openings};
}

}  // namespace mazescope
