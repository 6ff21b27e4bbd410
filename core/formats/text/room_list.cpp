// Micromouse .num files: a line of X Y N E S W for each room, where 1 is a wall and 0 0 the bottom left.
#include <set>

#include "core/formats/text/line_shapes.hpp"
#include "core/formats/text/room_sheet.hpp"

namespace mazescope {

std::optional<Sheet> read_room_list(const Text& text) {
  std::vector<std::vector<std::int64_t>> rooms;
  std::set<std::pair<std::int64_t, std::int64_t>> seen;
  std::int64_t last_x = 0;
  std::int64_t last_y = 0;
  for (const TextLine& line : text.lines()) {
    const std::vector<std::int64_t> numbers = numbers_of(line.text);
    if (numbers.empty() && rooms.empty() && line.number < 8) continue;
    if (numbers.size() != 6 || std::ranges::min(numbers) < 0 ||
        std::ranges::max(std::span(numbers).subspan(2)) > 1 || std::ranges::max(numbers) >= longest_side ||
        !seen.emplace(numbers[0], numbers[1]).second)
      return std::nullopt;
    last_x = std::max(last_x, numbers[0]);
    last_y = std::max(last_y, numbers[1]);
    rooms.push_back(numbers);
  }
  // Fewer could be a matrix.
  if (rooms.size() < 9 || !seen.contains({0, 0})) return std::nullopt;
  text.require_all_lines();
  if (std::ssize(rooms) != (last_x + 1) * (last_y + 1))
    throw Error("line {}: this micromouse maze of {} x {} rooms lists only {} of them",
                text.lines().back().number, last_y + 1, last_x + 1, rooms.size());

  RoomSheet walls(last_y + 1, last_x + 1);
  for (const std::vector<std::int64_t>& room : rooms) {
    const Cell cell = Cell{static_cast<int>(last_y - room[1]), static_cast<int>(room[0])} * 2 + Cell{1, 1};
    for (std::size_t side = 0; side < 4; ++side) {
      if (room[2 + side] == 1) walls.put(cell + straight_offsets[side], '#', {});
    }
  }
  return walls.to_sheet("micromouse list of rooms", true);
}

}  // namespace mazescope
