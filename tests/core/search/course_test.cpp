// Ties, the deepening searches and Theta*, against plain statements of them.
#include <cmath>

#include "core/search/comparison.hpp"
#include "core/search/line_of_sight.hpp"
#include "core/search/solver.hpp"
#include "core/trace/recording.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/plain_solver.hpp"

namespace mazescope {
namespace {
namespace course {

Maze scattered(Random& random, int longest, int percent_of_walls, Rule rule) {
  Maze maze = corner_to_corner(Grid(random.between(2, longest), random.between(2, longest)));
  maze.rule = rule;
  maze.grid.cells().for_each([&](Cell cell) {
    if (random.between(0, 99) < percent_of_walls && !maze.has_marker(cell)) maze.grid.set(cell, wall);
  });
  return maze;
}

std::vector<Cell> cells_of_steps(const Replay& replay) {
  std::vector<Cell> cells;
  const auto playhead = replay.playhead();
  for (Step step = 1; step <= replay.steps(); ++step) {
    playhead->seek({step});
    cells.push_back(playhead->current().value());
  }
  return cells;
}

int manhattan(const Maze& maze, Cell cell) {
  return std::abs(maze.goals[0].row - cell.row) + std::abs(maze.goals[0].col - cell.col);
}

/// A* with a list for its queue, which is in the order of pushing.
std::vector<Cell> plain_astar(const Maze& maze, Ties ties) {
  std::map<Cell, double> g{{maze.starts[0], 0}};
  std::vector<Cell> open{maze.starts[0]};
  std::vector<Cell> closed;
  while (!open.empty() && (closed.empty() || closed.back() != maze.goals[0])) {
    Cell best = open[0];
    for (const Cell cell : open) {
      const double gain = g[best] + manhattan(maze, best) - g[cell] - manhattan(maze, cell);
      const bool wins_tie = ties == Ties::Newest || (ties == Ties::Deepest && g[cell] >= g[best]) ||
                            (ties == Ties::Shallowest && g[cell] <= g[best]);
      if (gain > 0 || (gain == 0 && wins_tie)) best = cell;
    }
    std::erase(open, best);
    closed.push_back(best);
    for (const auto& [next, cost] : plain::moves(maze, best)) {
      if (g.contains(next) && g[next] <= g[best] + cost) continue;
      g[next] = g[best] + cost;
      std::erase(open, next);
      open.push_back(next);
    }
  }
  return closed;
}

TEST(Ties, AStarExpandsInTheOrderOfAPlainOne) {
  Random random(1);
  for (int round = 0; round < 400; ++round) {
    const Maze maze = scattered(random, 10, 20, Rule::Walk);
    const Ties ties = tie_rules[round % 4].value;
    ASSERT_EQ(
        cells_of_steps(*record_search(maze, {.algorithm = &algorithm_named("astar"), .ties = ties}).replay),
        plain_astar(maze, ties))
        << info(ties).name << maze;
  }
}

TEST(Ties, EveryPriorityQueueIsListedInTheOrderOfItsPopsAndKeepsItsAnswer) {
  Random random(2);
  for (int round = 0; round < 120; ++round) {
    const Maze maze = round % 3 == 0 ? random_maze(random) : scattered(random, 9, 15, Rule::Octile);
    for (const Algorithm& algorithm : algorithms()) {
      if (!algorithm.has_priority_queue() || !algorithm.objection(maze).empty()) continue;
      const auto [replay, answer] =
          record_search(maze, {.algorithm = &algorithm, .ties = tie_rules[round % 4].value});
      ASSERT_TRUE(!answer.exact || std::abs(answer.value() - plain::shortest(maze)) < 1e-6)
          << algorithm.name << maze;
      const auto playhead = replay->playhead();
      for (Step step = 1; step <= replay->steps(); ++step) {
        const Cell first = playhead->frontier(0, 1).at(0).cell;
        playhead->seek({step});
        ASSERT_EQ(playhead->current(), first) << algorithm.name << round << maze;
      }
    }
  }
}

/// The cells that are entered, by recursion as a textbook has it. The goal must be in reach.
std::vector<Cell> plain_deepening(const Maze& maze, bool has_estimates) {
  std::vector<Cell> entered;
  std::map<Cell, int> depths;
  int bound = has_estimates ? manhattan(maze, maze.starts[0]) : 0;
  const std::function<bool(Cell, int)> enter = [&](Cell cell, int depth) {
    if ((depths.contains(cell) && depths[cell] <= depth) ||
        depth + (has_estimates ? manhattan(maze, cell) : 0) > bound)
      return false;
    depths[cell] = depth;
    entered.push_back(cell);
    return cell == maze.goals[0] ||
           std::ranges::any_of(plain::moves(maze, cell),
                               [&](const plain::Move& move) { return enter(move.end, depth + 1); });
  };
  // On squares, f rises by twos.
  for (; !enter(maze.starts[0], 0); depths.clear()) bound += has_estimates ? 2 : 1;
  return entered;
}

TEST(Deepening, ItEntersTheCellsThatPlainRecursionDoes) {
  Random random(3);
  for (int round = 0; round < 300; ++round) {
    const Maze maze = scattered(random, 7, 25, Rule::Walk);
    if (plain::shortest(maze) < 0) continue;
    const auto replay = record_search(maze, {&algorithm_named(round % 2 == 0 ? "iddfs" : "idastar")}).replay;
    ASSERT_EQ(cells_of_steps(*replay), plain_deepening(maze, round % 2 != 0)) << round << maze;
  }
}

TEST(Deepening, ItIsExactWhereBfsOrAStarIsUnderEveryRule) {
  Random random(4);
  for (int round = 0; round < 600; ++round) {
    const Maze maze = random_maze(random, 8);
    for (const auto& [name, model] : {std::pair("iddfs", "bfs"), {"idastar", "astar"}}) {
      SearchOptions options{.algorithm = &algorithm_named(name), .flood = round % 3 == 0};
      if (round % 2 == 0) options.estimate = {heuristics[round / 2 % 5].value, round % 4 == 0 ? 1 : 0.7};
      const Answer answer = solve(maze, options);
      options.algorithm = &algorithm_named(model);
      ASSERT_EQ(answer.exact, solve(maze, options).exact) << name << maze;
      const double shortest = plain::shortest(maze);
      ASSERT_EQ(answer.cost.has_value(), shortest >= 0) << name << maze;
      if (!answer.cost) continue;
      ASSERT_NEAR(plain::path_cost(maze, answer.path).value(), answer.value(), 1e-6) << name << maze;
      ASSERT_TRUE(!answer.exact || std::abs(answer.value() - shortest) < 1e-6) << name << maze;
    }
  }
}

TEST(Deepening, AStepShowsItsPassItsBoundAndItsPath) {
  const auto replay = record_search(maze_of("S..\n#.#\n#.G\n"), {&algorithm_named("iddfs")}).replay;
  const auto playhead = replay->playhead();
  playhead->seek({6});
  EXPECT_EQ(plain_text(playhead->sentence()),
            "Pass 3, with a bound of 2 moves. Entered (0, 2) from (0, 1), 2 moves deep.");
  EXPECT_THAT(playhead->route(), testing::ElementsAre(Cell{0, 0}, Cell{0, 1}, Cell{0, 2}));
  playhead->seek({replay->find(Landmark::WaveEnd, 6, Towards::End).value() + 1});
  EXPECT_THAT(plain_text(playhead->sentence()), HasSubstr("pass 4 raises the bound to 3 moves"));
  EXPECT_EQ(playhead->labels(replay->maze().grid.cells()).size(), 1);
}

TEST(Deepening, ALeapThroughManyPassesShowsTheDistancesOfThatPass) {
  const auto replay = record_search(corner_to_corner(Grid(22, 22)), {&algorithm_named("iddfs")}).replay;
  ASSERT_GT(replay->steps(), 40'000);
  const auto stepping = replay->playhead();
  const auto leaping = replay->playhead();
  std::map<Cell, double> depths;
  for (Step step = 1; step <= replay->steps(); ++step) {
    stepping->seek({step});
    if (stepping->current() == Cell()) depths.clear();
    depths[*stepping->current()] = static_cast<double>(stepping->route().size() - 1);
    if (step % 3001 != 0) continue;
    leaping->seek({step % 2 == 0 ? 0 : replay->steps()});
    leaping->seek({step});
    std::map<Cell, double> shown;
    for (const CellLabel& label : leaping->labels(replay->maze().grid.cells()))
      shown[label.cell] = std::stod(label.text);
    ASSERT_EQ(shown, depths) << step;
  }
}

TEST(Deepening, ItGivesUpAtItsBudget) {
  const Answer answer =
      solve(corner_to_corner(Grid(9, 9)), {.algorithm = &algorithm_named("iddfs"), .pop_budget = 50});
  EXPECT_TRUE(answer.gave_up && !answer.cost);
  EXPECT_EQ(answer.stats.expanded, 50);
}

/// A block is touched unless the line has all its four corners strictly on one side.
bool plain_sight(const Maze& maze, Cell from, Cell to) {
  bool is_clear = true;
  CellRange::of(from, to).for_each([&](Cell cell) {
    int sides = 0;
    for (const Cell corner : {Cell{-1, -1}, {-1, 1}, {1, -1}, {1, 1}}) {
      const Cell offset = (cell - from) * 2 + corner;
      const int cross = offset.row * (to.col - from.col) - offset.col * (to.row - from.row);
      sides += cross > 0 ? 1 : cross < 0 ? -1 : 0;
    }
    if (!maze.grid.is_open(cell) && std::abs(sides) < 4) is_clear = false;
  });
  return is_clear;
}

TEST(Theta, ALineOfSightTouchesNoBlockNotEvenAtACorner) {
  Random random(5);
  int clear = 0;
  for (int round = 0; round < 60; ++round) {
    const Maze maze = scattered(random, round % 2 == 0 ? 12 : 150, round % 2 == 0 ? 10 : 1, Rule::Octile);
    const LineOfSight sight{Board(maze.grid)};
    const auto any_cell = [&] { return maze.grid.cell(random.below(maze.grid.area())); };
    for (int pair = 0; pair < 200; ++pair) {
      const Cell from = any_cell();
      const Cell to = any_cell();
      ASSERT_EQ(sight.joins(from, to), plain_sight(maze, from, to)) << from << " to " << to << maze;
      clear += sight.joins(from, to) ? 1 : 0;
    }
  }
  EXPECT_GT(clear, 3000);
}

double length_of(Cell from, Cell to) { return std::hypot(to.row - from.row, to.col - from.col); }

/// The shortest of all routes that turn only at centres.
double best_at_any_angle(const Maze& maze) {
  std::map<Cell, double> lengths{{maze.starts[0], 0}};
  for (std::vector<Cell> changed{maze.starts[0]}; !changed.empty();) {
    for (const Cell from : std::exchange(changed, {})) {
      maze.grid.cells().for_each([&](Cell to) {
        const double length = lengths[from] + length_of(from, to);
        if ((lengths.contains(to) && lengths[to] < length + 1e-9) || !plain_sight(maze, from, to)) return;
        lengths[to] = length;
        changed.push_back(to);
      });
    }
  }
  return lengths.at(maze.goals[0]);
}

/// Among cells of the least f, it takes the one that the replay took.
double plain_theta(const Replay& replay) {
  const Maze& maze = replay.maze();
  const auto playhead = replay.playhead();
  const Cell start = maze.starts[0];
  const Cell goal = maze.goals[0];
  std::map<Cell, double> g{{start, 0}};
  std::map<Cell, Cell> parent{{start, start}};
  std::set<Cell> open{start};
  const auto f = [&](Cell cell) { return g.at(cell) + length_of(cell, goal); };
  for (Step step = 1;; ++step) {
    playhead->seek({step});
    const Cell cell = playhead->current_state().value().cell;
    EXPECT_NEAR(f(cell), f(std::ranges::min(open, {}, f)), 1e-6) << maze;
    if (cell == goal) return g[goal];
    open.erase(cell);
    CellRange::of(cell - Cell{1, 1}, cell + Cell{1, 1}).for_each([&](Cell next) {
      const bool is_closed = g.contains(next) && !open.contains(next);
      if (!maze.grid.cells().contains(next) || is_closed || !plain_sight(maze, cell, next)) return;
      const Cell via = plain_sight(maze, parent[cell], next) ? parent[cell] : cell;
      if (g.contains(next) && g[next] < g[via] + length_of(via, next) + 1e-9) return;
      g[next] = g[via] + length_of(via, next);
      parent[next] = via;
      open.insert(next);
    });
  }
}

TEST(Theta, ItsRouteIsInSightAndAsLongAsAPlainThetaStars) {
  Random random(6);

  for (int round = 0; round < 200; ++round) {
    const Maze maze = scattered(random, 13, 15, Rule::Octile);
    const SearchOptions options{
        .algorithm = &algorithm_named("theta"), .flood = round % 5 == 0, .ties = tie_rules[round % 4].value};
    const Answer answer = solve(maze, options);
    const auto [replay, recorded] = record_search(maze, options);
    ASSERT_TRUE(recorded.path == answer.path && recorded.stats.expanded == answer.stats.expanded) << maze;
    ASSERT_EQ(answer.cost.has_value(), plain::shortest(maze) >= 0) << maze;
    if (!answer.cost) continue;
    const std::vector<Cell>& path = answer.path;
    ASSERT_TRUE(path.front() == maze.starts[0] && path.back() == maze.goals[0] && !answer.exact);
    double length = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
      ASSERT_TRUE(plain_sight(maze, path[i - 1], path[i])) << maze;
      ASSERT_TRUE(i == 1 || length_of(path[i - 2], path[i]) <
                                length_of(path[i - 2], path[i - 1]) + length_of(path[i - 1], path[i]) - 1e-9)
          << "no turn" << maze;
      length += length_of(path[i - 1], path[i]);
    }
    ASSERT_NEAR(answer.value(), length, 1e-6);
    ASSERT_LE(length, plain::shortest(maze) * 1.01) << maze;
    ASSERT_GE(length, best_at_any_angle(maze) - 1e-6) << maze;
    ASSERT_NEAR(length, plain_theta(*replay), 1e-6) << maze;
  }
}

TEST(Theta, ItShowsItsLinesOfSightAndSaysWhatItGains) {
  const auto replay =
      record_search(maze_of("S....\n.#...\n....G\n", Rule::Octile), {&algorithm_named("theta")}).replay;
  const auto playhead = replay->playhead();
  std::set<Attempt::Result> results;
  for (Step step = 1; step <= replay->steps(); ++step) {
    playhead->seek({step});
    for (const Attempt& attempt : playhead->annotations().attempts) {
      if (attempt.result != Attempt::Result::InSight && attempt.result != Attempt::Result::OutOfSight)
        continue;
      results.insert(attempt.result);
      EXPECT_EQ(attempt.result == Attempt::Result::InSight,
                plain_sight(replay->maze(), attempt.from, attempt.to));
    }
  }
  EXPECT_EQ(results.size(), 2);
  const auto open_ground =
      record_search(maze_of("S..\n..G\n", Rule::Octile), {&algorithm_named("theta")}).replay;
  const auto at_end = open_ground->playhead();
  at_end->seek({Position::last_step});
  EXPECT_THAT(plain_text(at_end->sentence()), HasSubstr("7.4% shorter than the grid's 2.41"));
}

TEST(Comparison, ItLeavesTheSlowAlgorithmsOutOfALargeMaze) {
  Maze maze = corner_to_corner(Grid(8, 8));
  maze.rule = Rule::Octile;
  EXPECT_EQ(compare(maze).back().algorithm->name, "dstar-lite");
  EXPECT_THAT(left_out_as_slow(maze, compare(maze)), testing::IsEmpty());
  maze.grid = Grid(201, 201);
  EXPECT_THAT(left_out_as_slow(maze, compare(maze)),
              testing::ElementsAre("iddfs", "idastar", "theta", "flood-fill", "repeated-astar",
                                   "adaptive-astar", "dstar-lite"));
}

TEST(Comparison, ItLeavesOutADeepeningSearchThatNeedsManyPassesUnlessGivenABudget) {
  Maze maze = corner_to_corner(Grid(40, 40));
  maze.rule = Rule::Octile;
  maze.for_each_cell([&](Cell cell) { maze.grid.set(cell, 1 + (cell.row * cell.row + 7 * cell.col) % 9); });
  EXPECT_THAT(left_out_as_slow(maze, compare(maze)), testing::Contains("idastar"));
  const std::vector<Answer> answers = compare(maze, {.pop_budget = 1000});
  EXPECT_TRUE(std::ranges::find(answers, &algorithm_named("idastar"), &Answer::algorithm)->gave_up);
}

}  // namespace course
}  // namespace
}  // namespace mazescope
