// The .map files of Sturtevant's Moving AI benchmarks.
#include <ostream>

#include "core/base/words.hpp"
#include "core/formats/text/rows.hpp"
#include "core/formats/writer.hpp"

namespace mazescope {

std::optional<Sheet> read_movingai(const Text& text) {
  const std::span<const TextLine> lines = lines_from(text, "type");
  const auto heights = lines_from(text, "height");
  const auto widths = lines_from(text, "width");
  if (lines.empty() || heights.empty() || widths.empty()) return std::nullopt;
  const auto value = [](const TextLine& line) { return split_words(line.text).back(); };
  if (lowercase(value(lines[0])) != "octile")
    throw Error("line {}: a Moving AI map of type {} is not a grid of cells; only type octile can be read",
                lines[0].number, excerpt(value(lines[0])));
  if (lines.size() < 4 || lowercase(trim(lines[3].text)) != "map")
    throw Error("line {}: type, height and width must be followed by a line that says 'map'",
                lines[0].number);

  Sheet sheet("Moving AI map");
  sheet.stated.rule = Rule::Octile;
  read_promised_rows(text, lines.subspan(4), number_in(heights[0], value(heights[0])),
                     number_in(widths[0], value(widths[0])), sheet);
  sheet.define(".GS", Meaning::Floor);  // Ground and swamp: these letters are terrain, not markers.
  sheet.define("@OTW", Meaning::Wall);
  return sheet;
}

void write_movingai(std::ostream& out, const Maze& maze, const WriteOptions& /*options*/) {
  out << fmt::format("type octile\nheight {}\nwidth {}\nmap\n", maze.grid.rows(), maze.grid.cols());
  for (int row = 0; row < maze.grid.rows(); ++row) out << spell_row(maze.grid, row, "@.........") << '\n';
}

}  // namespace mazescope
