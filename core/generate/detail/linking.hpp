// Places a maze's links before it is carved. The generator then fills the rest around them.
#pragma once

#include "core/generate/generator.hpp"

namespace mazescope {

/// A floor for each that the recipe asks for, with that outline, and their markers. Every side is walled, but
/// where a passage crosses over a tunnel. The links make no loop.
Maze with_links_alone(const Maze& outline, const Recipe& recipe, Random& random);

}  // namespace mazescope
