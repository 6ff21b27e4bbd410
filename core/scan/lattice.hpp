// Recovers the square grid that a straight picture of a maze was drawn on.
#pragma once

#include <optional>

#include "core/scan/masks.hpp"

namespace mazescope {

/// The pixel at which each cell begins along one axis, and then where the last ends.
using Cuts = std::vector<double>;

/// So many cells of equal size, from `first` to `end`.
Cuts even_cuts(double first, double end, int cells);

struct Lattice {
  Cuts rows;
  Cuts cols;
  /// Rooms lie on the odd rows and columns, between walls that are at most half as thick.
  bool has_thin_walls = false;
  double misfit = 0;          ///< The share of the ink that would be wrong if the cells were drawn again.
  cv::Mat walls;              ///< A mask with a pixel for each cell.
  std::vector<Point> labels;  ///< The cells of floor that have a letter or a dot in them.
};

/// Nothing unless the cells, drawn again, agree with the ink. Only in a crisp picture can they agree exactly.
/// `width` is a corridor's.
std::optional<Lattice> find_lattice(const cv::Mat& walls, double width, bool is_crisp);

/// The largest equal squares that give back every pixel of the box. They may be the pixels themselves.
Lattice exact_lattice(const cv::Mat& walls, cv::Rect box);

/// In lattice_cells.cpp. Reads the cells between the lattice's cuts. False if any is neither wall nor floor.
bool read_cells(const cv::Mat& walls, Lattice& lattice);

}  // namespace mazescope
