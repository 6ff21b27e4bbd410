#include <fmt/core.h>
#include <malloc.h>
#include <sys/resource.h>

#include <cmath>
#include <map>

#include "bench/bench.hpp"
#include "core/base/buffer.hpp"
#include "core/base/table.hpp"
#include "core/base/words.hpp"
#include "core/generate/generator.hpp"

namespace mazescope {
namespace {

/// Prints the usual table, and then how many times faster "ours" is than each other contender.
class SpeedUps : public benchmark::ConsoleReporter {
 public:
  SpeedUps() : ConsoleReporter(OO_None) {}

  void ReportRuns(const std::vector<Run>& runs) override {
    ConsoleReporter::ReportRuns(runs);
    for (const Run& run : runs) {
      const auto parts = split(run.run_name.function_name, '/');
      // With repetitions, the median comes after the single runs and replaces them.
      if (run.run_type == Run::RT_Aggregate && run.aggregate_name != "median") continue;
      times_[std::string(parts[0])][std::string(parts[2])][std::string(parts[1])] = run.GetAdjustedRealTime();
    }
  }

  void print_summary() {
    for (auto& [work, contenders] : times_) {
      if (!contenders.contains("ours")) continue;
      for (const auto& [contender, cases] : contenders) {
        if (contender == "ours") continue;
        fmt::print("\n{}: times as fast as {}\n", work, contender);
        double log_sum = 0;
        for (const auto& [name, time] : cases) {
          const double ratio = time / contenders["ours"][name];
          fmt::print("  {:<20}{:8.1f}\n", name, ratio);
          log_sum += std::log(ratio);
        }
        fmt::print("  {:<20}{:8.1f}\n", "geometric mean",
                   std::exp(log_sum / static_cast<double>(cases.size())));
      }
    }
  }

 private:
  std::map<std::string, std::map<std::string, std::map<std::string, double>>> times_;
};

Maze make_maze(const std::string& kind, int side) {
  if (kind == "empty") return corner_to_corner(Grid(side, side));
  if (!kind.starts_with("scatter"))
    return generate(named(generators(), kind == "perfect" ? "wilson" : "backtracker", "generator"),
                    {side, side});
  return generate(named(generators(), "scatter", "generator"),
                  {.rows = side, .cols = side, .density = std::stoi(kind.substr(7)) / 100.0});
}

}  // namespace

void add_benchmark(const std::string& name, const std::function<void(benchmark::State&)>& body) {
  require(split(name, '/').size() == 3, "the name " + name + " must have three parts");
  benchmark::RegisterBenchmark(name.c_str(), body)->Unit(benchmark::kMillisecond)->UseRealTime();
}

const Maze& bench_maze(const std::string& kind, int side) {
  static std::pair<std::string, int> last;
  static Maze maze;
  if (const std::pair wanted(kind, side); std::exchange(last, wanted) != wanted) maze = make_maze(kind, side);
  return maze;
}

textbook::Walls walls_of(const Grid& grid) {
  textbook::Walls walls(grid.rows());
  for (int row = 0; row < grid.rows(); ++row) {
    for (const Weight weight : grid.row(row)) walls[row].push_back(weight == wall ? 1 : 0);
  }
  return walls;
}

double allocated_bytes() {
  free_spare_memory();
  return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd);
}

double processor_seconds(int whose) {
  rusage usage{};
  getrusage(whose, &usage);
  return static_cast<double>(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         static_cast<double>(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

void require(bool is_right, std::string_view what) {
  if (is_right) return;
  fmt::print(stderr, "wrong result: {}\n", what);
  std::exit(1);
}

}  // namespace mazescope

int main(int argc, char** argv) {
  using namespace mazescope;
  benchmark::Initialize(&argc, argv);
  add_walking_benchmarks();
  add_rolling_benchmarks();
  add_state_benchmarks();
  add_problem_benchmarks();
  add_checking_benchmarks();
  if (argc > 1) {
    add_octile_benchmarks(argv[1]);
  } else {
    std::puts("No folder of Moving AI maps was given, so the octile benchmarks are skipped.");
  }
  add_any_angle_benchmarks(argc > 1 ? argv[1] : "");
  add_robot_benchmarks();
  add_seeking_benchmarks();
  add_tiling_benchmarks();
  add_photograph_benchmarks();
  add_puzzle_benchmarks();
  add_video_benchmarks();
  add_process_benchmarks();
  add_tracing_benchmarks();
  SpeedUps reporter;
  benchmark::RunSpecifiedBenchmarks(&reporter);
  reporter.print_summary();
}
