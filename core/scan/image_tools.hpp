// The image operations that code outside the scan needs, without OpenCV's headers.
#pragma once

#include <array>

#include "core/base/image.hpp"

namespace mazescope {

/// No larger than so many pixels a side.
Image shrunk(const Image& image, int longest);

Image greys_of(const Image& image);
/// How many pixels have each grey.
std::array<double, 256> count_greys(const Image& image);
/// The darkest grey that counts as light: midway between the mean of the dark pixels and that of the light
/// ones.
int natural_grey_threshold(const Image& image);

}  // namespace mazescope
