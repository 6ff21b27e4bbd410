#include "core/formats/images/lattice.hpp"

#include <cmath>
#include <numbers>
#include <numeric>

#include "core/maze/grid.hpp"

namespace mazescope {
namespace {

/// For each row and each column of a box, how much changes from the one before.
template <class Change>
LineTotals edges_in(CellRange box, const Progress& progress, const Change& change) {
  LineTotals edges{std::vector<int>(box.rows()), std::vector<int>(box.cols())};
  for (int row = 0; row < box.rows(); ++row) {
    progress.report(row, box.rows());
    for (int col = 0; col < box.cols(); ++col) {
      const Cell pixel = box.first + Cell{row, col};
      if (row > 0) edges.rows[row] += change(pixel, pixel - Cell{1, 0});
      if (col > 0) edges.cols[col] += change(pixel, pixel - Cell{0, 1});
    }
  }
  return edges;
}

/// The fewest equal cells whose borders the changes of grey crowd around, to a fraction of a pixel. Smoothing
/// and ruled lines spread a border over several pixels, but keep its rhythm. Empty if there is none.
Cuts rhythm_of(const std::vector<int>& edges, int frame) {
  constexpr double least_pitch = 2.5;
  constexpr int most_cells = 2048;
  const double length = static_cast<double>(edges.size()) - 2 * frame;
  const auto inner = std::span(edges).subspan(
      frame + 1, std::max<std::ptrdiff_t>(std::ssize(edges) - std::ptrdiff_t{2} * frame - 1, 0));
  const double total = std::accumulate(inner.begin(), inner.end(), 0.0);
  for (int cells = 2; total > 0 && cells <= std::min<double>(length / least_pitch, most_cells); ++cells) {
    const double pitch = length / cells;
    double in_step = 0;
    for (std::size_t i = 0; i < inner.size(); ++i) {
      if (inner[i] != 0)
        in_step += inner[i] * std::cos(2 * std::numbers::pi * static_cast<double>(i + 1) / pitch);
    }
    // Where cells are wide, a blur of a pixel or two hardly shows.
    if (in_step < total * (pitch < 8 ? 0.4 : 0.8)) continue;
    Cuts cuts;
    for (int cut = 0; cut <= cells; ++cut) cuts.push_back(frame + static_cast<int>(std::lround(cut * pitch)));
    return cuts;
  }
  return {};
}

/// Hairlines at the fewest equal intervals that the amounts of wall peak at. Empty if they have no such
/// rhythm.
Cuts hairline_cuts(const std::vector<int>& walls) {
  const auto last = static_cast<double>(walls.size() - 1);
  const double mean = std::accumulate(walls.begin(), walls.end(), 0.0) / (last + 1);
  for (int rooms = 4; rooms <= std::min(last / 4, 512.0); ++rooms) {
    double in_step = 0;
    double total = 0;
    for (int i = 0; i < std::ssize(walls); ++i) {
      in_step += (walls[i] - mean) * std::cos(2 * std::numbers::pi * i * rooms / last);
      total += std::abs(walls[i] - mean);
    }
    if (in_step <= 0.6 * total || last / rooms > 12) continue;
    Cuts cuts;
    for (int post = 0; post <= rooms; ++post) {
      const auto line = static_cast<int>(std::lround(post * last / rooms));
      cuts.insert(cuts.end(), {line, line + 1});
    }
    return cuts;
  }
  return {};
}

/// Whether the cells, drawn again, would be much the same picture.
bool gives_back(const WallMask& mask, const Lattice& lattice) {
  std::int64_t walls = 0;
  std::int64_t wrong = 0;
  lattice.cells().for_each([&](Cell cell) {
    const bool is_wall = is_wall_cell(mask, lattice, cell);
    lattice.pixels_of(cell).for_each([&](Cell pixel) {
      walls += static_cast<int>(mask.is_wall(pixel));
      wrong += static_cast<int>(mask.is_wall(pixel) != is_wall);
    });
  });
  return 4 * wrong <= walls;
}

/// A route drawn through the middles of the blocks doubles their rhythm.
Lattice without_halves(const WallMask& mask, const Lattice& lattice) {
  const CellRange cells = lattice.cells();
  bool is_halved = cells.rows() % 2 == 0 && cells.cols() % 2 == 0;
  cells.for_each([&](Cell cell) {
    is_halved = is_halved && is_wall_cell(mask, lattice, cell) ==
                                 is_wall_cell(mask, lattice, {cell.row / 2 * 2, cell.col / 2 * 2});
  });
  if (!is_halved) return lattice;
  Lattice whole{lattice.box, {}, {}};
  for (std::size_t i = 0; i < lattice.rows.size(); i += 2) whole.rows.push_back(lattice.rows[i]);
  for (std::size_t i = 0; i < lattice.cols.size(); i += 2) whole.cols.push_back(lattice.cols[i]);
  return whole;
}

/// Square blocks, found by any change of grey. A thin frame around them is left out.
std::optional<Lattice> soft_blocks(const WallMask& mask, CellRange box, int frame, const Progress& progress) {
  if (std::min(box.rows(), box.cols()) < 2 * frame + 5) return std::nullopt;
  const Pixels& pixels = mask.pixels();
  const CellRange inner = inset(box, frame);
  std::vector<bool> is_marked(pixels.greys.size());
  for (const Patch& patch : mask.patches()) {
    inset(patch.box, -1).for_each([&](Cell pixel) {
      if (mask.whole().contains(pixel)) is_marked[mask.whole().index(pixel)] = true;
    });
  }
  const LineTotals edges = edges_in(box, progress, [&](Cell one, Cell other) {
    constexpr int noise = 6;
    const std::size_t a = mask.whole().index(one);
    const std::size_t b = mask.whole().index(other);
    const int change = std::abs(pixels.greys[a] - pixels.greys[b]);
    if (change < noise || is_marked[a] || is_marked[b] || !inner.contains(one) || !inner.contains(other))
      return 0;
    // A faint ruled line says as much as the edge of a wall.
    return std::min(change, 64) + 16;
  });
  const Lattice lattice{box, rhythm_of(edges.rows, frame), rhythm_of(edges.cols, frame)};
  if (lattice.rows.empty() || lattice.cols.empty()) return std::nullopt;
  const double squareness =
      static_cast<double>(inner.rows()) * lattice.cells().cols() / inner.cols() / lattice.cells().rows();
  if (squareness < 0.9 || squareness > 1.1) return std::nullopt;
  // Thin walls have a rhythm too.
  return gives_back(mask, lattice) ? std::optional(without_halves(mask, lattice)) : std::nullopt;
}

std::optional<Lattice> crisp_lattice(const WallMask& mask, CellRange box, const Progress& progress) {
  const LineTotals edges = edges_in(box, progress, [&](Cell one, Cell other) {
    return static_cast<int>(mask.is_wall(one) != mask.is_wall(other));
  });
  const int thickness = mask.usual_run(box);
  Lattice lattice{box, fit_lattice(edges.rows, thickness), fit_lattice(edges.cols, thickness)};
  // A few blocks far apart look like walls and rooms along one axis. The other axis shows what they are.
  for (const auto& [cuts, other] :
       {std::pair(&lattice.rows, &lattice.cols), {&lattice.cols, &lattice.rows}}) {
    const auto is_on_blocks = [&](int cut) { return cut % thickness == 0; };
    const bool has_blocks = thickness > 1 && std::ssize(*other) - 1 == other->back() / thickness &&
                            std::ranges::all_of(*other, is_on_blocks);
    if (!has_blocks || !std::ranges::all_of(*cuts, is_on_blocks)) continue;
    *cuts = every_pixel(cuts->back() / thickness);
    for (int& cut : *cuts) cut *= thickness;
  }
  if (std::ssize(lattice.rows) > box.rows() || std::ssize(lattice.cols) > box.cols()) return std::nullopt;
  return lattice;
}

/// The width of an unbroken line around the box that is much thinner than a cell could be. 0 if it has none.
int frame_width(const WallMask& mask, CellRange box) {
  constexpr int widest = 3;
  const auto is_closed = [&](int depth) {
    const CellRange ring = inset(box, depth);
    return std::ranges::all_of(border_cells(ring.rows(), ring.cols()),
                               [&](Cell pixel) { return mask.is_wall(ring.first + pixel); });
  };
  int width = 0;
  while (width <= widest && 2 * width + 3 < std::min(box.rows(), box.cols()) && is_closed(width)) ++width;
  // Against an outer wall, a frame cannot be told from it, and is taken to be the usual hairline.
  return width > widest ? 1 : width;
}

}  // namespace

Cell Lattice::cell_at(Cell pixel) const {
  const auto before = [](const Cuts& cuts, int at) {
    return static_cast<int>(std::upper_bound(cuts.begin() + 1, cuts.end() - 1, at) - cuts.begin()) - 1;
  };
  return {before(rows, pixel.row - box.first.row), before(cols, pixel.col - box.first.col)};
}

bool Lattice::has_rooms() const {
  const auto take_turns = [](const Cuts& cuts) {
    return cuts.size() > 3 && cuts[2] - cuts[1] > cuts[1] - cuts[0] + 1;
  };
  return take_turns(rows) && take_turns(cols);
}

bool Lattice::has_thin_walls() const {
  const auto is_thin = [](const Cuts& cuts) {
    const int thickness = cuts[1] - cuts[0];
    return cuts.size() % 2 == 0 &&
           cuts[cuts.size() - 2] - cuts[0] >= std::ptrdiff_t{3} * thickness * (std::ssize(cuts) / 2 - 1);
  };
  return has_rooms() && is_thin(rows) && is_thin(cols);
}

std::optional<Lattice> find_lattice(const WallMask& mask, CellRange box, const Progress& progress) {
  auto crisp = crisp_lattice(mask, box, progress);
  std::array<bool, 256> is_used{};
  for (const std::uint8_t grey : mask.pixels().greys) is_used[grey] = true;
  if (std::ranges::count(is_used, true) <= 2) return crisp;

  // Ruled lines cut walls into pieces that look like thin ones, so blocks that fit come first. But walls and
  // rooms whose widths share a factor fit smaller blocks too.
  for (const int frame : {frame_width(mask, box), 0}) {
    auto blocks = soft_blocks(mask, box, frame, progress);
    const bool is_finer =
        blocks && crisp && blocks->rows.size() >= crisp->rows.size() + (crisp->has_rooms() ? 0 : 1);
    if (is_finer && std::min(crisp->rows.size(), crisp->cols.size()) > 6 && gives_back(mask, *crisp))
      return crisp;
    if (blocks) return blocks;
    if (frame == 0) break;
  }
  if (crisp || frame_width(mask, box) == 0) return crisp;
  return crisp_lattice(mask, inset(box, 1), progress);
}

std::optional<Lattice> find_hairline_rooms(const WallMask& mask, CellRange box) {
  const LineTotals walls = mask.walls_in(box);
  const Lattice lattice{box, hairline_cuts(walls.rows), hairline_cuts(walls.cols)};
  const bool is_square =
      !lattice.rows.empty() && !lattice.cols.empty() && std::abs(lattice.rows[2] - lattice.cols[2]) <= 1;
  return is_square ? std::optional(lattice) : std::nullopt;
}

/// A thin cell may lie a little off its wall, so it looks that much further and takes the darkest line.
bool is_wall_cell(const WallMask& mask, const Lattice& lattice, Cell cell) {
  // A post is too small to sample, and leaving one open would let a route slip between two walls.
  if (cell.row % 2 == 0 && cell.col % 2 == 0 && lattice.has_rooms()) return true;
  const CellRange pixels = lattice.pixels_of(cell);
  // A drawn route follows a row or a column, so it barely touches a square's diagonal.
  const int excess = pixels.rows() - pixels.cols();
  const Cell along{static_cast<int>(excess >= -1), static_cast<int>(excess <= 1)};
  const int length = std::max(pixels.rows(), pixels.cols());
  const int reach = length >= 2 * std::min(pixels.rows(), pixels.cols()) + 3 ? std::max(length / 8, 1) : 0;
  for (int aside = -reach; aside <= reach; ++aside) {
    const Cell through = middle_of(pixels) + Cell{along.col, along.row} * aside;
    if (!lattice.box.contains(through)) continue;
    int walled = 0;
    for (int i = -length / 4; i <= length / 4; ++i)
      walled += static_cast<int>(mask.is_wall(through + along * i));
    if (2 * walled > length / 4 * 2 + 1) return true;
  }
  return false;
}

}  // namespace mazescope
