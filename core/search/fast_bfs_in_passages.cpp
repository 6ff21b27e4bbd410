// The part of FastBfs for thin walls and for tilings other than squares.
#include "core/search/fast_bfs.hpp"

namespace mazescope {

SearchResult FastBfs::run_through_passages(const Space& space, std::span<const Node> starts, bool flood,
                                           const Progress& progress) {
  // Rings leave much of the board unused, and small pages of it then cost nothing.
  ranks_ = Buffer<std::uint32_t>(
      space.node_count(), info(space.terrain().ground.tiling).has_rings ? Content::Sparse : Content::Zeros);
  for (std::uint32_t rank = 0; const Node start : starts) ranks_[start] = ++rank;
  switch (space.passages()->sides()) {
    case 3: return spread_through_passages<3>(space, starts.size(), flood, progress);
    case 4: return spread_through_passages<4>(space, starts.size(), flood, progress);
    default: return spread_through_passages<Passages::most_sides>(space, starts.size(), flood, progress);
  }
}

template <std::size_t Sides>
SearchResult FastBfs::spread_through_passages(const Space& space, std::size_t starts, bool flood,
                                              const Progress& progress) {
  const Passages& passages = *space.passages();
  const Passages::Code* const codes = passages.codes();
  Node* const queue = queue_.data();
  std::uint32_t* const ranks = ranks_.data();
  const Interval goal_nodes = space.goals().node_interval();

  const Node row_stride = space.node({1, 0}) - space.node({0, 0});

  SearchResult result;
  std::uint32_t head = 0;
  auto tail = static_cast<std::uint32_t>(starts);
  std::uint32_t largest_queue = tail;
  // Without a branch, which a maze would defeat. The node is written to the queue even if it is not pushed.
  const auto offer = [&](Node node, std::uint32_t is_open) {
    const std::uint32_t rank = ranks[node];
    const std::uint32_t is_pushed = is_open & static_cast<std::uint32_t>(rank == 0);
    queue[tail] = node;
    tail += is_pushed;
    ranks[node] = rank | (tail & -is_pushed);
  };
  for (Cost distance = 0; head < tail && !result.ended_on_goal; ++distance) {
    progress.check();
    wave_ends_.push_back(tail);
    last_ = {queue[tail - 1], distance};
    for (const std::uint32_t wave_end = tail; head < wave_end;) {
      const Node node = queue[head++];
      if (goal_nodes.has(node) && result.end == no_node && space.goals().contains(node)) [[unlikely]] {
        result = {.end = node, .distance = distance, .ended_on_goal = !flood};
        if (!flood) break;
      }
      const Passages::Code code = codes[node];
      if (code == Passages::irregular) [[unlikely]] {
        passages.for_each_open(node, [&](Node beyond, int /*side*/) { offer(beyond, 1); });
      } else {
        const Passages::Strides& strides = passages.strides(node, code);
        // A wide wave is scattered over memory, so what a later pop will need is fetched now.
        if (head + 12 < tail) {
          const Node soon = queue[head + 12];
          __builtin_prefetch(codes + soon);
          __builtin_prefetch(ranks + soon - row_stride);
          __builtin_prefetch(ranks + soon);
          __builtin_prefetch(ranks + soon + row_stride);
        }
#pragma GCC unroll 6
        for (std::size_t side = 0; side < Sides; ++side) offer(node + strides[side], code >> side & 1);
      }
      largest_queue = std::max(largest_queue, tail - head);
    }
  }
  result.stats = {.expanded = head, .largest_queue = largest_queue};
  if (wave_ends_.back() != tail) wave_ends_.push_back(tail);
  return result;
}

}  // namespace mazescope
