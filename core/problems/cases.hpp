// Seeded inputs for a judge's problem. All keep its limits and guarantees.
#pragma once

#include <functional>

#include "core/base/progress.hpp"
#include "core/base/random.hpp"
#include "core/problems/problem.hpp"

namespace mazescope {

/// The size is brought within the judge's limits.
JudgeCase random_case(const JudgeProblem& problem, Cell size, Random& random);

/// Small ones come first: edge shapes, random grids, and those on which the usual mistakes show. Then come
/// a few of the largest size, of which the very last has a long route.
std::vector<JudgeInput> make_inputs(const JudgeProblem& problem, std::size_t count, Random& random,
                                    const Progress& progress = {}, bool has_large_ones = true);

// In shrinking.cpp.

/// Whether `one` has fewer cells or, with as many, fewer symbols other than floor.
bool is_simpler(const JudgeInput& one, const JudgeInput& other);
/// Removes cases, rows, columns and symbols for as long as the input still fails.
JudgeInput shrink(JudgeInput input, const JudgeProblem& problem,
                  const std::function<bool(const JudgeInput&)>& still_fails);

}  // namespace mazescope
