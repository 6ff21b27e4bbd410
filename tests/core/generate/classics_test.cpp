// Perfect mazes with thin walls: every kind on every tiling, shapes and the longest route.
#include "core/analysis/analysis.hpp"
#include "core/base/table.hpp"
#include "core/generate/generation_replay.hpp"
#include "core/generate/shapes.hpp"
#include "core/maze/blocks.hpp"
#include "core/search/solver.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/plain_passages.hpp"

namespace mazescope {
namespace {

using plain::is_perfect;
using plain::passages_of;
using plain::steps_from;

TEST(Classics, EveryKindIsPerfectOnEveryTilingThatItTakesAndItsReplayEndsOnIt) {
  Random random(1);
  int made = 0;
  for (const Generator& generator : perfect_generators()) {
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
      Recipe recipe{.rows = random.between(2, 7),
                    .cols = random.between(2, 9),
                    .seed = seed,
                    .tiling = tilings[seed % 4].value};
      if (seed >= 16)
        std::tie(recipe.rows, recipe.cols, recipe.shape) = std::tuple(8, 11, &maze_shapes()[seed % 5]);
      if (!objection_to(recipe, generator).empty()) {
        EXPECT_EQ(error_of([&] { generate(generator, recipe); }), objection_to(recipe, generator));
        continue;
      }
      ++made;
      const Maze maze = generate(generator, recipe);
      ASSERT_TRUE(is_perfect(maze) && maze.starts != maze.goals) << generator.name << '\n' << maze;
      ASSERT_EQ(read_maze(write_maze(maze, format_named("maze"))), maze);
      recipe.braid = seed % 3 == 0 ? 0.5 : 0;
      const auto replay = watch_generation(generator, recipe);
      const auto playhead = replay->playhead();
      const Maze first = playhead->maze();
      for (Step step = 0; step <= replay->steps(); ++step) {
        playhead->seek({step});
        ASSERT_THAT(plain_text(playhead->sentence()), testing::EndsWith("."));
      }
      ASSERT_EQ(playhead->maze(), generate(generator, recipe)) << generator.name;
      playhead->seek({0});
      ASSERT_EQ(playhead->maze(), first) << generator.name;
    }
  }
  EXPECT_EQ(made, 7 * 24 + 4 * 4);
}

TEST(Classics, AMazeOfBlocksIsTheSquareOneExpanded) {
  for (const Generator& generator : perfect_generators())
    EXPECT_EQ(generate(generator, {.rows = 13, .cols = 17, .seed = 3}),
              as_blocks(generate(generator, {.rows = 6, .cols = 8, .seed = 3, .tiling = Tiling::Square})));
}

TEST(Classics, WilsonAndAldousBroderDrawEveryTinyMazeAlike) {
  // Spanning trees, by Kirchhoff's theorem, and chi-squared at a significance of 0.001.
  for (const auto& [recipe, trees, limit] :
       {std::tuple(Recipe{.rows = 2, .cols = 3, .tiling = Tiling::Square}, 15, 36.1),
        {Recipe{.rows = 2, .cols = 2, .tiling = Tiling::Hex}, 8, 24.3}}) {
    auto chi_squared = [&, recipe = recipe, trees = trees](std::string_view name) mutable {
      constexpr double each = 300;
      std::map<std::string, int> times;
      for (recipe.seed = 0; recipe.seed < static_cast<std::uint64_t>(each * trees); ++recipe.seed)
        ++times[write_maze(generate(kind_named(name), recipe), format_named("maze"))];
      double sum = each * static_cast<double>(trees - std::ssize(times));
      for (const auto& [maze, count] : times) sum += (count - each) * (count - each) / each;
      return sum;
    };
    EXPECT_LT(chi_squared("wilson"), limit);
    EXPECT_LT(chi_squared("aldous-broder"), limit);
    EXPECT_GT(chi_squared("backtracker"), limit) << "the test can tell a bias";
  }
}

TEST(Classics, AMaskKeepsItsLargestPart) {
  const Maze mask = read_maze("..#....\n..#.##.\n###....\n", {.find = Find::Regions});
  const Outline outline = outline_of(mask, Tiling::Square, {6, 14}, Parts::KeepLargest);
  EXPECT_EQ(outline.parts, 2);
  const Maze maze = generate(kind_named("kruskal"), {.rows = 6, .cols = 14, .mask = mask});
  EXPECT_EQ(passages_of(maze).size(), 40);
  EXPECT_TRUE(maze.walls.is_outside({0, 0}) && maze.walls.is_outside({2, 9}));
  EXPECT_THAT(error_of([] {
                outline_of({.grid = Grid(2, 2, wall)}, Tiling::Hex, {5, 5}, Parts::KeepLargest);
              }),
              HasSubstr("no two cells"));
}

TEST(Classics, TheLongestRouteAndTheFiguresAreThoseOfAPlainCount) {
  for (std::uint64_t seed = 0; seed < 24; ++seed) {
    const Maze maze = generate(kind_named("prim"), {.rows = 5,
                                                    .cols = 8,
                                                    .seed = seed,
                                                    .braid = static_cast<double>(seed % 3) / 2,
                                                    .tiling = tilings[seed % 4].value,
                                                    .longest = true});
    const auto passages = passages_of(maze);
    int longest = 0;
    Structure expected{.loops = 2};
    for (const auto& [cell, ways] : passages) {
      for (const auto& [other, steps] : steps_from(passages, cell)) longest = std::max(longest, steps);
      expected.dead_ends += ways.size() == 1 ? 1 : 0;
      expected.junctions += ways.size() > 2 ? 1 : 0;
      expected.loops += ways.size() - 2;
    }
    expected.loops /= 2;
    EXPECT_EQ(solve(maze).value(), longest) << maze;
    EXPECT_EQ(describe(analyze(maze).structure), describe(expected)) << maze;
  }
}

TEST(Classics, TheIceGeneratorShowsItsWorkEvenIfItsFirstWallsWillDo) {
  EXPECT_GT(watch_generation(kind_named("ice"), {})->steps(), 50);
}

}  // namespace
}  // namespace mazescope
