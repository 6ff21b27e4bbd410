#include <algorithm>

#include "core/replay/journal_index.hpp"

namespace mazescope {

PaintedCells::PaintedCells(const Journal& journal)
    : journal_(&journal),
      maze_(journal.first_maze()),
      shades_(journal.state_count(), journal.content_by_state()) {}

void PaintedCells::copy(const PaintedCells& other) {
  maze_ = other.maze_;

  std::ranges::copy(other.shades_.span(), shades_.data());
  paints_ = other.paints_;
}

void PaintedCells::go_to(Journal::Id paints) {
  const auto& all = journal_->paints();
  auto paint = all.begin() + paints_;
  for (; paints_ < paints; ++paints_, ++paint) show(paint->index, paint->look);
  for (; paints_ > paints; --paints_) {
    --paint;
    const bool needs_first_look = paint->previous == 0 && journal_->changes_walls();
    show(paint->index,
         needs_first_look ? journal_->look(maze_.grid.cell(paint->index), 0) : all[paint->previous].look);
  }
}

void PaintedCells::show(std::uint32_t index, const Look& look) {
  const Shade own =
      look.shade == shade::by_distance ? shade::of_distance(look.distance, journal_->farthest()) : look.shade;

  shades_[index] = own == shade::none ? 0 : own + 1;
  if (!journal_->changes_walls()) return;
  const Cell cell = maze_.grid.cell(index);
  if (maze_.grid.at(cell) != look.weight) maze_.grid.set(cell, look.weight);
  if (maze_.walls.digit(cell) != look.walls) maze_.walls.set_digit(maze_.grid.size(), cell, look.walls);
}

void PaintedCells::shade(LayerId layer, int level, CellRange blocks, std::span<Shade> out) const {
  const Grid& grid = maze_.grid;
  const int left = blocks.first.col << level;
  const int width = std::min(blocks.end.col << level, grid.cols()) - left;
  std::vector<std::uint8_t> highest(static_cast<std::size_t>(blocks.cols()) << level);  // In each column.
  for (int block_row = blocks.first.row; block_row < blocks.end.row && width > 0; ++block_row) {
    std::ranges::fill(highest, 0);
    for (int row = block_row << level; row < std::min((block_row + 1) << level, grid.rows()); ++row)
      std::ranges::transform(shades_.span().subspan(journal_->index_of({{row, left}, layer}), width), highest,
                             highest.begin(),
                             [](std::uint8_t one, std::uint8_t other) { return std::max(one, other); });
    for (std::size_t columns = highest.size() / 2; std::cmp_greater_equal(columns, blocks.cols());
         columns /= 2) {
      for (std::size_t i = 0; i < columns; ++i) highest[i] = std::max(highest[2 * i], highest[2 * i + 1]);
    }
    std::ranges::transform(std::span(highest).first(blocks.cols()),
                           &out[blocks.index({block_row, blocks.first.col})],
                           [](std::uint8_t own) -> Shade { return own == 0 ? shade::none : own - 1; });
  }
}

}  // namespace mazescope
