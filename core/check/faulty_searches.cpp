#include "core/check/faulty_searches.hpp"

#include <queue>

#include "core/search/explore.hpp"

namespace mazescope {
namespace {

constexpr std::array<CodeLine, 8> code_with(std::string_view pop, std::string_view goal,
                                            std::string_view test, std::string_view update) {
  using enum CodeRole;
  return {{{Start, "dist[start] = 0; push(start)"},
           {Loop, "while the queue is not empty:"},
           {Pop, pop},
           {Goal, goal},
           {EachMove, "  for each direction:"},
           {Move, "    next, cost = {}(cell)"},
           {Test, test},
           {Update, update}}};
}

constexpr std::string_view pop_oldest = "  cell = pop()";
constexpr std::string_view pop_nearest = "  cell = pop the least dist";
constexpr std::string_view at_pop = "  if cell is a goal: return";
constexpr std::string_view at_push = "  if a goal was pushed: return";
constexpr std::string_view if_new = "    if next has no distance yet:";
constexpr std::string_view if_shorter = "    if dist[cell] + cost < dist[next]:";
constexpr std::string_view update = "      update dist[next]; push(next)";

constexpr auto marks_when_pushed = code_with(pop_nearest, at_pop, if_new, update);
constexpr auto pushes_once =
    code_with(pop_oldest, "  # read the goal at the end", if_shorter, "      update dist[next]; push if new");
constexpr auto returns_at_pop = code_with(pop_oldest, at_pop, if_shorter, update);
constexpr auto pushes_once_and_returns =
    code_with(pop_oldest, at_pop, if_shorter, "      update dist[next]; push if new");
constexpr auto returns_at_push = code_with(pop_oldest, at_push, if_shorter, update);
constexpr auto dijkstra_returns_at_push = code_with(pop_nearest, at_push, if_shorter, update);

template <Policy P>
Algorithm faulty(std::span<const CodeLine> code) {
  return {
      .name = "faulty",
      .label = "Faulty search",
      .ordering = P.ordering,
      .code = code,
      // These mistakes show only where moves differ in cost, which among the judges' problems means a ball.
      .run = explore_only<P, Roll>,
      .is_exact = [](const Maze&) { return false; },
      .objection = [](const Maze& maze) -> std::string_view {
        return info(maze.rule).rolls ? "" : "needs a rolling rule";
      }};
}

/// A heap of (distance, row, column), as solutions write it. `sign` is -1 for a max-heap of negated
/// distances, which pops the last of equal cells first.
class TupleHeap {
 public:
  TupleHeap(const Board& board, int sign) : board_(board), sign_(sign) {}

  bool empty() const { return entries_.empty(); }
  void push(Node node, Cost priority) { entries_.emplace(priority, board_.cell(node) * sign_); }

  Waiting pop() {
    const auto [priority, cell] = entries_.top();
    entries_.pop();
    return {board_.node(cell * sign_), priority};
  }

 private:
  using Entry = std::pair<Cost, Cell>;

  const Board& board_;
  int sign_;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> entries_;
};

/// A right search gives one answer however ties break, but a faulty one need not.
template <Policy P, int Sign>
Algorithm faulty_with_tuples(std::span<const CodeLine> code) {
  Algorithm algorithm = faulty<P>(code);
  algorithm.ties_by_cell = Sign;
  algorithm.run = [](Search& search) {
    return Exploration<P, Roll, TupleHeap>(search, search.space.rule<Roll>(), {search.space.board(), Sign})
        .run();
  };
  return algorithm;
}

constexpr Policy nearest_first_once{Ordering::LeastDistance, Revisit::Never};
constexpr Policy nearest_first_until_push{Ordering::LeastDistance, Revisit::IfShorter, Stop::AtGoalPush};

}  // namespace

std::span<const Algorithm> searches_that_never_relax() {
  static const std::array searches{
      algorithm_named("bfs"),
      faulty<nearest_first_once>(marks_when_pushed),
      faulty_with_tuples<nearest_first_once, 1>(marks_when_pushed),
      faulty_with_tuples<nearest_first_once, -1>(marks_when_pushed),
      faulty<Policy{Ordering::Oldest, Revisit::IfShorterWithoutPush, Stop::WhenEmpty}>(pushes_once),
      faulty<Policy{Ordering::Oldest, Revisit::IfShorterWithoutPush}>(pushes_once_and_returns),
  };
  return searches;
}

std::span<const Algorithm> searches_that_return_early() {
  static const std::array searches{
      faulty<Policy{Ordering::Oldest, Revisit::IfShorter}>(returns_at_pop),
      faulty<Policy{Ordering::Oldest, Revisit::IfShorter, Stop::AtGoalPush}>(returns_at_push),
      faulty<nearest_first_until_push>(dijkstra_returns_at_push),
      faulty_with_tuples<nearest_first_until_push, 1>(dijkstra_returns_at_push),
      faulty_with_tuples<nearest_first_until_push, -1>(dijkstra_returns_at_push),
  };
  return searches;
}

}  // namespace mazescope
