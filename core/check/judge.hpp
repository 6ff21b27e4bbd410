// A judge's side of a problem: which cases it may give, and how it spells them.
#pragma once

#include <string>

#include "core/maze/problems.hpp"

namespace mazescope {

bool is_within_limits(const Problem& problem, const Maze& maze);

/// The case as the judge gives it: the size and rows of digits, or a line of JSON for each argument.
std::string judge_input(const Problem& problem, const Maze& maze);

/// The grid alone, a string for each row, in the problem's symbols.
std::vector<std::string> judge_rows(const Problem& problem, const Maze& maze);

}  // namespace mazescope
