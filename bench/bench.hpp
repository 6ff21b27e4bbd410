// What the benchmarks share. Each is named "work/case/contender", and "ours" is held against the others.
#pragma once

#include <benchmark/benchmark.h>

#include "app/io/maze_files.hpp"
#include "app/platform/files.hpp"
#include "bench/textbook.hpp"
#include "core/maze/maze.hpp"

namespace mazescope {

/// The name is "work/case/contender". The summary compares the contender "ours" with each other one.
void add_benchmark(const std::string& name, const std::function<void(benchmark::State&)>& body);

/// "empty", "perfect" (Wilson's), "winding" (a backtracker's), or "scatterN" with N% walls. The last is kept.
const Maze& bench_maze(const std::string& kind, int side);
inline constexpr std::array benchmark_maps{"brc202d",      "Aftershock",     "8room_000",
                                           "maze512-32-0", "random512-10-0", "maze512-1-0"};
/// So many of a Moving AI scenario's queries, evenly spread.
Scenario sampled_scenario(const Path& file, std::size_t queries);
textbook::Walls walls_of(const Grid& grid);

/// For a textbook program. Cells are numbered row by row, inside a border of walls.
struct PaddedMap {
  explicit PaddedMap(const Grid& grid)
      : rows(grid.rows()), cols(grid.cols()), wall(static_cast<std::size_t>(rows + 2) * stride(), 1) {
    grid.cells().for_each([&](Cell at) { wall[cell(at.row, at.col)] = grid.is_open(at) ? 0 : 1; });
  }

  int rows;
  int cols;
  std::vector<char> wall;

  int stride() const { return cols + 2; }
  int cell(int row, int col) const { return (row + 1) * stride() + col + 1; }
  int row_of(int cell) const { return cell / stride() - 1; }
  int col_of(int cell) const { return cell % stride() - 1; }
};

/// Touched or not, once the spare buffers have been given back.
double allocated_bytes();

/// User and system time so far, of RUSAGE_SELF or RUSAGE_CHILDREN.
double processor_seconds(int whose);

/// A wrong answer ends the run.
void require(bool is_right, std::string_view what);

void add_walking_benchmarks();
void add_rolling_benchmarks();
void add_state_benchmarks();
void add_problem_benchmarks();
void add_checking_benchmarks();
void add_octile_benchmarks(const Path& maps);
void add_any_angle_benchmarks(const Path& maps);
void add_robot_benchmarks();
void add_seeking_benchmarks();
void add_tiling_benchmarks();
void add_photograph_benchmarks();
void add_puzzle_benchmarks();
void add_video_benchmarks();
void add_process_benchmarks();
void add_tracing_benchmarks();

}  // namespace mazescope
