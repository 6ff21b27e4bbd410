// A maze that keeps the rules of a micromouse contest. Every cell can be reached, the start is open only to
// the north, and the open centre has one way in. Every other post has a wall. The centre's walls are an
// island, so that a hand on the outer wall never leads there.
#include "core/base/error.hpp"
#include "core/generate/detail/disjoint_sets.hpp"
#include "core/generate/generator.hpp"
#include "core/replay/journal.hpp"
#include "core/search/solver.hpp"

namespace mazescope {
namespace contest {
namespace {

constexpr Statement open_centre{"clear the centre; open the start northward",
                                "The centre is one room, and the start opens only to the north."};
constexpr Statement carve{"carve on, and back up when stuck", "Carved {way} to {next}."};
constexpr Statement open_door{"open the centre where that is farthest",
                              "The centre gets its one door, from {next}.", "", Landmark::WaveEnd};
constexpr Statement detach{"cut the centre's walls loose",
                           "Removed the wall between {cell} and {next}, so no wall leads to the centre.", "",
                           Landmark::WaveEnd};
constexpr Statement add_loop{"open some dead ends, but bare no post",
                             "Opened the dead end {cell} towards {next}."};
constexpr auto code =
    std::to_array({open_centre.code, carve.code, detach.code, add_loop.code, open_door.code});
constexpr Script script{.code = code, .done = "Carved", .cell_name = "cell"};

class Builder {
 public:
  Builder(const Recipe& recipe, Random& random, const Progress& progress, Journal* journal)
      : maze_(blank_maze(Tiling::Square, recipe.rows, recipe.cols, true)),
        random_(random),
        progress_(progress),
        journal_(journal) {
    place_contest_markers(maze_);
  }

  Maze build(double braid) {
    if (journal_ != nullptr) journal_->begin(script, maze_.ground());
    for (const auto& [cell, side] :
         walls_where([&](Cell one, Cell other) { return maze_.is_goal(one) && maze_.is_goal(other); }))
      open(cell, side);
    open(start(), side_of(Tiling::Square, start(), Direction::Up), &open_centre);
    carve_corridors();
    detach_centre();
    maze_.for_each_cell([&](Cell cell) {
      if (std::ranges::distance(maze_.passages(cell)) == 1 && random_.chance(braid)) open_dead_end(cell);
    });
    open_farthest_door();
    return maze_;
  }

 private:
  using Wall = std::pair<Cell, CellSide>;

  Cell start() const { return maze_.starts[0]; }
  bool is_fixed(Cell one, Cell other) const { return maze_.has_marker(one) || maze_.has_marker(other); }

  /// The two ends of a wall. A post is named by the cell below it and to its right.
  static std::array<Cell, 2> posts_of(WallPlace wall) {
    return {wall.cell, wall.cell + (wall.bit == WallPlace::Above ? Cell{0, 1} : Cell{1, 0})};
  }
  bool is_on_outer_wall(Cell post) const { return !CellRange{{1, 1}, maze_.grid.size()}.contains(post); }

  std::vector<Wall> walls_where(const std::function<bool(Cell, Cell)>& accept) const {
    std::vector<Wall> found;
    maze_.for_each_cell([&](Cell cell) {
      for (const CellSide& side : maze_.sides(cell)) {
        if (side.wall.cell == cell && maze_.walls.has(side.wall) && accept(cell, side.beyond))
          found.emplace_back(cell, side);
      }
    });
    return found;
  }

  void open(Cell cell, const CellSide& side, const Statement* statement = nullptr) {
    maze_.set_wall(side, false);
    if (journal_ == nullptr) return;
    journal_->set_walls(side.wall.cell, maze_.walls.digit(side.wall.cell));
    for (const Cell end : {cell, side.beyond}) journal_->set_shade(end, distance_bands / 3);
    if (statement != nullptr) journal_->step(*statement, {cell, side.beyond});
  }

