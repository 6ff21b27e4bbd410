// A picture at the size that suits its maze, with its ink found.
#pragma once

#include "core/scan/ink.hpp"
#include "core/scan/scan.hpp"

namespace mazescope {

/// In pixels. A narrower corridor can be seen only if its pixels are whole.
inline constexpr double finest_blurred_width = 2;

/// The part of an image that is to be read.
struct Source {
  cv::Mat whole;
  cv::Mat reduced;
  cv::Matx33d to_file;  ///< From the pixels of `whole`.
};

Source source_of(const Image& image, const ScanOptions& options);

struct InkedPicture {
  cv::Mat picture;
  cv::Matx33d to_file;
  Ink ink;                ///< Its markers are measured in the file's pixels.
  double width = 0;       ///< Of a corridor.
  bool is_crisp = false;  ///< Every threshold would give the same walls.
  bool is_reduced = false;
  bool is_a_texture = false;  ///< Its finest detail is too fine to be a maze.
};

InkedPicture inked_picture_of(const Source& source, bool has_light_walls, std::optional<int> threshold);

}  // namespace mazescope
