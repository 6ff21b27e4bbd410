// The difference between two grids, which is what undo stores.
#pragma once

#include <optional>

#include "core/maze/grid.hpp"

namespace mazescope {

class GridPatch {
 public:
  /// Holds what `before` has wherever `after` differs. If their sizes differ, that is all of it.
  GridPatch(const Grid& before, const Grid& after);

  /// Trades the patch's cells for the grid's, so doing it twice changes nothing.
  void swap_with(Grid& grid);
  std::size_t bytes() const {
    return cells_.size() + runs_.size() * sizeof(Run) + (whole_ ? whole_->area() : 0);
  }

 private:
  struct Run {
    Cell first;
    int length;
  };

  std::vector<Run> runs_;
  std::vector<Weight> cells_;
  std::optional<Grid> whole_;
};

}  // namespace mazescope
