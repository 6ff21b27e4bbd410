// Breadth-first search for a walker whose moves all cost the same. It takes the same steps as the
// general loop several times faster, and its working memory is already a complete record: a cell's
// rank in the queue tells its state at any step.
#pragma once

#include <vector>

#include "core/search/search.hpp"

namespace mazescope {

class Waves {
 public:
  static bool can_search(const Maze& maze, const SearchOptions& options);

  /// May be called again; the memory is reused.
  Finish run(const Space& space, Node start, bool flood, const Progress& progress);

  /// Frees what only `run` needs.
  void drop_scratch() { unseen_ = {}; }

  std::uint32_t pushes() const { return pushes_; }
  /// The n-th cell to be pushed, from 1.
  Node node(std::uint32_t rank) const { return queue_[rank - 1]; }
  /// For each node. 0 if it was never pushed.
  std::span<const std::uint32_t> ranks() const { return ranks_.span(); }
  /// The last rank at each distance.
  const std::vector<std::uint32_t>& wave_ends() const { return wave_ends_; }

  Cost distance(std::uint32_t rank) const;
  /// The rank of the cell that pushed this one, or 0 for the start.
  std::uint32_t parent_rank(const Space& space, std::uint32_t rank) const;

 private:
  template <bool HasDiagonals>
  Finish spread(const Space& space, bool flood, const Progress& progress);

  Buffer<Node> queue_;
  Buffer<std::uint32_t> ranks_;
  Buffer<std::uint8_t> unseen_;
  std::vector<std::uint32_t> wave_ends_;
  std::uint32_t pushes_ = 0;
};

}  // namespace mazescope
