// Dead-end filling: fills cells that have one way out until there are none, and lets BFS cross what is left.
#include <bit>
#include <deque>

#include "core/search/algorithm.hpp"
#include "core/search/search.hpp"
#include "core/search/search_journal.hpp"

namespace mazescope {
namespace {
namespace filling {

constexpr Statement begin{"queue each cell with one way out", "The queue begins with {count} to be filled.",
                          "dead end"};
constexpr Statement begin_without{
    begin.code, "There is no dead end to fill, so the start {cell} is queued at distance {distance}."};
constexpr Statement fill{"fill each; queue any new dead end", "Filled the dead end {cell}."};
constexpr Statement fill_and_queue{fill.code,
                                   "Filled the dead end {cell}, which leaves a new dead end at {next}."};
constexpr Statement fill_last{fill.code, "Filled the dead end {cell}. No dead end is left, so BFS begins.",
                              "", Landmark::WaveEnd};
constexpr SearchLines lines{.loop = "BFS: while the queue is not empty:",
                            .pop = "  cell = pop()",
                            .goal = code_line::goal,
                            .move = "    next = walk(cell), unless filled",
                            .test = "    if next has no distance yet:",
                            .update = "      set dist[next]; push(next)"};
constexpr auto code =
    std::to_array<std::string_view>({begin.code, fill.code, lines.loop, lines.pop, lines.goal,
                                     code_line::each_move, lines.move, lines.test, lines.update});
constexpr Script script{.code = code,
                        .frontier = "queue",
                        .frontier_order = "front first",
                        .entry_figures = "{distance}",
                        .waiting = "In the queue",
                        .done = "Expanded, near to far",
                        .route = "Route",
                        .waiting_to_be_filled = "Dead end",
                        .filled = "Filled",
                        .shows_distances = true};

class DeadEndFiller {
 public:
  explicit DeadEndFiller(const Search& search)
      : search_(search),
        space_(search.space),
        maze_(space_.terrain().ground),
        journal_(search.journal),
        ways_out_(space_.node_count()) {
    if (journal_ != nullptr) bfs_journal_.emplace(*journal_, lines);
  }

  SearchResult run() {
    maze_.for_each_cell([&](Cell cell) {
      if (cell.col == 0) search_.progress.check();
      if (!maze_.grid.is_open(cell)) return;
      for (const CellSide& side : maze_.sides(cell))
        ways_out(cell) |= (maze_.is_passage(side) ? 1U : 0) << index(side.direction);
      for (const CellSide& link : maze_.links.from(cell)) ways_out(cell) |= bit_of(link.direction);
      queue_if_dead_end(cell);
    });
    if (queue_.empty()) {
      queue_start();
      if (journal_ != nullptr) journal_->step(begin_without, {queue_.front().cell});
    } else {
      if (journal_ != nullptr) journal_->step(begin, {.count = std::ssize(queue_)});
      fill_dead_ends();
    }
    cross_the_rest();
    return result_;
  }

 private:
  struct Queued {
    Cell cell;
    Journal::Id entry;
  };

  /// A tunnel or a wrap leaves through a side that is closed, and takes its bit. Stairs take those after the
  /// four sides of a square.
  static std::uint32_t bit_of(Direction way) {
    if (!is_link(way)) return 1U << index(way);
    return 1U << (is_stairs(way) ? sides::square.size() + index(way) - index(Direction::Stairs)
                                 : index(side_taken(way)));
  }
  CellSide way_with(std::uint32_t bit, Cell cell) const {
    for (const CellSide& link : maze_.links.from(cell)) {
      if (bit_of(link.direction) == bit) return link;
    }
    return side_of(maze_.tiling, cell, static_cast<Direction>(std::countr_zero(bit)));
  }
  std::uint32_t& ways_out(Cell cell) { return ways_out_[space_.node(cell)]; }

  Queued pop() {
    result_.stats.largest_queue = std::max<std::uint64_t>(result_.stats.largest_queue, queue_.size());
    if (++result_.stats.expanded % pops_between_checks == 0) search_.progress.check();
    const Queued first = queue_.front();
    queue_.pop_front();
    return first;
  }

