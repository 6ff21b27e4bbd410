#include "core/trace/overview.hpp"

#include <utility>
#include "core/rules/space.hpp"

namespace mazescope {
namespace {

/// Makes `count` blocks, each the earliest of four in the finer level, whose rows are `stride` apart.
void merge(Overview::Level& into, Cell first, int count, const Step* pops, const std::uint8_t* bands,
           std::size_t stride) {
  // Subtracting 1 wraps "never" to the top, and the band rides along in the low byte.
  const auto key = [&](std::size_t at) { return std::uint64_t{pops[at] - 1} << 8 | bands[at]; };
  const std::size_t block = static_cast<std::size_t>(first.row) * into.cols + first.col;
  Step* const merged_pops = &into.first_pops[block];
  std::uint8_t* const merged_bands = &into.bands[block];
  for (std::size_t i = 0, left = 0; std::cmp_less(i, count); ++i, left += 2) {
    const std::uint64_t earliest =
        std::min(std::min(key(left), key(left + 1)), std::min(key(left + stride), key(left + stride + 1)));
    merged_pops[i] = static_cast<Step>(earliest >> 8) + 1;
    merged_bands[i] = static_cast<std::uint8_t>(earliest);
  }
}

}  // namespace

Overview::Overview(const Trace& trace, const Progress& progress) {
  if (trace.space().mechanics() != nullptr) return;
  node_bands_ = trace.record().bands();
  for (Step step = 1; trace.finds_regions() && step <= trace.steps(); ++step)
    node_bands_[trace.record().node(trace.record().source(step))] =
        shade::of_region(trace.region_at(step).first);
  const Board& board = trace.space().board();
  const Step* const node_pops = trace.record().first_pops().data();
  for (int depth = 1; depth <= deepest_level; ++depth) {
    const int rows = blocks_across(board.rows(), depth);
    const int cols = blocks_across(board.cols(), depth);
    // A spare row and column of "never" give the next level whole pairs.
    const std::size_t size = static_cast<std::size_t>(rows + 1) * (cols + 1);
    Level next{cols + 1, Buffer<Step>(size), Buffer<std::uint8_t>(size)};
    if (depth == 1) {
      constexpr int blocks_a_strip = Board::strip_width / 2;
      constexpr int rows_at_once = 32;  // Few enough that the rows being written stay in the cache.
      for (int top = 0; top < rows; top += rows_at_once) {
        progress.check();
        for (int left = 0; left < cols; left += blocks_a_strip) {
          const int width = std::min(blocks_a_strip, cols - left);
          Node upper = board.node(Cell{top, left} * 2);
          for (int row = top; row < std::min(top + rows_at_once, rows);
               ++row, upper += 2 * Board::strip_width)
            merge(next, {row, left}, width, node_pops + upper, &node_bands_[upper], Board::strip_width);
        }
      }
    } else {
      const Level& finer = levels_.back();
      for (int row = 0; row < rows; ++row) {
        progress.check();
        const std::size_t upper = 2 * static_cast<std::size_t>(row) * finer.cols;
        merge(next, {row, 0}, cols, &finer.first_pops[upper], &finer.bands[upper], finer.cols);
      }
    }
    levels_.push_back(std::move(next));
  }
}

}  // namespace mazescope
