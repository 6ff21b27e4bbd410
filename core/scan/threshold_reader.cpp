#include "core/scan/threshold_reader.hpp"

#include "core/scan/straighten.hpp"

namespace mazescope {
namespace {

/// Blocks with no outer wall. Two or three of them may also pass for the thin walls of a few rooms.
bool is_open_map(const FloorPlan& plan) {
  constexpr std::size_t three_rooms_square = 49;
  return plan.outline == FloorPlan::Outline::None &&
         (plan.kind == FloorPlan::Kind::Blocks || plan.floor.total() < three_rooms_square);
}

}  // namespace

ThresholdReader::ThresholdReader(const InkedPicture& inked, bool drops_routes, const ScanOptions& options,
                                 const Progress& progress)
    : inked_(inked),
      options_(options),
      progress_(progress),
      drops_routes_(drops_routes),
      depth_(drops_routes ? cv::Mat(inked.ink.depth & ~inked.ink.coloured_routes) : inked.ink.depth) {}

Reading ThresholdReader::read(double strength) const {
  using enum FloorPlan::Outline;
  progress_.check();
  const double threshold = strength * inked_.ink.threshold;
  const cv::Mat walls = depth_ > threshold;
  if (cv::countNonZero(walls) == 0) return {};
  std::optional<FloorPlan> grid = grid_as_drawn(walls, strength);
  if (grid && (grid->outline == Rectangle || (is_fine_ && grid->outline == Shaped))) return read_plan(*grid);

  if (is_fine_ && grid->kind == FloorPlan::Kind::Blocks) return read_plan(*exact_map(walls));
  const MazeInk own = ink_of_maze(walls, inked_.width);
  // A part of a map may well look like a maze of some other shape.
  if (std::optional<FloorPlan> straight = straightened_grid(own.all);
      straight &&
      (!grid || straight->outline == Rectangle || (straight->outline == Shaped && grid->outline == Shaped)))
    grid = std::move(straight);
  if (has_whole_pixels_ && (!grid || is_open_map(*grid))) {
    if (std::optional<FloorPlan> map = exact_map(walls)) grid = std::move(map);
  }
  Reading on_grid = grid ? read_plan(*grid) : Reading();
  if (grid && (grid->outline != None || options_.needs_grid || on_grid.doubt == Doubt::None ||
               on_grid.doubt == Doubt::NoRoute))
    return on_grid;
  Reading traced = read_tracing(own, threshold);
  return !grid || traced.doubt == Doubt::None ? traced : on_grid;
}

std::optional<FloorPlan> ThresholdReader::grid_as_drawn(const cv::Mat& walls, double strength) const {
  // Pale hairlines make the corridors narrower than the ink's own threshold showed them.
  const double width = strength < 1 && inked_.width < 16 ? corridor_width(walls) : inked_.width;
  std::optional<Lattice> lattice =
      is_fine_ && width == 1 ? std::nullopt : find_lattice(walls, width, inked_.is_crisp);
  if (is_fine_ && (!lattice || lattice->misfit > 0)) lattice = exact_lattice(walls, cv::boundingRect(walls));
  if (has_whole_pixels_ && lattice && !lattice->has_thin_walls && lattice->misfit > 0) {
    // A few obstacles may roughly keep a rhythm that is not the map's.
    Lattice exact = exact_lattice(walls, cv::boundingRect(walls));
    if (exact.walls.total() < 4 * lattice->walls.total()) lattice = std::move(exact);
  }
  return lattice ? std::optional(plan_as_drawn(std::move(*lattice))) : std::nullopt;
}

std::optional<FloorPlan> ThresholdReader::exact_map(const cv::Mat& walls) const {
  const Lattice all = exact_lattice(walls, whole(walls));
  constexpr int longest_pixel_map = 128;
  const bool is_of_cells =
      all.walls.size() != walls.size() || longer_side(walls.size()) <= longest_pixel_map || is_fine_;
  if (!is_of_cells && !options_.needs_grid) return std::nullopt;
  FloorPlan walled = plan_as_drawn(exact_lattice(walls, cv::boundingRect(walls)));
  if (walled.outline == FloorPlan::Outline::Shaped && !options_.needs_grid && !is_fine_) return std::nullopt;
  // With no outer wall, the floor goes on to the edges of the picture.
  return walled.outline == FloorPlan::Outline::Rectangle ? walled : plan_as_drawn(all);
}

FloorPlan ThresholdReader::plan_as_drawn(Lattice lattice) const {
  FloorPlan plan = plan_of(std::move(lattice));
  plan.is_plain_drawing = inked_.ink.is_evenly_lit && !drops_routes_;
  return plan;
}

std::optional<FloorPlan> ThresholdReader::straightened_grid(const cv::Mat& walls) const {
  std::optional<cv::Matx33d> perspective = find_perspective(walls, inked_.width);
  if (!perspective) return std::nullopt;
  const cv::Mat straight = straightened(walls, *perspective);
  const bool was_straight = *perspective == cv::Matx33d::eye();
  std::optional<Lattice> lattice = find_lattice(straight, inked_.width, inked_.is_crisp && was_straight);
  if (!lattice) return std::nullopt;
  FloorPlan plan = plan_of(std::move(*lattice));
  // In a photograph, a maze whose outer wall was missed is likelier than a map that has none.
  if (plan.outline == FloorPlan::Outline::None && !was_straight) return std::nullopt;
  plan.placement.projection = *perspective;
  return plan;
}

Reading ThresholdReader::read_tracing(const MazeInk& own, double threshold) const {
  constexpr double longest_tracing = 2400;
  const double scale =
      std::min(traced_width / inked_.width, std::max(longest_tracing / longer_side(depth_.size()), 1.0));
  // Reducing must break no wall, and enlarging is smoother before the threshold.
  const cv::Mat walls =
      scale <= 1 ? resized(own.walls, scale) > 0 : resized(depth_ & dilated(own.walls, 1), scale) > threshold;
  const cv::Rect box = grown(cv::boundingRect(walls), cvRound(2 * traced_width)) & whole(walls);
  FloorPlan plan = traced_plan(walls(box).clone());
  // At this threshold, the grain of the paper fills the corridors, or most of the walls are gone.
  if (const double expected = scale * inked_.width; plan.width < expected / 2 || plan.width > 2 * expected)
    return {};
  plan.placement.projection = resizing(walls.size(), depth_.size()) * translation({1.0 * box.x, 1.0 * box.y});
  for (const Point label : own.labels) {
    const Point place = plan.placement.in_cells(label);
    if (is_near(plan.inside, place, 0)) plan.labels.push_back(place);
  }
  lay_floor(plan, 0.4);
  Reading reading = read_plan(plan);
  if (reading.doubt != Doubt::None) {
    lay_floor(plan, 0.22);
    if (Reading squeezed = read_plan(plan); squeezed.doubt == Doubt::None) reading = std::move(squeezed);
  }
  const Rect area{plan.placement.in_picture({}),
                  plan.placement.in_picture({1.0 * box.width, 1.0 * box.height})};
  const cv::Rect shown(pixel_at(area.min + Point{0.5, 0.5}), pixel_at(area.max + Point{0.5, 0.5}));
  reading.maze.backdrop = std::make_shared<const Backdrop>(
      Backdrop{image_of(inked_.picture(shown & whole(depth_))),
               reading.maze.grid,
               {projected(inked_.to_file, area.min), projected(inked_.to_file, area.max)}});
  return reading;
}

Reading ThresholdReader::read_plan(FloorPlan plan) const {
  plan.placement.projection = inked_.to_file * plan.placement.projection;
  return reading_of(plan, inked_.ink.markers, options_, progress_);
}

}  // namespace mazescope
