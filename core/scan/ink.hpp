// Tells the ink of a picture from its paper, however that is lit, and the walls from the coloured markers.
#pragma once

#include <optional>

#include "core/scan/masks.hpp"

namespace mazescope {

/// A compact blot of a colour that the walls do not have.
struct Marker {
  enum class Hue : std::uint8_t { Green, Other, Red };  ///< In the order of a route.

  Point centre;
  Hue hue = Hue::Other;
  double size = 0;  ///< Its longer side.
};

struct Ink {
  /// How much darker than its paper each pixel is, from 0 to 255. It is 0 on the markers.
  cv::Mat depth;
  /// Midway between the depths of the paper and of the walls.
  double threshold = 0;
  bool is_evenly_lit = false;
  std::vector<Marker> markers;
  /// The long strokes in another colour than the walls' that may be a drawn solution. Empty without colour.
  cv::Mat coloured_routes;
};

/// How many times as much of the picture is ink if its walls are light as if they are dark.
double light_to_dark_ratio(const cv::Mat& picture);

/// The dark pixels of a picture that has just two greys. They need no search for the paper.
std::optional<cv::Mat> dark_of_two_tones(const cv::Mat& picture);

/// With `grey_threshold`, that alone parts the walls from the floor.
Ink ink_of(const cv::Mat& picture, bool has_light_walls, std::optional<int> grey_threshold);

/// In colours.cpp. `depths` has the depth of each channel. Fills in the ink's markers and strokes.
void separate_colours(const cv::Mat& picture, const std::vector<cv::Mat>& depths, Ink& ink);

}  // namespace mazescope
