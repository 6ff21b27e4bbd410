// Cells and thin walls as shapes, for vector files and for a view of few cells.
#include <map>
#include <set>
#include <unordered_map>

#include "core/picture/detail/scene_layers.hpp"
#include "core/picture/lines.hpp"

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

  const std::vector<Curve>& all() const { return lines_; }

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

/// For a maze with tunnels. Each wall is a band of shaded ground, so that passages are inset. Where a tunnel
/// goes under, only the edge of the passage above it is drawn.
void add_inset_walls(const Maze& maze, const JoinedLines& walls, std::span<const Link> tunnels,
                     const Viewport& view, Color ink, Color ground, double width,
                     std::vector<Shape>& shapes) {
  const double inset = passage_inset * view.cell_size;
  for (const auto& [color, edge] : {std::pair(ink, width / 2), {ground, -width / 2}}) {
    Polycurve bands = view.path(color, 0);
    // No band reaches out of its floor, where the rulers and the letters are.
    const auto add = [&, outset = edge](const Rect& rect) {
      const Rect floor =
          view.rect(maze.floor_around(view.cell_at(rect.centre() + Point{inset, inset}))).grown(outset);
      const Point low = floor.clamped(rect.grown(outset).min);
      const Point high = floor.clamped(rect.grown(outset).max);
      bands.legs.insert(bands.legs.end(),
                        {{low, 0, true}, {{high.x, low.y}}, {high}, {{low.x, high.y}}, {low}});
    };
    for (const Curve& line : walls.all())
      add(Rect::of(view.to_pixels(line.from), view.to_pixels(line.to)).grown(inset));
    for (const Link& tunnel : tunnels) {
      const Rect roof = view.rect(tunnel.middle());
      for (const Point post :
           {roof.min, roof.max, Point{roof.min.x, roof.max.y}, Point{roof.max.x, roof.min.y}})
        add(Rect{post, post}.grown(inset));
      if (edge < 0) continue;
      const Rect inner = roof.grown(-inset);
      const Point along =
          tunnel.one.row == tunnel.other.row ? Point{0, inner.height()} : Point{inner.width(), 0};
      add({inner.min, inner.min + along});
      add({inner.max - along, inner.max});
    }
    shapes.emplace_back(std::move(bands));
  }
}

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
  // A tunnel or a wrap leaves through a side that is closed to any other move, and is drawn open.
  const CellRange nearby = view.visible(view.cell_size).bounds();
  std::vector<Link> tunnels;
  for (const Link& link : maze.links.all()) {
    if (link.kind == LinkKind::Stairs || !nearby.overlaps(CellRange::of(link.one, link.other))) continue;
    if (link.kind == LinkKind::Tunnel) tunnels.push_back(link);
    const CellSide& way = *maze.links.between(link.one, link.other);
    gaps.insert({side_of(maze.tiling, link.one, side_taken(way.direction)).wall,
                 side_of(maze.tiling, link.other, side_taken(way.back)).wall});
  }
  const bool is_inset = maze.links.has(LinkKind::Tunnel);
  JoinedLines walls;
  JoinedLines guides;
  for_each_side(maze, view.visible(is_inset ? view.cell_size : width), has_guides,
                [&](WallPlace side, bool is_wall) {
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
  const auto add_walls = [&](const JoinedLines& lines, Color ink, double line_width) {
    const Color ground = mix(palette.floor, ink, is_light(palette.floor) ? 0.24 : 0.6);
    is_inset ? add_inset_walls(maze, lines, tunnels, view, ink, ground,
                               std::min(0.7 * line_width, passage_inset * view.cell_size), shapes)
             : add(lines, ink, line_width);
  };
  if (&contents.ground(style) == &maze) return add_walls(walls, color, width);
  add_walls(walls, palette.unseen_wall(), std::ceil(width * 0.6));
  if (!with_known) return;
  JoinedLines known;
  for_each_side(*contents.belief, view.visible(width), false, [&](WallPlace side, bool /*is_wall*/) {
    if (!gaps.contains(side)) known.add(view.geometry.line_of(side));
  });
  add_walls(known, color, width);
}

}  // namespace mazescope
