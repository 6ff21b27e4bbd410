// Recovers the regular grid that a picture of a maze was drawn on.
#pragma once

#include <span>
#include <vector>

#include "core/formats/images/wall_mask.hpp"

namespace mazescope {

/// The pixel at which each cell begins, and then the length of the axis.
using Cuts = std::vector<int>;

/// `edges[i]` counts the changes between dark and light from pixel i - 1 to pixel i. Gives the fewest
/// cells whose borders explain nearly all of them, either all alike or walls of `thickness` pixels
/// between wider rooms. Failing that, each pixel is a cell.
Cuts fit_lattice(std::span<const int> edges, int thickness);

Cuts every_pixel(int length);

struct Lattice {
  CellRange box;  ///< The cuts count from its corner.
  Cuts rows;
  Cuts cols;

  static Lattice of_pixels(CellRange box) { return {box, every_pixel(box.rows()), every_pixel(box.cols())}; }

  CellRange cells() const {
    return {{}, {static_cast<int>(rows.size()) - 1, static_cast<int>(cols.size()) - 1}};
  }
  CellRange pixels_of(Cell cell) const {
    return {box.first + Cell{rows[cell.row], cols[cell.col]},
            box.first + Cell{rows[cell.row + 1], cols[cell.col + 1]}};
  }
  /// The nearest cell.
  Cell cell_at(Cell pixel) const;
  /// Whether thin walls and wide rooms take turns.
  bool has_rooms() const;
  /// Whether, moreover, the walls are at most half as thick as the rooms are wide.
  bool has_thin_walls() const;
};

/// Nothing if the cells are pixels, or lie on no regular grid.
std::optional<Lattice> find_lattice(const WallMask& mask, CellRange box, const Progress& progress);

/// Square rooms between walls that are about a pixel wide, from the rhythm of the wall in each row and
/// column.
std::optional<Lattice> find_hairline_rooms(const WallMask& mask, CellRange box);

bool is_wall_cell(const WallMask& mask, const Lattice& lattice, Cell cell);

}  // namespace mazescope
