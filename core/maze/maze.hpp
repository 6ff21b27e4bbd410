// A whole problem: the grid, its markers, how things move and what is counted.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "core/base/error.hpp"
#include "core/maze/backdrop.hpp"
#include "core/maze/feature_map.hpp"
#include "core/maze/lesson.hpp"
#include "core/maze/links.hpp"
#include "core/maze/thin_walls.hpp"

namespace mazescope {

enum class Rule : std::uint8_t { Walk, Roll, RollCatch, King, Octile, Knight };
enum class Count : std::uint8_t { Steps, Cells, Moves, Walls, Turns };
enum class Find : std::uint8_t { Goal, Farthest, Regions };

/// Walls that fill a cell, or walls between the cells.
enum class WallStyle : std::uint8_t { Blocks, Thin };

struct RuleInfo {
  Rule value;
  std::string_view name;
  std::string_view label;
  std::string_view summary;
  std::string_view verb = "walk";  ///< What pseudocode calls one move.
  bool rolls = false;          ///< A move goes on until something stops it, so it cannot be made backwards.
  bool can_overshoot = false;  ///< A move may cross a goal without ending there.
  bool has_diagonals = false;
  bool has_long_diagonals = false;  ///< A diagonal move is √2 long, where it would otherwise be 1.
  bool leaps = false;               ///< A move is a knight's, and ignores the cells that it passes over.

  /// Whether every move follows a row or a column.
  constexpr bool goes_straight() const { return !has_diagonals && !leaps; }
  /// Whether every move enters one cell, and costs what that cell weighs.
  constexpr bool enters_one_cell() const { return !rolls && !has_long_diagonals; }
};

/// A row in the table of counts, or of things to find.
template <class Value>
struct ChoiceInfo {
  Value value;
  std::string_view name;
  std::string_view label;
  std::string_view summary;
};
using CountInfo = ChoiceInfo<Count>;
using FindInfo = ChoiceInfo<Find>;

inline constexpr std::array<RuleInfo, 6> rules{{
    {Rule::Walk, "walk", "Walk", "One cell at a time, through any open side."},
    {.value = Rule::Roll,
     .name = "roll",
     .label = "Roll until a wall",
     .summary = "The ball rolls until a wall or the edge, and must stop on the goal.",
     .verb = "roll",
     .rolls = true,
     .can_overshoot = true},
    {.value = Rule::RollCatch,
     .name = "roll-catch",
     .label = "Roll, goal catches",
     .summary = "The ball rolls until a wall, the edge or a goal.",
     .verb = "roll",
     .rolls = true},
    {.value = Rule::King,
     .name = "king",
     .label = "King, eight ways",
     .summary = "Eight ways at equal cost. Corners may be cut.",
     .has_diagonals = true},
    {.value = Rule::Octile,
     .name = "octile",
     .label = "Octile, eight ways",
     .summary = "A diagonal costs √2 times as much, and needs both side cells open.",
     .has_diagonals = true,
     .has_long_diagonals = true},
    {.value = Rule::Knight,
     .name = "knight",
     .label = "Knight's moves",
     .summary = "As in chess. Only the cell that it lands on matters.",
     .verb = "leap",
     .leaps = true},
}};

inline constexpr std::array<CountInfo, 5> counts{{
    {Count::Steps, "steps", "Distance travelled",
     "Adds up the cost of every cell that the route enters. The start is free."},
    {Count::Cells, "cells", "Cells visited", "Counts the cells of the route, including the start."},
    {Count::Moves, "moves", "Moves made", "Counts the moves. A whole roll or slide is one move."},
    {Count::Walls, "walls", "Walls broken", "The route may break any wall. Counts the walls that it breaks."},
    {Count::Turns, "turns", "Turns made", "Counts how often the route changes direction."},
}};

inline constexpr std::array<FindInfo, 3> finds{{
    {Find::Goal, "goal", "The nearest goal", "From the nearest start."},
    {Find::Farthest, "farthest", "The farthest cell",
     "The distance to the open cell that is farthest from the start. Goals are ignored."},
    {Find::Regions, "regions", "The regions", "How many separate areas the walls divide the floor into."},
}};

constexpr const FindInfo& info(Find find) { return finds.at(static_cast<std::size_t>(find)); }
constexpr const RuleInfo& info(Rule rule) { return rules.at(static_cast<std::size_t>(rule)); }
constexpr const CountInfo& info(Count count) { return counts.at(static_cast<std::size_t>(count)); }

/// Whether a move costs what the cells that it enters weigh.
constexpr bool counts_distance(Count count) { return count == Count::Steps || count == Count::Cells; }

struct Maze {
  Grid grid;
  std::vector<Cell> starts;  ///< Each is at distance 0. A marker may sit on a wall; the answer then says so.
  std::vector<Cell> goals;   ///< The nearest one wins.
  Rule rule = Rule::Walk;
  Count count = Count::Steps;
  Find find = Find::Goal;
  int breaks = 0;  ///< How many moves may enter a wall.
  int turn_cost = 0;
  bool collect = false;  ///< A goal counts only with every key. With no goal, the last key wins.
  FeatureMap features;   ///< Each feature stands on plain floor.
  Cell origin;           ///< The coordinates that people see for the top left cell.

