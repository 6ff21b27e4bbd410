// Seeded cases for a judge's problem, all within its limits.
#pragma once

#include "core/base/progress.hpp"
#include "core/base/random.hpp"
#include "core/maze/problems.hpp"

namespace mazescope {

/// Small ones come first: edge shapes, random mazes, mazes that tell the known mistakes apart, and last
/// a few of the largest size with long routes.
std::vector<Maze> make_cases(const Problem& problem, std::size_t count, Random& random,
                             const Progress& progress = {});

/// The sides are raised to the least that the problem allows.
Maze random_case(const Problem& problem, int rows, int cols, Random& random);

}  // namespace mazescope
