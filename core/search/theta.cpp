// Theta* (Nash, Daniel, Koenig and Felner, 2007): A* in which a cell may take its parent's parent for its
// own, if the two are in sight of each other. Routes so run at any angle.
#include <cmath>

#include "core/replay/journal.hpp"
#include "core/search/comparison.hpp"
#include "core/search/frontiers.hpp"
#include "core/search/line_of_sight.hpp"
#include "core/search/search.hpp"
#include "core/search/solver.hpp"

namespace mazescope {
namespace {
namespace any_angle {

constexpr std::string_view loop = "while the queue is not empty:";
constexpr std::string_view test = "    if g[via] + |via, next| < g[next]:";
constexpr std::string_view update = "      parent[next] = via; push(next)";

constexpr Statement begin{"g[start] = {0}; push(start)",
                          "The start {cell} is queued at distance {distance}."};
constexpr Statement take{"  cell = pop the least f = g + h", "Took {cell} from the queue, with {figures}."};
constexpr Statement take_goal{code_line::goal,
                              "Took the goal {cell} from the queue, with {figures}, so the search ends."};
constexpr Statement in_sight{"    if parent[cell] sees next: via = it",
                             "The parent {cell} sees {next}, so the way there can be straight."};
constexpr Statement out_of_sight{
    "    else: via = cell", "A block hides {next} from the parent {cell}, so the way there has to turn."};
constexpr Statement turn_away{test, "From {cell} to {next}, {sum} does not beat {known}."};
constexpr Statement discover{update, "From {cell} to {next}, {sum} is its first distance, so it is queued."};
constexpr Statement improve{update, "From {cell} to {next}, {sum} beats {known}, so it is queued again."};

/// By whether the step has queued any new cell, and whether it has improved any.
constexpr std::array<std::array<Statement, 2>, 2> outcomes{{
    {{{test, "Took {cell} from the queue, with {figures}. It leads to nothing new."},
      {update, "Took {cell} from the queue, with {figures}. Improved {revised}.", "", Landmark::Revision}}},
    {{{update, "Took {cell} from the queue, with {figures}. Queued {queued}."},
      {update, "Took {cell} from the queue, with {figures}. Queued {queued}. Improved {revised}.", "",
       Landmark::Revision}}},
}};

constexpr auto code = std::to_array<std::string_view>(
    {code_line::heuristic, begin.code, loop, take.code, code_line::ties, code_line::goal, "  close(cell)",
     "  for each neighbour that is not closed:", in_sight.code, out_of_sight.code, test, update});

constexpr Script script{.code = code,
                        .frontier = "queue",
                        .frontier_order = "least f = g + h first",
                        .entry_figures = "{figures}",
                        .revision = "improved distance",
                        .waiting = "In the queue",
                        .done = "Expanded, near to far",
                        .revised = "Improved",
                        .route = "Route",
                        .shows_distances = true,
                        .shows_estimates = true,
                        .has_lines_of_sight = true};

/// Each leg is rounded by up to half a Cost, so two ways of one length may differ. This covers 128 legs that
/// they do not share.
constexpr Cost rounding_error = 64;

Cost length_between(Cell one, Cell other) {
  constexpr double to_nearest = 0.5;  // std::lround is a call into the C library.
  const Cell apart = other - one;
  return static_cast<Cost>(std::sqrt(apart.row * apart.row + apart.col * apart.col) * octile_straight +
                           to_nearest);
}

/// For each set of open neighbours, the set of moves that it allows. A set has a bit for each of
/// `directions`.
std::array<std::uint8_t, 256> octile_moves_by_open_neighbours(const std::array<Direction, 8>& directions) {
  std::array<std::uint8_t, 256> moves{};
  for (std::size_t way = 0; way < directions.size(); ++way) {
    // A diagonal move needs the cells on both sides of it too.
    const CellRange swept = CellRange::of({}, offset(directions[way]));
    unsigned needed = 0;
    for (std::size_t other = 0; other < directions.size(); ++other) {
      if (swept.contains(offset(directions[other]))) needed |= 1U << other;
    }
    for (unsigned open = 0; open < moves.size(); ++open) {
      if ((open & needed) == needed) moves[open] |= 1U << way;
    }
  }
  return moves;
}

class Recorder {
 public:
  Recorder(Journal& journal, const Board& board)
      : journal_(journal), board_(board), entries_(board.node_count()), routes_(board.node_count()) {}

  void queue_start(Node start, Cost priority) {
    queue(start, no_node, 0, priority);
    journal_.step(begin, {board_.cell(start)});
  }