  Tiling tiling = Tiling::Square;  ///< Where a row is shorter than the grid, the rest of it is solid.
  ThinWalls walls;                 ///< A cell that is outside the shape is solid in the grid.
  /// The kind of wall that the maze is built with, even while it has none. It may hold some of the other kind
  /// too.
  WallStyle wall_style = WallStyle::Blocks;
  Lesson lesson;
  std::shared_ptr<const Backdrop> backdrop;  ///< Only for a maze that was traced from a picture.
  Links links;
  Floors floors;

  bool operator==(const Maze&) const = default;

  /// Whether it is built of square blocks alone, as the fastest searches and most file formats assume.
  bool is_of_blocks() const {
    return wall_style == WallStyle::Blocks && tiling == Tiling::Square && walls.empty();
  }
  int row_length(int row) const { return mazescope::row_length(tiling, row, grid.cols()); }
  bool contains(Cell cell) const { return grid.contains(cell) && cell.col < row_length(cell.row); }
  /// Whether the cell is within the maze's shape, as floor or as a block.
  bool is_inside(Cell cell) const { return contains(cell) && !walls.is_outside(cell); }
  auto sides(Cell cell) const { return sides_of(tiling, cell); }
  /// Whether the side leads to floor, with no thin wall in the way.
  bool is_passage(const CellSide& side) const { return grid.is_open(side.beyond) && !walls.has(side.wall); }
  /// The sides of the cell, and then its links.
  auto ways(Cell cell) const {
    return std::views::iota(std::size_t{0}, directions_of(tiling, cell).size() + links.from(cell).size()) |
           std::views::transform([cell, kind = tiling, own = directions_of(tiling, cell),
                                  linked = links.from(cell)](std::size_t place) {
             return place < own.size() ? side_of(kind, cell, own[place]) : linked[place - own.size()];
           });
  }
  /// Those of them that are passages.
  auto passages(Cell cell) const {
    return ways(cell) | std::views::filter([this](const CellSide& side) { return is_passage(side); });
  }
  /// The cell must have that side or that link.
  CellSide way(Cell cell, Direction direction) const {
    return is_link(direction) ? *std::ranges::find(links.from(cell), direction, &CellSide::direction)
                              : side_of(tiling, cell, direction);
  }
  /// Of a move between the cells.
  Direction direction_between(Cell from, Cell to) const {
    const CellSide* link = links.between(from, to);
    return link != nullptr ? link->direction : mazescope::direction_between(tiling, from, to);
  }
  int floor_of(Cell cell) const { return floors.floor_of(cell, grid.size()); }
  CellRange floor_around(Cell cell) const { return floors.cells_of(floor_of(cell), grid.size()); }

