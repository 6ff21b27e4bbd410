#include "core/scan/reading.hpp"

#include "core/maze/blocks.hpp"
#include "core/search/solver.hpp"

namespace mazescope {
namespace {

Point centre_of(Cell cell) { return {cell.col + 0.5, cell.row + 0.5}; }

Maze maze_of(const FloorPlan& plan, bool counts_rooms) {
  Maze maze{.grid = grid_of(plan), .rule = plan.kind == FloorPlan::Kind::Traced ? Rule::Octile : Rule::Walk};
  if (plan.kind != FloorPlan::Kind::Rooms) return maze;
  // Where four open sides meet, the post is not drawn.
  for (int row = 0; row < maze.grid.rows(); row += 2) {
    for (int col = 0; col < maze.grid.cols(); col += 2) maze.grid.set({row, col}, wall);
  }
  if (!counts_rooms) return maze;
  Maze rooms = as_rooms(maze);
  rooms.grid.cells().for_each([&](Cell room) {
    if (plan.inside.at<std::uint8_t>(2 * room.row + 1, 2 * room.col + 1) == 0)
      rooms.walls.set_digit(rooms.grid.size(), room, ThinWalls::outside);
  });
  return rooms;
}

/// Whether the floor is mostly one piece, and long for its width. Given ends leave less to doubt.
bool is_like_a_maze(const FloorPlan& plan, const ScanOptions& options) {
  const double area = cv::countNonZero(main_floor_of(plan));
  return area > (options.start && options.goal ? 0.3 : 0.55) * cv::countNonZero(plan.floor) &&
         area > 12 * plan.width * plan.width;
}

/// Such a route runs round the maze, between its outer wall and a frame or the edge of the page.
bool hugs_outline(const FloorPlan& plan, std::span<const Cell> route) {
  cv::Mat outside;
  cv::copyMakeBorder(~plan.inside, outside, 1, 1, 1, 1, cv::BORDER_CONSTANT, 255);
  const cv::Mat depth = distance_to(outside);
  const auto deep = std::ranges::count_if(route, [&](Cell cell) {
    return depth.at<float>(cell.row + 1, cell.col + 1) >
           plan.clearance.at<float>(cell.row, cell.col) + 0.8 * plan.width;
  });
  return static_cast<double>(route.size()) > 8 * plan.width && 8 * deep < std::ssize(route);
}

/// Ends that lie close together, or in sight of each other, are not those of a maze.
bool is_trivial(const FloorPlan& plan, std::span<const Cell> route) {
  if (plan.kind != FloorPlan::Kind::Traced) return route.size() < 2;
  cv::Mat sight = cv::Mat::zeros(plan.floor.size(), CV_8U);
  cv::line(sight, {route.front().col, route.front().row}, {route.back().col, route.back().row}, 255, 1,
           cv::LINE_4);
  return static_cast<double>(route.size()) < 6 * plan.width ||
         cv::countNonZero(sight & (plan.clearance == 0)) == 0;
}

/// A place outside the maze means a gap, even if a corridor behind the wall is nearer. Only right beside a
/// wall that has no gap nearby does it mean that corridor.
Point led_to_gap(const FloorPlan& plan, const std::vector<Point>& openings, Point place) {
  const bool is_in_maze = is_near(plan.inside, place, 0) && is_near(plan.floor, place, plan.width);
  if (is_in_maze || openings.empty()) return place;
  const Point gap = std::ranges::min(openings, {}, [&](Point opening) { return length(opening - place); });
  const bool is_at_floor = is_near(plan.inside, place, 0) || is_near(plan.floor, place, 1.5 * plan.width);
  return length(gap - place) < reach_of_gaps(plan) || !is_at_floor ? gap : place;
}

/// Two ends cannot mean one gap, so the farther one keeps its place.
void lead_to_gaps(const FloorPlan& plan, const std::vector<Point>& openings, std::vector<Point>& places) {
  const std::vector<Point> before = places;
  for (Point& place : places) place = led_to_gap(plan, openings, place);
  if (places.size() != 2 || places[0] != places[1]) return;
  const std::size_t farther = length(before[0] - places[0]) > length(before[1] - places[1]) ? 0 : 1;
  places[farther] = before[farther];
}

/// The ends that were given, completed by those that were found.
Ends ends_of(const FloorPlan& plan, std::vector<Marker> markers, const ScanOptions& options) {
  const std::vector<Point> openings =
      plan.outline != FloorPlan::Outline::None ? openings_of(plan) : std::vector<Point>();
  for (Marker& marker : markers) {
    const Point centre = plan.placement.in_cells(marker.centre);
    marker.size = length(plan.placement.in_cells(marker.centre + Point{marker.size, 0}) - centre);
    marker.centre = centre;
  }
  Ends ends;
  if (options.start && options.goal) {
    ends.places = {plan.placement.in_cells(*options.start), plan.placement.in_cells(*options.goal)};
  } else {
    ends = find_ends(plan, openings, std::move(markers));
  }
  lead_to_gaps(plan, openings, ends.places);
  if (options.start.has_value() == options.goal.has_value()) return ends;
  const Point own =
      led_to_gap(plan, openings, plan.placement.in_cells(options.start ? *options.start : *options.goal));
  std::vector<Point>& found = ends.places;
  const auto is_own = [&](Point place) { return length(place - own) < 2 * plan.width; };
  if (std::erase_if(found, is_own) == 0 && found.size() >= 2)
    options.start ? found.erase(found.begin()) : found.erase(found.begin() + 1, found.end());
  found.insert(options.start ? found.begin() : found.end(), own);
  return ends;
}

}  // namespace

Reading reading_of(const FloorPlan& plan, std::vector<Marker> markers, const ScanOptions& options,
                   const Progress& progress) {
  using enum Doubt;
  Reading reading;
  reading.has_grid = plan.kind != FloorPlan::Kind::Traced;
  reading.has_outer_wall = plan.outline != FloorPlan::Outline::None && !is_framed(plan);
  reading.is_plain_drawing = plan.is_plain_drawing;
  reading.has_thin_walls = plan.kind == FloorPlan::Kind::Rooms;
  const bool counts_rooms = reading.has_thin_walls && !options.as_blocks;
  Maze& maze = reading.maze = maze_of(plan, counts_rooms);
  reading.place_of = [placement = plan.placement, counts_rooms](Cell cell) {
    return placement.in_picture(centre_of(counts_rooms ? block_of_room(cell) : cell));
  };
  const Point middle{plan.floor.cols / 2.0, plan.floor.rows / 2.0};
  const Point half_corridor{reading.has_grid ? std::max(plan.width - 0.5, 1.0) / 2 : plan.width / 2, 0};
  reading.corridor_width = length(plan.placement.in_picture(middle + half_corridor) -
                                  plan.placement.in_picture(middle - half_corridor));
  if (reading.has_thin_walls)
    reading.corridor_width = length(plan.placement.in_picture({2, 1}) - plan.placement.in_picture({1, 1}));
  if (cv::countNonZero(plan.floor) == 0 || (!reading.has_grid && !is_like_a_maze(plan, options)))
    return reading;

  const auto [places, reason, are_assumed] = ends_of(plan, std::move(markers), options);
  reading.reason_for_ends = reason;
  reading.assumes_ends = are_assumed;
  for (const Point& place : places) {
    const Cell under{cvFloor(place.y), cvFloor(place.x)};
    const std::optional<Cell> cell =
        !counts_rooms && maze.grid.is_open(under)
            ? under
            : nearest_floor(maze, reading.place_of, plan.placement.in_picture(place));
    // So far from any floor, the end shows that this reading has missed a part of the maze.
    const bool is_outside = !is_near(plan.inside, place, reach_of_gaps(plan));
    if (!cell || is_outside || (!reading.has_grid && length(centre_of(*cell) - place) > reach_of_gaps(plan)))
      continue;
    const bool is_start = &place == places.data() && !(places.size() == 1 && options.goal);
    (is_start ? maze.starts : maze.goals).push_back(*cell);
  }
  reading.doubt = Ends;
  if (!options.needs_ends && reading.has_grid) {
    // A threshold so pale that it takes in a page's ruling leaves the floor in pieces.
    if (2 * cv::countNonZero(main_floor_of(plan)) > cv::countNonZero(plan.floor)) reading.doubt = None;
    return reading;
  }
  if (maze.starts.empty() || maze.goals.empty()) return reading;
  const std::vector<Cell> route = solve(maze, {}, progress.quiet()).path;
  const bool are_ends_given = options.start && options.goal;
  if (!are_ends_given && !route.empty() && is_trivial(plan, route)) {
    if (!options.start) maze.starts.clear();
    if (!options.goal) maze.goals.clear();
    return reading;
  }
  if (reading.has_grid || !hugs_outline(plan, route))
    std::ranges::transform(route, std::back_inserter(reading.route), reading.place_of);
  reading.doubt = reading.route.empty() ? NoRoute : None;
  return reading;
}

}  // namespace mazescope
