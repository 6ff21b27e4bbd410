#include "core/formats/pixels.hpp"

#include <png.h>

#include <csetjmp>
#include <cstdio>
#include <memory>
#include <ostream>

// This header needs <cstdio> before it.
#include <jerror.h>
#include <jpeglib.h>

#include "core/base/error.hpp"
#include "core/base/words.hpp"
#include "core/formats/writer.hpp"

namespace mazescope {
namespace {

void add_colour_row(std::span<const std::uint8_t> rgb, Pixels& pixels) {
  for (std::size_t i = 0; i < rgb.size(); i += 3) {
    const int red = rgb[i];
    const int green = rgb[i + 1];
    const int blue = rgb[i + 2];
    pixels.greys.push_back((77 * red + 150 * green + 29 * blue) / 256);
    Ink ink = Ink::Neutral;
    if (green > std::max(red, blue) + 60) ink = Ink::Green;
    if (red > std::max(green, blue) + 90) ink = Ink::Red;
    pixels.inks.push_back(ink);
  }
}

Pixels decode_png(std::string_view bytes, const Progress& progress) {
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
  const std::size_t stride = std::size_t{image.width} * (has_colour ? 3 : 1);
  std::vector<std::uint8_t> samples(stride * image.height);
  const png_color white{255, 255, 255};
  require(png_image_finish_read(&image, &white, samples.data(), 0, nullptr));

  Pixels pixels{"PNG picture", static_cast<int>(image.width), static_cast<int>(image.height)};
  for (int row = 0; has_colour && row < pixels.height; ++row) {
    progress.report(row, pixels.height);
    add_colour_row(std::span(samples).subspan(row * stride, stride), pixels);
  }
  if (!has_colour) pixels.greys = std::move(samples);
  return pixels;
}

/// libjpeg reports failure by a long jump, so each call into it is made from a frame with nothing to destroy.
class JpegDecoder {
 public:
  JpegDecoder() {
    decoder_.err = jpeg_std_error(&errors_);
    decoder_.client_data = &escape_;
    errors_.error_exit = [](j_common_ptr common) {
      std::longjmp(*static_cast<std::jmp_buf*>(common->client_data), 1);
    };
    errors_.emit_message = [](j_common_ptr common, int /*level*/) {
      // Otherwise a file that was cut short is filled up with grey.
      if (common->err->msg_code == JWRN_JPEG_EOF || common->err->msg_code == JWRN_HIT_MARKER)
        common->err->error_exit(common);
    };
  }
  JpegDecoder(const JpegDecoder&) = delete;
  JpegDecoder& operator=(const JpegDecoder&) = delete;
  ~JpegDecoder() { jpeg_destroy_decompress(&decoder_); }

  Pixels decode(std::string_view bytes, const Progress& progress) {
    call([&] {
      jpeg_create_decompress(&decoder_);
      jpeg_mem_src(&decoder_, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
      jpeg_read_header(&decoder_, TRUE);
    });
    require_legal_size(decoder_.image_height, decoder_.image_width);
    // Every block of 8 x 8 pixels takes at least a bit.
    if (std::size_t{decoder_.image_width} * decoder_.image_height / 512 > bytes.size())
      throw Error("this JPEG is too short for its size");
    decoder_.out_color_space = JCS_RGB;
    call([&] { jpeg_start_decompress(&decoder_); });

    Pixels pixels{"JPEG picture", static_cast<int>(decoder_.output_width),
                  static_cast<int>(decoder_.output_height)};
    std::vector<std::uint8_t> rgb(std::size_t{3} * pixels.width);
    for (int row = 0; row < pixels.height; ++row) {
      progress.report(row, pixels.height);
      JSAMPROW line = rgb.data();
      call([&] { jpeg_read_scanlines(&decoder_, &line, 1); });
      add_colour_row(rgb, pixels);
    }
    return pixels;
  }

 private:
  template <class Call>
  void call(const Call& into_libjpeg) {
    if (setjmp(escape_) == 0) return into_libjpeg();
    std::array<char, JMSG_LENGTH_MAX> message{};
    errors_.format_message(reinterpret_cast<j_common_ptr>(&decoder_), message.data());
    throw Error("this JPEG cannot be read: {}", message.data());
  }

  jpeg_decompress_struct decoder_{};
  jpeg_error_mgr errors_{};
  std::jmp_buf escape_{};
};

std::int64_t take_pgm_number(std::string_view& rest) {
  for (rest.remove_prefix(std::min(rest.find_first_not_of(" \t\r\n"), rest.size())); rest.starts_with('#');) {
    rest.remove_prefix(std::min(rest.find('\n'), rest.size()));
    rest.remove_prefix(std::min(rest.find_first_not_of(" \t\r\n"), rest.size()));
  }
  const std::string_view digits = rest.substr(0, rest.find_first_not_of("0123456789"));
  rest.remove_prefix(digits.size());
  const auto number = parse_integer(digits);
  if (!number) throw Error("this PGM is damaged: a number is missing");
  return *number;
}

Pixels decode_pgm(std::string_view bytes, const Progress& progress) {
  const bool is_text = bytes[1] == '2';
  std::string_view rest = bytes.substr(2);
  const std::int64_t width = take_pgm_number(rest);
  const std::int64_t height = take_pgm_number(rest);
  const std::int64_t white = take_pgm_number(rest);
  require_legal_size(height, width);
  if (white < 1 || white > 65535) throw Error("this PGM is damaged: its white is {}", white);
  const std::int64_t sample_bytes = !is_text && white > 255 ? 2 : 1;
  if (std::ssize(rest) <= width * height * sample_bytes)
    throw Error("this PGM is too short for its size of {} x {}", height, width);

  rest.remove_prefix(1);
  Pixels pixels{"PGM picture", static_cast<int>(width), static_cast<int>(height)};
  for (std::int64_t i = 0; i < width * height; ++i) {
    if (i % width == 0) progress.report(static_cast<double>(i), static_cast<double>(width * height));
    std::int64_t sample = is_text ? take_pgm_number(rest) : 0;
    for (std::int64_t byte = 0; !is_text && byte < sample_bytes; ++byte)
      sample = sample << 8 | static_cast<unsigned char>(rest[i * sample_bytes + byte]);
    pixels.greys.push_back(std::min(sample, white) * 255 / white);
  }
  return pixels;
}

}  // namespace

std::optional<Pixels> decode_picture(std::string_view bytes, const Progress& progress) {
  if (bytes.starts_with("\x89PNG")) return decode_png(bytes, progress);
  if (bytes.starts_with("\xFF\xD8\xFF")) return JpegDecoder().decode(bytes, progress);
  if ((bytes.starts_with("P2") || bytes.starts_with("P5")) && bytes.size() > 2 &&
      trim(bytes.substr(2, 1)).empty())
    return decode_pgm(bytes, progress);
  return std::nullopt;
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
  out.write(file.data(), static_cast<std::streamsize>(size));
}

}  // namespace mazescope
