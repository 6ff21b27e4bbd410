// The grey maps of Netpbm and of robots, as text or binary.
#include "core/base/error.hpp"
#include "core/base/words.hpp"
#include "core/formats/images/pixels.hpp"
#include "core/maze/grid.hpp"

namespace mazescope {
namespace {

std::int64_t take_number(std::string_view& rest) {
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

}  // namespace

Pixels decode_pgm(std::string_view bytes, const Progress& progress) {
  const bool is_text = bytes[1] == '2';
  std::string_view rest = bytes.substr(2);
  const std::int64_t width = take_number(rest);
  const std::int64_t height = take_number(rest);
  const std::int64_t white = take_number(rest);
  require_legal_size(height, width);
  if (white < 1 || white > 65535) throw Error("this PGM is damaged: its white is {}", white);
  const std::int64_t sample_bytes = !is_text && white > 255 ? 2 : 1;
  if (std::ssize(rest) <= width * height * sample_bytes)
    throw Error("this PGM is too short for its size of {} x {}", height, width);

  // Pixels may look like a comment or a line's end, so only the size tells where they begin.
  const auto has_spare = [&](std::size_t length) {
    return length < rest.size() && std::ssize(rest.substr(length + 1)) >= width * height * sample_bytes;
  };
  while (!is_text && trim(rest.substr(0, 4)).starts_with('#') && has_spare(rest.find('\n', rest.find('#'))))
    rest.remove_prefix(rest.find('\n', rest.find('#')));
  if (!is_text) rest.remove_prefix(rest.starts_with("\r\n") && has_spare(1) ? 2 : 1);
  Pixels pixels{"PGM picture", {static_cast<int>(width), static_cast<int>(height)}};
  for (std::int64_t i = 0; i < width * height; ++i) {
    if (i % width == 0) progress.report(static_cast<double>(i), static_cast<double>(width * height));
    std::int64_t sample = is_text ? take_number(rest) : 0;
    for (std::int64_t byte = 0; !is_text && byte < sample_bytes; ++byte)
      sample = sample << 8 | static_cast<unsigned char>(rest[i * sample_bytes + byte]);
    pixels.image.samples.push_back(std::min(sample, white) * 255 / white);
  }
  return pixels;
}

}  // namespace mazescope
