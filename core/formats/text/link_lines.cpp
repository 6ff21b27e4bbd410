#include "core/formats/text/link_lines.hpp"

#include <ostream>
#include <set>

#include "core/base/table.hpp"
#include "core/base/words.hpp"
#include "core/formats/text/settings.hpp"

namespace mazescope {

bool read_link_line(std::string_view key, std::string_view value, int line, Sheet& sheet) {
  if (key == "floors") sheet.floors = {whole_number(value, key, 1, Floors::most), line};
  if (key != "link") return key == "floors";
  const std::vector<std::string> words = words_with_cells(value);
  if (words.size() != 3)
    throw Error("link takes a kind and two cells, as in link stairs 0,2 4,6, not {}", excerpt(value));
  sheet.links.emplace_back(Link{named(link_kinds, lowercase(words[0]), "link").value,
                                parse_cell(words[1], key), parse_cell(words[2], key)},
                           line);
  return true;
}

void take_links(const Sheet& sheet, Maze& maze) {
  const std::optional<Floors> floors = find_floors(maze, sheet.floors.first);
  if (!floors)
    throw Error(
        "line {}: the grid does not hold {} floors of squares that have one width, with columns of _ between "
        "them",
        sheet.floors.second, sheet.floors.first);
  maze.floors = *floors;
  std::vector<Link> links;
  std::set<std::pair<Cell, Cell>> joined;
  std::map<Cell, std::size_t> stairs_on;
  for (const auto& [link, line] : sheet.links) {
    std::string fault = fault_of(link, maze);
    if (fault.empty() && !joined.insert(std::minmax(link.one, link.other)).second)
      fault = "joins two cells that another link joins already";
    if (link.kind == LinkKind::Stairs &&
        std::max(++stairs_on[link.one], ++stairs_on[link.other]) > most_stairs_on_a_cell)
      fault = fmt::format("is past the limit of {} stairs on one cell", most_stairs_on_a_cell);
    if (!fault.empty())
      throw Error("line {}: the {} link from {} to {} {}", line, info(link.kind).name, to_string(link.one),
                  to_string(link.other), fault);
    links.push_back(link);
  }
  maze.links = Links(std::move(links));
}

void write_link_lines(std::ostream& out, const Maze& maze) {
  if (maze.floors.count > 1) out << "floors " << maze.floors.count << '\n';
  for (const auto& [kind, one, other] : maze.links.all())
    out << fmt::format("link {} {} {}\n", info(kind).name, to_string(one), to_string(other));
}

}  // namespace mazescope
