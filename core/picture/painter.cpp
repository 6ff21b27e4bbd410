#include "core/picture/painter.hpp"

#include "core/picture/detail/scene_layers.hpp"

namespace mazescope {
namespace {

constexpr double ruler_text = 11;

double number_width(int largest, const Style& style) {
  return static_cast<double>(std::to_string(largest).size()) * ruler_text * 0.64 * style.scale;
}

/// The least of 1, 2, 5, 10, 20, 50... cells that gives each number this many pixels.
int ruler_interval(double pixels, double cell_size) {
  for (int decade = 1;; decade *= 10) {
    for (const int interval : {decade, 2 * decade, 5 * decade}) {
      if (interval * cell_size >= pixels || interval > longest_side) return interval;
    }
  }
}

/// The first row or column from `first` on whose number is a multiple of the interval.
int first_numbered(int first, int origin, int interval) {
  return (first + origin + 2 * interval - 1) / interval * interval - interval - origin;
}

bool has_rulers(const Maze& maze, const Style& style) {
  return style.rulers && !info(maze.tiling).has_rings && !maze.backdrop;
}

void add_rulers(const Maze& maze, const Viewport& view, const Style& style, Scene& scene) {
  const Grid& grid = maze.grid;
  const CellRange cells = view.visible().bounds();
  const Point pitch = (view.centre({2, 2}) - view.centre({})) * 0.5;
  const double size = ruler_text * style.scale;
  const Color color = style.palette->dim;
  const Point corner = scene.plot.grown(scene.is_framed ? 0 : wall_width(view, style) / 4).min;
  const int across =
      ruler_interval(number_width(grid.cols(), style) + size * (pitch.x < size ? 2.5 : 0.6), pitch.x);
  for (int col = cells.first.col; col < cells.end.col; ++col) {
    const int number = maze.as_shown({0, col}).col;
    const Point at{view.centre({0, col}).x, corner.y - size};
    if (number % across == 0 && at.x >= view.plot.min.x && at.x <= view.plot.max.x &&
        maze.floor_around({0, col}).contains({0, col}))
      scene.trim.emplace_back(Caption{at, std::to_string(number), size, color});
  }
  const int down = ruler_interval(size * (pitch.y < size ? 3 : 1.4), pitch.y);
  for (int row = first_numbered(cells.first.row, maze.origin.row, down); row < cells.end.row; row += down) {
    const Point at{corner.x - size * 0.7, view.centre({row, 0}).y};
    if (at.y >= view.plot.min.y && at.y <= view.plot.max.y)
      scene.trim.emplace_back(Caption{at, std::to_string(row + maze.origin.row), size, color, Align::Right});
  }
}

/// Above each floor, or above the part of it that is in view.
void add_floor_captions(const Maze& maze, const Viewport& view, const Style& style, Scene& scene) {
  const double size = style.is_puzzle ? floor_caption_size(view) : 1.1 * ruler_text * style.scale;
  const double rise =
      (style.is_puzzle ? room_above_floors(maze, view) : ruler_margin(maze, style).y) - 0.6 * size;
  for (int floor = 0; floor < maze.floors.count; ++floor) {
    const Rect whole = view.rect(maze.floors.cells_of(floor, maze.grid.size()));
    const Rect seen{scene.plot.clamped(whole.min), scene.plot.clamped(whole.max)};
    const bool has_room_for_the_word = seen.width() > 3.6 * size;
    if (seen.width() > size)
      scene.trim.emplace_back(Caption{{seen.centre().x, seen.min.y - rise},
                                      fmt::format("{}{}", has_room_for_the_word ? "Floor " : "", floor + 1),
                                      size,
                                      style.is_puzzle ? style.palette->dim : style.palette->ink});
  }
}

}  // namespace

Point ruler_margin(const Maze& maze, const Style& style) {
  const double captions =
      maze.floors.count > 1 && !style.is_puzzle ? std::ceil(ruler_text * 1.7 * style.scale) : 0;
  if (!has_rulers(maze, style)) return {0, captions};
  return {std::ceil(number_width(maze.grid.rows(), style) + ruler_text * 0.7 * style.scale),
          std::ceil(ruler_text * 1.6 * style.scale) + captions};
}

std::span<const Color> Painter::paint_ground(const SceneContents& contents, const Viewport& view,
                                             const Style& style, bool may_use_shapes) {
  constexpr std::size_t most_shaped_cells = 8000;
  const Maze& maze = contents.maze;
  const CellRanges visible = view.visible();
  const int level = level_for(view.cell_size);
  const bool has_walls = !maze.is_of_blocks() && shows_walls(view, style);
  const bool uses_shapes =
      may_use_shapes && level == 0 &&
      (style.as_vectors || style.is_puzzle ||
       (visible.size() <= most_shaped_cells * (maze.links.has(LinkKind::Tunnel) ? 4 : 1) &&
        view.room() >= least_cell_with_solid_walls));
  std::span<const Color> colors;
  if (view.geometry.is_rectilinear() && (uses_shapes || !has_walls)) {
    paint_mosaic(contents, view, style, visible.bounds(), walls_, scene_.mosaic);
    colors = scene_.mosaic.colors;
  } else {
    CellRanges blocks;
    colors_.clear();
    for (const CellRange& range : visible.ranges()) {
      paint_mosaic(contents, view, style, range, walls_, range_mosaic_);
      blocks.add(blocks_of(range, level));
      colors_.insert(colors_.end(), range_mosaic_.colors.begin(), range_mosaic_.colors.end());
    }
    colors_.push_back(style.palette->background);
    colors = colors_;
    if (uses_shapes) scene_.mosaic.colors.clear();
    uses_shapes ? add_cell_shapes(maze, view, style, visible, colors, scene_.marks)
                : raster_.paint(contents, view, style, blocks, level, colors, scene_.mosaic);
  }
  if (has_walls && uses_shapes) add_wall_shapes(contents, view, style, scene_.marks);
  return colors;
}

Scene& Painter::paint(const SceneContents& contents, const Viewport& view, const Style& style) {
  if (!style.is_puzzle) return paint_scene(contents, view, style);
  Style printed = style;
  if (!style.palette->is_dark() && style.palette != &grey_palette) printed.palette = &print_palette;
  return paint_scene({.maze = contents.maze,
                      .playhead = contents.playhead,
                      .route = contents.route,
                      .overlay = contents.overlay},
                     view, printed);
}

Scene& Painter::paint_scene(const SceneContents& contents, const Viewport& view, const Style& style) {
  scene_.plot = {view.plot.clamped(view.bounds().min), view.plot.clamped(view.bounds().max)};
  scene_.is_framed = contents.maze.is_of_blocks();
  scene_.overhang = std::max(view.cell_size < 12 * style.scale ? 5 * style.scale : 1,
                             scene_.is_framed ? 0 : wall_width(view, style) / 2 + 1);
  if (!contents.maze.links.empty()) scene_.overhang += std::max(0.1 * view.cell_size, 5 * style.scale);
  const std::shared_ptr<const Backdrop>& backdrop = contents.maze.backdrop;
  scene_.picture = {backdrop, backdrop ? &backdrop->image : nullptr};
  scene_.picture_rect = view.bounds();
  scene_.marks.clear();
  scene_.trim.clear();
  paint_marks(contents, view, style, paint_ground(contents, view, style, true), scene_);
  if (has_rulers(contents.maze, style)) add_rulers(contents.maze, view, style, scene_);
  if (contents.maze.floors.count > 1) add_floor_captions(contents.maze, view, style, scene_);
  return scene_;
}

const Mosaic& Painter::paint_thumbnail(const SceneContents& contents, const Viewport& view,
                                       const Style& style) {
  paint_ground(contents, view, style, false);
  return scene_.mosaic;
}

}  // namespace mazescope
