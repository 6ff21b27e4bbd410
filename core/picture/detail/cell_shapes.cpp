// Cells and thin walls as shapes, for vector files and for a view of few cells.
#include <map>
#include <set>
#include <unordered_map>

#include "core/picture/detail/scene_layers.hpp"

namespace mazescope {
namespace {

/// Joins the sides that continue each other, which halves the size of a vector file.
class JoinedLines {
 public:
  void add(const Curve& line) {
    const auto earlier = ends_.find(key_of(line.from, line));
    const std::size_t place = earlier != ends_.end() ? earlier->second : lines_.size();
    if (earlier == ends_.end()) {
      lines_.push_back(line);
    } else {
      lines_[place] = {lines_[place].from, line.to, lines_[place].sweep + line.sweep};
      ends_.erase(earlier);
    }
    ends_[key_of(line.to, line)] = place;
  }

  Polycurve path(const Viewport& view, Color color, double width) const {
    Polycurve all = view.path(color, width);
    for (const Curve& line : lines_) view.extend(all, line);
    return all;
  }

 private:
  /// The same for lines that meet at that end, and have one slope or are both arcs.
  static std::uint64_t key_of(Point end, const Curve& line) {
    const auto rounded = [](double number) {
      return static_cast<std::uint64_t>(std::llround(number * 64 + 1024));
    };
    const Point way = line.sweep != 0 ? Point() : normalised(line.to - line.from);
    return rounded(end.x) << 42 | rounded(end.y) << 20 | rounded(way.x) % 1024 << 10 | rounded(way.y) % 1024;
  }

  std::vector<Curve> lines_;
  std::unordered_map<std::uint64_t, std::size_t> ends_;
};

}  // namespace

void add_cell_shapes(const Maze& maze, const Viewport& view, const Style& style, const CellRanges& cells,
                     std::span<const Color> colors, std::vector<Shape>& shapes) {
  // Floor lies under every cell, or the background would show in the seams between two colours.
  Polycurve floor = view.path(style.palette->floor, 0);
  std::map<std::uint32_t, Polycurve> by_color;
  std::size_t index = 0;
  cells.for_each([&](Cell cell) {
    const Color color = colors[index++];
    if (!maze.is_inside(cell)) return;
    if (floor.color != style.palette->background) view.add_outline(floor, cell);
    if (color != floor.color)
      view.add_outline(
          by_color.try_emplace(std::bit_cast<std::uint32_t>(color), view.path(color, 0)).first->second, cell);
  });
  shapes.emplace_back(std::move(floor));
  for (auto& [color, path] : by_color) shapes.emplace_back(std::move(path));
}

void add_wall_shapes(const SceneContents& contents, const Viewport& view, const Style& style,
                     std::vector<Shape>& shapes, bool with_known) {
  const Maze& maze = contents.maze;
  const double width = wall_width(view, style);
  const bool has_guides = !(style.is_puzzle && is_usual_puzzle(maze)) && view.room() >= 12 * style.scale;
  std::set<WallPlace> gaps;
  if (style.is_puzzle) {
    for (const auto& [marker, gap] : puzzle_gaps(maze)) gaps.insert(gap.wall);
  }
  JoinedLines walls;
  JoinedLines guides;
  for_each_side(maze, view.visible(width), has_guides, [&](WallPlace side, bool is_wall) {
    if (!gaps.contains(side)) (is_wall ? walls : guides).add(view.geometry.line_of(side));
  });
  const auto add = [&](const JoinedLines& lines, Color color, double line_width) {
    Polycurve path = lines.path(view, color, line_width);
    if (!style.as_vectors && view.geometry.is_rectilinear()) {
      // A line is crisp if it runs between pixels, or with an odd width along the middle of them.
      const double shift = std::fmod(line_width, 2) / 2;
      for (Polycurve::Leg& leg : path.legs)
        leg.to = {std::round(leg.to.x) + shift, std::round(leg.to.y) + shift};
    }
    shapes.emplace_back(std::move(path));
  };
  const Palette& palette = *style.palette;
  if (has_guides)
    add(guides, faded(palette.thin_wall, is_light(palette.floor) ? 0.09 : 0.2),
        std::floor(std::max(style.scale, 1.0)));
  const Color color = contents.thin_wall_color(palette);
  if (&contents.ground(style) == &maze) return add(walls, color, width);
  add(walls, palette.unseen_wall(), std::ceil(width * 0.6));
  if (!with_known) return;
  JoinedLines known;
  for_each_side(*contents.belief, view.visible(width), false,
                [&](WallPlace side, bool /*is_wall*/) { known.add(view.geometry.line_of(side)); });
  add(known, color, width);
}

}  // namespace mazescope
