#include <png.h>

#include <cstdio>

// This header needs <cstdio> before it.
#include <jpeglib.h>

#include "core/base/table.hpp"
#include "core/generate/generator.hpp"
#include "core/picture/palette.hpp"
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
  maze.start = {0, 3};
  maze.goals = {{rows - 1, cols - 2}};
  maze.grid.set(maze.start, plain_floor);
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
      EXPECT_EQ(read_maze(as_png(drawing)), maze);
      EXPECT_EQ(read_maze(as_pgm(drawing)), maze);
      EXPECT_EQ(read_maze(as_jpeg(drawing)), maze);
    }
  }
}

TEST(PictureReader, ASpeckInTheMarginIsCroppedWithIt) {
  const Maze maze = open_maze(9, 9);
  Drawing drawing = draw(maze.grid, 2, 8, 9);
  std::fill_n(drawing.pixels.begin() + drawing.width + 3, 6, rgb(0));
  EXPECT_EQ(read_maze(as_png(drawing)), maze);
}

TEST(PictureReader, TransparentIsFloor) {
  const Maze maze = open_maze(9, 9);
  EXPECT_EQ(read_maze(as_png(draw(maze.grid, 2, 8, 4, faded(rgb(0), 0)))), maze);
}

TEST(PictureReader, AGreenPatchIsTheStartAndARedOneTheGoal) {
  Drawing drawing = draw(open_maze(7, 7).grid, 2, 18, 0);
  for (int i = 0; i < 100; ++i) {
    drawing.pixels[(6 + i / 10) * drawing.width + 46 + i % 10] = rgb(0x00c000);
    drawing.pixels[(46 + i / 10) * drawing.width + 6 + i % 10] = rgb(0xff2000);
  }
  const Maze maze = read_maze(as_jpeg(drawing));
  EXPECT_EQ(maze.start, (Cell{1, 5}));
  EXPECT_THAT(maze.goals, testing::ElementsAre(Cell{5, 1}));
  EXPECT_TRUE(maze.grid.is_open(maze.goals[0]));
}

TEST(PictureReader, PixelsAndThresholdOverrideTheGuesses) {
  const std::string bytes = as_png(draw(open_maze(5, 5).grid, 2, 4, 3));
  EXPECT_EQ(read_maze(bytes, {.pixels = true}).grid.last_cell(), (Cell{19, 19}));
  EXPECT_EQ(read_maze(bytes, {.pixels = true, .threshold = 5}).grid, Grid(20, 20));
}

TEST(PictureReader, RefusesAJpegThatWasCutShort) {
  const std::string bytes = as_jpeg(draw(open_maze(21, 21).grid, 2, 14, 0));
  EXPECT_THAT(error_of([&] { read_maze(bytes.substr(0, bytes.size() / 2)); }), HasSubstr("JPEG"));
}

}  // namespace
}  // namespace mazescope
