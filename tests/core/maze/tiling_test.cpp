// Neighbours and geometry on every tiling, and the conversion between thin walls and blocks.
#include "core/maze/blocks.hpp"
#include "core/picture/geometry.hpp"
#include "core/search/solver.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/plain_mechanics.hpp"

namespace mazescope {
namespace {

TEST(Tilings, SidesAreThoseOfTheFileFormatAndLeadBack) {
  Random random(1);
  for (int round = 0; round < 60; ++round) {
    const Maze maze = random_tiled_maze(random, tilings[round % 4].value);
    maze.for_each_cell([&](Cell cell) {
      std::map<Cell, bool> beside;
      for (const CellSide& side : maze.sides(cell)) {
        const CellSide reverse = side_of(maze.tiling, side.beyond, side.back);
        EXPECT_EQ(reverse.beyond, cell);
        EXPECT_TRUE(reverse.wall == side.wall);
        if (maze.is_inside(cell) && maze.is_inside(side.beyond))
          beside[side.beyond] = maze.walls.has(side.wall);
      }
      EXPECT_EQ(beside, plain::neighbours(maze, cell)) << cell << '\n' << maze;
    });
  }
}

TEST(Tilings, TheBoundOnStepsChangesByAtMostOneAStep) {
  for (const TilingInfo& tiling : tilings) {
    const Maze maze = blank_maze(tiling.value, 18, 9);
    for (const Cell goal : {Cell(), Cell{3, 2}, Cell{17, 5}}) {
      EXPECT_EQ(least_steps(maze.tiling, goal, goal), 0);
      maze.for_each_cell([&](Cell cell) {
        for (const CellSide& side : maze.sides(cell))
          ASSERT_LE(least_steps(maze.tiling, cell, goal), least_steps(maze.tiling, side.beyond, goal) + 1)
              << tiling.name << cell;
      });
    }
  }
}

TEST(Geometry, EachCellHasAClosedClockwiseOutlineWithItsNeighboursBeyondIt) {
  for (const TilingInfo& tiling : tilings) {
    const Maze maze = blank_maze(tiling.value, 9, 7);
    const Geometry geometry(maze);
    const Rect bounds = Rect{{}, geometry.extent()}.grown(1e-9);
    maze.for_each_cell([&](Cell cell) {
      const Point centre = geometry.centre(cell);
      ASSERT_EQ(geometry.cell_at(centre), cell) << tiling.name;
      Point corner = geometry.line_around(cell, maze.sides(cell).back()).to;
      for (const CellSide& side : maze.sides(cell)) {
        const Curve line = geometry.line_around(cell, side);
        EXPECT_LT(length(line.from - std::exchange(corner, line.to)), 1e-9) << tiling.name << cell;
        EXPECT_TRUE(bounds.contains(corner)) << tiling.name << cell;
        const Point middle = geometry.along(line, 0.5);
        EXPECT_EQ(geometry.cell_at(middle + (middle - centre) * 0.05), side.beyond) << tiling.name << cell;
        EXPECT_TRUE(geometry.side_at(middle - (middle - centre) * 0.05).wall == side.wall)
            << tiling.name << cell;
      }
    });
  }
}

TEST(Geometry, ARectangleListsEveryCellThatItShowsOnce) {
  Random random(2);
  for (int round = 0; round < 400; ++round) {
    const Maze maze = blank_maze(tilings[round % 4].value, 40, 50);
    const Geometry geometry(maze);
    const Point corner{random.between(-50, 800) / 10.0, random.between(-50, 800) / 10.0};
    const Rect rect{corner, corner + Point{random.between(1, 300) / 10.0, random.between(1, 300) / 10.0}};
    const CellRanges cells = geometry.cells_in(rect);
    std::size_t place = 0;
    cells.for_each(
        [&](Cell cell) { ASSERT_TRUE(maze.contains(cell) && cells.index(cell) == place++) << cell; });
    std::vector<Cell> line(200);
    const double step = rect.width() / 200;
    const Point first{rect.min.x + step * 0.3141, rect.min.y + rect.height() * random.between(1, 96) / 97};
    geometry.cells_along(first, step, line);
    int misplaced = 0;
    for (int i = 0; i < 200; ++i) {
      const Cell cell = geometry.cell_at(first + Point{i * step, 0});
      ASSERT_TRUE(!maze.contains(cell) || cells.contains(cell)) << round << ' ' << cell;
      misplaced += line[i] == cell ? 0 : 1;
    }
    EXPECT_LE(misplaced, 2) << round;
  }
}

TEST(Blocks, DoubleTheDistanceAndTurnBackIntoTheSameRooms) {
  Random random(3);
  for (int round = 0; round < 200; ++round) {
    Maze rooms = random_tiled_maze(random, Tiling::Square);
    const Maze blocks = as_blocks(rooms);
    EXPECT_EQ(solve(blocks).value(), std::max(2 * solve(rooms).value(), -1.0)) << rooms;
    ASSERT_EQ(objection_to_rooms(blocks), "");
    for (const Cell cell : rooms.walls.outside_cells()) rooms.walls.set_digit(rooms.grid.size(), cell, 0);
    ASSERT_EQ(as_rooms(blocks), rooms);
  }
  EXPECT_THAT(objection_to_rooms(maze_of("S..\n...\n..G\n")), HasSubstr("(0, 0) is floor"));
}

TEST(Blocks, KeepWeightsAndFeaturesAndJoinIce) {
  const Maze rooms =
      read_maze("mazescope 3\nsize 2x3\nstart 0,0\nkey a 1,2\ngrid\n~~5\n~..\nwalls\n000\n200\n");
  EXPECT_EQ(draw_route(as_blocks(rooms), {}), "#######\n#S~~.5#\n###.#.#\n#~...a#\n#######\n");
}

}  // namespace
}  // namespace mazescope
