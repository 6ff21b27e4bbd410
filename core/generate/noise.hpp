// What the generators that begin from random walls have in common.
#pragma once

#include "core/base/progress.hpp"
#include "core/base/random.hpp"
#include "core/replay/journal.hpp"

namespace mazescope {

Grid random_walls(int rows, int cols, double density, Random& random, const Progress& progress = {});

/// Removes the fewest walls that let a walker reach a goal.
void make_walkable(Maze& maze, const Progress& progress = {}, Journal* journal = nullptr);

namespace noise {

inline constexpr Statement begin{"begin with bare floor", "All is floor."};
inline constexpr Statement sprinkle{"make each cell a wall, by chance", "Row {row} gets {count}, by chance.",
                                    "wall"};
inline constexpr Statement breach{
    "remove the fewest walls in the way",
    "The wall at {cell} goes, so that there is a way from the start to the goal.", "", Landmark::Revision};

/// Begins the journal on bare floor, and sprinkles the grid's walls on it.
void record_sprinkling(Journal& journal, std::span<const std::string_view> code, const Grid& grid);

/// A step that copies one row from `grid`.
void record_row(Journal& journal, const Grid& grid, int row, const Statement& statement, bool flashes);
/// The same for each row in turn, with the rows that are still to do as the frontier.
void record_sweep(Journal& journal, const Grid& grid, const Statement& statement, bool flashes);

}  // namespace noise
}  // namespace mazescope
