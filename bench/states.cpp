// Searches with state, several starts and regions: a whole solve() beside the textbook, and their records.
#include <fmt/core.h>

#include "bench/bench.hpp"
#include "bench/textbook_states.hpp"
#include "core/base/random.hpp"
#include "core/picture/painter.hpp"
#include "core/search/regions.hpp"
#include "core/search/solver.hpp"
#include "core/trace/search_replay.hpp"

namespace mazescope {
namespace {

/// With its pockets walled up, so that all of its floor can be reached.
Maze connected(int side) {
  Maze maze = corner_to_corner(bench_maze("scatter25", side).grid);
  const Regions regions(maze.grid, false, {});
  const auto largest = std::ranges::max_element(regions.sizes()) - regions.sizes().begin();
  const std::vector<int> labels = regions.labels();
  maze.grid.cells().for_each([&](Cell cell) {
    if (labels[maze.grid.index(cell)] != largest) maze.grid.set(cell, wall);
  });
  return maze;
}

Cell free_cell(const Maze& maze, Random& random) {
  for (;;) {
    const Cell cell{random.below(maze.grid.rows()), random.below(maze.grid.cols())};
    if (maze.grid.is_open(cell) && !maze.has_marker(cell) && maze.features.at(cell) == Feature()) return cell;
  }
}

template <int Density>
Maze with_breaks() {
  Maze maze = corner_to_corner(bench_maze(fmt::format("scatter{}", Density), 1000).grid);
  maze.breaks = 10;
  return maze;
}

Maze with_keys() {
  Maze maze = connected(500);
  Random random(1);
  // The doors stand in a row before the goal, so that every key is needed.
  for (int i = 0; i < 6; ++i)
    maze.features.set(maze.grid, free_cell(maze, random), {FeatureKind::Key, 'a' + i});
  CellRange{{490, 490}, {500, 500}}.for_each(
      [&](Cell cell) { maze.grid.set(cell, cell.row == 498 && cell.col > 492 ? wall : plain_floor); });
  for (int i = 0; i < 6; ++i) maze.features.set(maze.grid, {499, 493 + i}, {FeatureKind::Door, 'a' + i});
  return maze;
}

Maze with_starts() {
  Maze maze = connected(4096);
  Random random(1);
  maze.find = Find::Farthest;
  maze.starts = {free_cell(maze, random)};
  while (maze.starts.size() < 1000) maze.starts.push_back(free_cell(maze, random));
  return maze;
}

Maze with_regions() { return {.grid = bench_maze("scatter40", 4096).grid, .find = Find::Regions}; }

int by_the_book(const Maze& maze, const textbook::Walls& cells) {
  const int side = maze.grid.rows();
  if (maze.find == Find::Regions) return textbook::regions(cells);
  if (maze.find == Find::Farthest) {
    std::vector<std::pair<int, int>> starts;
    starts.reserve(maze.starts.size());
    for (const Cell start : maze.starts) starts.emplace_back(start.row, start.col);
    return textbook::farthest(cells, starts);
  }
  if (const int breaks = maze.breaks; breaks > 0)
    return textbook::search_layers(side, side, breaks + 1, [&](int r, int c, int broken) {
      return broken + cells[r][c] <= breaks ? broken + cells[r][c] : -1;
    });
  return textbook::search_layers(side, side, 64, [&](int r, int c, int keys) {
    const int cell = cells[r][c];
    if (cell >= 'a') return keys | 1 << (cell - 'a');
    return cell == 1 || (cell >= 'A' && (keys >> (cell - 'A') & 1) == 0) ? -1 : keys;
  });
}

/// Keys are small letters, and doors capitals.
textbook::Walls cells_of(const Maze& maze) {
  textbook::Walls cells = walls_of(maze.grid);
  for (const auto& [cell, feature] : maze.features.items())
    cells[cell.row][cell.col] = feature.value + (feature.kind == FeatureKind::Door ? 'A' - 'a' : 0);
  return cells;
}

void seek(benchmark::State& state, const Maze& maze, double cell_size) {
  const auto replay = replay_of(std::make_shared<const Trace>(maze));
  require(!replay->trace().is_cut_short(), "the whole search is recorded");
  const auto playhead = replay->playhead();
  const Rect plot{{}, {1920, 1080}};
  Random random(1);
  Painter painter;
  while (state.KeepRunning()) {
    playhead->seek({1 + static_cast<Step>(random.below(replay->steps()))});
    const Cell centre = cell_size < 4 ? Cell{maze.grid.rows() / 2, maze.grid.cols() / 2}
                                      : playhead->current().value_or(Cell());
    benchmark::DoNotOptimize(playhead->frontier(0, 40));
    benchmark::DoNotOptimize(painter.paint(
        {.maze = maze, .playhead = playhead.get(), .route = playhead->route()},
        {plot, plot.centre() - Point{1.0 * centre.col, 1.0 * centre.row} * cell_size, cell_size}, {}));
  }
}

}  // namespace

void add_state_benchmarks() {
  for (const auto& work : {std::pair("breaks25", &with_breaks<25>),
                           {"breaks35", &with_breaks<35>},
                           {"keys", &with_keys},
                           {"farthest", &with_starts},
                           {"regions", &with_regions}}) {
    const std::string name = std::string("states/") + work.first;
    add_benchmark(name + "/ours", [=](benchmark::State& state) {
      const Maze maze = work.second();
      const int expected = by_the_book(maze, cells_of(maze));
      require(expected > 0, "the maze has an answer");
      while (state.KeepRunning()) require(solve(maze).cost == expected, "ours");
    });
    add_benchmark(name + "/textbook", [=](benchmark::State& state) {
      const Maze maze = work.second();
      const textbook::Walls cells = cells_of(maze);
      const Answer expected = solve(maze);
      while (state.KeepRunning()) require(by_the_book(maze, cells) == expected.cost, "the textbook's");
    });
  }
  for (const auto& work : {std::pair("breaks", &with_breaks<25>), {"keys", &with_keys}}) {
    add_benchmark(std::string("record-states/") + work.first + "/bfs", [=](benchmark::State& state) {
      const Maze maze = work.second();
      while (state.KeepRunning()) {
        const double before = allocated_bytes();
        const Trace trace(maze);
        state.counters["bytes_a_state"] = (allocated_bytes() - before) / trace.record().pushes();
      }
    });
    add_benchmark(std::string("seek-states/") + work.first + "/fit", [=](benchmark::State& state) {
      const Maze maze = work.second();
      seek(state, maze, 1080.0 / maze.grid.rows());
    });
    add_benchmark(std::string("seek-states/") + work.first + "/40px",
                  [=](benchmark::State& state) { seek(state, work.second(), 40); });
  }
}

}  // namespace mazescope
