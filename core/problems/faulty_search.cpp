#include "core/problems/faulty_search.hpp"

#include <queue>

#include "core/search/search.hpp"
#include "core/search/search_journal.hpp"

namespace mazescope {
namespace {

class FaultyRun {
  using Takes = FaultySearch::Takes;
  using Revisits = FaultySearch::Revisits;
  using Returns = FaultySearch::Returns;

 public:
  FaultyRun(const FaultySearch& search, const Maze& maze, const Progress& progress)
      : search_(search),
        maze_(maze),
        progress_(progress),
        space_(maze, directions()),
        cells_(maze.grid.area()) {}

  void write_in(Journal& journal) {
    const bool revisits = search_.revisits != Revisits::Never;
    SearchLines lines{
        .loop = "while the queue is not empty:",
        .pop = uses_a_heap() ? "  cell = pop the least dist" : "  cell = pop()",
        .goal = "  if cell is a goal: return",
        .move = info(maze_.rule).rolls ? "    next, cost = roll(cell)" : "    next, cost = walk(cell)",
        .test = revisits ? "    if dist[cell] + cost < dist[next]:" : "    if next has no distance yet:",
        .update = "      update dist[next]; push(next)"};
    if (search_.returns == Returns::FirstGoalQueued) lines.goal = "  if a goal was pushed: return";
    if (search_.returns == Returns::GoalAtTheEnd) lines.goal = "  # read the goal at the end";
    if (search_.revisits == Revisits::IfCheaperWithoutQueueing)
      lines.update = "      update dist[next]; push if new";
    const auto code = std::to_array<std::string_view>(
        {start_cost(maze_) > 0 ? "dist[start] = 1; push(start)" : "dist[start] = 0; push(start)", lines.loop,
         lines.pop, lines.goal, "  for each direction:", lines.move, lines.test, lines.update});
    journal.begin({.code = code,
                   .frontier = "queue",
                   .frontier_order = uses_a_heap() ? "least dist first" : "front first",
                   .entry_figures = "{distance}",
                   .revision = revisits ? "improved distance" : "",
                   .waiting = "In the queue",
                   .done = "Expanded, near to far",
                   .revised = revisits ? "Improved" : "",
                   .missed = "Shortcut missed",
                   .route = "Route",
                   .shows_distances = true},
                  maze_);
    journal_ = &journal;
    steps_.emplace(journal, lines);
  }

  Answer answer() {
    if (maze_.find == Find::Regions) return count_regions();
    for (const Cell start : maze_.starts) {
      if (search_.starts_on_a_wall || maze_.grid.is_open(start)) seed(start);
    }
    if (journal_ != nullptr)
      journal_->step({journal_->script().code[0],
                      queue_.empty() ? "The start is on a wall, so there is nothing to search."
                                     : "The start {cell} is queued at distance {distance}."},
                     {maze_.first_start()});
    explore();
    if (search_.returns == Returns::GoalAtTheEnd) {
      for (const Cell goal : maze_.goals) arrive(goal, known(goal).cost);
    }
    if (maze_.find == Find::Farthest) take_farthest();
    if (answer_.cost) *answer_.cost += start_cost(maze_);
    if (journal_ != nullptr) journal_->ending.route = answer_.path = route();
    return answer_;
  }

 private:
  struct Known {
    std::optional<Cost> cost;
    std::optional<Cell> parent;
    Journal::Id entry = 0;
    bool is_expanded = false;
  };

  struct Queued {
    std::int64_t rank;
    std::int64_t minus_age;
    Node state;
    Cost cost;
    Journal::Id entry;

    auto operator<=>(const Queued&) const = default;
  };

  bool uses_a_heap() const { return search_.takes != Takes::Oldest; }
  Known& known(Cell cell) { return cells_[maze_.grid.index(cell)]; }

  std::vector<Direction> directions() const {
    std::vector<Direction> all = directions_for(maze_.rule, search_.order);
    for (const Direction forgotten : search_.forgotten_directions) std::erase(all, forgotten);
    return all;
  }

  std::int64_t rank_of(Cell cell, Cost cost) const {
    if (!uses_a_heap()) return pushes_;
    const auto place = static_cast<std::int64_t>(maze_.grid.index(cell));
    const std::int64_t tie = search_.takes == Takes::NearestFirstCell ? place : -place;
    return cost / unit_cost(maze_) * std::ssize(cells_) + (search_.takes == Takes::NearestNewest ? 0 : tie);
  }

  void push(Node state, Cost cost, Journal::Id entry) {
    const Cell cell = space_.cell(state);
    queue_.push({rank_of(cell, cost), -pushes_, state, cost, known(cell).entry = entry});
    ++pushes_;
    answer_.stats.largest_queue = std::max<std::uint64_t>(answer_.stats.largest_queue, queue_.size());
    if (search_.returns == Returns::FirstGoalQueued && !answer_.cost && space_.wins(state))
      arrive(cell, cost);
  }

  void seed(Cell start) {
    known(start).cost = 0;
    push(space_.node(start), 0, steps_ ? steps_->queue_start(start, rank_of(start, 0)) : 0);
  }

  void arrive(Cell goal, std::optional<Cost> cost) {
    if (!cost || (answer_.cost && answer_.cost <= cost)) return;
    answer_.cost = cost;
    end_ = goal;
  }

