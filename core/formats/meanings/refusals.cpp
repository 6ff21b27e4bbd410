#include "core/formats/meanings/infer.hpp"

#include "core/base/unicode.hpp"
#include "core/base/words.hpp"

namespace mazescope {

bool is_svg(std::string_view bytes) {
  // An editor may put long comments and entities before the first element.
  const std::string opening = lowercase(decoded_text(bytes.substr(0, 16384)));
  return trim(opening).starts_with('<') && mentions_any(opening, {"<svg"}) &&
         !mentions_any(opening, {"<html"});
}

void refuse_other_binary(std::string_view bytes) {
  if (bytes.starts_with("PK\x03\x04") && !mentions_any(bytes, {"xl/", "spreadsheet"}))
    throw Error("this is a zip archive; unpack it, and open the maze in it");
  if (bytes.starts_with("PK\x03\x04") || bytes.starts_with("\xD0\xCF\x11\xE0"))
    throw Error(
        "this is an Excel workbook or another spreadsheet; save the sheet as CSV, or copy its cells and "
        "paste them");
  if (bytes.starts_with("%PDF-")) throw Error("this is a PDF; save its page as a PNG picture, and open that");
  if ((bytes.starts_with("RIFF") && bytes.substr(0, 12).ends_with("WEBP")) ||
      bytes.starts_with(std::string_view("II*\0", 4)) || bytes.starts_with(std::string_view("MM\0*", 4)))
    throw Error("this is a WebP or TIFF picture; save it as a PNG, and open that");
  const auto is_nibble = [](char byte) { return byte >= 0 && byte < 16; };
  if ((bytes.size() == 256 || bytes.size() == 1024) && std::ranges::all_of(bytes, is_nibble) &&
      !trim(bytes).empty())
    throw Error(
        "this is a binary micromouse .maz file of wall bits; open the same maze as .txt or .num, which "
        "collections keep beside it");
}

void refuse_other_text(const Text& text) {
  const std::string opening = lowercase(text.all().substr(0, 2048));
  const auto has = [&](const char* words) { return opening.find(words) != std::string::npos; };
  if (is_svg(text.all())) throw Error("this is an SVG drawing; export it as a PNG picture, and open that");
  if (has("image:") && has("resolution:") && (has("origin:") || has("_thresh:")))
    throw Error("this is the YAML description of a ROS map; open the picture that its 'image:' line names");
  if (has("ldtk project json"))
    throw Error(
        "this is an LDtk project; turn on its Super Simple Export, and open the CSV of the walls' layer");
  std::string heading = lowercase(text.lines().front().text.substr(0, 64));
  std::erase_if(heading, [](char c) { return c < 'a' || c > 'z'; });
  if (heading == "cellewns")
    throw Error(
        "this is pyamaze's list of the open sides of each room; draw it as text with +---+ and |, or as a "
        "picture, and open that");
}

}  // namespace mazescope
