#include "core/base/table.hpp"
#include "core/generate/generator.hpp"
#include "core/generate/noise.hpp"
#include "core/replay/breakpoints.hpp"
#include "core/rules/space.hpp"
#include "core/search/listener.hpp"
#include "core/search/solver.hpp"
#include "core/trace/narration.hpp"
#include "core/trace/overview.hpp"
#include "core/trace/route.hpp"
#include "core/trace/search_replay.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/plain_solver.hpp"

namespace mazescope {
namespace {

using Key = std::pair<Cell, Side>;

/// The state of a search while it runs, kept the obvious way, with a copy after every pop and push.
class Witness : public Listener {
 public:
  struct State {
    std::map<Key, Cost> distances;
    std::vector<Key> queue;
  };

  Witness(const Board& board, bool keeps_duplicates) : board_(board), keeps_duplicates_(keeps_duplicates) {}

  void pushed(Node node, Node /*parent*/, Side side, std::optional<Cost> /*old_distance*/,
              Cost distance) override {
    const Key key{board_.cell(node), side};
    if (!keeps_duplicates_) std::erase(now_.queue, key);
    now_.queue.push_back(key);
    now_.distances[key] = distance;
    states.push_back(now_);
  }

  void popped(Node node, Side side, Cost /*distance*/, Cost /*priority*/) override {
    pops.emplace_back(board_.cell(node), side);
    now_.queue.erase(std::ranges::find(now_.queue, pops.back()));
    states.push_back(now_);
  }

  std::vector<State> states;
  std::vector<Key> pops;