  bool queue_if_dead_end(Cell cell) {
    const Node node = space_.node(cell);
    if (!std::has_single_bit(ways_out_[node]) || node == search_.starts[0] || space_.wins(node)) return false;
    if (journal_ != nullptr) journal_->set_shade(cell, shade::waiting_to_be_filled);
    queue_.push_back({cell, journal_ != nullptr ? journal_->push(cell, {}, ++pushes_) : 0});
    return true;
  }

  void queue_start() {
    const Cell start = space_.cell(search_.starts[0]);
    search_.labels.set(search_.starts[0], no_node, 0);
    queue_.push_back({start, bfs_journal_ ? bfs_journal_->queue_start(start, ++pushes_) : 0});
  }

  void fill_dead_ends() {
    for (bool is_last = false; !is_last;) {
      const auto [cell, entry] = pop();
      if (journal_ != nullptr) {
        journal_->remove(entry);
        journal_->set_shade(cell, shade::filled);
      }
      std::optional<Cell> new_dead_end;
      // Of two dead ends that lead only to each other, the second has no way out left.
      if (const std::uint32_t way = ways_out(cell); way != 0) {
        const CellSide side = way_with(way, cell);
        ways_out(side.beyond) &= ~bit_of(side.back);
        if (queue_if_dead_end(side.beyond)) new_dead_end = side.beyond;
      }
      is_last = queue_.empty();
      if (is_last) queue_start();
      if (journal_ == nullptr) continue;
      const Statement& without_news = is_last ? fill_last : fill;
      journal_->step(new_dead_end ? fill_and_queue : without_news, {cell, new_dead_end.value_or(Cell())});
    }
  }

  void cross_the_rest() {
    while (!queue_.empty()) {
      const auto [cell, entry] = pop();
      const Node node = space_.node(cell);
      if (result_.end == no_node && space_.wins(node)) {
        result_.end = node;
        result_.distance = search_.labels[node].distance;
        result_.ended_on_goal = !search_.flood;
        if (result_.ended_on_goal && bfs_journal_) bfs_journal_->take_goal(entry, cell);
        if (result_.ended_on_goal) return;
      }
      if (bfs_journal_) bfs_journal_->take(entry, cell);
      space_.terrain().for_each_direction(
          cell, [&, from = cell](Direction way) { try_way(node, maze_.way(from, way)); });
      if (bfs_journal_) bfs_journal_->end_step();
    }
    if (bfs_journal_) bfs_journal_->end_search("The queue is now empty.");
  }

  void try_way(Node from, const CellSide& side) {
    if ((ways_out_[from] & bit_of(side.direction)) == 0 ||
        (space_.terrain().has_links && !maze_.is_passage(side))) {
      if (bfs_journal_) bfs_journal_->block(side.beyond);
      return;
    }
    const Node next = space_.node(side.beyond);
    const Cost cost = space_.terrain().entry_cost(next) + space_.terrain().surcharge(side.direction);
    if (!search_.labels.reached(next)) {
      search_.labels.set(next, from, search_.labels[from].distance + cost);
      queue_.push_back({side.beyond, bfs_journal_ ? bfs_journal_->queue(side.beyond, cost, ++pushes_) : 0});
    } else if (bfs_journal_) {
      bfs_journal_->turn_away(side.beyond, cost);
    }
  }

  const Search& search_;
  const Space& space_;
  const Maze& maze_;
  Journal* journal_;
  std::optional<SearchJournal> bfs_journal_;
  Buffer<std::uint32_t>
      ways_out_;  // For each cell, a bit for each Direction that leads to a cell that is not filled.
  std::deque<Queued> queue_;
  std::int64_t pushes_ = 0;
  SearchResult result_;
};

}  // namespace filling
}  // namespace

Algorithm dead_ends() {
  return {
      .name = "dead-ends",
      .label = "Dead-end filling",
      .summary =
          "Fills dead ends until none is left, and then BFS crosses the rest. It finds the same distance as "
          "BFS.",
      .family = Family::Inside,
      .script = &filling::script,
      .run = [](Search& search) { return filling::DeadEndFiller(search).run(); },
      .is_exact = [](const Maze& maze) { return maze.moves_cost_the_same(); },
      .objection = objection_unless_a_plain_walk,
      .can_improve = false,
  };
}

}  // namespace mazescope
