// Filling the rest around kept passages, and markers that are given.
#include "core/analysis/analysis.hpp"
#include "core/generate/generation_replay.hpp"
#include "core/search/solver.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/plain_passages.hpp"

namespace mazescope {
namespace {

std::vector<const Generator*> fillers() {
  std::vector<const Generator*> all;
  for (const Generator& generator : generators()) {
    if (generator.thin_walls == ThinWallSupport::Any) all.push_back(&generator);
  }
  return all;
}

/// A winding route, and nothing else. Through blocks, it does not keep to the rows of rooms.
Maze route_alone(Random& random, std::optional<Tiling> tiling) {
  const Recipe recipe{random.between(5, 14), random.between(5, 14),
                      static_cast<std::uint64_t>(random.below(1000))};
  if (!tiling) {
    Maze maze = generate(kind_named("scatter"), recipe);
    const std::vector<Cell> route = solve(maze).path;
    maze.grid = Grid(recipe.rows, recipe.cols, wall);
    for (const Cell cell : route) maze.grid.set(cell, plain_floor);
    return maze;
  }
  const std::vector<Cell> route =
      solve(generate(kind_named("backtracker"), {recipe.rows, recipe.cols, recipe.seed, {}, {}, {}, tiling}))
          .path;
  Maze maze = blank_maze(*tiling, recipe.rows, recipe.cols, true);
  for (std::size_t i = 1; i < route.size(); ++i)
    maze.set_wall(side_of(*tiling, route[i - 1], direction_between(*tiling, route[i - 1], route[i])), false);
  return maze;
}

TEST(Filling, ADrawnRouteBecomesTheOnlySolutionAndTheReplayBuildsUpToIt) {
  Random random(2);
  for (const Generator* generator : fillers()) {
    for (std::uint64_t round = 0; round < 24; ++round) {
      const Maze drawn =
          route_alone(random, round % 6 < 4 ? std::optional(tilings[round % 6].value) : std::nullopt);
      const Recipe recipe = recipe_to_fill(drawn, {.seed = round});
      const Maze filled = generate(*generator, recipe);
      SCOPED_TRACE(testing::Message() << generator->name << '\n' << drawn << filled);
      ASSERT_TRUE(plain::is_perfect(filled));
      ASSERT_EQ(solve(filled).path, solve(drawn).path);
      ASSERT_GT(plain::passages_of(filled).size(), solve(drawn).path.size());
      const auto replay = watch_generation(*generator, recipe);
      ASSERT_EQ(replay->maze(), filled);
      const auto playhead = replay->playhead();
      playhead->seek({replay->steps() - 1});
      ASSERT_EQ(playhead->maze().ground(), filled.ground());
    }
  }
}

TEST(Filling, KeepsEveryPassageBlockCostAndLoopAndAddsNoLoop) {
  Random random(3);
  int filled_count = 0;
  for (std::uint64_t round = 0; round < 200; ++round) {
    const Maze drawn = random_tiled_maze(random, tilings[round % tilings.size()].value);
    Maze filled;
    if (const std::string error = error_of(
            [&] { filled = generate(*random.pick(fillers()), recipe_to_fill(drawn, {.seed = round})); });
        error != "no error") {
      ASSERT_THAT(error, HasSubstr("no solution")) << drawn;
      continue;
    }
    ++filled_count;
    ASSERT_EQ(filled.grid, drawn.grid);
    ASSERT_EQ(filled.walls.outside_cells(), drawn.walls.outside_cells());
    ASSERT_EQ(structure_of(filled).loops, structure_of(drawn).loops);
    const plain::Passages after = plain::passages_of(filled);
    for (const auto& [cell, ways] : plain::passages_of(drawn))
      ASSERT_THAT(ways, testing::IsSubsetOf(after.at(cell)));
  }
  EXPECT_GT(filled_count, 120);
}

TEST(Filling, IsRefusedWhereItCouldNotKeepItsPromise) {
  const Maze walled = blank_maze(Tiling::Square, 4, 4, true);
  EXPECT_THAT(error_of([&] { generate(kind_named("eller"), recipe_to_fill(walled)); }),
              HasSubstr("cannot keep"));
  EXPECT_THAT(error_of([&] { generate(kind_named("prim"), recipe_to_fill(walled, {.braid = 0.5})); }),
              HasSubstr("no loop"));
  EXPECT_THAT(
      error_of([] { generate(kind_named("prim"), recipe_to_fill(maze_of("S..\n..G\n", Rule::Roll))); }),
      HasSubstr("roll rule"));
}

TEST(GivenMarkers, LeaveEveryMazeSolvable) {
  for (const char* kind : {"prim", "division", "caves", "scatter"}) {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
      const Maze maze = generate(
          kind_named(kind), {.rows = 11, .cols = 15, .seed = seed, .start = Cell{0, 7}, .goal = Cell{5, 5}});
      ASSERT_EQ(solve(maze).path.at(0), (Cell{0, 7})) << kind;
      ASSERT_EQ(solve(maze).path.back(), (Cell{5, 5})) << kind;
    }
  }
}

TEST(GivenMarkers, SwapWithTheOtherAndAreRefusedOnAWall) {
  const Maze maze =
      generate(kind_named("prim"), {.rows = 3, .cols = 3, .tiling = Tiling::Hex, .start = Cell{2, 2}});
  EXPECT_EQ(maze.goals, std::vector{Cell()});
  EXPECT_THAT(error_of([] { generate(kind_named("prim"), {.start = Cell{2, 2}}); }), HasSubstr("is a wall"));
  EXPECT_THAT(error_of([] { generate(kind_named("prim"), {.goal = Cell{99, 1}}); }), HasSubstr("outside"));
}

}  // namespace
}  // namespace mazescope
