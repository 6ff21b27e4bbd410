// Mazes with a line for each row of rooms, where _ is the wall under a room and | the wall beside it.
#include <numeric>

#include "core/formats/text/room_sheet.hpp"

namespace mazescope {
namespace {

std::span<const TextLine> first_underscore_drawing(std::span<const TextLine> lines) {
  const auto belongs = [](std::string_view line) {
    return line.find_first_not_of(" _|.,SGE*") == npos && line.find_first_of("_|") != npos;
  };
  const auto drawing =
      first_drawing(lines, belongs, [](std::string_view line) { return line.find('|') != npos; });
  // The first line is only the top wall.
  return drawing.empty() || drawing[0].text.find('|') != npos ? std::span<const TextLine>() : drawing;
}

}  // namespace

std::optional<Sheet> read_underscores(const Text& text) {
  if (text.all().find('_') == npos) return std::nullopt;
  const auto lines = first_underscore_drawing(text.lines());
  if (lines.empty()) return std::nullopt;
  text.require_all_lines();

  std::size_t left = npos;
  std::size_t right = 0;
  for (const TextLine& line : lines) {
    if (line.text.find('|') == npos) continue;
    left = std::min(left, line.text.find('|'));
    right = std::max(right, line.text.rfind('|'));
  }
  std::size_t pitch = 0;
  for (const TextLine& line : lines) {
    for (std::size_t at = line.text.find('|'); at != npos; at = line.text.find('|', at + 1))
      pitch = std::gcd(pitch, at - left);
  }
  if (pitch < 2) throw Error("line {}: the | walls of this drawing do not line up", lines[0].number);
  // Where few walls stand, rooms still have the usual widths.
  if (pitch > 4) pitch = pitch % 2 == 0 ? 2 : std::gcd(pitch, 3);
  if (pitch < 2) return std::nullopt;

  RoomSheet walls(lines.size() - 1, (right - left) / pitch);
  for (int row = 0; row < std::ssize(lines); ++row) {
    const std::string_view line = lines[row].text.substr(0, right + 1);
    for (std::size_t at = left; at < line.size(); ++at) {
      const auto post = static_cast<int>((at - left) / pitch * 2);
      const bool is_post = (at - left) % pitch == 0;
      const Place place{lines[row].number, static_cast<int>(at) + 1};
      if (line[at] == '|') walls.put({2 * row - 1, post}, '#', place);
      if (line[at] == '_' && !is_post) walls.put({2 * row, post + 1}, '#', place);
      if (line[at] >= 'A' && line[at] <= 'Z')
        walls.put({std::max(2 * row - 1, 0), post + (is_post ? 0 : 1)}, line[at], place);
    }
  }
  Sheet sheet = walls.to_sheet("maze drawn with _ and |");
  if (const auto next = first_underscore_drawing(lines_after(lines, text.lines())); !next.empty())
    sheet.next_maze_line = next[0].number;
  return sheet;
}

}  // namespace mazescope
