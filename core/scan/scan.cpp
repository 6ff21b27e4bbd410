// No one threshold suits every picture, so each is read at several, and an answer needs two readings that
// agree or a grid that explains the ink. The same goes for whether the walls are dark, and which colours they
// have.
#include "core/scan/scan.hpp"

#include "core/scan/straighten.hpp"
#include "core/scan/threshold_reader.hpp"

namespace mazescope {
namespace {

using Doubt = ScannedMaze::Doubt;

/// With more, each reading takes so long that the less likely ones are not tried.
constexpr std::size_t many_pixels = 3'000'000;

Reading read_at_each_threshold(const InkedPicture& inked, bool drops_routes, const ScanOptions& options,
                               const Progress& progress) {
  const ThresholdReader reader(inked, drops_routes, options, progress);
  if (inked.is_crisp) return reader.read(1);
  if (inked.picture.total() > many_pixels && reader.read(1).doubt == Doubt::NoMaze) return {};
  std::vector<Reading> readings;
  double last_solved = 0;
  for (const double strength : {0.35, 0.5, 0.7, 1.0, 1.3, 1.6}) {
    if (strength > 1 && most_trusted(readings).doubt == Doubt::None) break;
    readings.push_back(reader.read(strength));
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

/// Whoever gives the ends mostly puts them on the floor.
bool are_ends_dark(const Source& source, const ScanOptions& options) {
  if (!options.start || !options.goal) return false;
  const cv::Mat grey = grey_of(source.reduced);
  const cv::Mat is_dark = grey < natural_threshold(grey);
  const cv::Matx33d from_file = resizing(source.whole.size(), grey.size()) * source.to_file.inv();
  return is_near(is_dark, projected(from_file, *options.start), 0) &&
         is_near(is_dark, projected(from_file, *options.goal), 0);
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

ScannedMaze scan_maze(const Image& image, const ScanOptions& options, const Progress& progress) {
  const Source source = source_of(image, options);
  // The walls are the thinner part, and usually the darker.
  const double ratio = light_to_dark_ratio(source.reduced);
  Reading best = read_walls(
      source, options.has_light_walls.value_or(ratio < (are_ends_dark(source, options) ? 1.5 : 0.55)),
      options, progress);
  const bool is_settled = (best.doubt == Doubt::None && best.has_outer_wall) ||
                          (best.has_grid && source.whole.total() > many_pixels);
  if (!options.has_light_walls && !is_settled && ratio < 2) {
    Reading other = read_walls(source, !best.has_light_walls, options, progress);
    if (other.doubt == Doubt::None && other.has_outer_wall && !other.route.empty() && !other.assumes_ends)
      best = std::move(other);
  }
  // A drawing that its grid explains in full may truly have no route. Anywhere else, a misreading is
  // likelier.
  if (best.doubt == Doubt::NoRoute && best.is_plain_drawing && !best.assumes_ends) best.doubt = Doubt::None;
  return best;
}

}  // namespace mazescope
