// Pictures that have no clean grid: photographs, and mazes of other cells.
#include "core/base/table.hpp"
#include "core/generate/generator.hpp"
#include "core/generate/shapes.hpp"
#include "core/search/solver.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/photographs.hpp"
#include "tests/support/plain_solver.hpp"

namespace mazescope {
namespace {

Shot random_shot(Random& random) {
  constexpr std::array inks{rgb(0x181818), rgb(0x1a3a9c), rgb(0xa01818), rgb(0x14702c)};
  return {.tilt = random.between(-30, 30) / 100.0,
          .lean = random.between(0, 20) / 100.0,
          .shade = random.between(0, 45) / 100.0,
          .has_table = random.between(0, 1) == 1,
          .ink = inks[random.between(0, 3)]};
}

std::vector<Point> line_of(const Import& import) {
  return import.scan->lines_along(import.maze, solve(import.maze).path).at(0);
}

/// Between its first and last cell in the maze, the line crosses no wall, and joins the maze's ends.
void expect_a_solution(const Maze& maze, const Photograph& photograph, const Import& import) {
  ASSERT_FALSE(import.question) << import.question->text;
  std::vector<Cell> cells = photograph.cells_along(line_of(import));
  while (!cells.empty() && !maze.is_inside(cells.back())) cells.pop_back();
  while (!cells.empty() && !maze.is_inside(cells.front())) cells.erase(cells.begin());
  ASSERT_FALSE(cells.empty());
  if (maze.is_goal(cells.front())) std::ranges::reverse(cells);
  EXPECT_TRUE(plain::path_cost(maze, cells)) << testing::PrintToString(cells);
}

TEST(Photographs, ARouteKeepsToTheCorridorsOfAnyCells) {
  Random random(36);
  for (std::uint64_t seed = 0; seed < 9; ++seed) {
    const Tiling tiling = std::array{Tiling::Hex, Tiling::Triangle, Tiling::Polar}[seed % 3];
    SCOPED_TRACE(seed);
    const Maze maze = puzzle_maze(tiling, tiling == Tiling::Polar ? Cell{8, 8} : Cell{10, 15}, seed);
    const Photograph photograph(maze, random_shot(random));
    const Import import = import_maze(photograph.jpeg());
    EXPECT_TRUE(import.maze.is_measured_in_pixels());
    expect_a_solution(maze, photograph, import);
  }
}

TEST(Photographs, ARouteMayBeNearlyStraight) {
  const Maze maze = puzzle_maze(Tiling::Polar, {7, 7}, 5);
  const Photograph photograph(maze, {});
  expect_a_solution(maze, photograph, import_maze(photograph.jpeg()));
}

TEST(Photographs, ASquareGridIsRecoveredWallForWall) {
  Random random(37);
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const Maze maze = puzzle_maze(Tiling::Square, {random.between(6, 22), random.between(8, 26)}, seed);
    EXPECT_EQ(read_maze(Photograph(maze, random_shot(random)).jpeg()), maze) << seed;
  }
}

TEST(Photographs, HalfADegreeOfTiltChangesNothing) {
  const Maze maze = puzzle_maze(Tiling::Square, {20, 20}, 3);
  EXPECT_EQ(read_maze(Photograph(maze, {.tilt = 0.009}).jpeg()), maze);
}

TEST(Photographs, TheWallsMayBeLight) {
  const Maze maze = puzzle_maze(Tiling::Hex, {9, 12}, 4);
  const Photograph photograph(maze, {.tilt = 0.1, .ink = rgb(0xf0f0d0), .paper = rgb(0x203040)});
  expect_a_solution(maze, photograph, import_maze(photograph.jpeg()));
}

TEST(Photographs, ARouteDoesNotRunRoundAShapedMaze) {
  const Maze maze = generate(named(generators(), "kruskal", "generator"),
                             {.rows = 18,
                              .cols = 18,
                              .seed = 2,
                              .tiling = Tiling::Square,
                              .shape = &named(maze_shapes(), "circle", "shape")});
  const Photograph photograph(maze, {.tilt = -0.2, .lean = 0.1});
  const Import import = import_maze(photograph.jpeg());
  expect_a_solution(maze, photograph, import);
  EXPECT_FALSE(import.maze.walls.outside_cells().empty());
}

TEST(Photographs, TheAnswerIsTheLengthOfTheLineInPixels) {
  const Import import =
      import_maze(Photograph(puzzle_maze(Tiling::Polar, {7, 7}, 6), {.size = {2000, 1500}}).jpeg());
  const std::vector<Point> line = line_of(import);
  double sum = 0;
  for (std::size_t i = 1; i < line.size(); ++i) sum += length(line[i] - line[i - 1]);
  EXPECT_GT(sum, 500);
  EXPECT_EQ(solve(import.maze).value(), std::round(sum));
}

TEST(Photographs, GivenEndsAreTakenAndOneOnInkMovesToTheFloor) {
  Maze maze = puzzle_maze(Tiling::Hex, {9, 12}, 6);
  const Photograph photograph(maze, {.tilt = 0.15, .shade = 0.3});
  maze.starts = {{4, 2}};
  maze.goals = {{6, 9}};
  const Point goal = photograph.place_of(maze.goals[0]);
  expect_a_solution(
      maze, photograph,
      import_maze(photograph.jpeg(), {.start_at = photograph.place_of({4, 2}), .goal_at = goal}));

  const auto sides = maze.sides({4, 2});
  const CellSide side =
      *std::ranges::find_if_not(sides, [&](const CellSide& one) { return maze.is_passage(one); });
  const Point on_wall = (photograph.place_of({4, 2}) + photograph.place_of(side.beyond)) * 0.5;
  const Import import = import_maze(photograph.jpeg(), {.start_at = on_wall, .goal_at = goal});
  EXPECT_TRUE(import.maze.grid.is_open(import.maze.starts.at(0)));
  EXPECT_LT(length(line_of(import).at(0) - on_wall), import.scan->corridor_width / 2);
}

TEST(Photographs, ACropPicksOneOfTwoMazesAndKeepsTheFilesPixels) {
  const Maze small = puzzle_maze(Tiling::Square, {6, 6}, 7);
  const Photograph above(puzzle_maze(Tiling::Square, {14, 18}, 8), {});
  const Photograph below(small, {});
  Image both = above.image;
  both.height *= 2;
  both.samples.insert(both.samples.end(), below.image.samples.begin(), below.image.samples.end());
  const Import import = import_maze(encode_jpeg(both), {.crop = Rect{{0, 900}, {1200, 1800}}});
  EXPECT_EQ(import.maze, small);
  EXPECT_LT(length(import.scan->place_of({2, 3}) - below.place_of({2, 3}) - Point{0, 900}), 4);
}

TEST(Photographs, AMazeWithNoEndsInSightIsAQuestion) {
  Maze maze = puzzle_maze(Tiling::Hex, {9, 12}, 9);
  maze.starts.clear();
  maze.goals.clear();
  EXPECT_EQ(question_of(Photograph(maze, {.tilt = 0.1}).jpeg()), Question::Kind::EndsInPicture);
}

TEST(Photographs, RowsAndColumnsAreAQuestionWhereThereIsNoGrid) {
  const std::string jpeg = Photograph(puzzle_maze(Tiling::Hex, {9, 12}, 9), {}).jpeg();
  EXPECT_EQ(question_of(jpeg, {.start = Cell{1, 1}}), Question::Kind::EndsInPicture);
  EXPECT_EQ(question_of(jpeg, {.rule = Rule::Roll}), Question::Kind::GridInPicture);
  EXPECT_EQ(question_of(jpeg, {.rule = Rule::Walk}), std::nullopt);
}

TEST(Photographs, BlotsAndNoiseOfAnySizeGetNoAnswer) {
  Random random(38);
  for (int i = 0; i < 40; ++i) {
    Image image{random.between(1, i < 20 ? 12 : 200), random.between(1, i < 20 ? 12 : 200),
                i % 2 == 0 ? 1 : 3};
    image.samples.assign(std::size_t{1} * image.width * image.height * image.channels, 230);
    for (std::uint8_t& sample : image.samples) sample -= i % 3 == 0 ? random.between(0, 200) : 0;
    for (int blot = 0; blot < i % 7; ++blot) {
      const Cell corner{random.between(0, image.height - 1), random.between(0, image.width - 1)};
      CellRange{corner, {std::min(corner.row + 25, image.height), std::min(corner.col + 25, image.width)}}
          .for_each([&](Cell at) {
            std::fill_n(&image.samples[(std::size_t{1} * at.row * image.width + at.col) * image.channels],
                        image.channels, 30);
          });
    }
    EXPECT_TRUE(question_of(encode_jpeg(image))) << i;
  }
}

TEST(Photographs, ATracedMazeIsSavedWithItsPictureAndWhatWasDrawnOnIt) {
  Maze traced = read_maze(Photograph(puzzle_maze(Tiling::Polar, {7, 7}, 6), {}).jpeg());
  const Answer answer = solve(traced);
  const Maze opened = read_maze(write_maze(traced, format_named("maze")));
  EXPECT_EQ(solve(opened).text(), answer.text());
  EXPECT_EQ(opened.backdrop->image.width, traced.backdrop->image.width);
  EXPECT_THAT(losses(traced, format_named("ascii")), HasSubstr("the picture"));

  const Cell middle = answer.path[answer.path.size() / 2];
  CellRange{middle - Cell{1, 1}, middle + Cell{2, 2}}.for_each(
      [&](Cell cell) { traced.grid.set(cell, wall); });
  const Image painted = read_maze(write_maze(traced, format_named("maze"))).backdrop->image;
  const double scale = 1.0 * painted.width / traced.grid.cols();
  const auto pixel_of = [&](int cells) { return static_cast<std::size_t>((cells + 0.5) * scale); };
  EXPECT_LT(painted.samples[3 * (pixel_of(middle.row) * painted.width + pixel_of(middle.col))], 60);
}

}  // namespace
}  // namespace mazescope
