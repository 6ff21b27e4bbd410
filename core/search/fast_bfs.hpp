// Breadth-first search for a walker whose moves all cost the same. It takes the same steps as the
// general loop several times faster, and its queue can be kept as a complete record: a cell's rank in
// it tells the cell's state at any step.
#pragma once

#include <vector>

#include "core/search/search.hpp"

namespace mazescope {

class FastBfs {
 public:
  static bool can_search(const Maze& maze, const SearchOptions& options);

  /// Without a record, a search of blocks keeps 1 byte a cell and not 8. Other searches always keep a record.
  explicit FastBfs(bool records = false) : records_(records) {}

  /// The starts must differ. Fills `path` with the route to the goal, if there is one.
  SearchResult run(const Space& space, std::span<const Node> starts, bool flood, const Progress& progress,
                   std::vector<Cell>& path);
  /// The last cell that the search took, with its distance.
  std::pair<Node, Cost> last() const { return last_; }
  std::vector<Cell> route_to(const Space& space, Node end) const;

  // The members below need a search that was recorded.
  std::uint32_t pushes() const { return wave_ends_.back(); }
  /// The n-th cell to be pushed, from 1.
  Node node(std::uint32_t rank) const { return queue_[rank - 1]; }
  /// Each node's rank, or 0 if it was never pushed.
  std::span<const std::uint32_t> ranks() const { return ranks_.span(); }
  /// The last rank at each distance.
  const std::vector<std::uint32_t>& wave_ends() const { return wave_ends_; }

  Cost distance(std::uint32_t rank) const;
  /// The rank of the cell that pushed this one, or 0 for a start.
  std::uint32_t parent_rank(const Space& space, std::uint32_t rank) const;
  /// The cell that pushed this one, or no_node for a start.
  Node parent(const Space& space, Node child) const;

 private:
  static constexpr std::uint32_t ranks_a_block = 256;

  template <bool HasDiagonals, bool Records>
  SearchResult spread(const Space& space, std::uint8_t* unseen, std::size_t starts, bool flood,
                      const Progress& progress);
  template <std::size_t Sides>
  SearchResult spread_through_passages(const Space& space, std::size_t starts, bool flood,
                                       const Progress& progress);
  SearchResult run_on_blocks(const Space& space, std::span<const Node> starts, bool flood,
                             const Progress& progress);
  SearchResult run_through_passages(const Space& space, std::span<const Node> starts, bool flood,
                                    const Progress& progress);
  void index_waves();
  Node earliest_neighbour(const Space& space, Node node) const;

  bool records_;
  std::pair<Node, Cost> last_;
  Buffer<Node> queue_;
  Buffer<std::uint32_t> ranks_;
  std::vector<std::uint32_t> wave_ends_;
  std::vector<std::uint32_t> block_waves_;  // The wave in which each block of ranks begins.
  Buffer<std::uint8_t> pushed_ways_;        // Without a record: a bit for each Direction that a node pushed.
};

}  // namespace mazescope
