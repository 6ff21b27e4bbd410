#include "core/formats/images/wall_mask.hpp"

#include <numeric>

namespace mazescope {
namespace {

/// The first lines and the ends of the bands that have `share` of the most wall, outermost first.
std::pair<std::vector<int>, std::vector<int>> heavy_bands(const std::vector<int>& totals, double share) {
  constexpr std::size_t most = 5;
  const double least = std::max(std::ranges::max(totals) * share, 1.0);
  const auto is_heavy = [&](int line) {
    return line >= 0 && line < std::ssize(totals) && totals[line] >= least;
  };
  std::vector<int> firsts;
  std::vector<int> ends;
  for (int line = 0; line < std::ssize(totals); ++line) {
    if (is_heavy(line) && !is_heavy(line - 1) && firsts.size() < most) firsts.push_back(line);
    const int back = static_cast<int>(totals.size()) - 1 - line;
    if (is_heavy(back) && !is_heavy(back + 1) && ends.size() < most) ends.push_back(back + 1);
  }
  return {firsts, ends};
}

/// The share of a line that is wall. The very rim of a scan is ragged, so the pixel inside it counts too.
double walled_share(const WallMask& mask, Cell from, Cell along, int length, Cell inwards) {
  int walled = 0;
  for (int i = 0; i < length; ++i) {
    const Cell pixel = from + along * i;
    if (mask.whole().contains(pixel) && (mask.is_wall(pixel) || mask.is_wall(pixel + inwards))) ++walled;
  }
  return static_cast<double>(walled) / length;
}

struct BoxSide {
  Cell corner;
  Cell along;
  int length;

  Cell inwards() const { return {along.col, -along.row}; }
};

/// Clockwise from the top.
std::array<BoxSide, 4> sides_of(CellRange box) {
  const Cell last = box.end - Cell{1, 1};
  return {{{box.first, {0, 1}, box.cols()},
           {{box.first.row, last.col}, {1, 0}, box.rows()},
           {last, {0, -1}, box.cols()},
           {{last.row, box.first.col}, {-1, 0}, box.rows()}}};
}

double rim_share(const WallMask& mask, CellRange box) {
  double walled = 0;
  for (const BoxSide& side : sides_of(box))
    walled += side.length * walled_share(mask, side.corner, side.along, side.length, side.inwards());
  return walled / (2 * (box.rows() + box.cols()));
}

bool stands_free(const WallMask& mask, CellRange box) {
  const std::array<BoxSide, 4> sides = sides_of(box);
  for (std::size_t i = 0; i < 4; ++i) {
    const BoxSide& side = sides[i];
    // A title above is as dark as a wall, but the sides do not reach up to it.
    const int depth = std::max(sides[(i + 1) % 4].length / 8, 2);
    const Cell far_corner = side.corner + side.along * (side.length - 1);
    const bool is_joined = walled_share(mask, side.corner, side.inwards(), depth, side.along) > 0.9 ||
                           walled_share(mask, far_corner, side.inwards(), depth, side.along * -1) > 0.9;
    // A piece of a frame, closed by a title or an underline, runs on past its corners.
    const bool runs_on = walled_share(mask, side.corner - side.along * 5, side.along, 5, {}) == 1 ||
                         walled_share(mask, far_corner + side.along, side.along, 5, {}) == 1;
    if (!is_joined || runs_on ||
        walled_share(mask, side.corner, side.along, side.length, side.inwards()) < 0.5 ||
        walled_share(mask, side.corner - side.inwards() * 2, side.along, side.length, {}) > 0.15)
      return false;
  }
  return rim_share(mask, box) >= 0.8;
}

/// The openings in the rim of a box.
int gaps_in_rim(const WallMask& mask, CellRange box) {
  int gaps = 0;
  for (const BoxSide& side : sides_of(box)) {
    for (int i = 1; i < side.length; ++i)
      gaps += static_cast<int>(mask.is_wall(side.corner + side.along * (i - 1)) &&
                               !mask.is_wall(side.corner + side.along * i));
  }
  return gaps;
}

}  // namespace

std::optional<CellRange> plain_outer_wall(const WallMask& mask) {
  // An outer wall is among the darkest lines, which a speck or a caption in the margin is not.
  const LineTotals totals = mask.walls_in(mask.whole());
  const auto [tops, bottoms] = heavy_bands(totals.rows, 0.6);
  const auto [lefts, rights] = heavy_bands(totals.cols, 0.6);
  if (tops.empty()) return std::nullopt;
  const CellRange box{{tops[0], lefts[0]}, {bottoms[0], rights[0]}};
  if (box.rows() < 3 || box.cols() < 3) return std::nullopt;
  const auto sum = [](std::span<const int> lines) {
    return std::accumulate(lines.begin(), lines.end(), std::int64_t{0});
  };
  const std::int64_t inside = std::min(sum(std::span(totals.rows).subspan(box.first.row, box.rows())),
                                       sum(std::span(totals.cols).subspan(box.first.col, box.cols())));
  const bool is_outer = rim_share(mask, box) >= 2.0 / 3 && 4 * inside >= 3 * sum(totals.rows);
  return is_outer ? std::optional(box) : std::nullopt;
}

std::vector<CellRange> free_standing_boxes(const WallMask& mask) {
  const LineTotals totals = mask.walls_in(mask.whole());
  const auto [tops, bottoms] = heavy_bands(totals.rows, 0.35);
  const auto [lefts, rights] = heavy_bands(totals.cols, 0.35);
  std::vector<CellRange> boxes;
  for (const int top : tops) {
    for (const int bottom : bottoms) {
      for (const int left : lefts) {
        for (const int right : rights) boxes.push_back({{top, left}, {bottom, right}});
      }
    }
  }
  std::erase_if(boxes, [&](const CellRange& box) {
    return std::min(box.rows(), box.cols()) < 5 || 10 * area_of(box) < area_of(mask.whole()) ||
           !stands_free(mask, box);
  });
  std::ranges::stable_sort(boxes, std::greater(), area_of);
  return boxes;
}

bool has_light_walls(const WallMask& dark, const WallMask& light) {
  const CellRange whole = dark.whole();
  if (std::min(whole.rows(), whole.cols()) < 7) return false;
  // With no margin, the light wall is the rim of the picture, and has a way in and a way out.
  if (rim_share(light, whole) > 0.85 && rim_share(dark, whole) < 0.9 && gaps_in_rim(light, whole) == 2 &&
      dark.usual_run(whole) >= 2 * light.usual_run(whole))
    return true;
  if (rim_share(dark, whole) < 0.9) return false;
  const std::vector<CellRange> boxes = free_standing_boxes(light);
  if (boxes.empty()) return false;
  // Corridors just inside a dark wall make a light box too, but are no thinner than the walls among them.
  const CellRange box = boxes[0];
  const int block = light.usual_run(box);
  if (2 * dark.usual_run(box) >= 3 * block && gaps_in_rim(light, box) <= 2) return true;
  // A dark outer wall would be as thick as the corridors are wide, where a margin may be anything.
  const bool is_margin = std::abs(std::min(box.first.row, box.first.col) - block) > std::max(block / 6, 1);
  std::int64_t lit = 0;
  box.for_each([&](Cell pixel) { lit += static_cast<int>(light.is_wall(pixel)); });
  const bool is_open_room = 3 * lit > 2 * area_of(box);
  return gaps_in_rim(dark, whole) == 0 && rim_share(light, box) > 0.9 && is_margin && !is_open_room;
}

}  // namespace mazescope
