// The solvers that work inside the maze.
#include "core/base/table.hpp"
#include "core/generate/generator.hpp"
#include "core/search/solver.hpp"
#include "core/trace/recording.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/plain_mechanics.hpp"
#include "tests/support/sandbox.hpp"

namespace mazescope {
namespace {

bool is_walk(const Maze& maze, std::span<const Cell> cells) {
  return std::ranges::adjacent_find(cells, [&](Cell from, Cell to) {
           const std::map<Cell, bool> beside = plain::neighbours(maze, from);
           return !beside.contains(to) || beside.at(to) || !maze.grid.is_open(to);
         }) == cells.end();
}

std::vector<Cell> walk_of(const Replay& replay) {
  std::vector<Cell> cells;
  const auto playhead = replay.playhead();
  for (Step step = 1; step <= replay.steps(); ++step) {
    playhead->seek({step});
    cells.push_back(playhead->current().value_or(Cell{-1, -1}));
  }
  return cells;
}

std::vector<Cell> walk_of(const Maze& maze, std::string_view walker) {
  return walk_of(*record_search(maze, {&algorithm_named(walker)}).replay);
}

TEST(InsideSolvers, AllFourSolveEveryPerfectMaze) {
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    Maze maze = generate(named(generators(), "wilson", "generator"),
                         {.rows = 5,
                          .cols = 7,
                          .seed = seed,
                          .tiling = seed % 5 < 4 ? std::optional(tilings[seed % 5].value) : std::nullopt});
    maze.starts = {{3, 3}};
    for (const char* name : {"left-hand", "right-hand", "tremaux", "dead-ends"})
      ASSERT_EQ(solve(maze, {&algorithm_named(name)}).path, solve(maze).path) << name << '\n' << maze;
  }
}

TEST(InsideSolvers, WithLoopsAWalkerNeverLeapsNorDeniesARoute) {
  Random random(1);
  int given_up = 0;
  for (int round = 0; round < 300; ++round) {
    const Maze maze = random_tiled_maze(random, tilings[round % 4].value);
    for (const char* name : {"left-hand", "right-hand", "tremaux"}) {
      const auto [replay, answer] = record_search(maze, {&algorithm_named(name)});
      const std::vector<Cell> walk = walk_of(*replay);
      ASSERT_TRUE(walk[0] == maze.starts[0] && is_walk(maze, walk)) << name << '\n' << maze;
      given_up += answer.gave_up ? 1 : 0;
      ASSERT_TRUE(answer.gave_up || answer.cost.has_value() == (plain::answer(maze) > 0)) << name << '\n'
                                                                                          << maze;
      const auto playhead = replay->playhead();
      playhead->seek({Position::last_step});
      if (!answer.cost) continue;
      ASSERT_TRUE(std::ranges::equal(playhead->route(), answer.path) && is_walk(maze, answer.path))
          << name << '\n'
          << maze;
      ASSERT_EQ(std::set(answer.path.begin(), answer.path.end()).size(), *answer.cost + 1)
          << "its loops are cut out";
    }
  }
  EXPECT_GT(given_up, 20);
}

TEST(InsideSolvers, TremauxMarksNoPassageThriceAndItsRouteOnce) {
  Random random(2);
  for (int round = 0; round < 200; ++round) {
    const Maze maze = random_tiled_maze(random, tilings[round % 4].value);
    const auto [replay, answer] = record_search(maze, {&algorithm_named("tremaux")});
    const auto playhead = replay->playhead();
    playhead->seek({Position::last_step});
    ASSERT_FALSE(answer.gave_up);
    std::map<std::pair<Cell, Cell>, int> marks;
    for (const Hop& mark : playhead->passage_marks(maze.grid.cells()))
      ASSERT_LE(++marks[std::minmax(mark.from, mark.to)], 2) << maze;
    const std::vector<Cell>& path = answer.path;
    for (std::size_t i = 1; i < path.size(); ++i) ++marks[std::minmax(path[i - 1], path[i])];
    for (const auto& [passage, count] : marks) ASSERT_EQ(count, 2) << maze;
  }
}

TEST(InsideSolvers, EachHandKeepsToItsOwnSide) {
  const Maze maze = maze_of("...\n.#.\n.#.\n#S#\n#G#\n");
  const Maze fork = maze_of(".....\n##.##\n##S##\n#####\nG####\n");
  EXPECT_EQ(walk_of(fork, "left-hand").at(3), (Cell{0, 1}));
  EXPECT_EQ(walk_of(fork, "right-hand").at(3), (Cell{0, 3}));
  EXPECT_EQ(solve(maze, {&algorithm_named("left-hand")}).value(), 1);
}

TEST(InsideSolvers, InTheOpenTheHandGoesStraightOnToAWall) {
  const Maze maze = maze_of("....G\n.....\n.....\n..S..\n.....\n");
  EXPECT_EQ(walk_of(maze, "left-hand"), (std::vector<Cell>{{3, 2}, {2, 2}, {1, 2}, {0, 2}, {0, 3}, {0, 4}}));
}

TEST(InsideSolvers, InTheSampleBothHandsCircleAndTremauxGetsThrough) {
  const Maze maze = read_maze(read_file(source_folder / "assets/samples/hand_circles.maze"));
  for (const char* hand : {"left-hand", "right-hand"})
    EXPECT_THAT(error_of([&] { require_finished(solve(maze, {&algorithm_named(hand)})); }),
                HasSubstr("the same way round again"));
  EXPECT_TRUE(solve(maze, {&algorithm_named("tremaux")}).cost);
}

TEST(InsideSolvers, FillingLeavesOnlyTheRouteOfAPerfectMaze) {
  const Maze maze =
      generate(named(generators(), "prim", "generator"), {.rows = 6, .cols = 9, .tiling = Tiling::Hex});
  const auto [replay, answer] = record_search(maze, {&algorithm_named("dead-ends")});
  const auto filled = static_cast<Step>(maze.grid.area() - answer.path.size());
  EXPECT_EQ(replay->steps(), maze.grid.area());
  const auto playhead = replay->playhead();
  for (Step step = 1; step <= replay->steps(); ++step) {
    playhead->seek({step});
    EXPECT_EQ(plain_text(playhead->sentence()).starts_with("Filled"), step <= filled);
    EXPECT_TRUE(
        std::ranges::equal(playhead->route(), std::span(answer.path).first(std::max(step, filled) - filled)));
  }
}

TEST(InsideSolvers, FromBesideTheOuterWallEitherHandReachesAGoalBesideIt) {
  Random random(1);
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    const bool is_of_blocks = seed % 5 == 4;
    Maze maze = generate(named(generators(), "kruskal", "generator"),
                         {.rows = 7,
                          .cols = 11,
                          .seed = seed,
                          .braid = 0.8,
                          .tiling = is_of_blocks ? std::nullopt : std::optional(tilings[seed % 5].value)});
    std::vector<Cell> rim;
    maze.for_each_cell([&](Cell cell) {
      const auto is_outer_wall = [&](const CellSide& side) {
        return is_of_blocks ? !CellRange{{1, 1}, maze.grid.last_cell()}.contains(side.beyond)
                            : !maze.contains(side.beyond);
      };
      if (maze.grid.is_open(cell) && std::ranges::any_of(maze.sides(cell), is_outer_wall))
        rim.push_back(cell);
    });
    maze.starts = {random.pick(rim)};
    maze.goals = {random.pick(rim)};
    for (const char* hand : {"left-hand", "right-hand"})
      ASSERT_TRUE(solve(maze, {&algorithm_named(hand)}).cost) << hand << '\n' << maze;
  }
}

}  // namespace
}  // namespace mazescope