  /// Adds or removes a thin wall. A side on the outline is always closed, and is left alone.
  void set_wall(const CellSide& side, bool is_closed);
  /// The cells, the walls and the links alone.
  Maze ground() const {
    return {.grid = grid,
            .tiling = tiling,
            .walls = walls,
            .wall_style = wall_style,
            .links = links,
            .floors = floors};
  }

  /// Visits the cells in reading order.
  template <class Visit>
  void for_each_cell(const Visit& visit) const {
    for (int row = 0; row < grid.rows(); ++row)
      CellRange{{row, 0}, {row + 1, row_length(row)}}.for_each(visit);
  }

  /// The top left cell, if the maze has no start.
  Cell first_start() const { return starts.empty() ? Cell() : starts.front(); }
  /// The numbers that people see, which begin again on each floor.
  Cell as_shown(Cell cell) const {
    return cell + origin - (floors.count > 1 ? floor_around(cell).first : Cell());
  }
  /// For a person: "(4, 8)", or "floor 2, (4, 8)".
  std::string name_of(Cell cell) const;
  bool is_start(Cell cell) const { return std::ranges::find(starts, cell) != starts.end(); }
  bool is_goal(Cell cell) const { return std::find(goals.begin(), goals.end(), cell) != goals.end(); }
  bool has_marker(Cell cell) const { return is_start(cell) || is_goal(cell); }
  bool weights_matter() const { return grid.has_weights() && counts_distance(count); }
  bool turns_matter() const { return turn_cost > 0 || count == Count::Turns; }

  /// Whether searching the maze needs core/rules/mechanics.hpp.
  bool has_mechanics() const {
    return info(rule).leaps || !features.empty() || breaks != 0 || count == Count::Walls || turn_cost != 0 ||
           count == Count::Turns || collect;
  }
  /// One start, its nearest goal, and no mechanics.
  bool is_plain() const { return !has_mechanics() && find == Find::Goal && starts.size() == 1; }

  /// Whether an answer is the length of its route in the pixels of the backdrop's file, and not its cost.
  bool is_measured_in_pixels() const {
    return backdrop != nullptr && rule == Rule::Octile && count == Count::Steps && is_plain();
  }

  bool moves_cost_the_same() const;
  /// Whether cost grows with distance on the grid, so that a heuristic can estimate it.
  bool cost_grows_with_length() const;
};

/// A walk from the top left of `grid` to its bottom right.
Maze corner_to_corner(Grid grid);

/// The rows and the columns of a maze on this tiling. Rings have their own lengths, so `cols` is then
/// ignored. Throws an Error past the limit.
Cell size_on(Tiling tiling, int rows, int cols);

/// A maze of thin walls that has none yet, or with `is_walled` one on every side. The start is in the first
/// cell and the goal in the last; on rings, the start is on the rim and the goal in the middle.
Maze blank_maze(Tiling tiling, int rows, int cols, bool is_walled = false);

/// A micromouse's markers: the start at the bottom left, and goals on the one to four cells in the centre.
void place_contest_markers(Maze& maze);

/// The maze as someone knows it who has seen only its outline and its markers: all plain floor.
Maze unexplored(const Maze& maze);

/// Removes the thin walls that lie on the outline of the maze or of its shape, where they have no meaning.
void drop_outline_walls(Maze& maze);

/// After the grid has changed: floor is never outside the shape, nor past the end of a ring, and a backdrop
/// of another size is dropped, as are spoilt links.
void tidy_shape(Maze& maze);

/// "12 × 18", or "8 rings".
std::string size_text(const Maze& maze);

/// What sets the maze apart from one of square blocks: "thin walls", or such as "the hex tiling".
std::string walls_phrase(const Maze& maze);

/// Throws an Error that names the first marker outside the grid.
void require_markers_inside(const Maze& maze);

/// The open cells of the border, other than a start.
std::vector<Cell> border_exits(const Maze& maze);

/// Takes away the keys, doors, portals and fires that no longer stand alone on plain floor.
void tidy_features(Maze& maze);

}  // namespace mazescope
