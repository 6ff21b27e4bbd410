// What the painters of a Scene's marks share.
#pragma once

#include <set>
#include "core/base/unicode.hpp"
#include "core/picture/lines.hpp"

namespace mazescope {

inline constexpr double digit_width = 0.62;  ///< Of the text's size.

inline double text_width(const std::string& text, double size) {
  return size * digit_width * static_cast<double>(count_characters(text));
}

struct Marking {
  Marking(const SceneContents& shown, const Viewport& seen, const Style& chosen,
          std::span<const Color> ground, Scene& scene)
      : contents(shown), view(seen), style(chosen), plot(scene.plot), colors(ground), marks(scene.marks) {
    if (!style.moves) {
      annotations.attempts.clear();
      annotations.focus.reset();
    }
    for (const Cell start : maze.starts) {
      if (visible.contains(start)) starts.insert(start);
    }
  }

  const SceneContents& contents;
  const Viewport& view;
  const Style& style;
  Rect plot;
  std::span<const Color> colors;
  std::vector<Shape>& marks;
  const Maze& maze = contents.maze;
  /// Null if no steps are shown.
  const Playhead* playhead = style.search && !contents.is_outdated ? contents.playhead : nullptr;
  Annotations annotations = playhead ? playhead->annotations() : Annotations();
  std::optional<RobotView> robot = playhead ? playhead->robot() : std::nullopt;
  bool has_long_moves = contents.has_long_moves();
  const Palette& palette = *style.palette;
  double cell = view.room();
  CellRanges visible = view.visible();
  std::set<Cell> starts;  ///< The starts that are in view.

  void add(auto shape) const { marks.emplace_back(std::move(shape)); }
  bool has_marker(Cell at) const { return starts.contains(at) || maze.is_goal(at); }
  const FeatureState& feature_state() const {
    return playhead ? annotations.feature_state : contents.feature_state;
  }
  double line_width() const { return mark_width(view, style); }
  /// Valid only while each square of the mosaic is one cell, and not a block of cells.
  Color color_at(Cell at) const { return colors[visible.index(at)]; }
  /// The square whose corners are free for a weight or a badge.
  Rect rect(Cell at) const { return view.rect(at).grown(maze.is_of_blocks() ? 0 : -0.06 * cell); }
  /// Whether cells are at least this wide at scale 1.
  bool has_room(double pixels) const { return cell >= pixels * style.scale; }

  /// For numbers of so many digits in the middle of the cells. 0 if they would be too small to read.
  double number_size(double digits) const {
    const double size =
        std::min(std::max(cell * 0.3, std::min(15 * style.scale, cell * 0.3 + 3 * style.scale)),
                 cell * 0.8 / (digit_width * std::max(digits, 1.0)));
    return digits > 0 && size >= style.smallest_number * style.scale ? size : 0;
  }

  // Both in marks.cpp.
  void outline(CellRange cells, Color color) const;
  /// Lights up the side between two neighbours.
  void light_side(Cell from, Cell to, Color color) const;

  /// A text on a rounded ground of its own.
  void pill(Point centre, const std::string& text, double size, Color ground, double width) const {
    const Point half{std::max(width / 2 + size * 0.42, size * 0.76), size * 0.76};
    add(Box{{centre - half, centre + half}, ground, half.y});
    add(Caption{centre, text, size, ink_on(ground), Align::Centre, true});
  }
};

/// The labels of cells that have a marker, which are drawn as badges on the marker.
struct Badges {
  std::map<Cell, std::string> texts;
  bool has_numbers = false;
  bool has_small_markers = false;  ///< Then a marker is itself the badge.
  std::set<Cell> numbered_surface;
};

// Each is defined in the file of its name.
Badges paint_cell_labels(const Marking& marking);
void paint_markers(const Marking& marking, const Badges& badges);
/// There must be an overlay.
void paint_overlay_marks(const Marking& marking, Badges& badges);
void paint_link_marks(const Marking& marking);
/// In puzzle_marks.cpp.
void paint_puzzle_markers(const Marking& marking);
// Both in walker_marks.cpp.
void paint_passage_marks(const Marking& marking);
void paint_walker(const Marking& marking);
// Both in robot_marks.cpp. There must be a robot.
void paint_robot_trail(const Marking& marking);
void paint_robot(const Marking& marking);
// Both in feature_marks.cpp.
void paint_surface(const Marking& marking, const std::set<Cell>& numbered);
void paint_items(const Marking& marking);

}  // namespace mazescope
