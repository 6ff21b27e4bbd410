// No one threshold suits every picture, so each is read at several, and an answer needs two readings that
// agree or a grid that explains the ink. The same goes for whether the walls are dark, and which colours they
// have.
#include "core/scan/scan.hpp"

#include "core/scan/straighten.hpp"
#include "core/scan/threshold_reader.hpp"

namespace mazescope {
namespace {

/// With more, each reading takes so long that the less likely ones are not tried.
constexpr std::size_t many_pixels = 3'000'000;

Reading read_at_each_threshold(const InkedPicture& inked, bool drops_routes, const ScanOptions& options,
                               const Progress& progress) {
  const ThresholdReader reader(inked, drops_routes, options, progress);
  if (inked.is_crisp) return reader.read(1);
  if (inked.picture.total() > many_pixels) {
    if (Reading usual = reader.read(1); usual.doubt != Doubt::None || usual.has_grid) return usual;
  }
  std::vector<Reading> readings;
  double last_solved = 0;
  for (const double strength : {0.35, 0.5, 0.7, 1.0, 1.3, 1.6}) {
    if (strength > 1 && most_trusted(readings).doubt == Doubt::None) break;
    readings.emplace_back(reader.read(strength)).strength = strength;
    if (readings.back().doubt != Doubt::None) continue;
    last_solved = strength;
    if (readings.back().has_grid) break;
  }
  // A lone route may be borne out between the steps.
  if (std::ranges::count(readings, Doubt::None, &Reading::doubt) == 1 &&
      most_trusted(readings).doubt != Doubt::None) {
    for (const double step : {0.86, 1.16}) readings.push_back(reader.read(step * last_solved));
  }
  return most_trusted(readings);
}

/// To take walls for a drawn solution would open short cuts. So that needs the strokes to leave no route, or
/// to hide the grid.
bool are_strokes_a_solution(const Reading& with, const Reading& without) {
  if (!without.has_outer_wall) return false;
  // A line along the middle of the corridors makes a grid of half the pitch.
  const bool hides_grid =
      without.has_grid && (!with.has_grid || with.corridor_width < 0.6 * without.corridor_width);
  return hides_grid || (with.doubt != Doubt::None && without.doubt == Doubt::None);
}

/// That is believed only of a drawing that its grid explains in full. Anywhere else, a misreading is
/// likelier.
bool truly_has_no_route(const Reading& reading) {
  return reading.doubt == Doubt::NoRoute && reading.is_plain_drawing && !reading.assumes_ends;
}

/// Nothing where the end is on a marker, whose colour is rare and tells nothing of the floor's.
std::optional<bool> is_on_dark_ground(const Source& source, Point end) {
  const cv::Mat& picture = source.reduced;
  const Point place = projected(resizing(source.whole.size(), picture.size()) * source.to_file.inv(), end);
  const cv::Rect pixel = cv::Rect(pixel_at(place), cv::Size(1, 1)) & whole(picture);
  if (pixel.empty()) return std::nullopt;
  const cv::Scalar colour = cv::mean(picture(pixel));
  cv::Mat alike;
  cv::inRange(picture, colour - cv::Scalar::all(40), colour + cv::Scalar::all(40), alike);
  if (cv::mean(alike)[0] < 0.03 * 255) return std::nullopt;
  const cv::Mat grey = grey_of(picture);
  return cv::mean(grey(pixel))[0] < natural_threshold(grey);
}

/// Nothing unless both ends are given, and on the same kind of ground.
std::optional<bool> are_ends_dark(const Source& source, const ScanOptions& options) {
  if (!options.start || !options.goal) return std::nullopt;
  const std::optional<bool> at_start = is_on_dark_ground(source, *options.start);
  return at_start == is_on_dark_ground(source, *options.goal) ? at_start : std::nullopt;
}

Reading read_walls(const Source& source, bool has_light_walls, const ScanOptions& options,
                   const Progress& progress) {
  const InkedPicture inked = inked_picture_of(source, has_light_walls, options.threshold);
  Reading best = inked.is_a_texture ? Reading() : read_at_each_threshold(inked, false, options, progress);
  if (const cv::Mat& strokes = inked.ink.coloured_routes;
      !inked.is_a_texture && !strokes.empty() && cv::countNonZero(strokes) > 0) {
    Reading other = read_at_each_threshold(inked, true, options, progress);
    if (are_strokes_a_solution(best, other)) best = std::move(other);
  }
  best.has_light_walls = has_light_walls;
  return best;
}

}  // namespace

std::optional<Cell> nearest_floor(const Maze& maze, const std::function<Point(Cell)>& place_of, Point point) {
  std::optional<Cell> nearest;
  double least = std::numeric_limits<double>::infinity();
  maze.for_each_cell([&](Cell cell) {
    if (maze.grid.at(cell) == wall) return;
    if (const double distance = length(place_of(cell) - point); distance < least)
      std::tie(least, nearest) = std::pair(distance, cell);
  });
  return nearest;
}

ScannedMaze scan_maze(const Image& image, const ScanOptions& options, const Progress& progress) {
  const Source source = source_of(image, options);
  // The walls are the thinner part, and usually the darker. Whoever gives the ends mostly puts them on the
  // floor.
  const double ratio = light_to_dark_ratio(source.reduced);
  const std::optional<bool> has_dark_floor = are_ends_dark(source, options);
  const double light_walls_below = !has_dark_floor ? 0.55 : *has_dark_floor ? 1.5 : 0.2;
  Reading best =
      read_walls(source, options.has_light_walls.value_or(ratio < light_walls_below), options, progress);
  const bool is_solved = best.doubt == Doubt::None || truly_has_no_route(best);
  // A map of blocks looks as likely either way round, and on a map the walls are dark by custom.
  const bool is_inverted_map = best.has_light_walls && best.is_plain_drawing && !best.has_thin_walls &&
                               !best.has_outer_wall && has_dark_floor != true;
  const bool is_settled = (is_solved && (best.has_outer_wall || has_dark_floor == best.has_light_walls)) ||
                          (best.has_grid && source.whole.total() > many_pixels);
  if (!options.has_light_walls && !is_settled && ratio < 2) {
    Reading other = read_walls(source, !best.has_light_walls, options, progress);
    if (is_inverted_map ||
        (other.doubt == Doubt::None && other.has_outer_wall && !other.route.empty() && !other.assumes_ends))
      best = std::move(other);
  }
  if (truly_has_no_route(best)) best.doubt = Doubt::None;
  return best;
}

}  // namespace mazescope
