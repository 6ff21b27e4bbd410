#include "core/base/table.hpp"
#include "core/generate/generator.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/plain_solver.hpp"
#include "tests/support/sandbox.hpp"

namespace mazescope {
namespace {

const Generator& kind(std::string_view name) { return named(generators(), name, "generator"); }

/// Openings between cells, less those that a tree would have. All open cells must be joined.
int loops_in(Maze maze) {
  maze.goals.clear();
  const auto reached = plain::distances(maze);
  int ends = 0;
  for (const auto& [cell, distance] : reached) ends += static_cast<int>(plain::moves(maze, cell).size());
  EXPECT_EQ(reached.size(), std::ranges::count(ascii(maze), '.') + 1);
  return ends / 2 - static_cast<int>(reached.size()) + 1;
}

TEST(Generate, EveryMazeIsSolvableAndOfTheSizeAskedFor) {
  Random random(8);
  for (const Generator& generator : generators()) {
    for (std::uint64_t seed = 0; seed < 25; ++seed) {
      const bool is_contest = generator.thin_walls == ThinWallSupport::Contest;
      Recipe recipe{random.between(is_contest ? 5 : 4, 20), random.between(5, 20), seed};
      if (generator.adjusts == RecipeSetting::Density && seed % 3 == 0)
        recipe.density = static_cast<double>(seed) / 24;
      const Maze maze = generate(generator, recipe);
      ASSERT_EQ(maze.grid.last_cell(), (Cell{recipe.rows - 1, recipe.cols - 1}));
      ASSERT_GT(plain::shortest(maze), 0) << generator.name << maze;
      ASSERT_EQ(generate(generator, recipe), maze);
      if (generator.adjusts == RecipeSetting::Braid && !is_contest) {
        ASSERT_EQ(loops_in(maze), 0) << maze;
      }
    }
  }
}

TEST(Generate, BraidingOpensEveryDeadEnd) {
  const Maze maze = generate(kind("prim"), {.braid = 1});
  EXPECT_GT(loops_in(maze), 10);
  for (const auto& [cell, distance] : plain::distances(maze))
    EXPECT_GE(plain::moves(maze, cell).size(), 2) << cell;
}

TEST(Generate, IceNeedsItsMovesOrSaysThatItFoundNone) {
  EXPECT_GE(plain::shortest(generate(kind("ice"), {.rows = 12, .cols = 12, .moves = 20})), 20);
  EXPECT_THAT(error_of([] { generate(kind("ice"), {.rows = 1, .cols = 9, .moves = 5}); }),
              HasSubstr("found no 1 x 9 level"));
}

TEST(Generate, RefusesASettingThatDoesNotApply) {
  EXPECT_THAT(error_of([] { generate(kind("caves"), {.braid = 0.5}); }), HasSubstr("no setting for braid"));
  EXPECT_THAT(error_of([] { generate(kind("prim"), {.rows = 3, .cols = 3}); }), HasSubstr("at least"));
}

// People share mazes by their seeds, so these must never change.
TEST(Generate, ASeedGivesTheSameMazeEverywhere) {
  std::string all;
  for (const Generator& generator : generators())
    all += fmt::format("{}\n{}", generator.name, ascii(generate(generator, {9, 15, 42})));
  EXPECT_EQ(all, read_file(source_folder / "tests/fixtures/seed42.txt"));
}

}  // namespace
}  // namespace mazescope
