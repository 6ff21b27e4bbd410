#include "core/trace/rank_record.hpp"

#include <numeric>

namespace mazescope {

void RankRecord::lineage(Step step, std::span<Pop> out) const {
  // From node to node: a cell's neighbours lie near it in memory, and its place in the queue does not.
  Node at = step == 0 ? no_node : node(step);
  const std::span<const PushId> ranks = fast_bfs_.ranks();
  const Board& board = space_->board();
  const Node down = board.node({4, 0}) - board.node({});
  const Node across = board.node({0, Board::strip_width}) - board.node({});
  for (Pop& pop : out) {
    pop = {ranks[at], at};
    // Whichever way the route turns, its ranks are then on their way.
    for (const Node ahead : {at - down, at + down, at - across, at + across}) {
      if (ahead < ranks.size()) __builtin_prefetch(&ranks[ahead]);
    }
    at = fast_bfs_.parent(*space_, at);
  }
}

std::vector<PushId> RankRecord::queue(Moment moment) const {
  std::vector<PushId> waiting(queue_size(moment));
  std::iota(waiting.begin(), waiting.end(), moment.step + 1);
  return waiting;
}

Buffer<std::uint8_t> RankRecord::bands() const {
  // Distance grows with rank, so a small table by rank saves a search for each node.
  constexpr int table_bits = 14;
  const int shift = std::max(static_cast<int>(std::bit_width(pushes())) - table_bits, 0);
  std::vector<std::uint8_t> table;
  for (PushId slot = 0; slot <= pushes() >> shift; ++slot) {
    table.push_back(band_of(distance(slot << shift), farthest(), Side::Start));
  }
  Buffer<std::uint8_t> result(fast_bfs_.ranks().size());
  std::ranges::transform(fast_bfs_.ranks(), result.data(),
                         [shift, bands = table.data()](PushId rank) { return bands[rank >> shift]; });
  return result;
}

}  // namespace mazescope
