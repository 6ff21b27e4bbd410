// Explains a maze: what can be reached, which routes tie, where the ball is lost, and what is in the way.
#pragma once

#include "core/base/progress.hpp"
#include "core/search/answer.hpp"

namespace mazescope {

/// Counts of routes stop here.
inline constexpr std::uint64_t most_counted_routes = 1'000'000'000'000'000'000;

/// How a maze's floor is joined through the sides of its cells, whatever its rule and its features.
struct Structure {
  std::size_t dead_ends = 0;  ///< Cells with one way out.
  std::size_t junctions = 0;  ///< Cells with three or more.
  std::size_t loops = 0;      ///< How many passages could be closed with nothing cut off.
};

/// If there are `marks`, as in an Analysis, it marks the dead ends and the junctions there.
Structure structure_of(const Maze& maze, const Progress& progress = {}, std::span<std::uint8_t> marks = {});
/// Such as "12 dead ends, 10 junctions and 1 loop".
std::string describe(const Structure& structure);

struct Analysis {
  /// Bits of `marks`.
  enum Mark : std::uint8_t {
    Reachable = 1,
    OnShortestRoute = 2,
    Trap = 4,
    InTheWay = 8,
    DeadEnd = 16,
    Junction = 32
  };

  /// The start and the cells where a move can end. Play ends on a goal.
  std::size_t reachable = 0;
  std::uint64_t shortest_routes = 0;
  /// Reachable cells from which no goal can be reached, if the start can reach one. In reading order.
  std::vector<Cell> traps;
  /// The blocks among the fewest walls whose removal opens a way. Only for a walk that has a goal.
  std::optional<std::vector<Cell>> walls_to_remove;
  /// The thin walls that must go with them, each as the cell before it and the cell after it.
  std::vector<std::pair<Cell, Cell>> thin_walls_to_remove;
  /// The rolls over a goal that the ball cannot stop on.
  std::vector<Crossing> crossings;
  /// For each cell, in reading order. A roll puts the cells that it crosses on its route.
  std::vector<std::uint8_t> marks;

  Structure structure;

  std::size_t count_walls_to_remove() const {
    return (walls_to_remove ? walls_to_remove->size() : 0) + thin_walls_to_remove.size();
  }
};

/// Analyses the routes to the goal, even if the maze asks for the farthest cell or the regions.
Analysis analyze(const Maze& maze, const Progress& progress = {});

/// Whether a player could come to a place from which the goal is lost.
bool can_be_trapped(const Maze& maze);

/// The number of shortest routes, for a person.
std::string routes_text(const Analysis& analysis);

}  // namespace mazescope
