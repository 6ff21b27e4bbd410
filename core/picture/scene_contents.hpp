// What a Scene shows, and how.
#pragma once

#include "core/picture/viewport.hpp"
#include "core/replay/breakpoints.hpp"

namespace mazescope {

class Overlay;
struct Style;

struct SceneContents {
  const Maze& maze;
  const Playhead* playhead = nullptr;  ///< Null for the bare maze.
  /// The playhead is of the maze before an edit. It shows as a faint wash, so that drawing does not flicker.
  bool is_outdated = false;
  std::span<const Cell> route;
  const Overlay* overlay = nullptr;
  std::size_t pane = 0;  ///< An overlay has a heuristic for each.
  const Breakpoints* breakpoints = nullptr;
  double sweep = 1;  ///< How far this step's motion has gone, from 0 to 1.
  /// Below 1 while the route is traced out. `route` has then been cut short, and goes on into `route_tip`.
  double route_share = 1;
  std::optional<Curve> route_tip;    ///< The part of its next move that it has covered. Never with mechanics.
  double widest_label = 0;           ///< Of all the panes, so that all have numbers or none has.
  std::span<const Cell> true_route;  ///< Drawn beside `route`, to be compared with it.
  std::optional<Cell> pinned;
  double share_of_scale = 1;              ///< How much of the colours from near to far its distances span.
  FeatureState feature_state;             ///< Used if there is no playhead.
  std::span<const RouteLine> lines;       ///< Used if there is no playhead.
  std::span<const RouteLine> true_lines;  ///< In place of `true_route`, where a move may bend or leap.
  Color Palette::*true_route_color = &Palette::start;

  const Maze* belief = nullptr;  ///< The map of the playhead's robot.
  const Grid* fog = nullptr;     ///< Its walls are the cells that a player has not seen.

  /// The maze whose walls and costs are drawn in full: the robot's map, unless the style shows the truth.
  const Maze& ground(const Style& style) const;
  Color thin_wall_color(const Palette& palette) const {
    return belief != nullptr || fog != nullptr ? palette.wall : palette.thin_wall;
  }

  /// Whether a move may cross cells. If not, each cell of the route is next to the one before.
  bool has_long_moves() const {
    return info(maze.rule).rolls || maze.has_mechanics() || (playhead != nullptr && playhead->jumps());
  }

  bool leaps_at_any_angle() const { return playhead != nullptr && playhead->leaps_at_any_angle(); }

  /// How far the cells that this step queues have faded in. A ball has to get there first.
  double arrival() const { return info(maze.rule).rolls ? std::max(4 * sweep - 3, 0.0) : sweep; }

  /// Visits the route's cells in the range. Unless moves are long, it takes every `stride`-th, and leaps
  /// over those that are too far off to come into it: a winding route can have millions.
  template <class Visit>
  void for_route_in(const CellRange& range, int stride, const Visit& visit) const {
    const bool may_leap = !has_long_moves() && maze.links.empty();
    // Only on squares is a neighbour sure to be in the next column.
    const bool is_square = Geometry(maze).is_rectilinear();
    const CellRange nearby =
        is_square ? range : CellRange{{range.first.row, 0}, {range.end.row, longest_side}};
    for (std::size_t i = 0; i < route.size();) {
      const int away = nearby.steps_from(route[i]);
      if (away == 0 && (is_square || range.contains(route[i]))) visit(route[i]);
      i += may_leap ? std::max(away, stride) : 1;
    }
  }
};

/// The playhead's place, in that motion. `length` is the last step of the longest pane.
SceneContents contents_at(const Playhead& playhead, const Description& description, Step length,
                          const Motion& motion);

// In pixels. Around a smaller cell, a solid wall of one pixel would take most of the picture.
inline constexpr double least_cell_with_solid_walls = 3.4;
inline constexpr double least_cell_with_faint_walls = 1.3;

inline constexpr double usual_puzzle_wall_width = 0.08;

struct Style {
  const Palette* palette = &dark_palette;
  double scale = 1;  ///< Of the text and lines that do not grow with the cells.
  bool search = true;
  bool distances = true;
  bool route = true;
  bool rulers = true;
  bool truth = false;          ///< All walls show in full, and not only those that a robot has seen.
  bool parents = true;         ///< An arrow from each cell to the one that it was reached from.
  double wall_width = 0.12;    ///< The width of thin walls, as a share of a cell.
  double smallest_number = 8;  ///< At scale 1. Cells that are too small for it have no numbers.
  bool moves = true;           ///< The current cell, the moves that it tries, and the digits of weights.
  bool remarks = true;         ///< A few words beside a move, such as "could be 4".
  bool small_markers = false;  ///< On a large cell, a marker leaves the middle to the number.
  bool as_vectors = false;     ///< For a file that can be enlarged: nothing is left out or rounded to pixels.
  bool is_puzzle = false;      ///< To be solved on paper: thin walls are bare lines, and the route is thick.

  bool operator==(const Style&) const = default;
};

}  // namespace mazescope
