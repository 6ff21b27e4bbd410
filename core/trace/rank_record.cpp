#include "core/trace/rank_record.hpp"

#include <numeric>

namespace mazescope {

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
  Buffer<std::uint8_t> result(waves_.ranks().size());
  std::ranges::transform(waves_.ranks(), result.data(),
                         [shift, bands = table.data()](PushId rank) { return bands[rank >> shift]; });
  return result;
}

}  // namespace mazescope
