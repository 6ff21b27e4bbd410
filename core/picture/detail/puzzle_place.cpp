#include "core/picture/detail/puzzle_place.hpp"

#include "core/base/words.hpp"
#include "core/picture/detail/scene_layers.hpp"

namespace mazescope {
namespace {

double size_of_words(const Rect& area) { return std::clamp(area.width() / 36, 8.0, 12.0); }

Rect holding(const Rect& one, const Rect& other) {
  return {{std::min(one.min.x, other.min.x), std::min(one.min.y, other.min.y)},
          {std::max(one.max.x, other.max.x), std::max(one.max.y, other.max.y)}};
}

/// In the geometry's lengths. A shape may leave whole rows empty.
Rect bounds_of_shape(const Maze& maze) {
  const Geometry geometry(maze);
  if (maze.walls.outside_cells().empty()) return {{}, geometry.extent()};
  Rect bounds{geometry.extent(), {}};
  maze.for_each_cell([&](Cell cell) {
    if (!maze.is_inside(cell)) return;
    for (const CellSide& side : maze.sides(cell)) {
      if (maze.is_inside(side.beyond)) continue;
      const Curve line = geometry.line_of(side.wall);
      bounds = holding(bounds, Rect::of(line.from, line.to));
    }
  });
  return bounds;
}

/// Lays a puzzle out at any size of cell, with the maze's origin at (0, 0).
class PuzzleLayout {
 public:
  PuzzleLayout(const Maze& maze, double word_size, const MeasureText& measure)
      : shape(bounds_of_shape(maze)), maze_(maze), word_size_(word_size), measure_(measure) {}

  Rect shape;
  std::vector<Caption> words;

  /// Gives the bounds of all its ink.
  Rect lay_out(double cell_size) {
    view_ = Viewport::whole(Geometry(maze_), cell_size);
    ink_ = Rect{shape.min * cell_size, shape.max * cell_size}.grown(
        cell_size * (maze_.links.has(LinkKind::Wrap) ? room_for_wrap_letters : 0.05));
    ink_.min.y = std::min(ink_.min.y, shape.min.y * cell_size - room_above_floors(maze_, view_));
    words.clear();
    std::vector<std::string> key;
    add_markers(maze_.starts, "Start", maze_.is_of_blocks() ? "S =" : "● =", key);
    add_markers(maze_.goals, "Finish", maze_.is_of_blocks() ? "G =" : "★ =", key);
    if (words.size() == 2) move_apart(words[0], words[1]);
    for (const Caption& word : words) ink_ = holding(ink_, box_of(word));
    if (key.empty() || !measure_) return ink_;
    words.push_back(
        word_at({shape.centre().x * cell_size, ink_.max.y + 1.4 * word_size_}, join(key, "      ")));
    return holding(ink_, box_of(words.back()));
  }

 private:
  Caption word_at(Point centre, std::string text) const {
    return {centre, std::move(text), word_size_, {}, Align::Centre, true};
  }

  Rect box_of(const Caption& word) const {
    const Point half{measure_(word) / 2, word_size_ / 2};
    return {word.at - half, word.at + half};
  }

  bool touches_maze(const Rect& box) const {
    constexpr int probes = 8;
    for (int probe = 0; probe <= probes; ++probe) {
      const double x = std::lerp(box.min.x, box.max.x, 1.0 * probe / probes);
      if (maze_.is_inside(view_.cell_at({x, box.min.y})) || maze_.is_inside(view_.cell_at({x, box.max.y})))
        return true;
    }
    return false;
  }

  /// The first arrow gets the word. The markers that are no gap get an entry in the key.
  void add_markers(const std::vector<Cell>& markers, const std::string& name, std::string_view symbol,
                   std::vector<std::string>& key) {
    const auto has_gap = [&](Cell marker) { return gaps_.contains(marker); };
    if (!std::ranges::all_of(markers, has_gap)) key.push_back(fmt::format("{} {}", symbol, name));
    const double arrow = arrow_size(view_);
    for (bool is_named = !measure_; const Cell marker : markers | std::views::filter(has_gap)) {
      const CellSide& gap = gaps_.at(marker);
      const Point out = outward_from(view_.geometry, marker, gap);
      const Point end =
          view_.to_pixels(view_.geometry.along(view_.geometry.line_of(gap.wall), 0.5)) + out * (1.45 * arrow);
      const Point aside = Point{-out.y, out.x} * (0.36 * arrow);
      ink_ = holding(ink_, Rect::of(end - aside, end + aside));
      if (std::exchange(is_named, true)) continue;
      // It moves outward until it is clear of the arrow, and of any part of the shape that juts out beside
      // it.
      Caption word = word_at(end, name);
      for (Rect box = box_of(word).grown(0.35 * word_size_); box.contains(end) || touches_maze(box);
           box = {box.min + out, box.max + out})
        word.at = word.at + out;
      words.push_back(std::move(word));
    }
  }

  void move_apart(Caption& one, Caption& other) const {
    const Point apart = other.at - one.at;
    const double overlap = (measure_(one) + measure_(other) + word_size_) / 2 - std::abs(apart.x);
    if (overlap <= 0 || std::abs(apart.y) > word_size_) return;
    one.at.x -= std::copysign(overlap / 2, apart.x);
    other.at.x += std::copysign(overlap / 2, apart.x);
  }

  const Maze& maze_;
  double word_size_;
  const MeasureText& measure_;
  std::map<Cell, CellSide> gaps_ = maze_.is_of_blocks() ? std::map<Cell, CellSide>() : puzzle_gaps(maze_);
  Viewport view_;
  Rect ink_;
};

}  // namespace

PuzzlePlace place_puzzle(const Maze& maze, const Rect& area, bool is_centred, const MeasureText& measure) {
  constexpr double largest_cell = 72;
  constexpr int most_shrinkings = 12;
  PuzzleLayout layout(maze, size_of_words(area), measure);
  const auto fit_of = [&](const Rect& ink) {
    return std::min(area.width() / ink.width(), area.height() / ink.height());
  };
  double cell = std::min(fit_of(layout.shape), largest_cell);
  Rect ink = layout.lay_out(cell);
  // The words do not shrink with the cells, so each shrinking falls a little short.
  for (int shrinking = 0; shrinking < most_shrinkings && fit_of(ink) < 0.9999; ++shrinking) {
    cell *= fit_of(ink);
    ink = layout.lay_out(cell);
  }
  Point origin = area.centre() - ink.centre();
  if (!is_centred) origin.y = area.min.y - ink.min.y;
  Viewport view = Viewport::whole(Geometry(maze), cell, origin);
  view.plot = {view.to_pixels(layout.shape.min), view.to_pixels(layout.shape.max)};
  for (Caption& word : layout.words) word.at = word.at + origin;
  return {view, std::move(layout.words)};
}

double usual_room_for_a_word(const Rect& area) { return area.height() / 45 + 1.4 * size_of_words(area); }

}  // namespace mazescope
