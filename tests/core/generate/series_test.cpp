#include "core/generate/series.hpp"

#include "core/analysis/design.hpp"
#include "tests/support/mazes.hpp"

namespace mazescope {
namespace {

const MazeShape* const heart_shape = &maze_shapes()[1];

std::vector<std::int64_t> rises_in(const std::vector<SeriesMaze>& series) {
  std::vector<std::int64_t> rises;
  for (std::size_t i = 1; i < series.size(); ++i)
    rises.push_back(*solutions_of(series[i].maze).difficulty - *solutions_of(series[i - 1].maze).difficulty);
  return rises;
}

TEST(Series, RisesStrictlyAndEvenlyAcrossTilingsAndOutlines) {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    const SeriesRecipe recipe{.mazes = 24,
                              .tilings = {Tiling::Square, Tiling::Polar, Tiling::Hex, Tiling::Triangle},
                              .shapes = {nullptr, nullptr, heart_shape, nullptr},
                              .kind = &generators()[seed],
                              .seed = seed};
    const std::vector<SeriesMaze> series = generate_series(recipe);
    const auto [least, most] = std::ranges::minmax(rises_in(series));
    EXPECT_TRUE(least > 0 && most <= 3 * least) << least << " to " << most;
    EXPECT_EQ(series[0].maze.grid.size(), recipe.first_size);
    EXPECT_EQ(series.back().maze.grid.size(), recipe.last_size);
    EXPECT_EQ(series[7].maze, generate_series(recipe)[7].maze);
    for (std::size_t i = 0; i < series.size(); ++i) {
      EXPECT_EQ(series[i].maze.tiling, recipe.tilings[i % 4]);
      EXPECT_EQ(series[i].maze.walls.outside_cells().empty(), i % 4 != 2);
    }
  }
}

TEST(Series, NeverFallsOrRepeatsWhereTheSizesAreSmall) {
  const std::vector<SeriesMaze> series =
      generate_series({.mazes = 30, .first_size = {3, 3}, .last_size = {3, 4}});
  EXPECT_GE(std::ranges::min(rises_in(series)), 0);
  for (const SeriesMaze& one : series) EXPECT_EQ(std::ranges::count(series, one.maze, &SeriesMaze::maze), 1);
}

TEST(Series, AMazeTakesTheProportionsOfItsPage) {
  for (const SeriesMaze& one : generate_series({.mazes = 4, .tallness = 1.5}))
    EXPECT_NEAR(one.maze.grid.rows(), 1.5 * one.maze.grid.cols(), 1);
}

TEST(Series, AHeartOnFewRingsIsLeftPlain) {
  const SeriesRecipe recipe{.mazes = 4, .tilings = {Tiling::Polar}, .shapes = {heart_shape}};
  const std::vector<SeriesMaze> series = generate_series(recipe);
  EXPECT_TRUE(series[0].lacks_its_shape && series[0].maze.walls.outside_cells().empty());
  EXPECT_FALSE(series[3].lacks_its_shape || series[3].maze.walls.outside_cells().empty());
  EXPECT_THAT(objection_to({Tiling::Polar, heart_shape}, series[0], recipe), HasSubstr("recognised"));
}

TEST(Series, AnotherMazeFitsBetweenItsNeighbours) {
  const SeriesRecipe recipe{.mazes = 12};
  std::vector<SeriesMaze> series = generate_series(recipe);
  for (std::size_t place = 0; place < series.size(); ++place) {
    const MazeForm form{tilings[place % tilings.size()].value, place == 8 ? heart_shape : nullptr};
    const Maze before = series[place].maze;
    series[place] = another_in_series(recipe, series, place, form, place);
    EXPECT_TRUE(series[place].maze != before && series[place].maze.tiling == form.tiling);
    EXPECT_GT(std::ranges::min(rises_in(series)), 0);
  }
}

}  // namespace
}  // namespace mazescope
