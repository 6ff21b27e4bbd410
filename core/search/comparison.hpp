// The table that sets algorithms side by side, for the window and for `mazescope compare`.
#pragma once

#include <array>
#include <string>

#include "core/base/progress.hpp"
#include "core/replay/conclusion.hpp"
#include "core/search/answer.hpp"
#include "core/search/options.hpp"

namespace mazescope {

/// Such as "4.1% shorter than the grid's 21.31".
std::string against_the_grid(Cost any_angle, Cost on_grid, Cost unit);

/// Judges a search's own answer against the true one.
Conclusion conclusion_of(const Answer& own, const Answer& truth, const Maze& maze);

/// The answer of every algorithm that can run on the maze and is not slow on it, in the order of the table.
/// Uses all cores.
std::vector<Answer> compare(const Maze& maze, const SearchOptions& options = {},
                            const Progress& progress = {});

/// The names of the algorithms that can run on the maze, and that compare() gave no answer for.
std::vector<std::string> left_out_as_slow(const Maze& maze, std::span<const Answer> compared);

inline constexpr std::array<std::string_view, 7> comparison_headings{
    "Algorithm", "Answer", "Shortest", "Expanded", "Improved", "Largest queue", "Time"};

/// The text under each heading.
std::array<std::string, 7> comparison_row(const Answer& answer, std::optional<Cost> shortest);

/// What a table adds for robots. Any other algorithm has no plans, and only a walker has moves.
inline constexpr std::array<std::string_view, 2> robot_headings{"Moves walked", "Plans"};
std::array<std::string, 2> robot_figures(const Answer& answer);

/// The headings and a row for each answer, as the window and figures spell them. With a robot among them, its
/// two figures take the place of the improvements and the largest queue.
std::vector<std::vector<std::string>> race_table(
    std::span<const std::pair<std::string, const Answer*>> titled, std::optional<Cost> shortest);

}  // namespace mazescope
