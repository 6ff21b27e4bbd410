// Shapes as the `d` of an SVG path, in whole units so that it is short.
#pragma once

#include "core/picture/scene.hpp"

namespace mazescope {

inline long in_svg_units(double pixels) { return std::lround(pixels * 4); }

struct SvgPath {
  std::string data;
  Color color;
  double width = 0;  ///< 0 fills it.
};

/// The path of a Caption has only its colour.
SvgPath svg_path_of(const Shape& shape);

}  // namespace mazescope