  void explore() {
    while (!queue_.empty() && !(search_.returns == Returns::FirstGoalQueued && answer_.cost)) {
      const Queued taken = queue_.top();
      queue_.pop();
      const Cell cell = space_.cell(taken.state);
      if (uses_a_heap() && std::exchange(known(cell).is_expanded, true)) continue;
      if (++answer_.stats.expanded % pops_between_checks == 0) progress_.check();
      const Cost so_far = search_.returns == Returns::BestGoalTaken ? taken.cost : *known(cell).cost;
      if (maze_.find == Find::Goal && search_.returns != Returns::GoalAtTheEnd && space_.wins(taken.state)) {
        arrive(cell, so_far);
        if (search_.returns == Returns::BestGoalTaken) continue;
        if (steps_) steps_->take_goal(taken.entry, cell);
        return;
      }
      if (steps_) steps_->take(taken.entry, cell);
      expand(taken.state, so_far);
      if (steps_) steps_->end_step();
    }
    if (steps_ && answer_.stats.expanded > 0)
      steps_->end_search(queue_.empty() ? "The queue is now empty."
                                        : "A goal is in the queue, so the search ends.");
  }

  void expand(Node state, Cost so_far) {
    const Cell cell = space_.cell(state);
    const std::vector<Move> moves = space_.moves(state, no_node);
    auto move = moves.begin();
    // Only a journal shows the directions that have no move.
    for (const Direction way : steps_ ? space_.terrain().directions_at(cell) : std::span<const Direction>()) {
      if (move != moves.end() && direction_between(maze_.tiling, cell, space_.cell(move->end)) == way) {
        offer(cell, so_far, *move++);
      } else {
        steps_->block(space_.terrain().ahead(cell, way));
      }
    }
    while (move != moves.end()) offer(cell, so_far, *move++);
  }

  void offer(Cell from, Cost so_far, Move move) {
    const Cell next = space_.cell(move.end);
    const Cost move_cost = move.cost + search_.extra_cost;
    const Cost cost = so_far + move_cost;
    if (!space_.is_in_time(move.end, cost - search_.fire_delay)) return;
    Known& before = known(next);
    const bool is_new = !before.cost;
    if (!is_new && !revisits(before, move.end, cost)) {
      if (steps_) steps_->turn_away(next, move_cost);
      return;
    }
    before.cost = cost;
    before.parent = from;
    if (search_.revisits == Revisits::UnlessCostlier) states_queued_.emplace(move.end, cost);
    if (!is_new && search_.revisits == Revisits::IfCheaperWithoutQueueing) {
      if (steps_) steps_->shorten(next, move_cost);
      return;
    }
    if (!is_new) ++answer_.stats.improved;
    // In a heap the new entry comes first, and the old one is passed over.
    if (steps_ && !is_new && uses_a_heap()) journal_->remove(before.entry);
    push(move.end, cost, steps_ ? steps_->queue(next, move_cost, rank_of(next, cost)) : 0);
  }

  bool revisits(const Known& cell, Node state, Cost cost) const {
    if (search_.revisits == Revisits::Never || cell.is_expanded) return false;
    if (search_.revisits != Revisits::UnlessCostlier) return cost < cell.cost;
    return cost <= cell.cost && !states_queued_.contains({state, cost});
  }

  Answer count_regions() {
    answer_.cost = 0;
    maze_.for_each_cell([&](Cell cell) {
      if (!maze_.grid.is_open(cell) || known(cell).cost) return;
      seed(cell);
      explore();
      ++*answer_.cost;
    });
    return answer_;
  }

  void take_farthest() {
    answer_.cost = 0;
    maze_.for_each_cell([&](Cell cell) {
      if (answer_.cost && maze_.grid.is_open(cell))
        answer_.cost = known(cell).cost ? std::max(answer_.cost, known(cell).cost) : std::nullopt;
    });
  }

  std::vector<Cell> route() {
    std::vector<Cell> cells;
    for (std::optional<Cell> cell = end_; cell; cell = known(*cell).parent) cells.push_back(*cell);
    std::ranges::reverse(cells);
    return cells;
  }

  const FaultySearch& search_;
  const Maze& maze_;
  const Progress& progress_;
  Space space_;
  Journal* journal_ = nullptr;
  std::optional<SearchJournal> steps_;

  std::vector<Known> cells_;
  std::set<std::pair<Node, Cost>> states_queued_;
  std::priority_queue<Queued, std::vector<Queued>, std::greater<>> queue_;
  std::int64_t pushes_ = 0;
  std::optional<Cell> end_;
  Answer answer_{.unit = unit_cost(maze_), .exact = false};
};

}  // namespace

Answer run(const FaultySearch& search, const Maze& maze, const Progress& progress, Journal* journal) {
  static const Algorithm keeps_distances{.name = "faulty", .can_improve = false};
  static const Algorithm improves_distances{.name = "faulty"};
  assert(journal == nullptr || maze.is_plain());
  const auto began = std::chrono::steady_clock::now();
  FaultyRun faulty(search, maze, progress);
  if (journal != nullptr) faulty.write_in(*journal);
  Answer answer = faulty.answer();
  answer.seconds = seconds_since(began);
  answer.algorithm =
      search.revisits == FaultySearch::Revisits::Never ? &keeps_distances : &improves_distances;
  return answer;
}

}  // namespace mazescope
