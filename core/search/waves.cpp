#include "core/search/waves.hpp"

#include <cstring>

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

  /// `unseen` is in the order of Direction. Writes four places of the queue, and returns how many count.
  std::size_t push(Node from, const std::array<std::uint8_t*, 4>& unseen, Node* tail) const {
    std::size_t list = from % Board::strip_width;
    for (std::size_t way = unseen.size(); way-- > 0;) list = 2 * list + *unseen[way];
    for (std::uint8_t* flag : unseen) *flag = 0;
    const FourNodes pushed = strides_[list] + from;
    std::memcpy(tail, &pushed, sizeof pushed);
    return sizes_[list];
  }

 private:
  static constexpr std::size_t sets = 16;

  // For each column of a strip, and each set of ways as a bit mask.
  std::array<FourNodes, Board::strip_width * sets> strides_{};
  std::array<std::size_t, Board::strip_width * sets> sizes_{};
};

}  // namespace

bool Waves::can_search(const Maze& maze, const SearchOptions& options) {
  return options.algorithm->goes_in_waves && options.flaws.forgotten_directions.empty() &&
         maze.moves_cost_the_same() && (maze.rule == Rule::Walk || maze.rule == Rule::King);
}

Finish Waves::run(const Space& space, Node start, bool flood, const Progress& progress) {
  const Board& board = space.board();
  if (ranks_.size() != board.node_count()) {
    queue_ = Buffer<Node>(board.node_count(), Content::Anything);
    ranks_ = Buffer<std::uint32_t>(board.node_count());
  } else {
    std::fill_n(ranks_.data(), ranks_.size(), 0);
  }
  if (unseen_.size() != board.node_count())
    unseen_ = Buffer<std::uint8_t>(board.node_count(), Content::Anything);
  std::ranges::transform(board.weights(), unseen_.data(), [](Weight weight) { return weight != wall; });
  wave_ends_.clear();
  queue_[0] = start;
  unseen_[start] = 0;
  return space.ground().directions.size() == 4 ? spread<false>(space, flood, progress)
                                               : spread<true>(space, flood, progress);
}

template <bool HasDiagonals>
Finish Waves::spread(const Space& space, bool flood, const Progress& progress) {
  const Board& board = space.board();
  const std::span<const Direction> directions = space.ground().directions;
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
  std::uint8_t* const unseen = unseen_.data();
  const Interval goal_nodes = space.goals().node_interval();
  // A wave is scattered over memory. Asking for cells before their turn lets the cache misses overlap.
  constexpr std::size_t foresight = 32;

  Finish finish;
  std::size_t head = 0;
  std::size_t tail = 1;
  std::size_t largest_queue = 1;
  while (head < tail && !finish.ended_on_goal) {
    progress.check();
    wave_ends_.push_back(tail);
    for (const std::size_t wave_end = tail; head < wave_end;) {
      if (tail - head > foresight) {
        __builtin_prefetch(unseen + queue[head + foresight]);
        __builtin_prefetch(ranks + queue[head + foresight]);
      }
      const Node node = queue[head];
      ranks[node] = ++head;
      if (goal_nodes.has(node) && finish.end == no_node && space.goals().contains(node)) [[unlikely]] {
        finish = {.end = node, .distance = std::ssize(wave_ends_) - 1, .ended_on_goal = !flood};
        if (!flood) break;
      }
      std::uint8_t* const here = unseen + node;
      std::uint8_t* const left = here + to_left[node % Board::strip_width];
      std::uint8_t* const right = here + to_right[node % Board::strip_width];
      tail += straights.push(node, {here - down, right, here + down, left}, queue + tail);
      if (HasDiagonals)
        tail += diagonals.push(node, {left - down, right - down, right + down, left + down}, queue + tail);
      largest_queue = std::max(largest_queue, tail - head);
    }
  }
  finish.tally = {.expanded = head, .largest_queue = largest_queue};
  pushes_ = tail;
  if (wave_ends_.back() != tail) wave_ends_.push_back(tail);
  for (; head < tail; ++head) ranks[queue[head]] = head + 1;
  return finish;
}

Cost Waves::distance(std::uint32_t rank) const {
  return std::ranges::lower_bound(wave_ends_, rank) - wave_ends_.begin();
}

std::uint32_t Waves::parent_rank(const Space& space, std::uint32_t rank) const {
  if (rank == 1) return 0;
  // Of its neighbours, the first to be popped pushed it. Subtracting 1 wraps "never pushed" to the top.
  std::uint32_t earliest = rank;
  for (const Direction direction : space.ground().directions) {
    earliest = std::min(earliest, ranks_[space.board().neighbour(node(rank), direction)] - 1);
  }
  return earliest + 1;
}

}  // namespace mazescope
