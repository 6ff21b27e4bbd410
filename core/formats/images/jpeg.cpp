#include <array>
#include <csetjmp>
#include <cstdio>
#include <memory>

// These need <cstdio> before them.
#include <jerror.h>
#include <jpeglib.h>

#include <libexif/exif-data.h>

#include "core/base/error.hpp"
#include "core/formats/images/pixels.hpp"
#include "core/maze/grid.hpp"
#include "core/scan/masks.hpp"

namespace mazescope {
namespace {

/// From 1, for as it is stored, to 8.
int exif_orientation(std::string_view bytes) {
  constexpr std::size_t longest_header = std::size_t{1} << 20;
  const std::unique_ptr<ExifData, decltype(&exif_data_unref)> data(
      exif_data_new_from_data(reinterpret_cast<const unsigned char*>(bytes.data()),
                              std::min(bytes.size(), longest_header)),
      exif_data_unref);
  const ExifEntry* entry =
      data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  return entry != nullptr && entry->size >= 2
             ? exif_get_short(entry->data, exif_data_get_byte_order(data.get()))
             : 1;
}

/// As a viewer shows it.
Image upright(const Image& stored, int orientation) {
  const bool transposes = orientation >= 5;
  const bool flips_across = orientation == 2 || orientation == 3 || orientation >= 7;
  const bool flips_down = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
  cv::Mat shown = view_of(stored).clone();
  if (flips_across) cv::flip(shown, shown, 1);
  if (flips_down) cv::flip(shown, shown, 0);
  return image_of(transposes ? shown.t() : shown);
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

  Image decode(std::string_view bytes, const Progress& progress) {
    call([&] {
      jpeg_create_decompress(&decoder_);
      jpeg_mem_src(&decoder_, reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
      jpeg_read_header(&decoder_, TRUE);
    });
    require_legal_size(decoder_.image_height, decoder_.image_width);
    // Every block of 8 x 8 pixels takes at least a bit.
    if (std::size_t{decoder_.image_width} * decoder_.image_height / 512 > bytes.size())
      throw Error("this JPEG is too short for its size");
    decoder_.out_color_space = decoder_.num_components == 1 ? JCS_GRAYSCALE : JCS_RGB;
    call([&] { jpeg_start_decompress(&decoder_); });

    Image image{static_cast<int>(decoder_.output_width), static_cast<int>(decoder_.output_height),
                decoder_.output_components};
    const std::size_t stride = std::size_t{decoder_.output_width} * image.channels;
    image.samples.resize(stride * image.height);
    for (int row = 0; row < image.height; ++row) {
      progress.report(row, image.height);
      JSAMPROW line = &image.samples[row * stride];
      call([&] { jpeg_read_scanlines(&decoder_, &line, 1); });
    }
    return image;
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

}  // namespace

Pixels decode_jpeg(std::string_view bytes, const Progress& progress) {
  Image stored = JpegDecoder().decode(bytes, progress);
  const int orientation = exif_orientation(bytes);
  return {"JPEG picture",
          orientation >= 2 && orientation <= 8 ? upright(stored, orientation) : std::move(stored)};
}

}  // namespace mazescope
