#include "core/problems/mistakes.hpp"

#include "core/base/words.hpp"
#include "core/problems/input.hpp"
#include "core/rules/space.hpp"
#include "core/search/solver.hpp"

namespace mazescope {
namespace {

using enum FaultySolver::WithNoPath;
using Takes = FaultySearch::Takes;
using Revisits = FaultySearch::Revisits;
using SearchReturns = FaultySearch::Returns;

// The ways to misread a maze.

template <Rule R>
std::optional<Maze> with_rule(Maze maze, const JudgeProblem& /*problem*/) {
  maze.rule = R;
  return maze;
}

template <Count C>
std::optional<Maze> with_count(Maze maze, const JudgeProblem& /*problem*/) {
  maze.count = C;
  return maze;
}

template <bool Inverts>
std::optional<Maze> with_other_walls(Maze maze, const JudgeProblem& problem) {
  maze.grid = Inverts ? inverted(maze.grid) : Grid(maze.grid.rows(), maze.grid.cols());
  apply_problem(problem, maze);
  return maze;
}

template <bool Start, bool Goal>
std::optional<Maze> with_markers_transposed(Maze maze, const JudgeProblem& problem) {
  if (problem.markers == MarkerPlaces::Entrance) maze.goals.clear();
  for (const auto& [markers, transposes] : {std::pair(&maze.starts, Start), {&maze.goals, Goal}}) {
    for (Cell& marker : *markers) {
      if (transposes) std::swap(marker.row, marker.col);
      if (!maze.grid.contains(marker)) return std::nullopt;
    }
  }
  apply_problem(problem, maze);
  return maze;
}

std::optional<Maze> without_corner_cutting(Maze maze, const JudgeProblem& /*problem*/) {
  maze.rule = Rule::Octile;
  maze.count = Count::Moves;
  return maze;
}

std::optional<Maze> with_start_open(Maze maze, const JudgeProblem& /*problem*/) {
  maze.grid.set(maze.first_start(), plain_floor);
  return maze;
}

std::optional<Maze> with_entrance_as_exit(Maze maze, const JudgeProblem& /*problem*/) {
  if (std::ranges::count(border_cells(maze.grid.rows(), maze.grid.cols()), maze.first_start()) > 0)
    maze.goals.push_back(maze.first_start());
  return maze;
}

JudgeCase with_wall_and_floor_exchanged(JudgeCase given) {
  given.cells().for_each([&](Cell cell) {
    if (given[cell] == JudgeCase::wall || given[cell] == JudgeCase::floor)
      given[cell] = given[cell] == JudgeCase::wall ? JudgeCase::floor : JudgeCase::wall;
  });
  return given;
}

/// Gathers the ways to make each mistake. The ways that follow describe() belong to that mistake.
class MistakeTable {
 public:
  explicit MistakeTable(const JudgeProblem& problem) : problem_(problem) {
    add_misreported_answers();
    if (problem.is_plain_search() && info(problem.rule).rolls) add_rolling_mistakes();
    add_missing_directions();
    problem.is_plain_search() ? add_misread_mazes() : add_forgotten_states();
    add_swapped_axes();
  }

  std::vector<KnownMistake> take() { return std::move(all_); }

 private:
  void describe(std::string_view name, std::string_view explanation) {
    next_ = {name, explanation, &problem_};
  }

  /// The next two add a way only if it `applies` to the problem.
  void imitate(bool applies, const FaultySolver& solver) {
    if (applies) all_.emplace_back(next_).solver = solver;
  }

  void expose(bool applies, const std::function<bool(const Maze&)>& is_exposed_by) {
    if (applies) all_.emplace_back(next_).is_exposed_by = is_exposed_by;
  }

  /// The same for a mistake that shows where this search goes wrong. Such a case is hard to come across, and
  /// a program with the mistake then fails about as often as not.
  void expose_rare(bool applies, const FaultySearch& search) {
    next_.is_rare = true;
    next_.least_failing_share = 0.5;
    expose(applies, [search](const Maze& maze) { return run(search, maze).cost != solve(maze).cost; });
  }

