// Has rsvg-convert draw an SVG, so that it can be read as a picture.
#pragma once

#include <string>

#include "core/base/progress.hpp"

namespace mazescope {

struct DrawnSvg {
  std::string png;
  int zoom = 1;  ///< How many times its own size it was drawn at.
};

/// Nothing that the drawing refers to is loaded. A small one may be enlarged, so that its hairlines show.
DrawnSvg draw_svg(std::string_view svg, bool may_enlarge, const Progress& progress);

}  // namespace mazescope
