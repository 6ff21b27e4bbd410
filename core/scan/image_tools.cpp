#include "core/scan/image_tools.hpp"

#include "core/scan/masks.hpp"

namespace mazescope {

Image shrunk(const Image& image, int longest) {
  return image_of(
      resized(view_of(image), std::min(1.0 * longest / std::max(image.width, image.height), 1.0)));
}

Image greys_of(const Image& image) { return image_of(grey_of(view_of(image))); }

std::array<double, 256> count_greys(const Image& image) {
  std::array<double, 256> totals{};
  histogram_of(grey_of(view_of(image))).convertTo(totals, CV_64F);
  return totals;
}

int natural_grey_threshold(const Image& image) {
  const cv::Mat grey = grey_of(view_of(image));
  double darkest = 0;
  double lightest = 0;
  cv::minMaxLoc(grey, &darkest, &lightest);
  return lightest - darkest < 32 ? 128 : static_cast<int>(natural_threshold(grey)) + 1;
}

}  // namespace mazescope
