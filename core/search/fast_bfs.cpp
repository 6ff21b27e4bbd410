#include "core/search/fast_bfs.hpp"

#include <cstring>
#include <utility>

namespace mazescope {
namespace {

/// Four nodes in one register, on x86-64 and ARM64 alike.
using FourNodes [[gnu::vector_size(4 * sizeof(Node))]] = Node;

/// Pushes the unseen ones of four neighbours, with no branch to mispredict: the four flags pick a ready
/// list of strides.
class FourWays {
 public:
  /// The four straight directions or the four diagonals, in the order in which they are tried.
  FourWays(const Board& board, std::span<const Direction> directions) {
    for (std::size_t list = 0; list < strides_.size(); ++list) {
      const Node column = list / sets;
      for (const Direction way : directions) {
        if ((list >> index(way) % 4 & 1) != 0)
          strides_[list][sizes_[list]++] = board.neighbour(column, way) - column;
      }
    }
  }

  /// `unseen` is in the order of Direction, and so are the bits returned: those of the ways pushed.
  /// Writes four places of the queue, however few count.
  std::size_t push(Node from, const std::array<std::uint8_t*, 4>& unseen, Node* queue,
                   std::size_t& tail) const {
    std::size_t list = from % Board::strip_width;
    for (std::size_t way = unseen.size(); way-- > 0;) list = 2 * list + *unseen[way];
    for (std::uint8_t* flag : unseen) *flag = 0;
    const FourNodes pushed = strides_[list] + from;
    std::memcpy(queue + tail, &pushed, sizeof pushed);
    tail += sizes_[list];
    return list % sets;
  }

 private:
  static constexpr std::size_t sets = 16;

