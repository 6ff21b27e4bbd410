#include "core/picture/cell_raster.hpp"

#include "core/base/parallel.hpp"
#include "core/picture/detail/scene_layers.hpp"

namespace mazescope {
namespace {

constexpr int rows_a_task = 32;

/// Calls `work` with each row from 0, on all cores. Each core gets a `work` of its own from `prepare`.
template <class Prepare>
void share_rows(int rows, const Prepare& prepare) {
  share_among_cores((rows + rows_a_task - 1) / rows_a_task, [&](Tasks& tasks) {
    auto work = prepare();
    while (const auto task = tasks.take()) {
      const int first = static_cast<int>(*task) * rows_a_task;
      for (int row = first; row < std::min(first + rows_a_task, rows); ++row) work(row);
    }
  });
}

/// `share` is from 0 to 255. Two channels are mixed at a time.
Color blend(Color under, Color over, std::uint32_t share) {
  constexpr std::uint32_t lanes = 0x00FF00FF;
  share += share >> 7;
  const auto mixed = [&](int shift) {
    return (std::bit_cast<std::uint32_t>(under) >> shift & lanes) * (256 - share) +
           (std::bit_cast<std::uint32_t>(over) >> shift & lanes) * share;
  };
  return std::bit_cast<Color>((mixed(0) >> 8 & lanes) | (mixed(8) & ~lanes));
}

}  // namespace

void CellRaster::paint(const SceneContents& contents, const Viewport& view, const Style& style,
                       const CellRanges& blocks, int level, std::span<const Color> colors, Mosaic& mosaic) {
  const double width = wall_width(view, style);
  const bool has_moved = std::exchange(view_, view) != view || wall_width_ != width;
  wall_width_ = width;
  if (has_moved) {
    const Rect all = view.bounds().grown(width);
    const Point low = view.plot.grown(width).clamped(all.min);
    const Point high = view.plot.grown(width).clamped(all.max);
    pixels_ = {{static_cast<int>(std::floor(low.y)), static_cast<int>(std::floor(low.x))},
               {static_cast<int>(std::ceil(high.y)), static_cast<int>(std::ceil(high.x))}};
    find_cells(blocks, level);
  }
  if (Maze ground = contents.ground(style).ground(); has_moved || ground != ground_) {
    ground_ = std::move(ground);
    cover_walls(style);
  }

  mosaic.origin = {1.0 * pixels_.first.col, 1.0 * pixels_.first.row};
  mosaic.size = 1;
  mosaic.rows = pixels_.rows();
  mosaic.cols = pixels_.cols();
  mosaic.colors.resize(indices_.size());
  share_rows(mosaic.rows, [&] {
    return [&, ink = contents.thin_wall_color(*style.palette),
            cols = static_cast<std::size_t>(mosaic.cols)](int row) {
      Color* const out = &mosaic.colors[row * cols];
      const std::uint32_t* const indices = &indices_[row * cols];
      for (std::size_t i = 0; i < cols; ++i) out[i] = colors[indices[i]];
      if (covers_.empty()) return;
      const std::uint8_t* const covers = &covers_[row * cols];
      for (std::size_t i = 0; i < cols; ++i) out[i] = blend(out[i], ink, covers[i]);
    };
  });
}

void CellRaster::find_cells(const CellRanges& blocks, int level) {
  const std::size_t cols = pixels_.cols();
  indices_.resize(cols * pixels_.rows());
  if (indices_.empty()) return;
  share_rows(pixels_.rows(), [&] {
    return [&, cells = std::vector<Cell>(cols)](int row) mutable {
      view_.geometry.cells_along(view_.to_place({pixels_.first.col + 0.5, pixels_.first.row + row + 0.5}),
                                 1 / view_.cell_size, cells);
      // Most pixels are in the range of the one before.
      CellRange range;
      std::uint32_t first = 0;
      std::uint32_t* out = &indices_[row * cols];
      for (const Cell cell : cells) {
        const Cell block{cell.row >> level, cell.col >> level};
        if (!range.contains(block)) [[unlikely]] {
          const auto found =
              blocks.bounds().contains(block)
                  ? std::ranges::find_if(blocks.ranges(),
                                         [&](const CellRange& one) { return one.contains(block); })
                  : blocks.ranges().end();
          if (found == blocks.ranges().end()) {
            *out++ = blocks.size();
            continue;
          }
          range = *found;
          first = blocks.index(range.first);
        }
        *out++ = first + range.index(block);
      }
    };
  });
}

void CellRaster::cover_walls(const Style& style) {
  covers_.assign(shows_walls(view_, style) ? indices_.size() : 0, 0);
  if (covers_.empty()) return;
  // So many cells are in view that an arc is as good as straight.
  const Point corner{1.0 * pixels_.first.col, 1.0 * pixels_.first.row};
  for_each_side(ground_, view_.visible(wall_width_), false, [&](WallPlace side, bool /*is_wall*/) {
    const Curve line = view_.geometry.line_of(side);
    const Point middle = line.sweep > 0.1 ? view_.geometry.along(line, 0.5) : line.from;
    if (line.sweep > 0.1)
      cover_line(view_.to_pixels(line.from) - corner, view_.to_pixels(middle) - corner, wall_width_);
    cover_line(view_.to_pixels(middle) - corner, view_.to_pixels(line.to) - corner, wall_width_);
  });
  if (const double strength = view_.room() / least_cell_with_solid_walls; strength < 1) {
    for (std::uint8_t& cover : covers_) cover = static_cast<std::uint8_t>(cover * strength);
  }
}

void CellRaster::cover_line(Point from, Point to, double width) {
  // A level or an upright line covers whole pixels, which keeps it crisp.
  const bool is_crisp = from.x == to.x || from.y == to.y;
  const Rect box = Rect::of(from, to).grown(is_crisp ? width / 2 : width / 2 + 0.5);
  const auto pixel = [](double at, int most) { return std::clamp(static_cast<int>(at + 0.51), 0, most); };
  const int left = pixel(box.min.x, pixels_.cols());
  const int right = pixel(box.max.x, pixels_.cols());
  const Point way = normalised(to - from);
  const Point middle = (from + to) * 0.5;
  const auto half_length = static_cast<float>(length(to - from) / 2);
  const auto reach = static_cast<float>(width / 2 + 0.5);
  const auto way_x = static_cast<float>(way.x);
  const auto way_y = static_cast<float>(way.y);
  for (int row = pixel(box.min.y, pixels_.rows()), end = pixel(box.max.y, pixels_.rows()); row < end; ++row) {
    std::uint8_t* const covers = &covers_[static_cast<std::size_t>(row) * pixels_.cols()];
    if (is_crisp) {
      for (int col = left; col < right; ++col) covers[col] = 255;
      continue;
    }
    const auto y = static_cast<float>(row + 0.5 - middle.y);
    auto x = static_cast<float>(left + 0.5 - middle.x);
    for (int col = left; col < right; ++col, ++x) {
      const float away =
          std::max(std::abs(x * way_y - y * way_x), std::abs(x * way_x + y * way_y) - half_length + 0.25F);
      covers[col] = std::max<int>(covers[col], static_cast<int>(std::min(reach - away, 1.0F) * 255));
    }
  }
}

}  // namespace mazescope
