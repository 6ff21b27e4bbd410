// Finds the maze among whatever else is drawn, and parts its inside from the paper around it.
#pragma once

#include "core/scan/masks.hpp"

namespace mazescope {

struct MazeInk {
  cv::Mat all;                ///< Without the titles, frames and drawings that stand apart from the maze.
  cv::Mat walls;              ///< The same, but also without the labels.
  std::vector<Point> labels;  ///< The dots, stars and letters that stand free within it, if they are few.
};

/// `width` is a corridor's.
MazeInk ink_of_maze(const cv::Mat& walls, double width);

/// All that a disc a little wider than two corridors cannot reach from beyond the picture.
cv::Mat inside_of(const cv::Mat& walls, double width);

}  // namespace mazescope
