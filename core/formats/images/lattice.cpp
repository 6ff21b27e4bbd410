#include "core/formats/images/lattice.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numeric>

namespace mazescope {
namespace {

Cuts even_cuts(int length, int cells) {
  Cuts cuts;
  for (int i = 0; i <= cells; ++i)
    cuts.push_back(static_cast<int>(std::lround(static_cast<double>(i) * length / cells)));
  return cuts;
}

Cuts wall_and_room_cuts(int length, int rooms, int thickness) {
  Cuts cuts;
  for (const int wall_begins : even_cuts(length - thickness, rooms))
    cuts.insert(cuts.end(), {wall_begins, wall_begins + thickness});
  return cuts;
}

/// Scaling and compression move an edge by a pixel, which can be allowed for only where cells are wide.
int slack_at(int pitch) { return pitch >= 24 ? 2 : static_cast<int>(pitch >= 6); }

/// Whether nearly every edge lies within `slack` pixels of a cut. `before` counts the edges before each
/// pixel.
bool explains(const std::vector<std::int64_t>& before, const Cuts& cuts, int slack) {
  const int length = static_cast<int>(before.size()) - 1;
  std::int64_t explained = 0;
  int covered = 0;
  for (const int cut : cuts) {
    const int first = std::clamp(cut - slack, covered, length);
    covered = std::clamp(cut + slack + 1, first, length);
    explained += before[covered] - before[first];
  }
  return slack == 0 ? explained == before.back() : explained * 100 >= before.back() * 97;
}

}  // namespace

Cuts every_pixel(int length) { return even_cuts(length, length); }

Cuts fit_lattice(std::span<const int> edges, int thickness) {
  const int length = static_cast<int>(edges.size());
  std::vector<std::int64_t> before(edges.size() + 1);
  std::inclusive_scan(edges.begin(), edges.end(), before.begin() + 1, std::plus(), std::int64_t{0});
  for (int cells = 2; before.back() > 0 && cells <= length * 2 / 3 + 1; ++cells) {
    // No cell is wider than the walls, if all are alike.
    if (const int pitch = length / cells; pitch >= 2 && pitch <= thickness + 1) {
      if (Cuts cuts = even_cuts(length, cells); explains(before, cuts, slack_at(pitch))) return cuts;
    }
    const int rooms = cells / 2;
    if (const int pitch = (length - thickness) / rooms; cells % 2 == 1 && pitch > 2 * thickness) {
      // Walls that were drawn by eye stray from their lines, by a small share of a room.
      const int stray = pitch >= 16 && rooms >= 3 ? (pitch - thickness) / 7 + 1 : 0;
      Cuts cuts = wall_and_room_cuts(length, rooms, thickness);
      if (explains(before, cuts, std::max(slack_at(pitch), stray))) return cuts;
    }
  }
  return every_pixel(length);
}

}  // namespace mazescope
