// Searches that go wrong the way real solutions do. They are not in the table of algorithms.
#pragma once

#include "core/search/algorithm.hpp"

namespace mazescope {

/// A shorter way to a known cell is ignored, or is not passed on.
std::span<const Algorithm> searches_that_never_relax();
/// The goal's first distance is taken as final.
std::span<const Algorithm> searches_that_return_early();

}  // namespace mazescope
