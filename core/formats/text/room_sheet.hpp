// What all formats with walls between their rooms have in common. Every post, edge and room becomes a cell.
#pragma once

#include "core/formats/sheet.hpp"
#include "core/formats/text/text.hpp"

namespace mazescope {

/// For a sheet of '#', '.' and markers: fixes its symbols, and where its markers go if it has none.
void finish_room_sheet(Sheet& sheet, bool is_micromouse = false);

/// Rooms that begin with no walls but their posts.
class RoomSheet {
 public:
  RoomSheet(std::size_t rooms_down, std::size_t rooms_across);

  /// In cells, so that room r, c is at 2r + 1, 2c + 1.
  void put(Cell cell, char symbol, Place place);
  Sheet to_sheet(std::string format, bool is_micromouse = false) const;

 private:
  std::vector<std::string> rows_;
  std::map<char, Place> first_places_;
};

/// The first run of two or more adjacent lines that all pass `belongs`, and of which one passes `shows`.
template <class Belongs, class Shows>
std::span<const TextLine> first_drawing(std::span<const TextLine> lines, const Belongs& belongs,
                                        const Shows& shows) {
  for (std::size_t first = 0, end = 1; first < lines.size(); first = end++) {
    if (!belongs(lines[first].text)) continue;
    while (end < lines.size() && lines[end].number == lines[end - 1].number + 1 && belongs(lines[end].text))
      ++end;
    const auto run = lines.subspan(first, end - first);
    if (run.size() >= 2 && std::ranges::any_of(run, shows, &TextLine::text)) return run;
  }
  return {};
}

/// What follows `drawing`, which is a part of `lines`.
inline std::span<const TextLine> lines_after(std::span<const TextLine> drawing,
                                             std::span<const TextLine> lines) {
  return lines.subspan(drawing.data() + drawing.size() - lines.data());
}

}  // namespace mazescope