  /// A backtracker that likes to go straight on, as the makers of contest mazes do.
  void carve_corridors() {
    std::vector<Wall> trail{{start(), side_of(Tiling::Square, start(), Direction::Up)}};
    while (!trail.empty()) {
      progress_.check();
      const CellSide last = trail.back().second;
      std::vector<CellSide> ways;
      for (const CellSide& side : maze_.sides(last.beyond)) {
        if (maze_.contains(side.beyond) && !maze_.has_marker(side.beyond) &&
            std::ranges::distance(maze_.passages(side.beyond)) == 0)
          ways.insert(ways.end(), side.direction == last.direction ? 2 : 1, side);
      }
      if (ways.empty()) {
        trail.pop_back();
      } else {
        trail.emplace_back(last.beyond, random_.pick(ways));
        open(last.beyond, trail.back().second, &carve);
      }
    }
  }

  /// The corridors are a tree, so one line of walls joins the centre to the outer wall. Building them up in a
  /// random order finds a wall of that line: the one that would complete it.
  void detach_centre() {
    const CellRange posts{{}, maze_.grid.size() + Cell{1, 1}};
    DisjointSets joined(posts.index(maze_.grid.size()) + 1);
    const auto root_of = [&](Cell post) {
      return joined.root_of(is_on_outer_wall(post) ? 0 : posts.index(post));
    };
    std::vector<Wall> walls = walls_where([](Cell, Cell) { return true; });
    random_.shuffle(walls);
    std::ranges::stable_partition(walls,
                                  [&](const Wall& one) { return is_fixed(one.first, one.second.beyond); });
    for (const auto& [cell, side] : walls) {
      const auto [one, other] = posts_of(side.wall);
      const std::array ends{root_of(one), root_of(other)};
      if (std::ranges::is_permutation(ends, std::array{root_of({}), root_of(maze_.goals[0])}))
        return open(cell, side, &detach);
      if (ends[0] != ends[1]) joined.join(ends[0], ends[1]);
    }
  }

  bool has_another_wall(Cell post) const {
    const std::array<WallPlace, 4> around{{{post, WallPlace::Above},
                                           {post, WallPlace::Previous},
                                           {post - Cell{0, 1}, WallPlace::Above},
                                           {post - Cell{1, 0}, WallPlace::Previous}}};
    return is_on_outer_wall(post) ||
           std::ranges::count_if(around, [&](WallPlace one) { return maze_.walls.has(one); }) > 1;
  }

  void open_dead_end(Cell cell) {
    std::vector<CellSide> ways;
    std::ranges::copy_if(maze_.sides(cell), std::back_inserter(ways), [&](const CellSide& side) {
      return maze_.walls.has(side.wall) && !is_fixed(cell, side.beyond) &&
             std::ranges::all_of(posts_of(side.wall), [&](Cell post) { return has_another_wall(post); });
    });
    if (!ways.empty()) open(cell, random_.pick(ways), &add_loop);
  }

  void open_farthest_door() {
    const std::vector<int> distances = Solver(maze_).distances(progress_);
    std::vector<Wall> doors;
    for (const Cell goal : maze_.goals) {
      for (const CellSide& side : maze_.sides(goal)) doors.emplace_back(goal, side);
    }
    const auto [goal, door] = std::ranges::max(
        doors, {}, [&](const Wall& one) { return distances[maze_.grid.index(one.second.beyond)]; });
    open(goal, door, &open_door);
  }

  Maze maze_;
  Random& random_;
  const Progress& progress_;
  Journal* journal_;
};

}  // namespace
}  // namespace contest

Maze micromouse(const Recipe& recipe, double braid, Random& random, const Progress& progress,
                Journal* journal) {
  // Any smaller, and the start's own wall would join the centre to the outer one.
  constexpr int least_side = 5;
  constexpr int most_side = 1024;
  if (std::min(recipe.rows, recipe.cols) < least_side || std::max(recipe.rows, recipe.cols) > most_side)
    throw Error("a micromouse maze has from {} to {} cells a side, not {} x {}", least_side, most_side,
                recipe.rows, recipe.cols);
  return contest::Builder(recipe, random, progress, journal).build(braid);
}

}  // namespace mazescope