 private:
  const Board& board_;
  bool keeps_duplicates_;
  State now_;
};

/// It names the popped cell with its distance, and every cell that it says was pushed.
void expect_true_sentence(const Frame& frame) {
  const Sentence sentence = narrate(frame);
  const std::string text = plain_text(sentence);
  ASSERT_TRUE(text.ends_with('.')) << text;
  if (frame.step() == 0) return;
  const std::string distance =
      cost_text(frame.current_distance() + start_cost(frame.trace().maze()), frame.trace().answer().unit, 1);
  ASSERT_THAT(
      text, AllOf(HasSubstr(coordinates(frame.current()) + " from the"),
                  testing::AnyOf(HasSubstr("at distance " + distance), HasSubstr("= " + distance + " + "))));
  for (const Phrase& phrase : sentence) {
    if (phrase.tone < Tone::Queued || !phrase.text.starts_with('(')) continue;
    const auto is_meant = [&](const Check& check) { return coordinates(check.end) == phrase.text; };
    const auto checks = frame.checks_made();
    const auto check = std::ranges::find_if(checks, is_meant);
    ASSERT_TRUE(check != checks.end() && check->pushes()) << text;
    ASSERT_EQ(phrase.tone == Tone::Improved, check->verdict == Verdict::Improved) << text;
  }
  if (frame.is_by_check() && !frame.checks_made().empty()) {
    ASSERT_THAT(text, HasSubstr(std::string(name(frame.checks_made().back().direction))));
  }
}

void expect_same(const Frame& frame, const Witness& witness) {
  const Witness::State& state = witness.states.at(frame.moment().step + frame.moment().pushes - 1);
  std::vector<Key> queue;
  for (const QueueEntry& entry : frame.queue_front(1'000'000)) {
    queue.emplace_back(entry.cell, entry.state.side);
    ASSERT_EQ(entry.state.distance, state.distances.at(queue.back()));
  }
  ASSERT_THAT(queue, testing::UnorderedElementsAreArray(state.queue));
  ASSERT_EQ(frame.queue_size(), queue.size());
  if (frame.is_whole() && !frame.is_last()) {
    ASSERT_EQ(queue.front(), witness.pops[frame.step()]) << "the front of the list is not popped next";
  }

  const Grid& grid = frame.trace().maze().grid;
  for (int i = 0; i < grid.rows() * grid.cols(); ++i) {
    const Cell cell{i / grid.cols(), i % grid.cols()};
    const CellState shown = frame.state(cell);
    ASSERT_EQ(shown.status != Status::Unseen, state.distances.contains({cell, shown.side}));
    if (shown.status == Status::Unseen) continue;
    ASSERT_EQ(shown.distance, state.distances.at({cell, shown.side}));
    ASSERT_EQ(shown.status == Status::Expanded, std::ranges::count(state.queue, Key{cell, shown.side}) == 0);
  }
}

class EveryTrace : public testing::TestWithParam<Algorithm> {};

// The witness hears the general loop, so for a walking BFS this also ties FastBfs to it.
TEST_P(EveryTrace, SeekingFromEitherSideEqualsRunning) {
  Random random(4);
  std::string order = "URDL";
  for (int round = 0; round < 60;) {
    const Maze maze = random_maze(random, round % 20 == 0 ? 15 : 8);
    if (!GetParam().objection(maze).empty()) continue;
    ++round;
    SCOPED_TRACE(maze);
    random.shuffle(order);
    const SearchOptions options{.algorithm = &GetParam(), .order = order, .flood = random.chance(0.3)};
    Solver solver(maze, options);
    Witness witness(solver.space()->board(), GetParam().ordering == Ordering::Oldest);
    const Answer answer = solver.solve({}, {&witness});
    const Trace trace(maze, options);
    ASSERT_EQ(trace.steps(), witness.pops.size());
    ASSERT_EQ(trace.answer().path, answer.path);
    ASSERT_EQ(trace.answer().stats.largest_queue, answer.stats.largest_queue);

    std::vector<Position> forwards;
    for (Position at{0};; at = Frame(trace, at).next_check()) {
      ASSERT_NO_FATAL_FAILURE(expect_same(Frame(trace, at), witness));
      ASSERT_NO_FATAL_FAILURE(expect_true_sentence(Frame(trace, at)));
      forwards.push_back(at);
      if (Frame(trace, at).is_last()) break;
    }
    for (; forwards.size() > 1; forwards.pop_back()) {
      const Frame back(trace, Frame(trace, forwards.back()).previous_check());
      const Frame expected(trace, forwards[forwards.size() - 2]);
      ASSERT_EQ(std::pair(back.step(), back.checks_made().size()),
                std::pair(expected.step(), expected.checks_made().size()));
    }
  }
}

TEST_P(EveryTrace, TheRouteSoFarCostsTheCurrentDistance) {
  Random random(5);
  for (int round = 0; round < 60;) {
    Maze maze = random_maze(random);
    if (!GetParam().objection(maze).empty() || maze.rule == Rule::RollCatch) continue;
    ++round;
    const Trace trace(maze, {.algorithm = &GetParam()});
    RouteTracker tracker;
    for (int seek = 0; seek < 20 && trace.steps() > 0; ++seek) {
      const Frame frame(trace, {static_cast<Step>(1 + random.below(trace.steps()))});
      const std::vector<Cell>& route = tracker.route_to(trace, frame.step());
      ASSERT_EQ(route, RouteTracker().route_to(trace, frame.step()));
      if (GetParam().jumps || frame.current_side() == Side::Goal) continue;
      maze.goals = {frame.current()};
      const double start_cell = maze.count == Count::Cells ? 1 : 0;
      ASSERT_NEAR(plain::path_cost(maze, route).value_or(-1) - start_cell,
                  to_real(frame.current_distance(), trace.answer().unit), 1e-6)
          << maze;
    }
  }
}

// Long routes are walked back in strides, and a rank's distance is looked up by blocks.
TEST(Trace, LongRoutesFollowEachCellsHistoryBack) {
  Random random(6);
  for (const char* kind : {"backtracker", "scatter"}) {
    for (const char* name : {"bfs", "dijkstra"}) {
      const Maze maze = generate(named(generators(), kind, "generator"), {101, 141});
      const Trace trace(maze, {.algorithm = &algorithm_named(name), .flood = true});
      ASSERT_GT(trace.record().farthest(), 200);
      RouteTracker tracker;
      for (int seek = 0; seek < 60; ++seek) {
        const Frame frame(trace, {static_cast<Step>(1 + random.below(trace.steps()))});
        std::vector<Cell> expected{frame.current()};
        while (const auto from = trace.history(expected.back()).back().from) expected.push_back(*from);
        std::ranges::reverse(expected);
        ASSERT_EQ(tracker.route_to(trace, frame.step()), expected) << kind << ' ' << name;
        ASSERT_EQ(plain::path_cost({maze.grid, maze.starts, {frame.current()}}, expected),
                  frame.current_distance());
      }
    }
  }
}

TEST(Trace, ARegionsRouteBeginsInThatRegion) {
  Random random(7);
  Maze maze = corner_to_corner(random_walls(40, 40, 0.45, random));
  maze.find = Find::Regions;
  const Trace trace(maze);
  ASSERT_GT(trace.answer().sizes.size(), 20);
  RouteTracker tracker;
  for (int seek = 0; seek < 300; ++seek) {
    const Frame frame(trace, {static_cast<Step>(1 + random.below(trace.steps()))});
    const std::vector<Cell>& route = tracker.route_to(trace, frame.step());
    ASSERT_EQ(std::ssize(route), frame.current_distance() + 1);
    ASSERT_EQ(route.front(), trace.popped_cell(trace.region_at(frame.step()).second + 1));
    ASSERT_EQ(route.back(), frame.current());
  }
}

TEST(Trace, EachBlockOfAnOverviewKeepsItsEarliestCell) {
  Random random(8);
  for (const auto& [rows, cols] : {std::pair(1, 1), {3, 17}, {131, 9}, {70, 93}}) {
    const Trace trace(corner_to_corner(random_walls(rows, cols, 0.2, random)), {.flood = true});
    const Overview overview(trace);
    for (int depth = 1; depth <= deepest_level; ++depth) {
      const Overview::Level& level = overview.level(depth);
      std::vector<Step> expected(level.first_pops.size());
      for (Step step = 1; step <= trace.steps(); ++step) {
        const Cell cell = trace.popped_cell(step);
        const std::size_t block = (cell.row >> depth) * level.cols + (cell.col >> depth);
        if (expected[block] != 0) continue;
        expected[block] = step;
        ASSERT_EQ(level.bands[block], overview.node_bands()[trace.space().node(cell)]) << cell << depth;
      }
      ASSERT_TRUE(std::ranges::equal(level.first_pops.span(), expected))
          << rows << 'x' << cols << ' ' << depth;
    }
  }
}

// A search skips the rolls that cannot gain, and a Frame works all four out again.
TEST(Trace, NoRollThatWasTurnedDownWouldHaveGained) {
  Random random(16);
  for (int round = 0; round < 1000; ++round) {
    const Algorithm& algorithm =
        algorithm_named(std::array{"bfs", "relax", "dijkstra", "astar", "greedy"}[round % 5]);
    Maze maze = random_maze(random);
    maze.rule = Rule::Roll;
    const Trace trace(maze, {.algorithm = &algorithm, .flood = true});
    for (Step step = 1; step <= trace.steps(); ++step) {
      const Frame frame(trace, {step});
      for (const Check& check : frame.checks_made()) {
        if (check.verdict == Verdict::Blocked) continue;
        ASSERT_NE(frame.state(check.end).status, Status::Unseen) << maze;
        if (!algorithm.can_improve) continue;
        ASSERT_LE(frame.state(check.end).distance, frame.current_distance() + check.cost) << maze;
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Table, EveryTrace, testing::ValuesIn(searches()),
                         [](const auto& test) { return std::string(test.param.name); });

TEST(Trace, BfsAndRelaxationTakeTheStepsOfAPlainSolver) {
  Random random(6);
  std::string order = "URDL";
  for (int round = 0; round < 300; ++round) {
    const Maze maze = random_maze(random, 10);
    const bool relaxes = round % 2 == 0;
    random.shuffle(order);
    const Trace trace(
        maze, {.algorithm = &algorithm_named(relaxes ? "relax" : "bfs"), .order = order, .flood = true});
    const std::vector<plain::Step> steps = plain::fifo_steps(maze, order, relaxes);
    ASSERT_EQ(trace.steps(), steps.size()) << maze;
    for (Step step = trace.steps(); step > 0; --step) {
      const Frame frame(trace, {step});
      std::vector<Cell> queue;
      for (const QueueEntry& entry : frame.queue_front(1'000'000)) queue.push_back(entry.cell);
      ASSERT_EQ(frame.current(), steps[step - 1].cell) << maze;
      ASSERT_EQ(queue, steps[step - 1].queue) << maze;
      for (const auto& [cell, distance] : steps[step - 1].distances)
        ASSERT_NEAR(to_real(frame.state(cell).distance, trace.answer().unit), distance, 1e-6);
    }
  }
}

TEST(Trace, AWaveIsAGenerationOrAPriority) {
  const Maze maze = maze_of("S..\n...\n..G\n");
  for (const char* name : {"bfs", "relax", "dijkstra"}) {
    const Trace trace(maze, {.algorithm = &algorithm_named(name)});
    std::vector<Step> ends;
    const SearchReplay replay(trace);
    for (Step step = 0; step < trace.steps(); step = ends.back())
      ends.push_back(replay.find(Landmark::WaveEnd, step, Towards::End).value());
    EXPECT_THAT(ends, testing::ElementsAre(1, 3, 6, 8, 9)) << name;
    EXPECT_EQ(replay.find(Landmark::WaveEnd, 6, Towards::Beginning), 3);
    EXPECT_EQ(replay.find(Landmark::WaveEnd, 1, Towards::Beginning), 0);
  }
}

TEST(Trace, AmongEqualPrioritiesTheLatestPushedIsFirst) {
  for (const Rule rule : {Rule::Walk, Rule::Octile}) {
    const Trace trace(maze_of("...G\n.S..\n....\n", rule), {.algorithm = &algorithm_named("dijkstra")});
    EXPECT_EQ(trace.popped_cell(2), (Cell{1, 0}));
    EXPECT_EQ(trace.popped_cell(5), (Cell{0, 1}));
  }
}

TEST(Trace, PastItsMemoryBudgetItKeepsTheFirstStepsAndTheTrueAnswer) {
  const Maze maze = corner_to_corner(Grid(30, 30));
  const SearchOptions options{.algorithm = &algorithm_named("dijkstra")};
  const Trace whole(maze, options);
  const Trace cut(maze, options, {}, 4000);
  ASSERT_TRUE(cut.is_cut_short());
  EXPECT_EQ(cut.answer().value(), 58);
  EXPECT_EQ(Frame(cut, {Position::last_step}).queue_size(), Frame(whole, {cut.steps()}).queue_size());
  EXPECT_THAT(plain_text(narrate(Frame(cut, {cut.steps()}))), HasSubstr("recording ends"));
}

TEST(Trace, FindsAndTellsAnImprovement) {
  const Maze maze = maze_of("....\n.#.S\nG..#\n", Rule::Roll);
  const Trace trace(maze);
  const SearchReplay replay(trace);
  const std::vector<Update> history = trace.history({2, 0});
  ASSERT_EQ(history.size(), 2);
  const Step improved = history[1].step;
  EXPECT_EQ(history[1].old_distance, 6);
  EXPECT_EQ(find_breakpoint(replay, {{{2, 0}, {false, true, false}}}, 0, Towards::End), improved);
  EXPECT_EQ(find_breakpoint(replay, {{{2, 0}, {true, false, false}}}, improved, Towards::Beginning),
            history[0].step);
  EXPECT_EQ(
      trace.popped_cell(find_breakpoint(replay, {{{2, 0}, {false, false, true}}}, 0, Towards::End).value()),
      (Cell{2, 0}));
  EXPECT_EQ(replay.find(Landmark::Revision, improved - 1, Towards::End), improved);
  EXPECT_EQ(replay.find(Landmark::Revision, improved + 1, Towards::Beginning), improved);
  EXPECT_EQ(Frame(trace, {improved}).state({2, 0}).status, Status::Improved);
  EXPECT_EQ(current_role(Frame(trace, {improved})), CodeRole::Update);

  const Trace bfs(maze, {.algorithm = &algorithm_named("bfs"), .flood = true});
  EXPECT_EQ(first_difference(SearchReplay(bfs), replay), replay.find(Landmark::Revision, 0, Towards::End));
  EXPECT_THAT(plain_text(narrate(Frame(bfs, {improved}))), HasSubstr("would beat 6"));
}

}  // namespace
}  // namespace mazescope