  /// A search that is right but for what `search` sets.
  FaultySearch deviating(FaultySearch search) const {
    if (info(problem_.rule).rolls && problem_.count != Count::Moves) {
      search.revisits = Revisits::IfCheaper;
      search.returns = SearchReturns::GoalAtTheEnd;
    }
    return search;
  }

  void add_misreported_answers() {
    const bool is_imitated = problem_.is_plain_search() && problem_.returns == Returns::Number;
    describe(is_imitated ? "no-minus-one" : "wrong-no-answer",
             is_imitated
                 ? "When there is no path, the answer is not -1. Check for the goal never being reached "
                   "before you return."
                 : "The solution is wrong only where there is nothing to find. Check exactly what the "
                   "judge wants then, and how your code notices that case.");
    next_.least_failing_share = 1;
    imitate(is_imitated, {.with_no_path = SaysAnything});
    expose(!is_imitated, [&problem = problem_](const Maze& maze) {
      if (problem.answers_with_a_grid()) return problem.find == Find::Farthest && !solve(maze).cost;
      return problem.answer(problem, maze, {}) == problem.none;
    });

    describe(
        "off-by-one",
        "The count is off by one, for the whole route or for each roll. Check whether the start counts, and "
        "that a step into a wall does not.");
    for (const int offset : {1, -1}) {
      for (const auto no_path : {SaysSo, AddsTheOffset})
        imitate(is_imitated, {.offset = offset, .with_no_path = no_path});
    }
    imitate(is_imitated && info(problem_.rule).rolls && problem_.count != Count::Moves,
            {.search = deviating({.extra_cost = 1})});
  }

  void add_rolling_mistakes() {
    const bool counts_cells = problem_.count != Count::Moves && problem_.returns == Returns::Number;
    const auto in_every_order = [&](FaultySolver solver, const std::vector<FaultySearch>& searches) {
      for (FaultySearch search : searches) {
        for (const std::string& order : direction_orders()) {
          search.order = order;
          solver.search = search;
          imitate(counts_cells, solver);
        }
      }
    };
    const std::vector<FaultySearch> return_early{
        {Takes::Oldest, Revisits::IfCheaper},
        {Takes::Oldest, Revisits::IfCheaper, SearchReturns::FirstGoalQueued},
        {Takes::NearestNewest, Revisits::IfCheaper, SearchReturns::FirstGoalQueued},
        {Takes::NearestFirstCell, Revisits::IfCheaper, SearchReturns::FirstGoalQueued},
        {Takes::NearestLastCell, Revisits::IfCheaper, SearchReturns::FirstGoalQueued}};

    describe("counts-steps",
             "The cells travelled are counted. The problem asks for moves, so a whole roll counts as 1.");
    imitate(problem_.count == Count::Moves, {with_count<Count::Steps>});

    describe(
        "counts-moves",
        "Each roll counts as 1. The problem asks for the cells travelled, so add the length of each roll.");
    imitate(counts_cells, {with_count<Count::Moves>});

    describe(
        "never-relaxes",
        "A cell is never looked at again once it has been visited. Rolls differ in length, so a later way to "
        "a cell can be shorter: when it is, update the distance and queue the cell again.");
    next_.is_rare = true;
    in_every_order({}, {{Takes::Oldest},
                        {Takes::NearestNewest},
                        {Takes::NearestFirstCell},
                        {Takes::NearestLastCell},
                        {Takes::Oldest, Revisits::IfCheaperWithoutQueueing, SearchReturns::GoalAtTheEnd}});
    const KnownMistake never_relaxes = next_;

    describe(
        "returns-on-first-arrival",
        "The search returns the first time that it meets the goal. Rolls differ in length, so a shorter way "
        "may still be waiting: empty the queue first, or pop in order of distance.");
    next_.is_rare = true;
    in_every_order({}, return_early);

    // Few cases tell a search with both mistakes from one that only returns early, which is the likelier.
    next_ = never_relaxes;
    in_every_order({}, {{Takes::Oldest, Revisits::IfCheaperWithoutQueueing}});

    describe(
        "stops-on-crossing-goal",
        "The ball counts as arrived when it rolls over the goal. It must come to rest there, against a wall "
        "or the edge.");
    imitate(true, {with_rule<Rule::RollCatch>});
    in_every_order({with_rule<Rule::RollCatch>}, return_early);
  }

