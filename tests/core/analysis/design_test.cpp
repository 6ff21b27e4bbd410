#include "core/analysis/design.hpp"

#include "core/search/solver.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/plain_passages.hpp"
#include "tests/support/plain_solver.hpp"

namespace mazescope {
namespace {

/// Tries every route that enters no cell twice, until it has two.
void list_solutions(const Maze& maze, std::vector<Cell>& route, std::vector<std::vector<Cell>>& found) {
  if (maze.is_goal(route.back())) return found.push_back(route);
  for (const plain::Move& move : plain::moves(maze, route.back())) {
    if (found.size() == 2 || std::ranges::count(route, move.end) > 0) continue;
    route.push_back(move.end);
    list_solutions(maze, route, found);
    route.pop_back();
  }
}

std::int64_t plain_difficulty(const Maze& maze, const std::vector<Cell>& route) {
  const plain::Passages passages = plain::passages_of(maze);
  std::int64_t difficulty = std::ssize(route) - 1;
  for (const Cell cell : std::span(route).first(route.size() - 1)) {
    for (const Cell turning : passages.at(cell)) {
      if (std::ranges::count(route, turning) > 0) continue;
      const int depth = 1 + std::ranges::max(std::views::values(plain::steps_from(passages, turning, route)));
      difficulty += std::int64_t{2} * std::max(depth - 2, 0);
    }
  }
  return difficulty;
}

Maze small_maze(Random& random, int round) {
  if (round % 3 == 0) return random_maze(random, 4);
  Maze maze = generate(kind_named("wilson"), {.rows = random.between(2, 4),
                                              .cols = random.between(2, 7),
                                              .seed = static_cast<std::uint64_t>(round),
                                              .braid = random.chance(0.7) ? 0.2 : 0,
                                              .tiling = random.pick(tilings).value});
  const auto any_cell = [&] {
    const int row = random.below(maze.grid.rows());
    return Cell{row, random.below(maze.row_length(row))};
  };
  maze.goals = {any_cell()};
  if (random.chance(0.2)) maze.goals.push_back(any_cell());
  if (const Cell other = any_cell(); random.chance(0.1) && !maze.is_start(other))
    maze.starts.push_back(other);
  if (const Cell block = any_cell(); !maze.has_marker(block)) maze.grid.set(block, wall);
  return maze;
}

TEST(Design, SolutionsAndDifficultyAreThoseOfTryingEveryRoute) {
  Random random(5);
  std::array<int, 3> seen{};
  for (int round = 0; round < 1500; ++round) {
    const Maze maze = small_maze(random, round);
    SCOPED_TRACE(testing::Message() << maze);
    std::vector<std::vector<Cell>> found;
    for (const Cell start : maze.starts) {
      std::vector route{start};
      if (found.size() < 2) list_solutions(maze, route, found);
    }
    ++seen.at(found.size());
    const Solutions solutions = solutions_of(maze);
    ASSERT_EQ(solutions.is_unique(), found.size() == 1);
    ASSERT_EQ(solutions.second.cells.empty(), found.size() < 2);
    ASSERT_EQ(solutions.difficulty, found.size() == 1 && maze.rule == Rule::Walk
                                        ? std::optional(plain_difficulty(maze, found[0]))
                                        : std::nullopt);
    if (found.size() < 2) continue;
    const std::vector<Cell>& second = solutions.second.cells;
    Maze from_there = maze;
    from_there.starts = {second[0]};
    ASSERT_TRUE(maze.is_start(second[0]) && plain::path_cost(from_there, second));
    ASSERT_NE(second, solutions.first.cells);
    ASSERT_EQ(std::set(second.begin(), second.end()).size(), second.size());
  }
  EXPECT_GT(std::ranges::min(seen), 100);
}

TEST(Design, SealedCellsAreThoseThatAFloodThroughTheGoalMisses) {
  Random random(6);
  for (int round = 0; round < 200; ++round) {
    const Maze maze = random_tiled_maze(random, tilings[round % tilings.size()].value, 0.3);
    const plain::Passages passages = plain::passages_of(maze);
    ASSERT_EQ(count_sealed_cells(maze), passages.size() - plain::steps_from(passages, maze.starts[0]).size())
        << maze;
  }
}

TEST(Design, AnyLevelHasASolutionExactlyIfItHasAPath) {
  Random random(7);
  for (int round = 0; round < 500; ++round) {
    const Maze maze = random_level(random);
    if (maze.find != Find::Goal) continue;
    const Solutions solutions = solutions_of(maze);
    ASSERT_EQ(solutions.first.cells.empty(), !solve(maze).cost) << maze;
    ASSERT_LT(count_sealed_cells(maze), maze.grid.area()) << maze;
  }
}

TEST(Design, FetchingAKeyIsOneSolutionAndADoorWithNoKeySeals) {
  Maze maze = maze_of("..S..G.\n");
  maze.features.set(maze.grid, {0, 4}, {FeatureKind::Door, 'a'});
  EXPECT_EQ(count_sealed_cells(maze), 3);
  maze.features.set(maze.grid, {0, 0}, {FeatureKind::Key, 'a'});
  EXPECT_EQ(count_sealed_cells(maze), 0);
  EXPECT_TRUE(solutions_of(maze).is_unique());
  EXPECT_EQ(solutions_of(maze).difficulty, std::nullopt);
}

TEST(Design, ARouteThatTheFireCutsOffIsNoSolution) {
  Maze maze = maze_of("S.G\n.#.\n...\n");
  EXPECT_FALSE(solutions_of(maze).is_unique());
  maze.features.set(maze.grid, {2, 1}, {FeatureKind::Fire});
  EXPECT_TRUE(solutions_of(maze).is_unique());
}

}  // namespace
}  // namespace mazescope