  void expand(Node node, Cost priority, bool ends_search) {
    cell_ = board_.cell(node);
    if (std::exchange(priority_, priority) != priority) journal_.mark_step(Landmark::WaveEnd);
    journal_.set_shade(cell_, shade::by_distance);
    journal_.remove(entries_[node]);
    journal_.show_route(routes_[node]);
    ends_search ? journal_.step(take_goal, {cell_}) : journal_.check(take, {cell_});
  }

  void look(Cell parent, Cell next, bool sees) {
    journal_.check(sees ? in_sight : out_of_sight,
                   {parent, next, 0, sees ? Attempt::Result::InSight : Attempt::Result::OutOfSight});
  }

  void keep(Node via, Node next) { check(turn_away, via, next, Attempt::Result::TurnedAway); }

  void offer(Node via, Node next, Cost distance, Cost priority) {
    const bool is_new = queue(next, via, distance, priority);
    (is_new ? has_queued_ : has_improved_) = true;
    check(is_new ? discover : improve, via, next,
          is_new ? Attempt::Result::Queued : Attempt::Result::Revised);
  }

  void end_step() {
    journal_.step(outcomes.at(std::exchange(has_queued_, false)).at(std::exchange(has_improved_, false)),
                  {cell_});
  }

  void end_search(const SearchResult& result, const Progress& progress) {
    if (!result.ended_on_goal) journal_.ending = {{{" The queue is now empty."}}, loop};
    if (result.end == no_node) return;
    const Maze& maze = journal_.first_maze();
    const Answer on_grid = solve(maze, {}, progress);
    journal_.ending.sentence.push_back(
        {fmt::format(" The route is {}.",
                     against_the_grid(result.distance + start_cost(maze), *on_grid.cost, on_grid.unit))});
  }

 private:
  /// Gives whether the node is new.
  bool queue(Node node, Node parent, Cost distance, Cost priority) {
    const Cell cell = board_.cell(node);
    Look look = journal_.look(cell);
    const bool is_new = std::exchange(look.distance, distance) == Look::no_distance;
    if (parent != no_node) look.parent = journal_.index_of(board_.cell(parent));
    look.shade = is_new ? shade::waiting : shade::revised;
    journal_.paint(cell, look);
    if (!is_new) journal_.remove(entries_[node]);
    entries_[node] = journal_.push(cell, {}, priority);
    routes_[node] = journal_.extend(routes_[parent], cell);
    return is_new;
  }

  void check(const Statement& statement, Node via, Node next, Attempt::Result result) {
    const Cell from = board_.cell(via);
    const Cell to = board_.cell(next);
    journal_.check(statement, {from, to, length_between(from, to), result});
  }

  Journal& journal_;
  const Board& board_;
  // For each node.
  Buffer<Journal::Id> entries_;
  Buffer<Journal::Id> routes_;
  Cell cell_;
  Cost priority_ = -1;
  bool has_queued_ = false;
  bool has_improved_ = false;
};

template <class Queue>
class ThetaStar {
 public:
  ThetaStar(const Search& search, Queue queue)
      : search_(search),
        board_(search.space.board()),
        labels_(search.labels),
        sight_(board_),
        queue_(std::move(queue)) {
    if (search.journal != nullptr) recorder_.emplace(*search.journal, board_);
    std::ranges::copy(search.space.terrain().directions, directions_.begin());
    moves_by_open_ = octile_moves_by_open_neighbours(directions_);
  }

  SearchResult run() {
    const Node start = search_.starts[0];
    const Cost first_priority = push(start, board_.cell(start), no_node, 0);
    if (recorder_) recorder_->queue_start(start, first_priority);
    while (!queue_.empty() && !result_.ended_on_goal) {
      if (const auto [node, priority] = queue_.pop(); !labels_.expanded(node)) expand(node, priority);
    }
    if (result_.end != no_node) drop_needless_turns();
    if (recorder_) recorder_->end_search(result_, search_.progress);
    return result_;
  }

 private:
  struct Origin {
    Node node;
    Cell cell;
    Cost distance;
  };

  Origin origin_at(Node node) const { return {node, board_.cell(node), labels_[node].distance}; }

  void expand(Node node, Cost priority) {
    labels_.mark_expanded(node);
    --waiting_;
    if (++result_.stats.expanded % pops_between_checks == 0) search_.progress.check();
    if (result_.end == no_node && search_.space.goals().contains(node)) {
      result_.end = node;
      result_.distance = labels_[node].distance;
      result_.ended_on_goal = !search_.flood;
    }
    if (recorder_) recorder_->expand(node, priority, result_.ended_on_goal);
    if (result_.ended_on_goal) return;

    const Origin here = origin_at(node);
    const Origin parent = labels_[node].parent == no_node ? here : origin_at(labels_[node].parent);
    for (unsigned ways = ways_to_try(node); ways != 0; ways &= ways - 1)
      try_neighbour(parent, here, directions_[std::countr_zero(ways)]);
    if (recorder_) recorder_->end_step();
  }

