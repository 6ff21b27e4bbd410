// A level for the rolling ball. Walls are changed one at a time, and a change is kept if the farthest
// stop is no fewer moves away than before.
#include "core/base/error.hpp"
#include "core/generate/generator.hpp"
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

namespace climbing {
namespace {

constexpr Statement sprinkle{"scatter walls; place the ball", "Row {row} gets {count}, by chance.", "wall"};
constexpr Statement explore{"roll to every stop, nearest first", "The ball can stop at {cell} after {count}.",
                            "move"};
constexpr Statement measure{explore.code, "The farthest stop is {count} away.", "move", Landmark::WaveEnd};
constexpr Statement gain{"  if it is no nearer: keep the change",
                         "Flipped {cell}, and the farthest stop is now {count} away.", "move",
                         Landmark::WaveEnd};
constexpr Statement hold{gain.code, "Flipped {cell}. The farthest stop is still {count} away.", "move"};
constexpr Statement lose{"  else: now and then, keep it anyway",
                         "Flipped {cell}, and kept the change although it is worse, to escape a local best. "
                         "The farthest stop is {count} away.",
                         "move", Landmark::Revision};
constexpr auto code = std::to_array<std::string_view>(
    {noise::begin.code, sprinkle.code, explore.code, "until the farthest stop is far enough:",
     "  flip a cell, on the route or anywhere", gain.code, lose.code});
constexpr Script script{.code = code,
                        .frontier = "longest play",
                        .frontier_order = "last stop first",
                        .revision = "step back",
                        .done = "Stops, near to far",
                        .revised = "Just flipped",
                        .route = "The ball's play",
                        .cell_name = "cell"};

/// Shows the play as the route, and lists its stops as the frontier.
void record_play(Journal& journal, std::span<const Cell> play, std::vector<Journal::Id>& listed) {
  for (const Journal::Id entry : std::exchange(listed, {})) journal.remove(entry);
  journal.show_route(0);
  for (const Cell stop : play) {
    listed.push_back(journal.push(stop));
    journal.show_route(journal.extend(journal.route_end(), stop));
  }
}

void record_level(Journal& journal, const Maze& level, std::vector<Journal::Id>& listed) {
  Maze bare = level;
  bare.grid = Grid(level.grid.rows(), level.grid.cols());
  journal.begin(script, bare);
  journal.step(noise::begin);
  for (int row = 0; row < level.grid.rows(); ++row)
    noise::record_row(journal, level.grid, row, sprinkle, false);

  const Trace trace(level);
  RouteTracker routes;
  for (Step step = 1; step <= trace.steps(); ++step) {
    const std::vector<Cell>& route = routes.route_to(trace, step);
    record_play(journal, route, listed);
    journal.set_shade(route.back(), trace.shade_of(trace.record().source(step)));
    journal.step(explore, {.cell = route.back(), .count = std::ssize(route) - 1});
  }
  // The first flip would put these colours out of date.
  for (Step step = 1; step <= trace.steps(); ++step) journal.set_shade(trace.popped_cell(step), shade::none);
  journal.step(measure, {.count = std::ssize(listed) - 1});
}

void record_flip(Journal& journal, const Maze& level, std::span<const Cell> play, Cell cell,
                 std::vector<Journal::Id>& listed) {
  const std::size_t before = listed.size();
  journal.set_weight(cell, level.grid.at(cell));
  journal.flash(cell);
  record_play(journal, play, listed);
  const Statement& no_gain = play.size() < before ? lose : hold;
  journal.step(play.size() > before ? gain : no_gain, {.cell = cell, .count = std::ssize(play) - 1});
}

}  // namespace
}  // namespace climbing

Maze ice(const Recipe& recipe, double moves, Random& random, const Progress& progress, Journal* journal) {
  const int rows = recipe.rows;
  const int cols = recipe.cols;
  Maze level{.grid = random_walls(rows, cols, 0.16, random),
             .starts = {{random.below(rows), random.below(cols)}},
             .rule = Rule::Roll,
             .count = Count::Moves};
  level.grid.set(level.starts[0], plain_floor);
  const auto stops_needed = static_cast<std::size_t>(moves) + 1;
  if (stops_needed > level.grid.area())
    throw Error(Remedy::EaseLevel, "no {} x {} level needs {} moves", rows, cols, moves);

  // A count of tries, not a time, so that a seed gives the same level on every machine.
  const auto tries = std::clamp<std::size_t>(200'000'000 / level.grid.area(), 50, 100'000);
  std::vector<Cell> play = longest_play(level);
  std::vector<Journal::Id> listed;
  if (journal != nullptr) climbing::record_level(*journal, level, listed);
  std::size_t most_stops = play.size();
  for (std::size_t tried = 0; tried < tries && play.size() < stops_needed; ++tried) {
    progress.report(static_cast<double>(tried), static_cast<double>(tries));
    const Cell cell = cell_to_change(level.grid, play, random);
    if (!level.grid.contains(cell) || cell == level.starts[0]) continue;
    Maze changed = level;
    changed.grid.set(cell, level.grid.is_open(cell) ? wall : plain_floor);
    std::vector<Cell> changed_play = longest_play(changed);
    // An occasional step back gets out of a dead end.
    const std::size_t slack = random.chance(0.004) ? 2 : 0;
    if (changed_play.size() + slack < play.size()) continue;
    level = std::move(changed);
    play = std::move(changed_play);
    if (journal != nullptr) climbing::record_flip(*journal, level, play, cell, listed);
    most_stops = std::max(most_stops, play.size());
  }
  if (play.size() < stops_needed)
    throw Error(Remedy::EaseLevel, "found no {} x {} level that needs {} moves (the best needed {})", rows,
                cols, moves, most_stops - 1);
  level.goals = {play.back()};
  return level;
}

}  // namespace mazescope
