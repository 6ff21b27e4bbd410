// Undoes the tilt and the perspective of a picture whose walls meet at right angles.
#pragma once

#include <optional>

#include "core/scan/masks.hpp"

namespace mazescope {

/// The projection that takes each Point of a straight picture to this one. Nothing if the walls do not run in
/// two directions. `width` is a corridor's.
std::optional<cv::Matx33d> find_perspective(const cv::Mat& walls, double width);

Point projected(const cv::Matx33d& projection, Point point);

/// The straight picture of the walls. Moves the projection so that it begins at that picture's corner.
cv::Mat straightened(const cv::Mat& walls, cv::Matx33d& perspective);

inline cv::Matx33d translation(Point by) { return {1, 0, by.x, 0, 1, by.y, 0, 0, 1}; }
inline cv::Matx33d scaling(double across, double down) { return {across, 0, 0, 0, down, 0, 0, 0, 1}; }
/// From the pixels of a picture to those of the same at another size.
inline cv::Matx33d resizing(cv::Size from, cv::Size to) {
  return scaling(1.0 * to.width / from.width, 1.0 * to.height / from.height);
}

}  // namespace mazescope
