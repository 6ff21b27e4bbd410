// Which pixels of a picture are wall or marker, and where the maze lies among them.
#pragma once

#include "core/formats/images/pixels.hpp"
#include "core/maze/cell.hpp"

namespace mazescope {

inline CellRange inset(CellRange box, int by) { return {box.first + Cell{by, by}, box.end - Cell{by, by}}; }
inline std::int64_t area_of(CellRange box) { return std::int64_t{box.rows()} * box.cols(); }
inline Cell middle_of(CellRange box) {
  return {(box.first.row + box.end.row - 1) / 2, (box.first.col + box.end.col - 1) / 2};
}

/// A sum for each row and each column of a box.
struct LineTotals {
  std::vector<int> rows;
  std::vector<int> cols;
};

/// A compact blot of colour.
struct Patch {
  CellRange box;
  Ink ink;
};

/// Midway between the mean of the dark pixels and the mean of the light ones.
int natural_threshold(const Pixels& pixels);

class WallMask {
 public:
  WallMask(const Pixels& pixels, int threshold, bool has_light_walls);
  /// Where a thin line frames the maze on a page, the page is no wall.
  void clear_around_frame();

  /// Takes whatever is not in the colour of the walls for floor. Returns whether there was any such colour.
  bool ignore_other_colours();
  /// The largest patches of those colours.
  const std::vector<Patch>& patches() const { return patches_; }

  const Pixels& pixels() const { return *pixels_; }
  CellRange whole() const { return {{}, {pixels_->height, pixels_->width}}; }
  bool is_wall(Cell pixel) const { return walls_[whole().index(pixel)] != 0; }
  /// The commonest length of a run of wall in a row, which is a wall's width.
  int usual_run(CellRange box) const;
  LineTotals walls_in(CellRange box) const;

 private:
  Ink ink_of_walls() const;
  void find_patches(std::vector<bool> is_left);

  const Pixels* pixels_;
  std::vector<std::uint8_t> walls_;
  std::vector<Patch> patches_;
};

/// The box of an outer wall that holds nearly all of the drawing, if there is one.
std::optional<CellRange> plain_outer_wall(const WallMask& mask);

/// The boxes that have a wall all round and stand free of whatever else is drawn, the largest first.
std::vector<CellRange> free_standing_boxes(const WallMask& mask);

/// Whether the walls are the light lines on a dark ground. `dark` and `light` take each for the walls.
bool has_light_walls(const WallMask& dark, const WallMask& light);

}  // namespace mazescope
