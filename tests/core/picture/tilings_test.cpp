// How thin walls and the tilings look, as shapes and as pixels.
#include <sstream>

#include "core/picture/figure.hpp"
#include "core/picture/still.hpp"
#include "tests/support/mazes.hpp"

namespace mazescope {
namespace {

/// Checks the middle of every side, in a picture of the bare maze.
void expect_walls_where_they_are(const Maze& maze, double cell_size) {
  const Style style{
      .palette = &light_palette, .search = false, .route = false, .rulers = false, .wall_width = 0.25};
  const Viewport view = Viewport::whole(Geometry(maze), cell_size, {20, 20});
  const Page page{static_cast<int>(view.plot.max.x) + 20, static_cast<int>(view.plot.max.y) + 20,
                  style.palette->background};
  Painter painter;
  const std::vector<Color> pixels =
      CairoRenderer().rasterise({&painter.paint({maze.ground()}, view, style)}, page);
  maze.for_each_cell([&](Cell cell) {
    for (const CellSide& side : maze.sides(cell)) {
      if (!maze.grid.is_open(cell) || (maze.is_inside(side.beyond) && !maze.grid.is_open(side.beyond)))
        continue;
      const Point middle = view.to_pixels(view.geometry.along(view.geometry.line_of(side.wall), 0.5));
      const Color color =
          pixels[static_cast<std::size_t>(middle.y) * page.width + static_cast<std::size_t>(middle.x)];
      ASSERT_EQ(is_light(color), maze.is_passage(side))
          << info(maze.tiling).name << ' ' << cell << ' ' << name(side.direction);
    }
  });
}

TEST(TilingPictures, ShapesShowEveryWallAndNoOther) {
  Random random(1);
  for (int round = 0; round < 24; ++round)
    expect_walls_where_they_are(random_tiled_maze(random, tilings[round % 4].value), 30);
}

TEST(TilingPictures, SoDoPixelsWhereThereAreTooManyCellsForShapes) {
  Random random(2);
  for (const TilingInfo& tiling : tilings) {
    Maze maze = blank_maze(tiling.value, 64, 130, true);
    maze.for_each_cell([&](Cell cell) {
      maze.set_wall(side_of(maze.tiling, cell, random.pick(directions_of(maze.tiling, cell))), false);
    });
    expect_walls_where_they_are(maze, 11);
  }
}

TEST(TilingPictures, AMazeOfModestSizeKeepsItsWallsAtTwoPixelsACell) {
  Maze maze = blank_maze(Tiling::Square, 90, 160, false);
  const auto walled_pixels = [&] {
    Painter painter;
    const Mosaic& mosaic = painter.paint({maze}, Viewport::whole(Geometry(maze), 2), {}).mosaic;
    return std::ssize(mosaic.colors) - std::ranges::count(mosaic.colors, dark_palette.floor);
  };
  const auto outline = walled_pixels();
  maze = blank_maze(Tiling::Square, 90, 160, true);
  EXPECT_GT(walled_pixels() - outline, 2 * 90 * 160);
  EXPECT_LE(walled_pixels() - outline, 3 * 90 * 160) << "each cell keeps a pixel of floor";
}

TEST(TilingPictures, ZoomedFarOutColourAloneShowsTheMaze) {
  for (const TilingInfo& tiling : tilings) {
    const Maze maze = blank_maze(tiling.value, 600, 600, true);
    for (const double cell_size : {0.3, 2.0}) {
      Painter painter;
      const Mosaic& mosaic = painter.paint({maze}, Viewport::whole(Geometry(maze), cell_size), {}).mosaic;
      EXPECT_GT(std::ranges::count(mosaic.colors, dark_palette.floor), std::ssize(mosaic.colors) * 7 / 10)
          << tiling.name;
      EXPECT_EQ(std::ranges::count(mosaic.colors, dark_palette.thin_wall), 0) << tiling.name;
    }
  }
}

TEST(TilingPictures, RingsAreCurvesInAVectorFileAndSidesAreJoined) {
  const auto svg_of = [](const Maze& maze) {
    std::ostringstream svg;
    Figure({{still_of(maze.ground())}},
           {.style = {.palette = &light_palette, .rulers = false}, .legend = false}, true)
        .write(svg, {}, FileKind::Svg);
    return svg.str();
  };
  EXPECT_THAT(svg_of(blank_maze(Tiling::Polar, 4, 0, true)), HasSubstr(" C "));
  EXPECT_LT(svg_of(blank_maze(Tiling::Square, 200, 200, true)).size(), 40'000);
}

TEST(Puzzle, ABlockBetweenThinWallsIsFilledIn) {
  Maze maze = blank_maze(Tiling::Hex, 3, 3);
  const auto dark_pixels = [&] {
    return std::ranges::count_if(
        Figure({{still_of(maze)}}, {.style = {.palette = &light_palette, .is_puzzle = true}, .cell_size = 40})
            .rasterise({}),
        std::not_fn(is_light));
  };
  const auto before = dark_pixels();
  maze.grid.set({1, 1}, wall);
  EXPECT_GT(dark_pixels() - before, 40 * 40 * 3 / 4);
}

TEST(Palettes, AWallThatIsMetIsNotOutlinedAsAMissedShortcut) {
  for (const Palette* palette : {&dark_palette, &light_palette}) {
    Figure figure(search_of(maze_of("##\nSG\n")), {.style = {.palette = palette}, .legend = false});
    const std::vector<Color> pixels = figure.rasterise({1, 1});
    EXPECT_GT(std::ranges::count(pixels, palette->blocked), 100);
    EXPECT_EQ(std::ranges::count(pixels, palette->danger), 0);
  }
}

}  // namespace
}  // namespace mazescope
