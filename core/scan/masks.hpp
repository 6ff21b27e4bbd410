// The image operations that the stages of a scan share. A mask is a cv::Mat of bytes, each 0 or 255.
#pragma once

#include <opencv2/imgproc.hpp>

#include "core/base/image.hpp"
#include "core/base/point.hpp"
#include "core/maze/cell.hpp"

namespace mazescope {

/// Shares the image's samples, which must not be written through it.
cv::Mat view_of(const Image& image);
Image image_of(const cv::Mat& samples);

/// The pixel with the coordinates 3, 5 has its centre at 3.5, 5.5.
inline Point centre_of(cv::Point pixel) { return {pixel.x + 0.5, pixel.y + 0.5}; }
inline Point centre_of(cv::Rect box) { return {box.x + box.width / 2.0, box.y + box.height / 2.0}; }
inline cv::Point pixel_at(Point point) { return {cvFloor(point.x), cvFloor(point.y)}; }
inline cv::Rect whole(const cv::Mat& samples) { return {{}, samples.size()}; }
inline cv::Rect grown(cv::Rect box, int by) { return box - cv::Point(by, by) + cv::Size(2 * by, 2 * by); }
inline int longer_side(cv::Size size) { return std::max(size.width, size.height); }

/// Each pixel's distance to the nearest pixel of the mask, as floats.
cv::Mat distance_to(const cv::Mat& mask);
/// The mask and all that lies within so many pixels of it, across or down.
cv::Mat dilated(const cv::Mat& mask, int pixels);
/// Whether the mask has a pixel within so many of the point, across or down.
bool is_near(const cv::Mat& mask, Point point, double reach);
/// The pixels of the mask that lie beside one that is not, or at the edge.
cv::Mat rim_of(const cv::Mat& mask);
std::vector<cv::Point> convex_hull_of(const cv::Mat& mask);
/// Where the samples are highest, of the pixels of the mask.
cv::Point highest_in(const cv::Mat& samples, const cv::Mat& mask);
cv::Mat resized(const cv::Mat& samples, double scale);
cv::Mat grey_of(const cv::Mat& picture);
/// How many of the samples, which are bytes, have each value.
cv::Mat histogram_of(const cv::Mat& samples, const cv::Mat& mask = {});
/// Midway between the means of the two classes of Otsu's method.
double natural_threshold(const cv::Mat& samples);
/// The median of the samples, which are bytes, on the pixels of the mask.
int median_in(const cv::Mat& samples, const cv::Mat& mask);

/// The connected components of a mask, numbered from 0.
class Components {
 public:
  explicit Components(const cv::Mat& mask, bool joins_corners = true);

  int count() const { return stats_.rows - 1; }
  cv::Rect box(int component) const;
  int area(int component) const { return stats_.at<int>(component + 1, cv::CC_STAT_AREA); }
  /// -1 off the mask.
  int at(cv::Point pixel) const { return labels_.at<int>(pixel) - 1; }
  /// The component's own pixels within a part of the picture.
  cv::Mat mask(int component, cv::Rect part) const { return labels_(part) == component + 1; }
  cv::Mat mask(int component) const { return mask(component, whole(labels_)); }

  /// The mask of the components that pass the test.
  template <class Test>
  cv::Mat where(const Test& test) const {
    std::vector<std::uint8_t> values(stats_.rows);
    for (int component = 0; component < count(); ++component)
      values[component + 1] = test(component) ? 255 : 0;
    cv::Mat chosen(labels_.size(), CV_8U);
    std::transform(labels_.ptr<int>(), labels_.ptr<int>() + labels_.total(), chosen.data,
                   [&](int label) { return values[label]; });
    return chosen;
  }
  /// How many pixels of another mask each component has.
  std::vector<int> overlaps(const cv::Mat& other) const;

 private:
  cv::Mat labels_;
  cv::Mat stats_;
};

/// The usual width of the corridors between these walls, in pixels.
double corridor_width(const cv::Mat& walls);

}  // namespace mazescope
