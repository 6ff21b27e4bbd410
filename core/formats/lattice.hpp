// Recovers the regular grid that a picture of a maze was drawn on, along one axis.
#pragma once

#include <span>
#include <vector>

namespace mazescope {

/// The pixel at which each cell begins, and then the length of the axis.
using Cuts = std::vector<int>;

/// `edges[i]` counts the changes between dark and light from pixel i - 1 to pixel i. Gives the fewest
/// cells whose borders explain nearly all of them, either all alike or walls of `thickness` pixels
/// between wider rooms. Failing that, each pixel is a cell.
Cuts fit_lattice(std::span<const int> edges, int thickness);

Cuts every_pixel(int length);

}  // namespace mazescope
