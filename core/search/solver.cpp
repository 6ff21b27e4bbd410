#include "core/search/solver.hpp"

#include <chrono>

#include "core/base/error.hpp"
#include "core/base/words.hpp"
#include "core/rules/combinations.hpp"
#include "core/search/detail/shortcuts.hpp"
#include "core/search/fast_bfs.hpp"
#include "core/search/straighten.hpp"

namespace mazescope {
namespace {

/// From `node` back to where its side began.
std::vector<Node> ancestry(const Labels& labels, Node node) {
  std::vector<Node> nodes;
  for (; node != no_node; node = labels[node].parent) nodes.push_back(node);
  return nodes;
}

std::size_t floor_cells(const Grid& grid) {
  std::size_t count = 0;
  for (int row = 0; row < grid.rows(); ++row) {
    std::uint16_t walls = 0;  // Narrow, to take many cells at a time.
    for (const Weight weight : grid.row(row)) walls += weight == wall ? 1 : 0;
    count += grid.cols() - walls;
  }
  return count;
}

NoPath why_unreached(const Maze& maze) {
  const std::vector<Cell>& starts = maze.starts;
  const auto is_open = [&](Cell cell) { return maze.grid.is_open(cell); };
  if (starts.empty()) return NoPath::NoStart;
  if (std::ranges::none_of(starts, is_open)) return NoPath::StartOnWall;
  if (maze.find == Find::Farthest) return NoPath::FloorLeft;
  if (maze.goals.empty()) return maze.collect ? NoPath::Unreachable : NoPath::NoGoal;
  const bool enters_walls = maze.breaks > 0 || maze.count == Count::Walls;
  return enters_walls || std::ranges::any_of(maze.goals, is_open) ? NoPath::Unreachable : NoPath::GoalOnWall;
}

std::vector<Cell> in_single_steps(const std::vector<Cell>& jumps) {
  const auto steps_between = [](Cell a, Cell b) {
    return std::max(std::abs(a.row - b.row), std::abs(a.col - b.col));
  };
  std::size_t count = 1;
  for (std::size_t i = 1; i < jumps.size(); ++i) count += steps_between(jumps[i - 1], jumps[i]);
  std::vector<Cell> cells(count, jumps.front());
  auto next = cells.begin();
  for (const Cell landing : jumps) {
    const Cell from = *next;
    const Cell way = step_towards(from, landing);
    const Cell apart{std::abs(landing.row - from.row), std::abs(landing.col - from.col)};
    const int diagonals = std::min(apart.row, apart.col);
    const Cell onwards = apart.row > apart.col ? Cell{way.row, 0} : Cell{0, way.col};
    Cell at = from;
    for (int i = 0; i < diagonals; ++i) *++next = at = at + way;
    for (int i = diagonals; i < steps_between(from, landing); ++i) *++next = at = at + onwards;
  }
  return cells;
}

/// For each goal and each side of it, the roll over it from the nearest stop that the ball can reach.
std::vector<Crossing> rolls_over_goals(const Space& space, const Labels& labels) {
  const Board& board = space.board();
  std::vector<Crossing> crossings;
  for (const Node goal : space.goals().nodes()) {
    for (const Direction way : sides::square) {
      const auto side = [&](Cell cell, Direction towards) { return side_of(Tiling::Square, cell, towards); };
      const auto is_open = [&](Cell cell, Direction towards) {
        return space.terrain().ground.is_passage(side(cell, towards));
      };
      const Direction back = side({}, way).back;
      Cell from = board.cell(goal);
      while (!labels.reached(board.node(from)) && is_open(from, back)) from = from + offset(back);
      if (!labels.reached(board.node(from))) continue;
      Cell to = board.cell(goal);
      while (is_open(to, way)) to = to + offset(way);
      crossings.push_back({from, to});
    }
  }
  return crossings;
}

}  // namespace

Solver::Solver(Maze maze, SearchOptions options)
    : options_(std::move(options)),
      fast_bfs_(std::make_unique<FastBfs>()),
      labels_(std::make_unique<Labels>()),
      labels_from_goal_(std::make_unique<Labels>()) {
  require_searchable(maze);
  maze_ = as_searched(std::move(maze));
  if (options_.algorithm == nullptr) options_.algorithm = &fastest_exact(maze_);
  if (const std::string objection = options_.algorithm->objection(maze_); !objection.empty())
    throw Error(Remedy::ChooseAlgorithm, "{} {}", options_.algorithm->name, objection);
  prepare();
  find_starts();
}

Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

bool Solver::uses_fast_bfs() const { return !starts_.empty() && FastBfs::can_search(maze_, options_); }
void Solver::record_fast_bfs() { *fast_bfs_ = FastBfs(true); }
FastBfs Solver::take_fast_bfs() { return std::move(*fast_bfs_); }

void Solver::prepare() {
  const Algorithm& algorithm = *options_.algorithm;
  if (const std::string objection = objection_to_an_order(maze_);
      !options_.order.empty() && !objection.empty())
    throw Error("{}", objection);
  space_ = std::make_shared<Space>(maze_, directions_for(maze_.rule, options_.order), algorithm.jumps);
  if (const Estimate estimate = options_.estimate_in_use(); estimate.is_chosen())
    space_->estimate_by(estimate, unit_cost(maze_));
}

void Solver::find_starts() {
  starts_.clear();
  std::vector<bool> is_taken(maze_.starts.size() > 1 ? maze_.grid.area() : 0);
  for (const Cell start : maze_.starts) {
    if (!is_taken.empty() && is_taken[maze_.grid.index(start)]) continue;
    if (!is_taken.empty()) is_taken[maze_.grid.index(start)] = true;
    if (maze_.grid.is_open(start)) starts_.push_back(space_->node(start));
  }
}

void Solver::set_markers(Cell start, std::vector<Cell> goals) {
  Maze moved = maze_;
  moved.starts = {start};
  moved.goals = std::move(goals);
  require_markers_inside(moved);
  maze_ = as_searched(std::move(moved));
  // Fire keeps off the goals, so mechanics are prepared anew.
  maze_.has_mechanics() ? prepare() : space_->aim_at(maze_.goals);
  find_starts();
}

Answer Solver::solve(const Progress& progress, Observers observers) {
  return run(starts_, 0, progress, observers);
}

Answer Solver::solve_from(Node state, Cost so_far, const Progress& progress) {
  return run({&state, 1}, maze_.has_mechanics() ? so_far : 0, progress, {});
}

std::vector<int> Solver::distances(const Progress& progress) {
  const bool floods = std::exchange(options_.flood, true);
  record_fast_bfs();
  const Answer answer = solve(progress);
  options_.flood = floods;
  require_finished(answer);
  std::vector<int> all(maze_.grid.area(), -1);
  if (used_fast_bfs_) {
    for (std::uint32_t rank = 1, wave = 0; rank <= fast_bfs_->pushes(); ++rank) {
      wave += rank > fast_bfs_->wave_ends()[wave] ? 1 : 0;
      all[maze_.grid.index(space_->board().cell(fast_bfs_->node(rank)))] = static_cast<int>(wave);
    }
    return all;
  }
  maze_.grid.cells().for_each([&](Cell cell) {
    if (const Node node = nearest_state(cell); node != no_node)
      all[maze_.grid.index(cell)] = static_cast<int>((*labels_)[node].distance / answer.unit);
  });
  return all;
}

Answer Solver::run(std::span<const Node> starts, Cost so_far, const Progress& progress, Observers observers) {
  const auto began = std::chrono::steady_clock::now();
  Answer answer{.algorithm = options_.algorithm,
                .unit = unit_cost(maze_),
                .exact = options_.algorithm->is_exact(maze_) &&
                         !(space_->chosen_estimate() && can_overestimate(options_.estimate, maze_))};
  SearchResult result;
  used_fast_bfs_ = observers.listener == nullptr && uses_fast_bfs();
  if (used_fast_bfs_) {
    result = fast_bfs_->run(*space_, starts, options_.flood, progress, answer.path);
  } else {
    labels_->reset(space_->node_count(), space_->content_by_node(Content::Anything));
    if (options_.algorithm->two_sided) labels_from_goal_->reset(space_->node_count());
    if (maze_.find == Find::Regions) {
      result = flood_regions(progress, observers, answer);
    } else if (!starts.empty()) {
      result = explore(starts, so_far, progress, observers);
    }
  }
  if (maze_.find == Find::Farthest && result.why_it_gave_up.empty()) take_farthest(result);
  // A search that takes long ways round can find burning a cell that the shortest way reaches in time.
  if (result.end == no_node && result.came_too_late && !answer.exact) {
    const NoPath reason = why_unreached(maze_);
    if (reason == NoPath::Unreachable || reason == NoPath::FloorLeft)
      result.why_it_gave_up =
          "gave up, since the fire cut it off where a shorter way might have been in time";
  }
  answer.stats = result.stats;
  answer.gave_up = !result.why_it_gave_up.empty();
  answer.why_it_gave_up = result.why_it_gave_up;
  answer.ended_on_goal = result.ended_on_goal;
  if (result.end != no_node) {
    answer.cost = result.distance - so_far + start_cost(maze_);
    if (!result.walk.empty()) answer.path = std::move(result.walk);
    if (answer.path.empty()) take_route(result.end, answer);
    if (maze_.is_measured_in_pixels()) answer.pixels = std::llround(maze_.backdrop->length_of(answer.path));
  } else if (maze_.find == Find::Regions || (maze_.find == Find::Farthest && floor_cells(maze_.grid) == 0)) {
    answer.cost = std::ssize(answer.sizes);
  } else if (!answer.gave_up) {
    if (info(maze_.rule).can_overshoot && !maze_.has_mechanics())
      answer.crossings = rolls_over_goals(*space_, *labels_);
    answer.reason = answer.crossings.empty() ? why_unreached(maze_) : NoPath::CannotStop;
    // solve_from() may set out from anywhere.
    if (answer.reason == NoPath::StartOnWall && !starts.empty()) answer.reason = NoPath::Unreachable;
  }
  answer.seconds = seconds_since(began);
  return answer;
}

SearchResult Solver::explore(std::span<const Node> starts, Cost so_far, const Progress& progress,
                             Observers observers) {
  const Algorithm& algorithm = *options_.algorithm;
  Search search{.maze = maze_,
                .space = *space_,
                .starts = starts,
                .labels = *labels_,
                .labels_from_goal = *labels_from_goal_,
                .flood = options_.flood,
                .ties = options_.ties,
                .pop_budget = algorithm.has_pop_budget ? options_.pop_budget
                                                       : std::numeric_limits<std::uint64_t>::max(),
                .listener = observers.listener,
                .journal = observers.journal,
                .progress = progress,
                .first_distance = so_far};
  return algorithm.run(search);
}

SearchResult Solver::flood_regions(const Progress& progress, Observers observers, Answer& answer) {
  SearchResult all;
  maze_.grid.cells().for_each([&](Cell cell) {
    const Node first = space_->node(cell);
    if (!maze_.grid.is_open(cell) || labels_->reached(first)) return;
    progress.check();
    const SearchStats stats = explore({&first, 1}, 0, progress, observers).stats;
    answer.sizes.push_back(stats.expanded);
    all.stats.expanded += stats.expanded;
    all.stats.largest_queue = std::max(all.stats.largest_queue, stats.largest_queue);
  });
  return all;
}

/// The state in which the cell is nearest. None if it is never reached.
Node Solver::nearest_state(Cell cell) const {
  Node nearest = no_node;
  const std::uint64_t layers = space_->mechanics() != nullptr ? space_->mechanics()->layers().count() : 1;
  for (LayerId layer = 0; layer < layers; ++layer) {
    const Node node = space_->node(cell, layer);
    if (labels_->reached(node) &&
        (nearest == no_node || (*labels_)[node].distance < (*labels_)[nearest].distance))
      nearest = node;
  }
  return nearest;
}

void Solver::take_farthest(SearchResult& result) const {
  if (used_fast_bfs_) {
    if (result.stats.expanded == floor_cells(maze_.grid))
      std::tie(result.end, result.distance) = fast_bfs_->last();
    return;
  }
  bool reaches_all = true;
  maze_.grid.cells().for_each([&](Cell cell) {
    if (!reaches_all || !maze_.grid.is_open(cell)) return;
    const Node node = nearest_state(cell);
    reaches_all = node != no_node;
    if (!reaches_all || (*labels_)[node].distance < result.distance) return;
    result.end = node;
    result.distance = (*labels_)[node].distance;
  });
  if (!reaches_all) result.end = no_node;
}

void Solver::take_route(Node end, Answer& answer) const {
  if (used_fast_bfs_) {
    answer.path = fast_bfs_->route_to(*space_, end);
    return;
  }
  std::vector<Node> nodes = ancestry(*labels_, end);
  std::ranges::reverse(nodes);
  if (options_.algorithm->two_sided) {
    const std::vector<Node> rest = ancestry(*labels_from_goal_, end);
    nodes.insert(nodes.end(), rest.begin() + 1, rest.end());
  }
  for (const Node node : nodes) {
    answer.path.push_back(space_->cell(node));
    if (maze_.has_mechanics()) answer.layers.push_back(space_->layer(node));
  }
  if (options_.algorithm->jumps) answer.path = in_single_steps(answer.path);
  if (maze_.rule == Rule::King && !maze_.has_mechanics() && answer.exact &&
      options_.algorithm->has_priority_queue())
    straighten(maze_, answer.path);
}

Answer solve(const Maze& maze, const SearchOptions& options, const Progress& progress) {
  if (!maze.is_plain() && options == SearchOptions()) {
    const auto began = std::chrono::steady_clock::now();
    require_markers_inside(maze);
    require_searchable(maze);
    if (std::optional<Answer> answer = solve_by_shortcut(maze, progress)) {
      if (!answer->cost) answer->reason = why_unreached(maze);
      answer->seconds = seconds_since(began);
      return std::move(*answer);
    }
  }
  return Solver(maze, options).solve(progress);
}

void require_finished(const Answer& answer) {
  if (!answer.gave_up) return;
  throw Error(answer.algorithm->has_pop_budget ? Remedy::AllowMorePops : Remedy::ChooseAlgorithm, "{} {}",
              answer.algorithm->name, answer.why_it_gave_up);
}

}  // namespace mazescope
