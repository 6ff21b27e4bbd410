// Sorts the ink that is not of the walls' colour into markers, drawn solutions and further walls.
#include "core/scan/ink.hpp"

namespace mazescope {
namespace {

/// How far each pixel's colour is from that of the walls, or from any paler shade of it.
cv::Mat distance_from_wall_colour(const std::vector<cv::Mat>& depths, const Ink& ink) {
  // Walls have the most edge, where a drawing beside the maze may have the most area.
  const cv::Mat is_ink = ink.depth > ink.threshold;
  const cv::Mat near_edges = is_ink & dilated(~is_ink, 2);
  cv::Mat distance = cv::Mat::zeros(ink.depth.size(), CV_8U);
  for (const cv::Mat& channel : depths) {
    cv::Mat shares, difference;
    cv::divide(channel, ink.depth, shares, 255);
    cv::absdiff(channel, ink.depth * (median_in(shares, near_edges) / 255.0), difference);
    distance = cv::max(distance, difference);
  }
  return distance;
}

Marker::Hue hue_of(const cv::Scalar& colour) {
  const auto [red, green, blue, unused] = colour.val;
  if (green > 1.25 * std::max(red, blue)) return Marker::Hue::Green;
  // The brown of a table falls just short.
  return red > 1.7 * std::max(green, blue) ? Marker::Hue::Red : Marker::Hue::Other;
}

/// A connected piece of the ink that is not of the walls' colour.
struct Blot {
  cv::Rect box;
  cv::Rect around;  ///< With room for its blurred fringe. The masks cover this.
  cv::Mat pixels;
  cv::Mat with_fringe;
  double contact;  ///< The share of its rim that is other ink.

  int size() const { return longer_side(box.size()); }
};

std::vector<Blot> blots_of(const cv::Mat& is_other, const cv::Mat& is_ink, const cv::Mat& is_wall,
                           double width) {
  constexpr int fringe = 2;
  const Components pieces(is_other);
  std::vector<Blot> blots;
  for (int piece = 0; piece < pieces.count(); ++piece) {
    const cv::Rect box = pieces.box(piece);
    // In a tiny picture, one pixel may be a marker.
    const bool is_tiny = longer_side(is_other.size()) <= 100;
    const bool is_a_speck =
        !is_tiny && longer_side(box.size()) < std::min(width / 2, std::max(width / 8, 3.0));
    if (is_a_speck) continue;
    const cv::Rect around = grown(box, fringe + 1) & whole(is_other);
    const cv::Mat own = pieces.mask(piece, around);
    const cv::Mat blurred = dilated(own, fringe);
    blots.push_back({box, around, own, blurred & ~(is_wall(around) & ~own),
                     cv::mean(is_ink(around), dilated(blurred, 1) & ~blurred)[0] / 255});
  }
  return blots;
}

/// A solution may run into the markers at its ends.
void add_markers_on(const Blot& route, const cv::Mat& picture, double width, std::vector<Marker>& markers) {
  std::vector<cv::Point> pixels;
  cv::findNonZero(route.pixels, pixels);
  for (const Marker::Hue hue : {Marker::Hue::Green, Marker::Hue::Red}) {
    cv::Rect box;
    for (const cv::Point pixel : pixels) {
      const cv::Point at = pixel + route.around.tl();
      if (hue_of(picture.at<cv::Vec3b>(at)) == hue) box |= cv::Rect(at, cv::Size(1, 1));
    }
    if (std::min(box.width, box.height) > width / 2 && longer_side(box.size()) < 3 * width)
      markers.push_back({centre_of(box), hue, 1.0 * longer_side(box.size())});
  }
}

}  // namespace

void separate_colours(const cv::Mat& picture, const std::vector<cv::Mat>& depths, Ink& ink) {
  constexpr double least_distance = 64;
  const cv::Mat distance = distance_from_wall_colour(depths, ink);
  if (cv::countNonZero(distance > least_distance / 2) == 0) return;
  const cv::Mat is_ink = ink.depth > ink.threshold;
  const double width = corridor_width(is_ink);
  // In dim light a marker is nearly as dark as the walls, but it is much thicker.
  const int radius = cvRound(0.7 * corridor_width(~is_ink)) + 1;
  const cv::Mat is_thick = dilated(~dilated(~is_ink, radius), radius + 1) & is_ink;
  const std::vector<Blot> blots =
      blots_of((distance > least_distance) | (is_thick & (distance > least_distance / 3)), is_ink,
               is_ink & (distance < least_distance / 2), width);
  // Where walls have posts, highlights or a gradient, to take those for markers would leave holes in them.
  constexpr int most_shades = 4;
  const bool has_shaded_walls =
      std::ranges::count_if(blots, [](const Blot& blot) { return blot.contact > 0; }) > most_shades;
  const auto is_a_marker = [&](const Blot& blot) {
    if (blot.size() > std::max(5 * width, longer_side(picture.size()) / 12.0)) return false;
    if (blot.contact == 0) return true;
    const bool is_solid = 3 * cv::countNonZero(blot.pixels) >= blot.box.area() &&
                          blot.size() * blot.size() <= 3 * blot.box.area();
    const bool is_vivid = cv::mean(distance(blot.around), blot.pixels)[0] > 1.4 * least_distance;
    const double breadth = std::min(blot.box.width, blot.box.height) / width;
    if (has_shaded_walls) return is_solid && is_vivid && breadth > 0.5;
    return is_solid &&
           (is_vivid || (breadth > 0.35 && cv::mean(is_thick(blot.around), blot.pixels)[0] > 127));
  };
  ink.coloured_routes = cv::Mat::zeros(picture.size(), CV_8U);
  for (const Blot& blot : blots) {
    const cv::Scalar colour = cv::mean(picture(blot.around), blot.pixels);
    if (is_a_marker(blot)) {
      // Among coloured walls, black is a caption more often than a marker.
      const auto [dullest, brightest] = std::minmax({colour[0], colour[1], colour[2]});
      if (brightest - dullest < 0.15 * brightest + 5) continue;
      ink.depth(blot.around).setTo(0, blot.with_fringe);
      ink.markers.push_back({centre_of(blot.box), hue_of(colour), 1.0 * blot.size()});
    } else if (blot.size() > 3 * width && (blot.contact < 0.03 || blot.contact > 0.25)) {
      // Walls meet the others at their ends. A solution hardly touches one, or fills its corridors.
      ink.coloured_routes(blot.around).setTo(255, blot.with_fringe);
      add_markers_on(blot, picture, width, ink.markers);
    }
  }
}

}  // namespace mazescope