  // For each column of a strip, and each set of ways as a bit mask.
  std::array<FourNodes, Board::strip_width * sets> strides_{};
  std::array<std::size_t, Board::strip_width * sets> sizes_{};
};

}  // namespace

bool FastBfs::can_search(const Maze& maze, const SearchOptions& options) {
  return options.algorithm->has_fast_bfs && !maze.has_mechanics() && maze.links.empty() &&
         maze.find != Find::Regions && maze.moves_cost_the_same() && info(maze.rule).enters_one_cell();
}

SearchResult FastBfs::run(const Space& space, std::span<const Node> starts, bool flood,
                          const Progress& progress, std::vector<Cell>& path) {
  *this = FastBfs(records_ ||
                  space.passages() != nullptr);  // The old buffers go first, to come back as the new ones.
  queue_ = Buffer<Node>(space.node_count(), Content::Anything);
  std::ranges::copy(starts, queue_.data());
  SearchResult result = space.passages() != nullptr ? run_through_passages(space, starts, flood, progress)
                                                    : run_on_blocks(space, starts, flood, progress);
  if (records_) index_waves();
  path = route_to(space, result.end);
  return result;
}

SearchResult FastBfs::run_on_blocks(const Space& space, std::span<const Node> starts, bool flood,
                                    const Progress& progress) {
  const Board& board = space.board();
  if (records_) {
    ranks_ = Buffer<std::uint32_t>(board.node_count());
  } else {
    pushed_ways_ = Buffer<std::uint8_t>(board.node_count());
  }
  Buffer<std::uint8_t> unseen(board.node_count(), Content::Anything);
  std::ranges::transform(board.weights(), unseen.data(), [](Weight weight) { return weight != wall; });
  for (const Node start : starts) unseen[start] = 0;

  const auto walk = records_ ? &FastBfs::spread<false, true> : &FastBfs::spread<false, false>;
  const auto king = records_ ? &FastBfs::spread<true, true> : &FastBfs::spread<true, false>;
  return (this->*(space.terrain().directions.size() == 4 ? walk : king))(space, unseen.data(), starts.size(),
                                                                         flood, progress);
}

std::vector<Cell> FastBfs::route_to(const Space& space, Node end) const {
  std::vector<Cell> route;
  for (Node node = end; node != no_node; node = parent(space, node))
    route.push_back(space.board().cell(node));
  std::ranges::reverse(route);
  return route;
}

Node FastBfs::parent(const Space& space, Node child) const {
  if (records_) return ranks_[child] <= wave_ends_.front() ? no_node : earliest_neighbour(space, child);
  const Cell cell = space.board().cell(child);
  for (const Direction way : space.terrain().directions) {
    const Node from = space.board().node(cell - offset(way));
    if ((pushed_ways_[from] >> index(way) & 1) != 0) return from;
  }
  return no_node;
}

template <bool HasDiagonals, bool Records>
SearchResult FastBfs::spread(const Space& space, std::uint8_t* unseen, std::size_t starts, bool flood,
                             const Progress& progress) {
  const Board& board = space.board();
  const std::span<const Direction> directions = space.terrain().directions;
  const FourWays straights(board, directions.first(4));
  const FourWays diagonals(board, directions.subspan(4));
  std::array<std::ptrdiff_t, Board::strip_width> to_left{};
  std::array<std::ptrdiff_t, Board::strip_width> to_right{};
  for (Node column = 0; column < Board::strip_width; ++column) {
    to_left[column] = static_cast<std::int32_t>(board.neighbour(column, Direction::Left) - column);
    to_right[column] = board.neighbour(column, Direction::Right) - column;
  }
  constexpr int down = Board::strip_width;
  // Locals, because a store through `unseen` might alias any member.
  Node* const queue = queue_.data();
  std::uint32_t* const ranks = ranks_.data();
  std::uint8_t* const pushed_ways = pushed_ways_.data();
  const Interval goal_nodes = space.goals().node_interval();
  // A wave is scattered over memory. Asking for cells before their turn lets the cache misses overlap.
  constexpr std::size_t foresight = 32;

  SearchResult result;
  std::size_t head = 0;
  std::size_t tail = starts;
  std::size_t largest_queue = starts;
  for (Cost distance = 0; head < tail && !result.ended_on_goal; ++distance) {
    progress.check();
    if (Records) wave_ends_.push_back(tail);
    last_ = {queue[tail - 1], distance};
    // Without a record the queue slides back now and then, so that most of its pages are never touched.
    if (!Records && head > 8 * (tail - head)) {
      std::copy(queue + head, queue + tail, queue);
      result.stats.expanded += head;
      tail -= std::exchange(head, 0);
    }
    for (const std::size_t wave_end = tail; head < wave_end;) {
      if (tail - head > foresight) {
        const Node upcoming = queue[head + foresight];
        __builtin_prefetch(unseen + upcoming);
        Records ? __builtin_prefetch(ranks + upcoming) : __builtin_prefetch(pushed_ways + upcoming);
      }
      const Node node = queue[head++];
      if (Records) ranks[node] = head;
      if (goal_nodes.has(node) && result.end == no_node && space.goals().contains(node)) [[unlikely]] {
        result = {.end = node, .distance = distance, .ended_on_goal = !flood, .stats = result.stats};
        if (!flood) break;
      }
      std::uint8_t* const here = unseen + node;
      std::uint8_t* const left = here + to_left[node % Board::strip_width];
      std::uint8_t* const right = here + to_right[node % Board::strip_width];
      std::size_t ways = straights.push(node, {here - down, right, here + down, left}, queue, tail);
      if (HasDiagonals)
        ways |= diagonals.push(node, {left - down, right - down, right + down, left + down}, queue, tail)
                << 4;
      if (!Records) pushed_ways[node] = ways;
      largest_queue = std::max(largest_queue, tail - head);
    }
  }
  result.stats.expanded += head;
  result.stats.largest_queue = largest_queue;
  if (Records && wave_ends_.back() != tail) wave_ends_.push_back(tail);
  for (; Records && head < tail; ++head) ranks[queue[head]] = head + 1;
  return result;
}

void FastBfs::index_waves() {
  block_waves_.resize(pushes() / ranks_a_block + 2);
  for (std::size_t block = 0, wave = 0; block < block_waves_.size(); ++block) {
    while (wave < wave_ends_.size() && wave_ends_[wave] < block * ranks_a_block) ++wave;
    block_waves_[block] = wave;
  }
}

Cost FastBfs::distance(std::uint32_t rank) const {
  const auto first = wave_ends_.begin();
  const std::uint32_t* waves = &block_waves_[rank / ranks_a_block];
  return std::lower_bound(first + waves[0], first + waves[1], rank) - first;
}

std::uint32_t FastBfs::parent_rank(const Space& space, std::uint32_t rank) const {
  return rank <= wave_ends_.front() ? 0 : ranks_[earliest_neighbour(space, node(rank))];
}

/// Of a cell's neighbours, the first to be popped pushed it.
Node FastBfs::earliest_neighbour(const Space& space, Node node) const {
  std::uint64_t earliest = ~std::uint64_t{0};
  const auto consider = [&](Node neighbour, int /*side*/ = 0) {
    // Subtracting 1 wraps "never pushed" to the top, and the node rides along in the low half.
    earliest = std::min(earliest, std::uint64_t{ranks_[neighbour] - 1} << 32 | neighbour);
  };
  if (const Passages* passages = space.passages()) {
    passages->for_each_open(node, consider);
  } else {
    for (const Direction direction : space.terrain().directions)
      consider(space.board().neighbour(node, direction));
  }
  return static_cast<Node>(earliest);
}

}  // namespace mazescope
