#include "core/maze/backdrop.hpp"

namespace mazescope {

Image Backdrop::edited(const Grid& grid) const {
  Image painted = image;
  if (grid == traced) return painted;
  const CellRange pixels{{}, {image.height, image.width}};
  pixels.for_each([&](Cell pixel) {
    const Cell cell{pixel.row * grid.rows() / image.height, pixel.col * grid.cols() / image.width};
    if (grid.is_open(cell) != traced.is_open(cell))
      std::fill_n(&painted.samples[pixels.index(pixel) * image.channels], image.channels,
                  grid.is_open(cell) ? 255 : 0);
  });
  return painted;
}

std::vector<Point> Backdrop::smoothed(std::span<const Cell> route) const {
  // A route keeps at least two cells from the ink, so the mean of so few of its cells is clear of it too.
  constexpr int reach = 3;
  // Points any closer would zigzag once they are rounded to the file's pixels.
  const int stride = std::clamp(static_cast<int>(std::ceil(2 / cell_size())), 2, 4);
  const int last = static_cast<int>(route.size()) - 1;
  std::vector<Point> line;
  for (int next = 0; !route.empty() && next < last + stride; next += stride) {
    const int middle = std::min(next, last);
    const int aside = std::min({reach, middle, last - middle});
    Point sum;
    for (const Cell cell : route.subspan(middle - aside, 2 * aside + 1))
      sum = sum + Point{cell.col + 0.5, cell.row + 0.5};
    line.push_back(sum * (1.0 / (2 * aside + 1)));
  }
  return line;
}

double Backdrop::length_of(std::span<const Cell> route) const {
  const std::vector<Point> line = smoothed(route);
  double cells = 0;
  for (std::size_t i = 1; i < line.size(); ++i) cells += length(line[i] - line[i - 1]);
  return cells * cell_size();
}

}  // namespace mazescope
