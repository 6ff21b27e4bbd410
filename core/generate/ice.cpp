// A level for the rolling ball. Walls are changed one at a time, and a change is kept if the farthest
// stop is no fewer moves away than before.
#include "core/base/error.hpp"
#include "core/generate/noise.hpp"
#include "core/trace/route.hpp"

namespace mazescope {
namespace {

/// The moves to the stop that needs the most of them.
std::vector<Cell> longest_play(const Maze& level) {
  const Trace trace(level);
  return RouteTracker().route_to(trace, trace.steps());
}

/// Half of all changes fall on or beside the play, since on a large board few others matter.
Cell cell_to_change(const Grid& grid, const std::vector<Cell>& play, Random& random) {
  if (play.size() < 2 || random.chance(0.5)) return {random.below(grid.rows()), random.below(grid.cols())};
  const int move = random.below(play.size() - 1);
  const Cell span = play[move + 1] - play[move];
  const Cell on_the_way =
      play[move] + step_towards({}, span) * random.below(std::abs(span.row + span.col) + 1);
  return on_the_way + random.pick(straight_offsets);
}

}  // namespace

Maze ice(int rows, int cols, double moves, Random& random, const Progress& progress) {
  Maze level{.grid = random_walls(rows, cols, 0.16, random),
             .start = {random.below(rows), random.below(cols)},
             .rule = Rule::Roll,
             .count = Count::Moves};
  level.grid.set(level.start, plain_floor);
  const auto stops_needed = static_cast<std::size_t>(moves) + 1;
  if (stops_needed > level.grid.area())
    throw Error("no {} x {} level needs {} moves; lower --moves or raise --size", rows, cols, moves);

  // A count of tries, not a time, so that a seed gives the same level on every machine.
  const auto tries = std::clamp<std::size_t>(200'000'000 / level.grid.area(), 50, 100'000);
  std::vector<Cell> play = longest_play(level);
  std::size_t most_stops = play.size();
  for (std::size_t tried = 0; tried < tries && play.size() < stops_needed; ++tried) {
    progress.report(static_cast<double>(tried), static_cast<double>(tries));
    const Cell cell = cell_to_change(level.grid, play, random);
    if (!level.grid.contains(cell) || cell == level.start) continue;
    Maze changed = level;
    changed.grid.set(cell, level.grid.is_open(cell) ? wall : plain_floor);
    std::vector<Cell> changed_play = longest_play(changed);
    // An occasional step back gets out of a dead end.
    const std::size_t slack = random.chance(0.004) ? 2 : 0;
    if (changed_play.size() + slack < play.size()) continue;
    level = std::move(changed);
    play = std::move(changed_play);
    most_stops = std::max(most_stops, play.size());
  }
  if (play.size() < stops_needed) {
    throw Error(
        "found no {} x {} level that needs {} moves (the best needed {}); lower --moves, raise --size or try "
        "another --seed",
        rows, cols, moves, most_stops - 1);
  }
  level.goals = {play.back()};
  return level;
}

}  // namespace mazescope
