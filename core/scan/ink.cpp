#include "core/scan/ink.hpp"

namespace mazescope {
namespace {

/// The channels, each turned so that the walls are darker in it than the floor. Red walls on blue are lighter
/// in one channel and darker in another, so a channel that falls where the grey rises is turned the other
/// way.
std::vector<cv::Mat> channels_with_dark_walls(const cv::Mat& picture, bool has_light_walls) {
  std::vector<cv::Mat> channels;
  cv::split(picture, channels);
  const auto changes_of = [](const cv::Mat& channel) {
    constexpr int most_rows = 100;
    cv::Mat rows, changes;
    cv::resize(channel, rows, {channel.cols, std::min(channel.rows, most_rows)}, 0, 0, cv::INTER_NEAREST);
    cv::Sobel(rows, changes, CV_32F, 1, 0, 1);
    return changes;
  };
  const cv::Mat grey_changes = changes_of(grey_of(picture));
  for (cv::Mat& channel : channels) {
    const bool is_contrary = changes_of(channel).dot(grey_changes) < -0.2 * grey_changes.dot(grey_changes);
    if (is_contrary != has_light_walls) cv::bitwise_not(channel, channel);
  }
  return channels;
}

/// Much reduced: the channel after a grey dilation or closing over a twelfth of the picture. The closing is
/// the channel as it would be without the ink.
cv::Mat lightest_around(const cv::Mat& channel, cv::MorphTypes operation) {
  constexpr int reduced_side = 240;
  const int step = std::max(longer_side(channel.size()) / reduced_side, 1);
  cv::Mat lightest;
  // Averaging would grey the paper between dense walls.
  cv::resize(dilated(channel, step / 2), lightest, (channel.size() + cv::Size(step - 1, step - 1)) / step, 0,
             0, cv::INTER_NEAREST);
  const int side = std::max(longer_side(lightest.size()) / 12, 4) | 1;
  cv::morphologyEx(lightest, lightest, operation, cv::Mat::ones(side, side, CV_8U));
  return lightest;
}

cv::Mat depth_under(const cv::Mat& channel, const cv::Mat& reduced_paper) {
  cv::Mat paper, lightness;
  cv::resize(reduced_paper, paper, channel.size(), 0, 0, cv::INTER_LINEAR);
  // Where the ground is dark, its noise would be as deep as any ink.
  const double darkest_paper = std::max(0.4 * cv::norm(reduced_paper, cv::NORM_INF), 64.0);
  cv::divide(paper - channel, cv::max(paper, darkest_paper), lightness, 255);
  return lightness;
}

/// Whether a few greys make up most of the picture, or its paper is pure white, as in a program's drawing.
bool is_evenly_lit(const cv::Mat& grey) {
  cv::Mat totals = histogram_of(grey);
  const bool has_white_paper =
      cv::sum(totals.rowRange(240, 256))[0] > 0.6 * cv::sum(totals.rowRange(160, 256))[0];
  cv::sort(totals, totals, cv::SORT_EVERY_COLUMN | cv::SORT_DESCENDING);
  return has_white_paper || cv::sum(totals.rowRange(0, 10))[0] > 0.6 * static_cast<double>(grey.total());
}

/// The depth at the steepest edges, which is midway between the walls and their paper. Otsu's method goes by
/// area, and so would part the grain of a table from the page.
double threshold_at_edges(const cv::Mat& depth) {
  cv::Mat highest, lowest;
  cv::dilate(depth, highest, cv::Mat());
  cv::erode(depth, lowest, cv::Mat());
  double weights = 0;
  double sum = 0;
  for (std::size_t pixel = 0; pixel < depth.total(); pixel += 3) {
    const double step = highest.data[pixel] - lowest.data[pixel];
    weights += step * step * step;
    sum += step * step * step * (highest.data[pixel] + lowest.data[pixel]) / 2;
  }
  return weights > 0 ? sum / weights : 0;
}

cv::Mat depth_of(const cv::Mat& channel, bool is_even) {
  const cv::Mat paper = lightest_around(channel, cv::MORPH_CLOSE);
  if (!is_even) {
    // Reducing has spread the page a little over a darker table, which would outline it in ink.
    return depth_under(channel, ~dilated(~paper, 1));
  }
  // A solid mass of wall is too wide for the closing, and would pass for paper. In even light, no paper is
  // darker than that beside the edges of the ink.
  cv::Mat edges, reduced_edges;
  cv::morphologyEx(channel, edges, cv::MORPH_GRADIENT, cv::Mat());
  cv::threshold(edges, edges, 0, 255, cv::THRESH_OTSU);
  cv::resize(edges, reduced_edges, paper.size(), 0, 0, cv::INTER_NEAREST);
  const int usual_paper = median_in(dilated(paper, 1), reduced_edges);
  return depth_under(channel, cv::max(paper, usual_paper));
}

/// In a photograph, walls fade where they are far away, out of focus or in a glare.
void even_out_contrast(Ink& ink) {
  const double usual = 2 * ink.threshold;
  cv::Mat deepest;
  cv::resize(lightest_around(ink.depth, cv::MORPH_DILATE), deepest, ink.depth.size(), 0, 0, cv::INTER_LINEAR);
  cv::divide(ink.depth, cv::min(cv::max(deepest, usual / 2), usual), ink.depth, usual);
}

}  // namespace

double light_to_dark_ratio(const cv::Mat& picture) {
  const cv::Mat grey = grey_of(picture);
  cv::Mat lightest, darkest;
  cv::resize(lightest_around(grey, cv::MORPH_DILATE), lightest, grey.size(), 0, 0, cv::INTER_LINEAR);
  cv::resize(~lightest_around(~grey, cv::MORPH_DILATE), darkest, grey.size(), 0, 0, cv::INTER_LINEAR);
  cv::Mat has_contrast;
  cv::threshold(lightest - darkest, has_contrast, 0, 255, cv::THRESH_OTSU);
  return (cv::mean(grey - darkest, has_contrast)[0] + 1) / (cv::mean(lightest - grey, has_contrast)[0] + 1);
}

std::optional<cv::Mat> dark_of_two_tones(const cv::Mat& picture) {
  const cv::Mat samples = picture.reshape(1);
  double darkest = 0;
  double lightest = 0;
  // Most pictures give themselves away in one row.
  for (const cv::Mat& part : {samples.row(samples.rows / 2), samples}) {
    cv::minMaxLoc(part, &darkest, &lightest);
    cv::Mat between;
    cv::inRange(part, darkest + 1, lightest - 1, between);
    if (lightest - darkest > 1 && cv::countNonZero(between) > 0) return std::nullopt;
  }
  const cv::Mat dark = grey_of(picture) == darkest;
  // A pure hue has both tones among its channels.
  const bool has_colour =
      picture.channels() > 1 && cv::countNonZero(samples == darkest) != 3 * cv::countNonZero(dark);
  return has_colour || lightest - darkest < 32 ? std::nullopt : std::optional(dark);
}

Ink ink_of(const cv::Mat& picture, bool has_light_walls, std::optional<int> grey_threshold) {
  const cv::Mat grey = grey_of(picture);
  const bool is_even = is_evenly_lit(grey);
  std::vector<cv::Mat> depths = channels_with_dark_walls(picture, has_light_walls);
  Ink ink{.depth = cv::Mat::zeros(picture.size(), CV_8U), .is_evenly_lit = is_even};
  for (cv::Mat& channel : depths) {
    channel = depth_of(channel, is_even);
    ink.depth = cv::max(ink.depth, channel);
  }
  // The closing follows the lightest grain of the paper, so even bare paper has some depth.
  ink.threshold = threshold_at_edges(ink.depth);
  const int grain = median_in(ink.depth, ink.depth <= ink.threshold);
  ink.threshold -= grain;
  ink.depth -= grain;
  for (cv::Mat& channel : depths) channel -= grain;
  if (depths.size() > 1) separate_colours(picture, depths, ink);
  if (!is_even) even_out_contrast(ink);
  if (grey_threshold) {
    ink.depth = (has_light_walls ? grey >= *grey_threshold : grey < *grey_threshold) & (ink.depth > 0);
    ink.threshold = 127;
  }
  return ink;
}

}  // namespace mazescope
