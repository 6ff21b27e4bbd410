#include "core/generate/detail/linking.hpp"

#include <set>

#include "core/generate/detail/disjoint_sets.hpp"
#include "core/generate/markers.hpp"
#include "core/generate/rooms.hpp"

namespace mazescope {
namespace {

Maze walled_floors(const Maze& outline, int count) {
  const Cell one = outline.grid.size();
  Grid grid(one.row, count * (one.col + 1) - 1, wall);
  for (int floor = 0; floor < count; ++floor) {
    for (int row = 0; row < one.row; ++row) grid.write({row, floor * (one.col + 1)}, outline.grid.row(row));
  }
  const Progress unwatched;
  Maze maze = Rooms({.grid = std::move(grid)}, nullptr, unwatched).to_maze();
  if (count > 1) maze.floors = {count, count, {0, 1}};
  return maze;
}

class Linker {
 public:
  Linker(Maze maze, Random& random) : maze_(std::move(maze)), random_(random), parts_(maze_.grid.area()) {}

  void add_stairs(int floor) {
    constexpr double cells_for_two_flights = 30;
    const CellRange lower = cells_of(floor);
    const Cell rise = cells_of(floor + 1).first - lower.first;
    std::vector<Cell> places;
    lower.for_each([&](Cell cell) {
      if (maze_.grid.is_open(cell)) places.push_back(cell);
    });
    random_.shuffle(places);
    const auto taken = std::ranges::stable_partition(
        places, [&](Cell cell) { return is_free(cell) && is_free(cell + rise); });
    const auto wanted =
        std::lround(2 * std::sqrt(static_cast<double>(places.size()) / cells_for_two_flights));
    // A tiny floor may have no free cell, and still needs one flight.
    places.resize(
        std::max<std::ptrdiff_t>(std::min<std::ptrdiff_t>(wanted, taken.begin() - places.begin()), 1));
    for (const Cell place : places) add({LinkKind::Stairs, place, place + rise});
  }

  /// `step` leads along the rows, or along the columns. A quarter of them get a wrap.
  void add_wraps(int floor, Cell step) {
    const CellRange cells = cells_of(floor);
    std::vector<Link> wraps;
    // A wrap in the first line or the last would lead straight from the start to the goal.
    const Cell aside{step.col, step.row};
    for (Cell line = cells.first + aside; cells.contains(line + aside); line = line + aside) {
      std::vector<Cell> floor_cells;
      for (Cell cell = line; cells.contains(cell); cell = cell + step) {
        if (maze_.grid.is_open(cell)) floor_cells.push_back(cell);
      }
      if (floor_cells.size() > 2 && !maze_.has_marker(floor_cells.front()) &&
          !maze_.has_marker(floor_cells.back()))
        wraps.push_back({LinkKind::Wrap, floor_cells.front(), floor_cells.back()});
    }
    const std::size_t wanted = (wraps.size() + 3) / 4;
    std::erase_if(wraps, [&](const Link& wrap) {
      return lettered_.contains(wrap.one - step) || lettered_.contains(wrap.other + step);
    });
    random_.shuffle(wraps);
    for (const Link& wrap : wraps | std::views::take(wanted)) {
      add(wrap);
      lettered_.insert({wrap.one - step, wrap.other + step});
    }
  }

  /// It first finds room for as many crossings as it can, so that the share is of those.
  void add_tunnels(double share) {
    std::vector<Cell> places;
    maze_.for_each_cell([&](Cell cell) {
      if (maze_.grid.is_open(cell) && is_free(cell)) places.push_back(cell);
    });
    random_.shuffle(places);
    std::vector<bool> is_crossing(maze_.grid.area());
    std::vector<Link> tunnels;
    for (const Cell place : places) {
      const auto can_be_an_end = [&](Cell way) {
        return maze_.grid.is_open(place + way) && !is_crossing[maze_.grid.index(place + way)];
      };
      if (!std::ranges::all_of(straight_offsets, can_be_an_end)) continue;
      const Cell under = random_.chance(0.5) ? Cell{0, 1} : Cell{1, 0};
      const Cell over{under.col, under.row};
      const auto parts_along = [&](Cell way) -> std::pair<std::size_t, std::size_t> {
        return std::minmax({part_of(place - way), part_of(place + way)});
      };
      const auto below = parts_along(under);
      const auto above = parts_along(over);
      if (below.first == below.second || above.first == above.second || below == above) continue;
      unite(place - under, place + under);
      unite(place - over, place + over);
      is_crossing[maze_.grid.index(place)] = true;
      tunnels.push_back({LinkKind::Tunnel, place - under, place + under});
    }
    tunnels.resize(static_cast<std::size_t>(std::ceil(share * static_cast<double>(tunnels.size()))));
    for (const Link& tunnel : tunnels) {
      for (const CellSide& side : maze_.sides(tunnel.middle()))
        maze_.set_wall(side, side.beyond == tunnel.one || side.beyond == tunnel.other);
      links_.push_back(tunnel);
    }
  }

  Maze finish() {
    maze_.links = Links(std::move(links_));
    return std::move(maze_);
  }

 private:
  CellRange cells_of(int floor) const { return maze_.floors.cells_of(floor, maze_.grid.size()); }
  bool is_free(Cell cell) const { return !ends_.contains(cell) && !maze_.has_marker(cell); }
  std::size_t part_of(Cell cell) { return parts_.root_of(maze_.grid.index(cell)); }
  bool unite(Cell one, Cell other) { return parts_.unite(maze_.grid.index(one), maze_.grid.index(other)); }

  void add(const Link& link) {
    if (!unite(link.one, link.other)) return;
    links_.push_back(link);
    ends_.insert({link.one, link.other});
  }

  Maze maze_;
  Random& random_;
  DisjointSets parts_;
  std::vector<Link> links_;
  std::set<Cell> lettered_;  // Beyond the ends of wraps. Each has room for one letter.
  std::set<Cell> ends_;      // Of the stairs and the wraps.
};

}  // namespace

Maze with_links_alone(const Maze& outline, const Recipe& recipe, Random& random) {
  const auto [weave, floors, wraps] = recipe.links;
  Maze maze = walled_floors(outline, floors);
  recipe.runs_across ? place_at_left_and_right(maze) : place_in_first_and_last(maze);
  Linker linker(std::move(maze), random);
  for (int floor = 0; floor < floors; ++floor) {
    if (floor + 1 < floors) linker.add_stairs(floor);
    if (!wraps) continue;
    for (const Cell step : {Cell{0, 1}, Cell{1, 0}}) linker.add_wraps(floor, step);
  }
  if (weave > 0) linker.add_tunnels(weave);
  return linker.finish();
}

}  // namespace mazescope
