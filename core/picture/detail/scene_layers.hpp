// The layers of a Scene: the colours of its cells, any thin walls, and the routes, numbers and markers over
// them.
#pragma once

#include "core/analysis/overlay.hpp"
#include "core/base/error.hpp"
#include "core/picture/scene_contents.hpp"
#include "core/picture/viewport.hpp"
#include "core/picture/wall_levels.hpp"

namespace mazescope {

/// Whether the route colours its cells and is not drawn as a line: a long route on tiny cells.
inline bool route_is_in_mosaic(const SceneContents& contents, const Viewport& view) {
  return contents.route.size() > 20'000 && view.cell_size < 4;
}

/// Where a number or an arrow on every cell has taken the search's place, the route would only cross them
/// out.
inline bool shows_route(const Overlay* overlay, const Style& style) {
  return style.route && (style.search || overlay == nullptr ||
                         !(overlay->has(Overlay::Heuristic) || overlay->has(Overlay::Flow)));
}

/// The flow field follows the search from layer to layer. In the search's place, it is that of the start.
inline LayerId layer_of_field(const SceneContents& contents, bool is_beside_search) {
  return is_beside_search && !contents.is_outdated ? contents.playhead->layer() : 0;
}

/// In pixels. A smaller cell is tinted for a flaw of the heuristic.
inline constexpr double least_marked_cell = 10;

/// At scale 1. A robot's walk over smaller cells only colours them.
inline constexpr double least_cell_with_walk_band = 7;

inline Color color_of(HeuristicMap::Flaw flaw, const Palette& palette) {
  return flaw == HeuristicMap::Overestimates ? palette.danger : palette.blocked;
}

inline Color color_of(Attempt::Result result, const Palette& palette) {
  switch (result) {
    case Attempt::Result::Blocked: return palette.blocked;
    case Attempt::Result::TurnedAway: return faded(palette.ink, 0.4);
    case Attempt::Result::InSight: return palette.start;
    case Attempt::Result::OutOfSight:
    case Attempt::Result::Missed: return palette.danger;
    case Attempt::Result::Queued: return palette.queued;
    case Attempt::Result::Revised: return palette.improved;
  }
  past_last_case();
}

/// With very many small cells, colour alone shows the maze.
inline bool shows_walls(const Viewport& view, const Style& style) {
  constexpr double most_cells_with_faint_walls = 100'000;
  const Point extent = view.geometry.extent();
  return style.as_vectors || style.is_puzzle || view.room() >= least_cell_with_solid_walls ||
         (view.room() >= least_cell_with_faint_walls && extent.x * extent.y <= most_cells_with_faint_walls);
}

/// Whether it is a puzzle drawn in lines, whose markers are gaps, arrows, dots and stars.
inline bool is_line_puzzle(const Maze& maze, const Style& style) {
  return style.is_puzzle && !maze.is_of_blocks();
}

// In puzzle_marks.cpp.
/// For each marker of a puzzle with thin walls that is drawn as a gap in the outline, that side. The other
/// starts are dots, and the other goals stars.
std::map<Cell, CellSide> puzzle_gaps(const Maze& maze);
/// A length of 1 through the side, away from the cell.
Point outward_from(const Geometry& geometry, Cell cell, const CellSide& side);
/// The puzzle's task and rules, with the markers named as they are drawn.
std::string printed_instructions(const Maze& maze);
/// Whether the puzzle is to walk from the start to the goal, which needs neither words nor lines between
/// cells.
inline bool is_usual_puzzle(const Maze& maze) {
  return maze.is_measured_in_pixels() ||
         (maze.is_plain() && maze.rule == Rule::Walk && !maze.weights_matter());
}
/// The length of the arrow at a gap, which stays large enough to be found.
inline double arrow_size(const Viewport& view) {
  return std::max(view.room() * 0.4, std::max(view.bounds().width(), view.bounds().height()) / 70);
}
/// As a share of a cell.
inline constexpr double room_for_wrap_letters = 0.56;
/// In a puzzle.
inline double floor_caption_size(const Viewport& view) { return 1.25 * arrow_size(view); }
/// The room that a puzzle's letters and captions need above it.
inline double room_above_floors(const Maze& maze, const Viewport& view) {
  return (maze.links.has(LinkKind::Wrap) ? room_for_wrap_letters * view.cell_size : 0) +
         (maze.floors.count > 1 ? 1.5 * floor_caption_size(view) : 0);
}
/// The room that those and the arrows need around the maze.
inline double puzzle_margin(const Maze& maze, const Viewport& view) {
  return std::max(1.5 * arrow_size(view), room_above_floors(maze, view));
}

/// In whole pixels, unless it is for a vector file.
inline double wall_width(const Viewport& view, const Style& style) {
  const double width = style.wall_width * (view.cell_size + view.room()) / 2;
  return style.as_vectors ? width : std::max(std::round(width), 1.0);
}

/// Calls `visit` once with each side of the cells that is a wall or on the outline, and with `and_open` with
/// the others too. It also gets whether the side is closed.
template <class Visit>
void for_each_side(const Maze& maze, const CellRanges& cells, bool and_open, const Visit& visit) {
  const bool has_shape = !maze.walls.outside_cells().empty();
  std::vector<ThinWalls::Digit> digits;
  for (const CellRange& range : cells.ranges()) {
    digits.resize(range.cols());
    for (int row = range.first.row; row < range.end.row; ++row) {
      maze.walls.read({row, range.first.col}, digits);
      const int last = maze.row_length(row) - 1;
      const bool asks_all = and_open || has_shape || row == 0 || row == maze.grid.rows() - 1;
      for (int col = range.first.col; col < range.end.col; ++col) {
        const Cell cell{row, col};
        const unsigned digit = digits[col - range.first.col];
        if (!asks_all && col > 0 && col < last) {
          for (unsigned bits = digit; bits != 0; bits &= bits - 1)
            visit(WallPlace{cell, static_cast<std::uint8_t>(bits & -bits)}, true);
        } else if (digit != ThinWalls::outside) {
          for (const CellSide& side : maze.sides(cell)) {
            const bool is_outline = !maze.is_inside(side.beyond);
            const bool is_wall = is_outline || (digit & side.wall.bit) != 0;
            if ((is_outline || side.wall.cell == cell) && (is_wall || and_open)) visit(side.wall, is_wall);
          }
        }
      }
    }
  }
}

// In mosaic.cpp.
/// Cells smaller than a pixel are coloured in blocks, at a level of core/replay/shade.hpp.
int level_for(double cell_size);
CellRange blocks_of(CellRange cells, int level);
/// Gives `mosaic` a colour for each block of the cells, and their place as if they were squares.
void paint_mosaic(const SceneContents& contents, const Viewport& view, const Style& style, CellRange cells,
                  WallLevels& walls, Mosaic& mosaic);

// In cell_shapes.cpp.
void add_cell_shapes(const Maze& maze, const Viewport& view, const Style& style, const CellRanges& cells,
                     std::span<const Color> colors, std::vector<Shape>& shapes);
/// Without `with_known`, only the lines that a robot's discoveries never change.
void add_wall_shapes(const SceneContents& contents, const Viewport& view, const Style& style,
                     std::vector<Shape>& shapes, bool with_known = true);

// In marks.cpp.
/// Whether the move is drawn as a dotted arrow.
bool has_arrow(const SceneContents& contents, const Attempt& attempt);
/// `colors` are those of the visible cells, from which a number takes its own.
void paint_marks(const SceneContents& contents, const Viewport& view, const Style& style,
                 std::span<const Color> colors, Scene& scene);

}  // namespace mazescope
