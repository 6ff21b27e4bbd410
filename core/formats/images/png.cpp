// Reads any PNG, and writes one with a pixel for each cell.
#include <png.h>

#include <memory>
#include <ostream>

#include "core/base/error.hpp"
#include "core/base/png_chunks.hpp"
#include "core/formats/images/pixels.hpp"
#include "core/formats/writer.hpp"

namespace mazescope {
namespace {

/// The type of a text chunk, and our keyword with its terminator.
constexpr std::string_view note_opening{"tEXtMazescope\0", 14};

std::string note_chunk(const Maze& maze) {
  require_listable_goals(maze);
  std::string chunk = fmt::format("{}size {}x{}\n", note_opening, maze.grid.rows(), maze.grid.cols());
  for (const Cell start : maze.starts) chunk += "start " + to_string(start) + "\n";
  for (const Cell goal : maze.goals) chunk += "goal " + to_string(goal) + "\n";
  return chunk;
}

}  // namespace

Pixels decode_png(std::string_view bytes) {
  png_image image{.version = PNG_IMAGE_VERSION};
  const std::unique_ptr<png_image, decltype(&png_image_free)> release(&image, png_image_free);
  const auto require = [&](int succeeded) {
    if (succeeded == 0) throw Error("this PNG is damaged: {}", image.message);
  };
  require(png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()));
  require_legal_size(image.height, image.width);
  // Deflate packs at most 1032 bytes into one, and a pixel takes at least a bit.
  if (std::size_t{image.width} * image.height / 8 > bytes.size() * 1032)
    throw Error("this PNG is too short for its size of {} x {}", image.height, image.width);

  const bool has_colour = (image.format & PNG_FORMAT_FLAG_COLOR) != 0;
  image.format = has_colour ? PNG_FORMAT_RGB : PNG_FORMAT_GRAY;
  image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
  Pixels pixels{"PNG picture",
                {static_cast<int>(image.width), static_cast<int>(image.height), has_colour ? 3 : 1}};
  pixels.image.samples.resize(std::size_t{image.width} * image.height * pixels.image.channels);
  const png_color white{255, 255, 255};
  require(png_image_finish_read(&image, &white, pixels.image.samples.data(), 0, nullptr));
  pixels.marker_note = find_png_chunk(bytes, note_opening);
  pixels.puzzle_note = find_sealed_note(bytes, pixels.image);
  return pixels;
}

void write_png(std::ostream& out, const Maze& maze, const WriteOptions& /*options*/) {
  std::vector<std::uint8_t> greys;
  greys.reserve(maze.grid.area());
  for (int row = 0; row < maze.grid.rows(); ++row) {
    for (const Weight weight : maze.grid.row(row)) greys.push_back(weight == wall ? 0 : 255);
  }
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(maze.grid.cols()),
                  .height = static_cast<png_uint_32>(maze.grid.rows()),
                  .format = PNG_FORMAT_GRAY};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::vector<char> file(size);
  if (png_image_write_to_memory(&image, file.data(), &size, 0, greys.data(), 0, nullptr) == 0)
    throw Error("cannot make a PNG: {}", image.message);
  write_png_with_chunks(out, {file.data(), size}, {note_chunk(maze)});
}

}  // namespace mazescope
