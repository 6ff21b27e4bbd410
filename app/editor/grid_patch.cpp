#include "app/editor/grid_patch.hpp"

#include <algorithm>

namespace mazescope {

GridPatch::GridPatch(const Grid& before, const Grid& after) {
  if (!before.same_size(after)) {
    whole_ = before;
    return;
  }
  // Compared in short pieces, which is quick, and costs no more than noting where each change begins.
  constexpr int piece = 32;
  for (int row = 0; row < before.rows(); ++row) {
    const auto old_cells = before.row(row);
    const auto new_cells = after.row(row);
    for (int col = 0; old_cells.data() != new_cells.data() && col < before.cols(); col += piece) {
      const auto old_piece = old_cells.subspan(col, std::min(piece, before.cols() - col));
      if (std::equal(old_piece.begin(), old_piece.end(), &new_cells[col])) continue;
      if (runs_.empty() || runs_.back().first + Cell{0, runs_.back().length} != Cell{row, col})
        runs_.push_back({{row, col}, 0});
      runs_.back().length += static_cast<int>(old_piece.size());
      cells_.insert(cells_.end(), old_piece.begin(), old_piece.end());
    }
  }
}

void GridPatch::swap_with(Grid& grid) {
  if (whole_) std::swap(*whole_, grid);
  std::span<Weight> stored = cells_;
  std::vector<Weight> current;
  for (const Run& run : runs_) {
    const auto cells = grid.row(run.first.row).subspan(run.first.col, run.length);
    current.assign(cells.begin(), cells.end());
    grid.write(run.first, stored.first(run.length));
    std::ranges::copy(current, stored.begin());
    stored = stored.subspan(run.length);
  }
}

}  // namespace mazescope
