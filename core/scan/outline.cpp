#include "core/scan/outline.hpp"

#include <map>
#include <numeric>
#include <utility>

namespace mazescope {
namespace {

/// Whether the piece of ink only surrounds the maze, or only runs along the edge of the picture.
bool is_frame(const Components& pieces, int piece, int maze, cv::Size picture) {
  const cv::Rect box = pieces.box(piece);
  const cv::Rect middle = grown({{}, picture}, -std::max(longer_side(picture) / 60, 2));
  const bool is_at_edge = (box & grown({{}, picture}, -1)) != box;
  if (is_at_edge && !middle.empty() && cv::countNonZero(pieces.mask(piece, middle)) == 0) return true;
  if ((box & pieces.box(maze)) != pieces.box(maze)) return false;
  // An outer wall has a gap, or has walls that lead inwards from it.
  std::vector<std::vector<cv::Point>> contours;
  std::vector<cv::Vec4i> links;
  cv::findContours(pieces.mask(piece, box), contours, links, cv::RETR_CCOMP, cv::CHAIN_APPROX_SIMPLE);
  for (std::size_t contour = 0; contour < contours.size(); ++contour) {
    const bool is_hole = links[contour][3] >= 0;
    if (!is_hole || cv::boundingRect(contours[contour]).area() < pieces.box(maze).area()) continue;
    std::vector<cv::Point> hull;
    cv::convexHull(contours[contour], hull);
    return cv::arcLength(contours[contour], true) < 1.2 * cv::arcLength(hull, true);
  }
  return false;
}

/// In squares of a corridor's width, so that neither a solid mass nor a finely drawn picture outdoes the
/// maze.
std::vector<int> lengths_of_edges(const Components& pieces, const cv::Mat& walls, double width) {
  const cv::Mat edges = dilated(~walls, 1) & walls;
  const int side = std::max(cvRound(width), 1);
  std::vector<int> lengths(pieces.count());
  std::vector<int> last_square(pieces.count(), -1);
  const cv::Size squares = (walls.size() + cv::Size(side - 1, side - 1)) / side;
  for (int square = 0; square < squares.area(); ++square) {
    const cv::Rect box =
        cv::Rect(square % squares.width * side, square / squares.width * side, side, side) & whole(walls);
    CellRange{{box.y, box.x}, {box.br().y, box.br().x}}.for_each([&](Cell pixel) {
      if (edges.at<std::uint8_t>(pixel.row, pixel.col) == 0) return;
      const int piece = pieces.at({pixel.col, pixel.row});
      if (std::exchange(last_square[piece], square) != square) ++lengths[piece];
    });
  }
  return lengths;
}

using Hull = std::vector<cv::Point>;

double shared_area(const Hull& one, const Hull& other) {
  std::vector<cv::Point2f> shared;
  return std::min(one.size(), other.size()) < 3 ? 0 : cv::intersectConvexConvex(one, other, shared);
}

}  // namespace

cv::Mat inside_of(const cv::Mat& walls, double width) {
  const double radius = 1.1 * width + 0.2;
  const int margin = cvCeil(radius) + 1;
  cv::Mat padded;
  cv::copyMakeBorder(walls, padded, margin, margin, margin, margin,
                     cv::BORDER_CONSTANT | cv::BORDER_ISOLATED);
  cv::Mat centres = distance_to(padded) >= radius;
  constexpr int reached = 1;
  cv::floodFill(centres, {0, 0}, reached);
  return distance_to(centres == reached)(whole(walls) + cv::Point(margin, margin)) >= radius;
}

MazeInk ink_of_maze(const cv::Mat& walls, double width) {
  const Components pieces(walls);
  if (pieces.count() == 0) return {walls, walls};
  const std::vector<int> edges = lengths_of_edges(pieces, walls, width);
  std::vector<int> longest(pieces.count());
  std::iota(longest.begin(), longest.end(), 0);
  std::ranges::stable_sort(longest, std::greater(), [&](int piece) { return edges[piece]; });
  std::size_t first = 0;
  while (first + 1 < longest.size() && 4 * edges[longest[first + 1]] > edges[longest[first]] &&
         is_frame(pieces, longest[first], longest[first + 1], walls.size()))
    ++first;
  const int maze = longest[first];
  const auto size_of = [&](int piece) { return longer_side(pieces.box(piece).size()); };
  const auto is_long = [&](int piece) { return size_of(piece) >= std::min(size_of(maze) / 5.0, 6 * width); };
  const auto hull_of = [&](int piece) {
    Hull hull = convex_hull_of(pieces.mask(piece, pieces.box(piece)));
    for (cv::Point& corner : hull) corner += pieces.box(piece).tl();
    return hull;
  };
  std::vector<bool> is_own(pieces.count());
  std::vector<bool> is_a_frame(pieces.count());
  std::map<int, Hull> large;
  for (int piece = 0; piece < pieces.count(); ++piece) {
    if (piece == maze || size_of(piece) < 1.5 * width) continue;
    is_a_frame[piece] = is_long(piece) && is_frame(pieces, piece, maze, walls.size());
    if (!is_a_frame[piece]) large[piece] = hull_of(piece);
  }
  // The parts of a maze reach into each other or meet at a crack, where a drawing only stands beside it.
  Hull hull = hull_of(maze);
  const auto joins = [&](const std::pair<const int, Hull>& entry) {
    const auto& [piece, own] = entry;
    const double area = cv::contourArea(own);
    const auto is_within = [&](double reach) {
      return std::ranges::any_of(
          own, [&](cv::Point corner) { return cv::pointPolygonTest(hull, corner, true) > -reach; });
    };
    const bool is_straight = is_long(piece) && area < width * size_of(piece) / 2;
    if (shared_area(own, hull) <= (is_long(piece) ? 0.1 : 0.3) * std::min(area, cv::contourArea(hull)) &&
        !(is_straight && is_within(width / 2)) && !(edges[piece] > 0.4 * edges[maze] && is_within(2 * width)))
      return false;
    hull.insert(hull.end(), own.begin(), own.end());
    cv::convexHull(Hull(hull), hull);
    is_own[piece] = true;
    return true;
  };
  while (std::erase_if(large, joins) > 0) {
  }
  cv::Mat covered = cv::Mat::zeros(walls.size(), CV_8U);
  cv::fillConvexPoly(covered, hull, 255);
  cv::polylines(covered, hull, true, 255, std::clamp(cvRound(width / 3), 1, 100));
  const std::vector<int> within = pieces.overlaps(walls & covered);
  std::vector<int> labels;
  for (int piece = 0; piece < pieces.count(); ++piece) {
    is_own[piece] = is_own[piece] || (!is_a_frame[piece] && 2 * within[piece] > pieces.area(piece));
    const cv::Rect box = pieces.box(piece);
    const bool is_compact =
        size_of(piece) * size_of(piece) < 2.5 * box.area() && 4 * pieces.area(piece) > box.area();
    if (is_own[piece] && is_compact && size_of(piece) > 0.3 * width && size_of(piece) < 1.3 * width)
      labels.push_back(piece);
  }
  MazeInk ink{pieces.where([&](int piece) { return is_own[piece]; })};
  // More than the letters of "start" and "finish" are pillars.
  constexpr std::size_t most_labels = 11;
  if (labels.size() > most_labels) labels.clear();
  ink.walls = ink.all.clone();
  for (const int label : labels) {
    ink.walls(pieces.box(label)).setTo(0, pieces.mask(label, pieces.box(label)));
    ink.labels.push_back(centre_of(pieces.box(label)));
  }
  return ink;
}

}  // namespace mazescope
