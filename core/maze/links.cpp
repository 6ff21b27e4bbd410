#include "core/maze/links.hpp"

#include <map>

#include "core/maze/maze.hpp"

namespace mazescope {
namespace {

Direction leaving(const Link& link, Cell from, Cell to, std::size_t earlier_stairs) {
  switch (link.kind) {
    case LinkKind::Tunnel: return through(Direction::Tunnel, index(heading(from, to)) % 4);
    case LinkKind::Wrap: return through(Direction::Wrap, index(heading(to, from)) % 4);
    case LinkKind::Stairs: return through(Direction::Stairs, earlier_stairs);
  }
  past_last_case();
}

bool has_gaps_between(const Floors& floors, const Maze& maze) {
  const Cell whole = maze.grid.size();
  const int width = floors.size_of_one(whole).col;
  bool has_them = width > 0 && floors.cells_of(floors.count - 1, whole).end == whole;
  for (int floor = 0; has_them && floor + 1 < floors.count; ++floor) {
    const Cell end = floors.cells_of(floor, whole).end;
    CellRange{{0, end.col}, end + Cell{0, floors.gap.col}}.for_each(
        [&](Cell cell) { has_them = has_them && maze.walls.is_outside(cell); });
  }
  return has_them;
}

std::string fault_of_tunnel(const Link& link, const Maze& maze) {
  const Cell step = step_towards(link.one, link.other);
  if ((step.row != 0 && step.col != 0) || link.one + step * 2 != link.other)
    return "must join two cells of a row or a column that have one cell between them";
  if (maze.is_of_blocks()) return "needs thin walls";
  const auto is_walled = [&](Cell end) {
    return maze.walls.has(side_of(maze.tiling, end, heading(end, link.middle())).wall);
  };
  return is_walled(link.one) && is_walled(link.other)
             ? ""
             : fmt::format("needs thin walls on the two sides of {} that it passes",
                           to_string(link.middle()));
}

std::string fault_of_wrap(const Link& link, const Maze& maze) {
  const Cell step = step_towards(link.one, link.other);
  const CellRange floor = maze.floor_around(link.one);
  bool joins_ends = (step.row == 0 || step.col == 0) && floor.contains(link.other);
  // In a shape, a row ends where the shape does.
  for (const auto& [end, outward] : {std::pair(link.one, step * -1), {link.other, step}}) {
    for (Cell beyond = end + outward; joins_ends && floor.contains(beyond); beyond = beyond + outward)
      joins_ends = !maze.is_inside(beyond);
  }
  return joins_ends ? "" : "must join the two ends of a row or a column of one floor";
}

}  // namespace

Links::Links(std::vector<Link> links) {
  for (Link& link : links) {
    if (link.other < link.one) std::swap(link.one, link.other);
  }
  const auto ends_of = [](const Link& link) { return std::pair(link.one, link.other); };
  std::ranges::stable_sort(links, {}, ends_of);
  links.erase(std::ranges::unique(links, {}, ends_of).begin(), links.end());
  std::ranges::sort(links);
  Index made;
  std::vector<std::pair<Cell, CellSide>> ways;
  std::map<Cell, std::size_t> stairs_on;
  for (const Link& link : links) {
    const bool are_stairs = link.kind == LinkKind::Stairs;
    if (are_stairs && std::max(stairs_on[link.one], stairs_on[link.other]) == most_stairs_on_a_cell) continue;
    const Direction there = leaving(link, link.one, link.other, are_stairs ? stairs_on[link.one]++ : 0);
    const Direction back = leaving(link, link.other, link.one, are_stairs ? stairs_on[link.other]++ : 0);
    made.links.push_back(link);
    ways.emplace_back(link.one, CellSide{there, link.other, back, {link.other, 0}});
    ways.emplace_back(link.other, CellSide{back, link.one, there, {link.other, 0}});
  }
  std::ranges::sort(ways, {}, [](const auto& way) { return std::pair(way.first, way.second.direction); });
  for (const auto& [end, way] : ways) {
    made.ends.push_back(end);
    made.ways.push_back(way);
  }
  if (!ways.empty()) index_ = std::make_shared<const Index>(std::move(made));
}

std::span<const CellSide> Links::look_up(Cell cell) const {
  const auto first = std::ranges::lower_bound(index_->ends, cell);
  const auto end = std::find_if(first, index_->ends.end(), [&](Cell other) { return other != cell; });
  return std::span(index_->ways).subspan(first - index_->ends.begin(), end - first);
}

const CellSide* Links::through_side(Cell cell, Direction side) const {
  const std::span<const CellSide> ways = from(cell);
  const auto found =
      std::ranges::find(ways, side, [](const CellSide& way) { return side_taken(way.direction); });
  return found != ways.end() ? &*found : nullptr;
}

const CellSide* Links::between(Cell from, Cell to) const {
  if (empty() || std::abs(from.row - to.row) + std::abs(from.col - to.col) < 2) return nullptr;
  const std::span<const CellSide> ways = look_up(from);
  const auto found = std::ranges::find(ways, to, &CellSide::beyond);
  return found != ways.end() ? &*found : nullptr;
}

std::optional<Cell> Links::first_step(Cell from, Cell to) const {
  const CellSide* link = between(from, to);
  if (link == nullptr) return to;
  return is_stairs(link->direction) ? std::nullopt
                                    : std::optional(from + offset(side_taken(link->direction)));
}

Cell Floors::size_of_one(Cell whole) const {
  const int down = (count + across - 1) / across;
  return {(whole.row + gap.row) / down - gap.row, (whole.col + gap.col) / across - gap.col};
}

CellRange Floors::cells_of(int floor, Cell whole) const {
  const Cell pitch = size_of_one(whole) + gap;
  const Cell first{floor / across * pitch.row, floor % across * pitch.col};
  return {first, first + size_of_one(whole)};
}

int Floors::floor_of(Cell cell, Cell whole) const {
  const Cell pitch = size_of_one(whole) + gap;
  return std::clamp(cell.row / pitch.row * across + std::min(cell.col / pitch.col, across - 1), 0, count - 1);
}

Cell Floors::place_among(const Floors& other, Cell cell, Cell whole) const {
  const int floor = floor_of(cell, whole);
  const Cell pitch = size_of_one(whole) + other.gap;
  return cell - cells_of(floor, whole).first +
         Cell{floor / other.across * pitch.row, floor % other.across * pitch.col};
}

std::optional<Floors> find_floors(const Maze& maze, int count) {
  if (count == 1) return Floors();
  for (int gap = 1; maze.tiling == Tiling::Square && gap * (count - 1) < maze.grid.cols(); ++gap) {
    if (const Floors floors{count, count, {0, gap}}; has_gaps_between(floors, maze)) return floors;
  }
  return std::nullopt;
}

Maze with_floors_arranged(const Maze& maze, int across, Cell gap) {
  const Cell old_size = maze.grid.size();
  const int count = maze.floors.count;
  const Cell pitch = maze.floors.size_of_one(old_size) + gap;
  const Cell size = Cell{(count + across - 1) / across * pitch.row, across * pitch.col} - gap;
  Maze arranged = maze;
  arranged.floors = {count, across, gap};
  arranged.grid = Grid(size.row, size.col, wall);
  arranged.features = {};
  const auto moved = [&](Cell cell) { return maze.floors.place_among(arranged.floors, cell, old_size); };
  std::vector<ThinWalls::Digit> digits(arranged.grid.area(), ThinWalls::outside);
  for (int floor = 0; floor < count; ++floor) {
    const CellRange cells = maze.floors.cells_of(floor, old_size);
    cells.for_each([&](Cell cell) {
      arranged.grid.set(moved(cell), maze.grid.at(cell));
      digits[arranged.grid.index(moved(cell))] = maze.walls.digit(cell);
    });
    maze.features.for_each(cells, [&](Cell cell, Feature feature) {
      arranged.features.set(arranged.grid, moved(cell), feature);
    });
  }
  arranged.walls = ThinWalls(size, digits);
  for (std::vector<Cell>* markers : {&arranged.starts, &arranged.goals})
    std::ranges::transform(*markers, markers->begin(), moved);
  std::vector<Link> links = maze.links.list();
  for (Link& link : links) link = {link.kind, moved(link.one), moved(link.other)};
  arranged.links = Links(std::move(links));
  return arranged;
}

std::string fault_of(const Link& link, const Maze& maze) {
  if (maze.tiling != Tiling::Square) return "needs squares, and this maze has " + walls_phrase(maze);
  for (const Cell end : {link.one, link.other}) {
    if (!maze.grid.is_open(end))
      return fmt::format("ends {} at {}", maze.is_inside(end) ? "on a wall" : "outside the maze",
                         to_string(end));
  }
  if (std::abs(link.one.row - link.other.row) + std::abs(link.one.col - link.other.col) < 2)
    return "must join two cells that share no side";
  switch (link.kind) {
    case LinkKind::Tunnel: return fault_of_tunnel(link, maze);
    case LinkKind::Wrap: return fault_of_wrap(link, maze);
    case LinkKind::Stairs: return "";
  }
  past_last_case();
}

Maze without_links(Maze maze) {
  maze.links = {};
  return maze;
}

void tidy_links(Maze& maze) {
  if (maze.floors.count > 1 && !has_gaps_between(maze.floors, maze)) maze.floors = {};
  const auto is_spoilt = [&](const Link& link) { return !fault_of(link, maze).empty(); };
  if (std::ranges::none_of(maze.links.all(), is_spoilt)) return;
  std::vector<Link> sound = maze.links.list();
  std::erase_if(sound, is_spoilt);
  maze.links = Links(std::move(sound));
}

}  // namespace mazescope
