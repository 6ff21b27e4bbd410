// Parallel walls meet in a vanishing point. Seen from there, their edges crowd onto a few lines, so each of
// the two vanishing points is sought where the histogram of the edges is sharpest.
#include "core/scan/straighten.hpp"

#include <complex>

namespace mazescope {
namespace {

/// A point on the edge of a wall. The maze's middle is at 0, 0, and its rim about 1 away.
struct Edge {
  double across;  ///< At right angles to its wall.
  double along;
  double slope;  ///< The change of `across` along the wall.
};

/// A family of lines through one point. The one that has `across` = a at the middle has the slope
/// lean + a * spread.
struct Pencil {
  double lean = 0;
  double spread = 0;

  double line_of(const Edge& edge) const {
    return (edge.across - lean * edge.along) / (1 + spread * edge.along);
  }
};

/// By least squares on the edges' own slopes, which are rough.
Pencil estimate_pencil(const std::vector<Edge>& edges) {
  Pencil pencil;
  // The corners and the ends of walls point anywhere, and are left out more strictly each time.
  for (const double tolerance : {1.0, 0.4, 0.2}) {
    cv::Matx22d squares = cv::Matx22d::eye();
    cv::Vec2d sums;
    for (const Edge& edge : edges) {
      const cv::Vec2d terms(1, pencil.line_of(edge));
      if (std::abs(edge.slope - pencil.lean - terms[1] * pencil.spread) > tolerance) continue;
      squares += terms * terms.t();
      sums += terms * edge.slope;
    }
    const cv::Vec2d solution = squares.inv() * sums;
    pencil = {solution[0], std::clamp(solution[1], -0.4, 0.4)};
  }
  return pencil;
}

double sharpness(const std::vector<Edge>& edges, const Pencil& pencil, double bin) {
  constexpr double farthest = 3;
  std::vector<double> totals(cvCeil(2 * farthest / bin) + 2);
  for (const Edge& edge : edges) {
    const double place = (std::clamp(pencil.line_of(edge), -farthest, farthest) + farthest) / bin;
    const int below = static_cast<int>(place);
    totals[below] += below + 1 - place;
    totals[below + 1] += place - below;
  }
  // With its neighbours, so that a line that falls between two bins counts as much as one that fills one.
  double sum = 0;
  for (std::size_t middle = 1; middle + 1 < totals.size(); ++middle)
    sum += std::pow(totals[middle - 1] + 2 * totals[middle] + totals[middle + 1], 2);
  return sum;
}

/// `corridor` and `pixel` are those lengths in the edges' units.
Pencil fit_pencil(const std::vector<Edge>& edges, double corridor, double pixel) {
  Pencil best = estimate_pencil(edges);
  // The first round tries many pencils, on a sample of the edges.
  std::vector<Edge> sample;
  for (std::size_t edge = 0; edge < edges.size(); edge += 4) sample.push_back(edges[edge]);
  double step = std::clamp(corridor / 3, 0.004, 0.02);
  for (int reach = std::min(cvCeil(0.1 / step), 12); step > pixel / 8; step /= 2, reach = 1) {
    const Pencil around = best;
    double sharpest = 0;
    CellRange{{-reach, -reach}, {reach + 1, reach + 1}}.for_each([&](Cell steps) {
      const Pencil tried{around.lean + steps.row * step, around.spread + steps.col * step};
      const double sharp = sharpness(reach > 1 ? sample : edges, tried, std::max(step, pixel) / 2);
      if (sharp > sharpest) std::tie(sharpest, best) = std::pair(sharp, tried);
    });
  }
  return best;
}

}  // namespace

Point projected(const cv::Matx33d& projection, Point point) {
  const cv::Vec3d result = projection * cv::Vec3d(point.x, point.y, 1);
  return {result[0] / result[2], result[1] / result[2]};
}

std::optional<cv::Matx33d> find_perspective(const cv::Mat& walls, double width) {
  cv::Mat blurred, across, down;
  cv::GaussianBlur(walls, blurred, {}, std::clamp(width / 12, 1.2, 2.0));
  cv::spatialGradient(blurred, across, down);
  std::vector<cv::Point> pixels;
  cv::findNonZero(dilated(walls, 1) & dilated(~walls, 1), pixels);
  constexpr std::size_t most_edges = 12'000;
  std::vector<std::pair<Point, Point>> edges;  // Each with its normal.
  std::complex<double> right_angles;
  for (std::size_t i = 0; i < pixels.size(); i += pixels.size() / most_edges + 1) {
    const Point gradient{1.0 * across.at<std::int16_t>(pixels[i]), 1.0 * down.at<std::int16_t>(pixels[i])};
    if (length(gradient) < 30) continue;
    edges.emplace_back(centre_of(pixels[i]), normalised(gradient));
    // Directions a right angle apart are the same at four times their angle.
    right_angles += std::polar(1.0, 4 * std::atan2(gradient.y, gradient.x));
  }
  if (std::abs(right_angles) <= 0.25 * static_cast<double>(edges.size())) return std::nullopt;

  const double tilt = std::arg(right_angles) / 4;
  const cv::Rect box = cv::boundingRect(walls);
  const double radius = longer_side(box.size()) / 2.0;
  std::vector<Edge> upright, level;
  for (const auto& [point, normal] : edges) {
    const Point at = rotated(point - centre_of(box), -tilt) * (1 / radius);
    const Point way = rotated(normal, -tilt);
    std::abs(way.x) > std::abs(way.y) ? upright.push_back({at.x, at.y, -way.y / way.x})
                                      : level.push_back({at.y, at.x, -way.x / way.y});
  }
  const Pencil columns = fit_pencil(upright, width / radius, 1 / radius);
  const Pencil rows = fit_pencil(level, width / radius, 1 / radius);
  // The first two columns of a projection are the vanishing points of its axes.
  const cv::Matx33d leaning(1, columns.lean, 0, rows.lean, 1, 0, -rows.spread, -columns.spread, 1);
  const cv::Matx33d turning(std::cos(tilt), -std::sin(tilt), 0, std::sin(tilt), std::cos(tilt), 0, 0, 0, 1);
  return translation(centre_of(box)) * scaling(radius, radius) * turning * leaning *
         scaling(1 / radius, 1 / radius) * translation(centre_of(box) * -1);
}

cv::Mat straightened(const cv::Mat& walls, cv::Matx33d& perspective) {
  std::vector<cv::Point> corners = convex_hull_of(walls);
  const cv::Matx33d inverse = perspective.inv();
  // A corner near the horizon would lie endlessly far away.
  const Rect limit = Rect{{}, {1.0 * walls.cols, 1.0 * walls.rows}}.grown(longer_side(walls.size()) / 2.0);
  double farthest_move = 0;
  for (cv::Point& corner : corners) {
    const Point straight = limit.clamped(projected(inverse, centre_of(corner)));
    farthest_move = std::max(farthest_move, length(straight - centre_of(corner)));
    corner = pixel_at(straight);
  }
  if (farthest_move < 0.75) {
    perspective = cv::Matx33d::eye();
    return walls;
  }
  const cv::Rect box = grown(cv::boundingRect(corners), 2);
  perspective = perspective * translation({1.0 * box.x, 1.0 * box.y});
  cv::Mat straight;
  cv::warpPerspective(walls, straight, translation({-0.5, -0.5}) * perspective * translation({0.5, 0.5}),
                      box.size(), cv::INTER_LINEAR | cv::WARP_INVERSE_MAP);
  return straight > 100;
}

}  // namespace mazescope