  void add_missing_directions() {
    describe(
        "missing-direction",
        "At least one direction is never tried. Look for a repeated or missing entry among the offsets.");
    next_.is_rare = true;
    const bool has_diagonals = info(problem_.rule).has_diagonals;
    using enum Direction;
    // Each single direction, all that lead up or left, and all the diagonals.
    std::vector<std::vector<Direction>> often_forgotten{{Up}, {Right}, {Down}, {Left}};
    often_forgotten.push_back({Up, Left, UpLeft, UpRight, DownLeft});
    often_forgotten.push_back({UpLeft, UpRight, DownRight, DownLeft});
    for (const Direction diagonal : {UpLeft, UpRight, DownRight, DownLeft})
      often_forgotten.push_back({diagonal});
    for (const std::vector<Direction>& forgotten : often_forgotten) {
      const FaultySearch search = deviating({.forgotten_directions = forgotten});
      const bool are_diagonals = is_diagonal(forgotten[0]);
      if (problem_.is_plain_search()) {
        // Where every case has a path, a solution has no reason to print -1.
        imitate(has_diagonals || !are_diagonals,
                {.search = search, .with_no_path = problem_.always_solvable ? SaysAnything : SaysSo});
      } else {
        expose_rare(has_diagonals && are_diagonals, search);
      }
    }
  }

  void add_misread_mazes() {
    const FaultySearch leaves_walls = deviating({.starts_on_a_wall = true});
    describe("ignores-walls",
             "The search walks through walls. Check the test for a wall: a character such as '0' is not the "
             "number 0.");
    imitate(true, {with_other_walls<false>});

    describe(
        "no-corner-cutting",
        "A diagonal step is refused beside a wall. In this problem only the cell that is entered must be "
        "open.");
    imitate(info(problem_.rule).has_diagonals, {.misread = without_corner_cutting, .offset = 1});

    describe("ignores-blocked-start",
             "The search sets out even when the start is a wall. The answer is then -1.");
    imitate(problem_.markers_may_be_walls, {with_start_open});
    imitate(problem_.markers_may_be_walls, {.search = leaves_walls});

    describe("entrance-counts-as-exit",
             "An entrance on the border is taken for an exit. The exit must be another cell.");
    imitate(problem_.markers == MarkerPlaces::Entrance, {with_entrance_as_exit});

    describe("wall-value-swapped",
             "Walls are taken for floor, and floor for walls. Judges differ in which value is the wall.");
    next_.compensate = with_wall_and_floor_exchanged;
    for (const auto& search : {std::optional<FaultySearch>(), std::optional(leaves_walls)})
      imitate(true, {with_other_walls<true>, search, 0, problem_.always_solvable ? SaysAnything : SaysSo});
  }

