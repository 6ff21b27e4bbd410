#include "core/search/waves.hpp"

namespace mazescope {

bool Waves::can_search(const Maze& maze, const SearchOptions& options) {
  return options.algorithm->name == "bfs" && options.flaws.forgotten_directions.empty() &&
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
  return space.ground().directions.size() == 4 ? spread<4>(space, flood, progress)
                                               : spread<8>(space, flood, progress);
}

template <std::size_t Ways>
Finish Waves::spread(const Space& space, bool flood, const Progress& progress) {
  // Locals, because a store through `unseen` might alias any member.
  std::array<std::array<Node, Ways>, Board::strip_width> strides{};
  for (Node lane = 0; lane < Board::strip_width; ++lane) {
    for (std::size_t way = 0; way < Ways; ++way) {
      strides[lane][way] = space.board().neighbour(lane, space.ground().directions[way]) - lane;
    }
  }
  Node* const queue = queue_.data();
  std::uint32_t* const ranks = ranks_.data();
  std::uint8_t* const unseen = unseen_.data();
  const Goals& goals = space.goals();

  const Node lowest_goal = goals.nodes().empty() ? no_node : goals.nodes().front();
  const Node goal_spread = goals.nodes().empty() ? 0 : goals.nodes().back() - lowest_goal;
  std::array<std::array<Node, Ways>, 64> batch{};

  Finish finish;
  std::size_t head = 0;
  std::size_t tail = 1;
  std::size_t largest_queue = 1;
  while (head < tail && !finish.ended_on_goal) {
    progress.check();
    const std::size_t wave_end = tail;
    wave_ends_.push_back(wave_end);
    while (head < wave_end && !finish.ended_on_goal) {
      // A wave is scattered over memory. Asking for a batch of it at once lets the cache misses overlap.
      const std::size_t batch_size = std::min(batch.size(), wave_end - head);
      for (std::size_t i = 0; i < batch_size; ++i) {
        const Node node = queue[head + i];
        for (std::size_t way = 0; way < Ways; ++way)
          batch[i][way] = node + strides[node % Board::strip_width][way];
        __builtin_prefetch(unseen + node);
        __builtin_prefetch(ranks + node);
      }
      for (std::size_t i = 0; i < batch_size; ++i) {
        const Node node = queue[head];
        const std::array<Node, Ways> neighbours = batch[i];
        std::array<std::uint8_t, Ways> is_new{};
        for (std::size_t way = 0; way < Ways; ++way) is_new[way] = unseen[neighbours[way]];
        ranks[node] = ++head;
        if (node - lowest_goal <= goal_spread && finish.end == no_node && goals.contains(node)) [[unlikely]] {
          finish = {.end = node, .distance = std::ssize(wave_ends_) - 1, .ended_on_goal = !flood};
          if (!flood) break;
        }
        // Every neighbour is written to the queue, and only a new one is kept: no branch to mispredict.
        for (std::size_t way = 0; way < Ways; ++way) {
          unseen[neighbours[way]] = 0;
          queue[tail] = neighbours[way];
          tail += is_new[way];
        }
        largest_queue = std::max(largest_queue, tail - head);
      }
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