  /// A bit for each of `directions_` that is an octile move to a cell that is not closed. Among scattered
  /// walls, a branch for each would be guessed wrongly half of the time.
  unsigned ways_to_try(Node node) const {
    unsigned open = 0;
    unsigned closed = 0;
    for (std::size_t way = 0; way < directions_.size(); ++way) {
      const Node next = board_.neighbour(node, directions_[way]);
      open |= static_cast<unsigned>(board_.is_open(next)) << way;
      closed |= static_cast<unsigned>(labels_.expanded(next)) << way;
    }
    return moves_by_open_[open] & ~closed;
  }

  void try_neighbour(const Origin& parent, const Origin& here, Direction way) {
    const Move move{board_.neighbour(here.node, way), is_diagonal(way) ? octile_diagonal : octile_straight};
    const Cost to_beat = labels_.reached(move.end) ? labels_[move.end].distance - rounding_error
                                                   : std::numeric_limits<Cost>::max();
    const Cell next = here.cell + offset(way);
    const Cost straight = parent.distance + length_between(parent.cell, next);
    // No way by `here` is shorter than the straight one. If that gains nothing, only a viewer needs the line
    // of sight.
    if (straight >= to_beat && !recorder_) return;
    const bool sees = sight_.joins(parent.cell, next);
    if (recorder_ && parent.node != here.node) recorder_->look(parent.cell, next, sees);
    const Node via = sees ? parent.node : here.node;
    const Cost distance = sees ? straight : std::max(here.distance + move.cost, straight);
    if (distance < to_beat) {
      const Cost priority = push(move.end, next, via, distance);
      if (recorder_) recorder_->offer(via, move.end, distance, priority);
    } else if (recorder_) {
      recorder_->keep(via, move.end);
    }
  }

  /// Gives the priority.
  Cost push(Node node, Cell cell, Node parent, Cost distance) {
    ++(labels_.reached(node) ? result_.stats.improved : waiting_);
    result_.stats.largest_queue = std::max(result_.stats.largest_queue, waiting_);
    labels_.set(node, parent, distance);
    const Cost priority = distance + search_.space.goals().nearest(cell, [](int rows, int cols) {
      return euclidean_length(rows, cols, octile_straight);
    });
    queue_.push(node, priority);
    return priority;
  }

  /// A parent may lie on the straight line between its own parent and its child.
  void drop_needless_turns() {
    for (Node node = result_.end; labels_[node].parent != no_node;) {
      const Node middle = labels_[node].parent;
      const Node first = labels_[middle].parent;
      if (first == no_node) return;
      const Cell before = board_.cell(middle) - board_.cell(first);
      const Cell after = board_.cell(node) - board_.cell(middle);
      if (before.row * after.col == before.col * after.row) {
        labels_.set(node, first, labels_[node].distance);
      } else {
        node = middle;
      }
    }
  }

  const Search& search_;
  const Board& board_;
  Labels& labels_;
  LineOfSight sight_;
  std::array<Direction, 8> directions_{};
  std::array<std::uint8_t, 256> moves_by_open_{};
  Queue queue_;
  std::optional<Recorder> recorder_;
  std::uint64_t waiting_ = 0;
  SearchResult result_;
};

SearchResult run(Search& search) {
  if (search.ties == Ties::Newest) return ThetaStar(search, Heap()).run();
  return ThetaStar(search, RankedHeap(search.ties, search.labels)).run();
}

}  // namespace any_angle
}  // namespace

Algorithm theta() {
  return {
      .name = "theta",
      .label = "Theta*",
      .summary =
          "A* that cuts straight across open ground, wherever a cell can see its parent's parent. Its route "
          "is nearly always shorter than the grid's, but not always the shortest.",
      .other_names = "Theta star, any-angle search, line of sight",
      .family = Family::AnyAngle,
      .ordering = Ordering::LeastSum,
      .script = &any_angle::script,
      .run = any_angle::run,
      .is_exact = [](const Maze&) { return false; },
      .objection = objection_unless_plain_octile,
      .fixed_estimate = Estimate{Heuristic::Euclidean},
      .most_compared_states = 40'000,
  };
}

}  // namespace mazescope