  void add_forgotten_states() {
    const auto in_every_order = [&](bool applies, Revisits revisits) {
      for (const std::string& order : direction_orders())
        expose_rare(applies, {Takes::Oldest, revisits, SearchReturns::BestGoalTaken, order});
    };
    describe("one-flag-for-many-states",
             "A cell is visited once, whatever has been broken or picked up on the way. A later arrival in "
             "another state can do more, so index the visited table by that state too.");
    in_every_order(problem_.breaks.most > 0 || !problem_.symbols.keys.empty(), Revisits::Never);

    describe(
        "heading-left-out",
        "Each cell keeps one cost. A costlier arrival with another heading can save a turn later, so keep a "
        "cost for each cell and heading.");
    for (const Revisits revisits : {Revisits::Never, Revisits::IfCheaper, Revisits::UnlessCostlier})
      in_every_order(problem_.count == Count::Turns || problem_.turn_cost > 0, revisits);

    describe(
        "never-relaxes",
        "A cell keeps the count of its first visit. A longer way can break fewer walls: when it does, update "
        "the count and queue the cell again.");
    in_every_order(problem_.count == Count::Walls, Revisits::Never);

    describe(
        "runner-before-fire",
        "The runner enters a cell on the turn that it catches fire. The fire moves first, so the runner must "
        "get there strictly earlier.");
    expose_rare(!problem_.symbols.fire.empty(), {.returns = SearchReturns::BestGoalTaken, .fire_delay = 1});

    describe(
        "starts-not-together",
        "The solution is right with one start, and wrong with several. Queue every start before the first "
        "pop, so that they spread at once.");
    next_.least_failing_share = 0.1;
    expose(problem_.find == Find::Farthest && problem_.starts.most > 1,
           [](const Maze& maze) { return maze.starts.size() > 1; });
  }

  void add_swapped_axes() {
    describe(
        "rows-and-columns-swapped",
        "Rows and columns are mixed up: in the size, a position, a table or the bounds. The first index is "
        "the row, and there are len(grid) rows.");
    const bool has_free_markers = problem_.is_plain_search() && problem_.markers != MarkerPlaces::Corners;
    for (const auto& search :
         {std::optional<FaultySearch>(), std::optional(deviating({.starts_on_a_wall = true}))}) {
      imitate(has_free_markers, {with_markers_transposed<true, true>, search});
      imitate(has_free_markers, {with_markers_transposed<true, false>, search});
      imitate(has_free_markers, {with_markers_transposed<false, true>, search});
    }
    // Swapped bounds read outside the grid, so no solver can predict the answers.
    expose(!problem_.is_square(), [](const Maze& maze) { return maze.grid.rows() != maze.grid.cols(); });
  }

  const JudgeProblem& problem_;
  KnownMistake next_;
  std::vector<KnownMistake> all_;
};

}  // namespace

std::optional<std::string> KnownMistake::predict(const Maze& maze, const std::string& right_answer) const {
  if (!solver) return is_exposed_by(maze) ? std::nullopt : std::optional(right_answer);
  const std::optional<Maze> seen = solver->misread(maze, *problem);
  if (!seen) return std::nullopt;
  const std::string answer = solver->search ? as_the_judge_writes(*problem, run(*solver->search, *seen))
                                            : problem->answer(*problem, *seen, {});
  if (answer == problem->none && solver->with_no_path != AddsTheOffset)
    return solver->with_no_path == SaysSo ? std::optional(answer) : std::nullopt;
  return solver->offset == 0 ? answer : std::to_string(*parse_integer(answer) + solver->offset);
}

bool KnownMistake::shows_on(const JudgeCase& given) const {
  const Maze maze = maze_of(*problem, given);
  if (!solver) return is_exposed_by(maze);
  const std::string right_answer = problem->answer(*problem, maze, {});
  return predict(maze, right_answer) != right_answer;
}

std::vector<KnownMistake> known_mistakes(const JudgeProblem& problem) { return MistakeTable(problem).take(); }

KnownMistake not_cleared_between_cases() {
  return {
      "not-cleared-between-cases",
      "Each case gets the right answer alone, and a wrong one after another case. Clear every table, queue "
      "and counter when a case begins."};
}

KnownMistake recursion_too_deep() {
  return {
      "recursion-too-deep",
      "The recursion goes a call deeper for each cell of a region, and the stack runs out. Use a queue or a "
      "stack of your own, or in Python raise sys.setrecursionlimit."};
}

}  // namespace mazescope
