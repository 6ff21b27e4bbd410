#include "core/scan/masks.hpp"

#include <numeric>

namespace mazescope {

namespace {

/// Between one wall and the next, along the rows and the columns. Most such lines run across a corridor.
/// Up to a point a longer one counts for more, or the seams and the specks would outnumber them.
double usual_gap(const cv::Mat& walls) {
  std::vector<double> gaps(longer_side(walls.size()));
  for (const cv::Mat& lines : {walls, cv::Mat(walls.t())}) {
    for (int y = 0; y < lines.rows; y += lines.rows / 300 + 1) {
      const std::string_view line(lines.ptr<char>(y), lines.cols);
      for (std::size_t end = line.find('\xFF'); end != std::string_view::npos;) {
        const std::size_t begin = line.find('\0', end);
        end = line.find('\xFF', begin);
        if (end != std::string_view::npos)
          gaps[end - begin] += std::sqrt(std::min(end - begin, gaps.size() / 50 + 8));
      }
    }
  }
  std::partial_sum(gaps.begin(), gaps.end(), gaps.begin());
  return static_cast<double>(std::ranges::lower_bound(gaps, 0.4 * gaps.back()) - gaps.begin());
}

}  // namespace

cv::Mat view_of(const Image& image) {
  return {image.height, image.width, CV_8UC(image.channels), const_cast<std::uint8_t*>(image.samples.data())};
}

Image image_of(const cv::Mat& samples) {
  Image image{samples.cols, samples.rows, samples.channels()};
  image.samples.resize(samples.total() * samples.channels());
  samples.copyTo(view_of(image));
  return image;
}

cv::Mat distance_to(const cv::Mat& mask) {
  cv::Mat distances;
  cv::distanceTransform(~mask, distances, cv::DIST_L2, cv::DIST_MASK_5);
  return distances;
}

cv::Mat dilated(const cv::Mat& mask, int pixels) {
  cv::Mat wider;
  cv::dilate(mask, wider, cv::Mat::ones(2 * pixels + 1, 2 * pixels + 1, CV_8U));
  return wider;
}

bool is_near(const cv::Mat& mask, Point point, double reach) {
  const cv::Rect around = grown({pixel_at(point), cv::Size(1, 1)}, cvCeil(reach)) & whole(mask);
  return !around.empty() && cv::countNonZero(mask(around)) > 0;
}

std::vector<cv::Point> convex_hull_of(const cv::Mat& mask) {
  // The first and the last pixel of each row are enough.
  std::vector<cv::Point> ends, hull;
  for (int y = 0; y < mask.rows; ++y) {
    const std::string_view row(mask.ptr<char>(y), mask.cols);
    if (const std::size_t first = row.find('\xFF'); first != std::string_view::npos)
      ends.insert(ends.end(), {{static_cast<int>(first), y}, {static_cast<int>(row.rfind('\xFF')), y}});
  }
  if (!ends.empty()) cv::convexHull(ends, hull);
  return hull;
}

cv::Point highest_in(const cv::Mat& samples, const cv::Mat& mask) {
  cv::Point place;
  cv::minMaxLoc(samples, nullptr, nullptr, nullptr, &place, mask);
  return place;
}

cv::Mat resized(const cv::Mat& samples, double scale) {
  const cv::Size size(std::max(cvRound(samples.cols * scale), 1), std::max(cvRound(samples.rows * scale), 1));
  if (size == samples.size()) return samples;
  cv::Mat result;
  cv::resize(samples, result, size, 0, 0, scale < 1 ? cv::INTER_AREA : cv::INTER_CUBIC);
  return result;
}

cv::Mat grey_of(const cv::Mat& picture) {
  if (picture.channels() == 1) return picture;
  cv::Mat grey;
  cv::cvtColor(picture, grey, cv::COLOR_RGB2GRAY);
  return grey;
}

cv::Mat histogram_of(const cv::Mat& samples, const cv::Mat& mask) {
  cv::Mat totals;
  cv::calcHist(std::vector{samples}, {0}, mask, totals, {256}, {0, 256});
  return totals;
}

double natural_threshold(const cv::Mat& samples) {
  cv::Mat is_high;
  cv::threshold(samples, is_high, 0, 255, cv::THRESH_OTSU);
  return (cv::mean(samples, is_high)[0] + cv::mean(samples, ~is_high)[0]) / 2;
}

int median_in(const cv::Mat& samples, const cv::Mat& mask) {
  const cv::Mat totals = histogram_of(samples, mask);
  int median = 0;
  for (double left = cv::sum(totals)[0] / 2; median < 255 && totals.at<float>(median) < left; ++median)
    left -= totals.at<float>(median);
  return median;
}

Components::Components(const cv::Mat& mask, bool joins_corners) {
  cv::Mat centroids;
  cv::connectedComponentsWithStats(mask, labels_, stats_, centroids, joins_corners ? 8 : 4);
}

cv::Rect Components::box(int component) const {
  const int* stats = stats_.ptr<int>(component + 1);
  return {stats[cv::CC_STAT_LEFT], stats[cv::CC_STAT_TOP], stats[cv::CC_STAT_WIDTH],
          stats[cv::CC_STAT_HEIGHT]};
}

std::vector<int> Components::overlaps(const cv::Mat& other) const {
  std::vector<cv::Point> pixels;
  cv::findNonZero(other, pixels);
  std::vector<int> totals(count());
  for (const cv::Point pixel : pixels) {
    if (at(pixel) >= 0) ++totals[at(pixel)];
  }
  return totals;
}

cv::Mat rim_of(const cv::Mat& mask) {
  cv::Mat deep;
  cv::erode(mask, deep, cv::getStructuringElement(cv::MORPH_CROSS, {3, 3}), {-1, -1}, 1, cv::BORDER_CONSTANT,
            0);
  return mask & ~deep;
}

double corridor_width(const cv::Mat& walls) {
  // The middle of a large picture tells enough.
  constexpr int largest_sample = 1600;
  const cv::Rect middle(cv::Point(walls.cols - largest_sample, walls.rows - largest_sample) / 2,
                        cv::Size(largest_sample, largest_sample));
  const cv::Mat sample = walls(middle & whole(walls));
  const cv::Rect drawn = cv::boundingRect(sample);
  if (drawn.empty()) return longer_side(walls.size());
  // The paper around the maze has middles too, and far more of them than hexagons have.
  const double rough = usual_gap(sample(drawn));
  if (rough == 1) return 1;
  const cv::Mat clearance = distance_to(sample(drawn));
  // Along the middle of a corridor, no neighbour is clearly farther from the walls.
  const cv::Mat highest = dilated(clearance, 1);
  std::vector<float> middles;
  for (std::size_t pixel = 0; pixel < clearance.total(); ++pixel) {
    const float own = clearance.ptr<float>()[pixel];
    if (own > rough / 6 && own <= rough && own + 0.45F >= highest.ptr<float>()[pixel]) middles.push_back(own);
  }
  if (middles.empty()) return longer_side(walls.size());
  const auto median = middles.begin() + std::ssize(middles) / 2;
  std::ranges::nth_element(middles, median);
  // The distances run between the centres of pixels.
  return 2 * *median - 0.5;
}

}  // namespace mazescope
