// A phone's photograph of 12 megapixels, from its bytes to its answer, against decoding it alone.
#include "tests/support/photographs.hpp"

#include "bench/bench.hpp"
#include "core/formats/images/pixels.hpp"
#include "core/search/solver.hpp"

namespace mazescope {
namespace {

std::string photograph_of(Tiling tiling) {
  const Maze maze = puzzle_maze(tiling, info(tiling).has_rings ? Cell{12, 12} : Cell{20, 28}, 1);
  return Photograph(maze, {.size = {4000, 3000}, .tilt = 0.15, .lean = 0.12, .shade = 0.4, .has_table = true})
      .jpeg();
}

}  // namespace

void add_photograph_benchmarks() {
  for (const auto& tiling : tilings) {
    add_benchmark(fmt::format("photograph/{}/ours", tiling.name), [&](benchmark::State& state) {
      const std::string jpeg = photograph_of(tiling.value);
      while (state.KeepRunning())
        require(solve(read_maze(jpeg)).cost.has_value(), "a photograph has a route");
    });
    add_benchmark(fmt::format("photograph/{}/decoding", tiling.name), [&](benchmark::State& state) {
      const std::string jpeg = photograph_of(tiling.value);
      while (state.KeepRunning()) benchmark::DoNotOptimize(decode_picture(jpeg, {}));
    });
  }
}

}  // namespace mazescope
