#include <png.h>
#include <stb_image_write.h>

#include <cstdio>
#include <sstream>

// This header needs <cstdio> before it.
#include <jpeglib.h>

#include "core/base/table.hpp"
#include "core/generate/generator.hpp"
#include "core/maze/blocks.hpp"
#include "core/picture/animation.hpp"
#include "core/picture/figure.hpp"
#include "core/picture/palette.hpp"
#include "core/search/solver.hpp"
#include "core/trace/trace.hpp"
#include "tests/support/mazes.hpp"

namespace mazescope {
namespace {

struct Drawing {
  int width = 0;
  int height = 0;
  std::vector<Color> pixels;
};

/// A perfect maze, with its markers in gaps in the outer wall.
Maze open_maze(int rows, int cols) {
  Maze maze = generate(named(generators(), "wilson", "generator"), {rows, cols});
  maze.starts[0] = {0, 3};
  maze.goals = {{rows - 1, cols - 2}};
  maze.grid.set(maze.starts[0], plain_floor);
  maze.grid.set(maze.goals[0], plain_floor);
  return maze;
}

Drawing draw(const Grid& grid, int wall_width, double room_width, int margin, Color floor = rgb(0xffffff)) {
  const double pitch = wall_width + room_width;
  const auto length = [&](int cells) {
    return static_cast<int>(std::lround((cells - 1) * pitch / 2)) + wall_width + 2 * margin;
  };
  const auto cell_at = [&](int pixel) {
    const int room = static_cast<int>(std::floor((pixel - margin + 0.5) / pitch));
    return 2 * room + static_cast<int>(pixel - margin + 0.5 - room * pitch >= wall_width);
  };
  Drawing drawing{length(grid.cols()), length(grid.rows())};
  for (int y = 0; y < drawing.height; ++y) {
    for (int x = 0; x < drawing.width; ++x) {
      const Cell cell{cell_at(y), cell_at(x)};
      drawing.pixels.push_back(grid.contains(cell) && !grid.is_open(cell) ? rgb(0x101010) : floor);
    }
  }
  return drawing;
}

std::string as_png(const Drawing& drawing) {
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(drawing.width),
                  .height = static_cast<png_uint_32>(drawing.height),
                  .format = PNG_FORMAT_RGBA};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  png_image_write_to_memory(&image, bytes.data(), &size, 0, drawing.pixels.data(), 0, nullptr);
  return bytes.substr(0, size);
}

std::string as_jpeg(Drawing drawing) {
  jpeg_compress_struct encoder{};
  jpeg_error_mgr errors{};
  encoder.err = jpeg_std_error(&errors);
  jpeg_create_compress(&encoder);
  unsigned char* buffer = nullptr;
  unsigned long size = 0;
  jpeg_mem_dest(&encoder, &buffer, &size);
  encoder.image_width = drawing.width;
  encoder.image_height = drawing.height;
  encoder.input_components = 4;
  encoder.in_color_space = JCS_EXT_RGBX;
  jpeg_set_defaults(&encoder);
  jpeg_start_compress(&encoder, TRUE);
  for (int y = 0; y < drawing.height; ++y) {
    JSAMPROW row = &drawing.pixels[static_cast<std::size_t>(y) * drawing.width].red;
    jpeg_write_scanlines(&encoder, &row, 1);
  }
  jpeg_finish_compress(&encoder);
  jpeg_destroy_compress(&encoder);
  std::string bytes(reinterpret_cast<char*>(buffer), size);
  std::free(buffer);
  return bytes;
}

std::string as_pgm(const Drawing& drawing) {
  std::string text = fmt::format("P2\n# a comment\n{} {}\n255\n", drawing.width, drawing.height);
  for (const Color pixel : drawing.pixels) text += std::to_string(pixel.red) + " ";
  return text;
}

TEST(PictureReader, RecoversTheGridThatAMazeWasDrawnOn) {
  const Maze maze = open_maze(21, 31);
  for (const auto& [wall_width, room_width] : {std::pair(1, 1.0),
                                               {2, 2.0},
                                               {1, 2.0},
                                               {1, 3.0},
                                               {2, 14.0},
                                               {10, 10.0},
                                               {1, 19.0},
                                               {3, 17.4},
                                               {6, 9.0}}) {
    for (const int margin : {0, 7}) {
      SCOPED_TRACE(fmt::format("walls {}, rooms {}, margin {}", wall_width, room_width, margin));
      const Drawing drawing = draw(maze.grid, wall_width, room_width, margin);
      EXPECT_EQ(read_blocks(as_png(drawing)), maze);
      EXPECT_EQ(read_blocks(as_pgm(drawing)), maze);
      EXPECT_EQ(read_blocks(as_jpeg(drawing)), maze);
    }
  }
}

TEST(PictureReader, ASpeckInTheMarginIsCroppedWithIt) {
  const Maze maze = open_maze(9, 9);
  Drawing drawing = draw(maze.grid, 2, 8, 9);
  std::fill_n(drawing.pixels.begin() + drawing.width + 3, 6, rgb(0));
  EXPECT_EQ(read_blocks(as_png(drawing)), maze);
}

void blot(Drawing& drawing, CellRange box, Color color) {
  box.for_each(
      [&](Cell at) { drawing.pixels[static_cast<std::size_t>(at.row) * drawing.width + at.col] = color; });
}

TEST(PictureReader, ATitleArrowsAndAFrameAreLeftOut) {
  const Maze maze = open_maze(15, 15);
  Drawing drawing = draw(maze.grid, 2, 14, 60);
  for (int letter = 0; letter < 12; ++letter)
    blot(drawing, {{8, 20 + 16 * letter}, {34, 31 + 16 * letter}}, rgb(0));
  blot(drawing, {{38, 60}, {40, 174}}, rgb(0));
  blot(drawing, {{44, 82}, {57, 87}}, rgb(0));
  EXPECT_EQ(read_blocks(as_png(drawing)), maze);
  for (const Cell pixel : border_cells(drawing.height - 4, drawing.width - 4))
    blot(drawing, CellRange::of(pixel + Cell{2, 2}), rgb(0));
  EXPECT_EQ(read_blocks(as_jpeg(drawing)), maze);
}

TEST(PictureReader, ASolutionDrawnInColourIsFloorEvenAmongColouredWalls) {
  const Maze maze = open_maze(15, 15);
  for (const Color walls : {rgb(0x101010), rgb(0x1030c0)}) {
    Drawing drawing = draw(maze.grid, 2, 14, 9);
    std::ranges::replace(drawing.pixels, rgb(0x101010), walls);
    const std::vector<Cell> path = solve(maze).path;
    for (std::size_t i = 1; i < path.size(); ++i) {
      const CellRange line = CellRange::of(path[i - 1] * 8, path[i] * 8);
      blot(drawing, {line.first + Cell{9, 9}, line.end + Cell{11, 11}}, rgb(0xd01010));
    }
    EXPECT_EQ(read_blocks(as_png(drawing)), maze);
  }
}

TEST(PictureReader, AnyTwoColouredDotsAreTheMarkersAndThreeAreAQuestion) {
  Drawing drawing = draw(open_maze(7, 7).grid, 2, 18, 0);
  blot(drawing, {{6, 46}, {16, 56}}, rgb(0xe01010));
  blot(drawing, {{46, 6}, {56, 16}}, rgb(0x8010c0));
  const Maze maze = read_blocks(as_png(drawing));
  EXPECT_EQ(std::pair(maze.starts[0], maze.goals), std::pair(Cell{5, 1}, std::vector{Cell{1, 5}}));
  blot(drawing, {{26, 26}, {36, 36}}, rgb(0x1010e0));
  EXPECT_THAT(read_as_ascii(as_png(drawing)), HasSubstr("where are the start and the goal?"));
}

TEST(PictureReader, LightWallsOnADarkGroundAreKnownAndCanBeOverruled) {
  const Maze maze = open_maze(21, 21);
  for (const auto& [wall_width, room_width, margin] : {std::tuple(2, 12, 10), {1, 9, 0}, {6, 6, 20}}) {
    Drawing drawing = draw(maze.grid, wall_width, room_width, margin);
    for (Color& pixel : drawing.pixels) pixel = pixel.red > 128 ? rgb(0x14141e) : rgb(0xf0f0f0);
    EXPECT_EQ(ascii(read_blocks(as_png(drawing))), ascii(maze)) << wall_width;
    EXPECT_FALSE(import_maze(as_png(drawing), wall_is("dark")).scan->has_light_walls);
  }
  Grid arena(9, 9, wall);
  for (int row = 1; row < 8; ++row) arena.fill({row, 1}, 7, plain_floor);
  arena.set({3, 4}, wall);
  EXPECT_EQ(import_maze(as_png(draw(arena, 8, 8, 0))).maze.grid, arena)
      << "a corridor inside the outer wall is no light wall";
}

TEST(PictureReader, RecoversSmallBlocksThatWereSmoothed) {
  const Maze maze = open_maze(21, 31);
  for (const double pitch : {3.1, 4.4, 5.7, 9.3}) {
    Drawing drawing{static_cast<int>(std::lround(31 * pitch)), static_cast<int>(std::lround(21 * pitch))};
    CellRange{{}, {drawing.height, drawing.width}}.for_each([&](Cell pixel) {
      int open = 0;
      CellRange{pixel * 8, pixel * 8 + Cell{8, 8}}.for_each([&](Cell fine) {
        open += maze.grid.is_open({fine.row * 21 / (8 * drawing.height), fine.col * 31 / (8 * drawing.width)})
                    ? 1
                    : 0;
      });
      drawing.pixels.push_back(mix(rgb(0), rgb(0xffffff), open / 64.0));
    });
    EXPECT_EQ(ascii(read_blocks(as_png(drawing))), ascii(maze)) << pitch;
  }
}

TEST(PictureReader, OurOwnPuzzlesReadBack) {
  Random random(27);
  for (std::uint64_t seed = 0; seed < 28; ++seed) {
    const Generator& generator = generators()[seed % generators().size()];
    const int most = seed < 14 ? 8 : 60;
    const Trace trace(generate(generator, {random.between(5, most), random.between(5, most), seed}));
    std::ostringstream png;
    Figure(search_of(trace.maze()),
           {.style = {.palette = &light_palette, .search = false, .route = false, .rulers = false},
            .legend = false})
        .write(png, {0}, FileKind::Png);
    EXPECT_EQ(read_as_ascii(png.str()), ascii(trace.maze())) << generator.name << " " << seed;
  }
}

TEST(PictureReader, AWalledMazeReadsBackFromItsDarkPuzzleAndItsAnswerKey) {
  const Trace trace(generate(named(generators(), "backtracker", "generator"), {31, 41, 5}));
  for (const auto& [palette, route] : {std::pair(&dark_palette, false), {&light_palette, true}}) {
    std::ostringstream png;
    Figure(
        search_of(trace.maze()),
        {.style = {.palette = palette, .search = false, .distances = false, .route = route, .rulers = false},
         .legend = false})
        .write(png, {trace.steps()}, FileKind::Png);
    EXPECT_EQ(read_as_ascii(png.str()), ascii(trace.maze())) << route;
  }
}

TEST(PictureReader, AJpegIsReadAsAViewerShowsIt) {
  const Grid grid = open_maze(7, 11).grid;
  const std::string stored = as_jpeg(draw(grid, 8, 8, 0));
  // Where the stored cells 0,0 and 0,1 are shown.
  constexpr auto shown = std::to_array<std::pair<Cell, Cell>>({{{0, 0}, {0, 1}},
                                                               {{0, 10}, {0, 9}},
                                                               {{6, 10}, {6, 9}},
                                                               {{6, 0}, {6, 1}},
                                                               {{0, 0}, {1, 0}},
                                                               {{0, 6}, {1, 6}},
                                                               {{10, 6}, {9, 6}},
                                                               {{10, 0}, {9, 0}}});
  for (int orientation = 1; orientation <= 8; ++orientation) {
    std::string exif(
        "\xFF\xE1\0\x22"
        "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0?\0\0\0\0\0\0",
        36);
    exif[exif.find('?')] = static_cast<char>(orientation);
    const Grid read = read_blocks(stored.substr(0, 2) + exif + stored.substr(2)).grid;
    const auto [corner, next] = shown[orientation - 1];
    const Cell along = next - corner;
    const Cell down = along.row == 0 ? Cell{corner.row == 0 ? 1 : -1, 0} : Cell{0, corner.col == 0 ? 1 : -1};
    for (int i = 0; i < 77; ++i)
      ASSERT_EQ(read.is_open(corner + along * (i % 11) + down * (i / 11)), grid.is_open({i / 11, i % 11}))
          << orientation;
  }
}

TEST(PictureReader, TakesGifAndBmpButNotOnesThatWereCutShort) {
  const Maze maze = open_maze(9, 13);
  const Drawing drawing = draw(maze.grid, 2, 8, 3);
  std::string bmp;
  stbi_write_bmp_to_func(
      [](void* to, void* bytes, int size) {
        static_cast<std::string*>(to)->append(static_cast<char*>(bytes), size);
      },
      &bmp, drawing.width, drawing.height, 4, drawing.pixels.data());
  Figure figure(search_of(maze),
                {.style = {.palette = &light_palette, .search = false, .route = false, .rulers = false},
                 .legend = false});
  std::ostringstream gif;
  const std::array frames{AnimationFrame{&figure, {0}, {}, 1}};
  write_gif(gif, frames);
  for (const std::string& bytes : {bmp, gif.str()}) {
    EXPECT_EQ(ascii(read_blocks(bytes)), ascii(maze));
    EXPECT_THAT(read_as_ascii(bytes.substr(0, bytes.size() / 2)), HasSubstr("too short"));
  }
}

TEST(PictureReader, WallsAtMostHalfAsThickAsTheirRoomsAreThin) {
  const Maze maze = open_maze(11, 15);
  EXPECT_EQ(read_maze(as_png(draw(maze.grid, 5, 10, 6))), as_rooms(maze));
  EXPECT_EQ(read_maze(as_png(draw(maze.grid, 5, 9, 6))), maze);
}

TEST(PictureReader, APgmsPixelsBeginWhereItsSizeSays) {
  for (const std::string header :
       {"P5 3 1 255\n", "P5 3 1 255# note\n", "P5\r\n3 1\r\n255\r\n", "P5 3 1 255\n# one\n# two\n"})
    EXPECT_EQ(import_maze(header + "#\xFF\n", {.pixels = true}).maze.grid, import_maze("#.#").maze.grid)
        << header;
}

TEST(PictureReader, WhatARobotHasNotSeenIsNoFloor) {
  const std::string map = "P2 4 2 255\n254 205 0 254\n254 254 254 254\n";
  EXPECT_EQ(read_as_ascii(map), "S##.\n...G\n");
  ReadOptions options;
  options.assign("unknown", Meaning::Floor);
  EXPECT_EQ(read_as_ascii(map, options), "S.#.\n...G\n");
}

TEST(PictureReader, WhatLiesAroundARobotsRoomIsNoPage) {
  std::string map = "P2 24 24 255\n";
  for (int pixel = 0; pixel < 24 * 24; ++pixel) {
    const int depth = std::min({pixel / 24, pixel % 24, 23 - pixel / 24, 23 - pixel % 24});
    map += depth < 2 ? "205 " : depth == 2 ? "0 " : "254 ";
  }
  EXPECT_FALSE(read_blocks(map, {.start = Cell{5, 5}, .goals = {{9, 9}}}).grid.is_open({1, 1}));
}

TEST(PictureReader, TransparentIsFloor) {
  const Maze maze = open_maze(9, 9);
  EXPECT_EQ(read_blocks(as_png(draw(maze.grid, 2, 8, 4, faded(rgb(0), 0)))), maze);
}

TEST(PictureReader, AGreenPatchIsTheStartAndARedOneTheGoal) {
  Drawing drawing = draw(open_maze(7, 7).grid, 2, 18, 0);
  for (int i = 0; i < 100; ++i) {
    drawing.pixels[(6 + i / 10) * drawing.width + 46 + i % 10] = rgb(0x00c000);
    drawing.pixels[(46 + i / 10) * drawing.width + 6 + i % 10] = rgb(0xff2000);
  }
  const Maze maze = read_blocks(as_jpeg(drawing));
  EXPECT_EQ(maze.starts[0], (Cell{1, 5}));
  EXPECT_THAT(maze.goals, testing::ElementsAre(Cell{5, 1}));
  EXPECT_TRUE(maze.grid.is_open(maze.goals[0]));
}

TEST(PictureReader, PixelsAndThresholdOverrideTheGuesses) {
  const std::string bytes = as_png(draw(open_maze(5, 5).grid, 2, 4, 3));
  EXPECT_EQ(read_blocks(bytes, {.pixels = true}).grid.last_cell(), (Cell{19, 19}));
  EXPECT_EQ(read_blocks(bytes, {.pixels = true, .threshold = 5}).grid, Grid(20, 20));
}

TEST(PictureReader, RefusesAJpegThatWasCutShort) {
  const std::string bytes = as_jpeg(draw(open_maze(21, 21).grid, 2, 14, 0));
  EXPECT_THAT(error_of([&] { read_blocks(bytes.substr(0, bytes.size() / 2)); }), HasSubstr("JPEG"));
}

void paint_box(Drawing& drawing, CellRange box, Color color) {
  box.for_each([&](Cell pixel) { drawing.pixels[pixel.row * drawing.width + pixel.col] = color; });
}

TEST(Picture, OurOwnPngReadsBackWithNoOptions) {
  Random random(5);
  for (int i = 0; i < 60; ++i) {
    Maze maze =
        generate(named(generators(), "scatter", "generator"),
                 {random.between(1, 12), random.between(2, 12), static_cast<std::uint64_t>(i), {}, 0.4});
    if (i % 2 == 0) std::swap(maze.starts, maze.goals);
    EXPECT_EQ(read_blocks(write_maze(maze, format_named("png"))), maze);
  }
}

TEST(Picture, WallsDrawnByEyeMayStrayFromTheirLines) {
  const Maze maze = open_maze(13, 15);
  for (const int thickness : {3, 12}) {
    Random random(thickness);
    Drawing drawing{7 * 50 + 60, 6 * 50 + 60};
    drawing.pixels.assign(std::size_t{1} * drawing.width * drawing.height, rgb(0xffffff));
    maze.grid.cells().for_each([&](Cell cell) {
      if (maze.grid.is_open(cell) || cell.row % 2 == cell.col % 2) return;
      const bool is_outer = !CellRange{{1, 1}, maze.grid.last_cell()}.contains(cell);
      const Cell stray = is_outer ? Cell() : Cell{random.between(-4, 4), random.between(-4, 4)};
      const Cell first = Cell{cell.row / 2, cell.col / 2} * 50 + Cell{20, 20} + stray;
      paint_box(drawing, {first, first + Cell{cell.row % 2, cell.col % 2} * 50 + Cell{thickness, thickness}},
                rgb(0));
    });
    EXPECT_EQ(read_blocks(as_png(drawing)), maze) << thickness;
  }
}

TEST(Picture, HairlinesMayBePaleAndSmoothed) {
  const Maze maze = open_maze(25, 25);
  constexpr double pitch = 5.25;
  Drawing drawing{64, 64};
  std::vector<double> ink(std::size_t{64} * 64);
  maze.grid.cells().for_each([&](Cell cell) {
    if (maze.grid.is_open(cell) || cell.row % 2 == cell.col % 2) return;
    const Cell post{cell.row / 2, cell.col / 2};
    const auto overlap = [&](int pixel, int from, int length) {
      return std::max(
          std::min(pixel + 1.0, (from + length) * pitch + 1) - std::max<double>(pixel, from * pitch), 0.0);
    };
    CellRange{{}, {64, 64}}.for_each([&](Cell pixel) {
      ink[pixel.row * 64 + pixel.col] +=
          0.36 * overlap(pixel.row, post.row, cell.row % 2) * overlap(pixel.col, post.col, cell.col % 2);
    });
  });
  for (const double darkness : ink)
    drawing.pixels.push_back(mix(rgb(0xffffff), rgb(0), std::min(darkness, 0.8)));
  EXPECT_EQ(read_blocks(as_png(drawing)), maze);
}

TEST(Picture, AMarkerMayBeASmallSquare) {
  Maze maze = generate(named(generators(), "wilson", "generator"), {9, 9});
  maze.starts = {{3, 5}};
  maze.goals = {{7, 1}};
  for (const int goal_side : {4, 22}) {
    Drawing drawing = draw(maze.grid, 2, 28, 10);
    paint_box(drawing, {{54, 84}, {58, 88}}, rgb(0x00a000));
    paint_box(drawing, {{104, 14}, {104 + goal_side, 14 + goal_side}}, rgb(0xe00000));
    EXPECT_EQ(read_blocks(as_png(drawing)), maze) << goal_side;
  }
}

TEST(Picture, AMapOfAnySizeAndZoomKeepsItsCellsAndItsAnswer) {
  Random random(36);
  for (int i = 0; i < 120; ++i) {
    Maze maze = corner_to_corner(Grid(random.between(1, 20), random.between(3, 30)));
    for (int obstacle = 0; obstacle < 1 + i % 8; ++obstacle) {
      const Cell corner{random.between(0, maze.grid.rows() - 1), random.between(0, maze.grid.cols() - 1)};
      CellRange{corner, corner + Cell{random.between(1, 4), random.between(1, 4)}}.for_each([&](Cell cell) {
        if (maze.grid.contains(cell) && !maze.has_marker(cell)) maze.grid.set(cell, wall);
      });
    }
    // With a cell of each kind beside the start, no larger cells could be meant.
    maze.grid.set({0, 1}, wall);
    const int zoom = std::array{1, 2, 8}[i % 3];
    Drawing drawing{maze.grid.cols() * zoom, maze.grid.rows() * zoom};
    CellRange{{}, {drawing.height, drawing.width}}.for_each([&](Cell pixel) {
      drawing.pixels.push_back(rgb(maze.grid.is_open({pixel.row / zoom, pixel.col / zoom}) ? 0xffffff : 0));
    });
    const ReadOptions by_pixel{.start_at = Point{0.5, 0.5},
                               .goal_at = Point{drawing.width - 0.5, drawing.height - 0.5}};
    EXPECT_EQ(read_as_ascii(as_png(drawing), by_pixel), ascii(maze)) << i;
    EXPECT_EQ(read_as_ascii(as_png(drawing), {.start = Cell(), .goals = maze.goals}), ascii(maze)) << i;
  }
}

TEST(Picture, EndsGivenOnDarkMarkersDoNotMakeTheFloorDark) {
  Maze maze = generate(named(generators(), "wilson", "generator"), {15, 15});
  maze.starts = {{3, 5}};
  maze.goals = {{11, 9}};
  Drawing drawing = draw(maze.grid, 10, 10, 0);
  paint_box(drawing, {{30, 50}, {40, 60}}, rgb(0x0000ff));
  paint_box(drawing, {{110, 90}, {120, 100}}, rgb(0xff0000));
  EXPECT_EQ(read_maze(as_png(drawing), {.start_at = Point{55, 35}, .goal_at = Point{95, 115}}), maze);
}

TEST(Picture, AMazeWithNoRouteIsNotSolvedAlongItsWalls) {
  for (const int zoom : {1, 2, 10}) {
    Maze maze = open_maze(15, 21);
    maze.grid.fill({4, 0}, 21, wall);
    const std::string png = as_png(draw(maze.grid, zoom, zoom, 0));
    EXPECT_EQ(solve(read_maze(png)).text(), "-1") << zoom;
    EXPECT_EQ(solve(read_maze(png, {.start_at = Point{1.5, 1.5} * zoom, .goal_at = Point{19.5, 13.5} * zoom}))
                  .text(),
              "-1")
        << zoom;
  }
}

TEST(Picture, AStartThatIsGivenInOneGapHasTheOtherForItsGoal) {
  const Maze maze = open_maze(9, 9);
  EXPECT_EQ(read_maze(as_png(draw(maze.grid, 8, 8, 0)), {.start = maze.goals[0]}).goals, maze.starts);
}

TEST(Picture, AGuessedMarkerOnAWallIsAQuestion) {
  EXPECT_EQ(question_of("P2 4 3 255\n0 255 255 255\n255 255 0 255\n255 255 255 255\n", {.pixels = true}),
            Question::Kind::Markers);
}

}  // namespace
}  // namespace mazescope
