// A route drawn boldly on the picture that its maze was read from.
#pragma once

#include <iosfwd>

#include "core/picture/scene.hpp"

namespace mazescope {

/// The line, in its parts, and the start and the goal at its ends. It is as bold as corridors of this width
/// allow.
std::vector<Shape> route_shapes(std::span<const std::vector<Point>> lines, double corridor_width);

/// As a PNG of this size, over which the image is stretched.
void write_route_on_picture(std::ostream& out, const std::shared_ptr<const Image>& image, Point size,
                            std::span<const std::vector<Point>> lines, double corridor_width);

}  // namespace mazescope
