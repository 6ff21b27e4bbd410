#include "tests/support/photographs.hpp"

#include <opencv2/imgproc.hpp>

#include "core/base/table.hpp"
#include "core/generate/generator.hpp"
#include "core/picture/figure.hpp"
#include "core/picture/still.hpp"

namespace mazescope {
namespace {

Point through(const cv::Matx33d& projection, Point point) {
  const cv::Vec3d moved = projection * cv::Vec3d(point.x, point.y, 1);
  return Point{moved[0], moved[1]} * (1 / moved[2]);
}

cv::Matx33d projection_for(cv::Size page, const Shot& shot) {
  const Point half{page.width / 2.0, page.height / 2.0};
  const double zoom = 0.38 * std::min(shot.size.x / half.x, shot.size.y / half.y);
  std::vector<cv::Point2f> from, to;
  for (const Point way : {Point{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
    const Point corner{way.x * half.x, way.y * half.y};
    const Point seen =
        shot.size * 0.5 + rotated({corner.x * (way.y < 0 ? 1 - shot.lean : 1), corner.y}, shot.tilt) * zoom;
    from.emplace_back(corner.x + half.x, corner.y + half.y);
    to.emplace_back(seen.x, seen.y);
  }
  return cv::getPerspectiveTransform(from, to);
}

}  // namespace

Photograph::Photograph(const Maze& maze, const Shot& shot) {
  Figure figure({{still_of(maze)}}, {.style = {.palette = &light_palette,
                                               .search = false,
                                               .route = false,
                                               .rulers = false,
                                               .wall_width = usual_puzzle_wall_width,
                                               .is_puzzle = true},
                                     .legend = false});
  view_ = figure.view();
  std::vector<Color> printed = figure.rasterise({0});
  for (Color& pixel : printed) pixel = mix(shot.ink, shot.paper, pixel.green / 255.0);
  cv::Mat page;
  cv::cvtColor(cv::Mat(figure.page().height, figure.page().width, CV_8UC4, printed.data()), page,
               cv::COLOR_RGBA2RGB);
  const cv::Matx33d projection = projection_for(page.size(), shot);
  std::ranges::copy(projection.val, projection_.begin());

  image = {static_cast<int>(shot.size.x), static_cast<int>(shot.size.y), 3};
  image.samples.resize(std::size_t{3} * image.width * image.height);
  cv::Mat seen(image.height, image.width, CV_8UC3, image.samples.data());
  const Color around = shot.has_table ? rgb(0x6b4526) : shot.paper;
  cv::warpPerspective(page, seen, projection, seen.size(), cv::INTER_LINEAR, cv::BORDER_CONSTANT,
                      cv::Scalar(around.red, around.green, around.blue));
  cv::GaussianBlur(seen, seen, {}, 0.8);
  cv::RNG noise(1);
  for (int y = 0; y < seen.rows; ++y) {
    for (int x = 0; x < seen.cols; ++x)
      seen.at<cv::Vec3b>(y, x) *=
          1 - shot.shade * (x + y) / (seen.cols + seen.rows) - noise.uniform(0.0, 0.05);
  }
}

Point Photograph::place_of(Cell cell) const {
  return through(cv::Matx33d(projection_.data()), view_.centre(cell));
}

std::vector<Cell> Photograph::cells_along(std::span<const Point> line) const {
  const cv::Matx33d to_page = cv::Matx33d(projection_.data()).inv();
  std::vector<Cell> cells;
  for (std::size_t i = 1; i < line.size(); ++i) {
    const int steps = static_cast<int>(4 * length(line[i] - line[i - 1])) + 1;
    for (int step = 0; step <= steps; ++step) {
      const Cell cell =
          view_.cell_at(through(to_page, line[i - 1] + (line[i] - line[i - 1]) * (1.0 * step / steps)));
      if (cells.empty() || cells.back() != cell) cells.push_back(cell);
    }
  }
  return cells;
}

Maze puzzle_maze(Tiling tiling, Cell size, std::uint64_t seed) {
  return generate(named(generators(), "wilson", "generator"),
                  {.rows = size.row, .cols = size.col, .seed = seed, .tiling = tiling});
}

}  // namespace mazescope
