// Jumps to a random step, and builds all that the window shows of it: the Frame, the route, the front
// of the queue and a 1920 x 1080 Scene.
#include <fmt/core.h>

#include "bench/bench.hpp"
#include "core/base/random.hpp"
#include "core/picture/painter.hpp"

namespace mazescope {
namespace {

constexpr int side = 4096;

struct Recorded {
  explicit Recorded(const Maze& maze, std::string_view algorithm)
      : trace(maze, {.algorithm = &algorithm_named(algorithm), .flood = true}), overview(trace) {}

  Trace trace;
  Overview overview;
};

const Recorded& recorded(const std::string& kind, const std::string& algorithm) {
  static std::string last;
  static std::optional<Recorded> kept;
  if (std::exchange(last, kind + algorithm) != last) kept.emplace(bench_maze(kind, side), algorithm);
  return *kept;
}

/// Among the tenth of the steps that begins at `tenth`.
void seek(benchmark::State& state, const Recorded& search, double cell_size, int tenth) {
  const Trace& trace = search.trace;
  require(!trace.is_cut_short(), "the whole search is recorded");
  const Rect plot{{}, {1920, 1080}};
  Random random(1);
  Painter painter;
  RouteTracker routes;
  const auto show = [&] {
    const Frame frame(trace, {trace.steps() / 10 * tenth + 1 + random.below(trace.steps() / 10)});
    // Zoomed in, the view follows the current cell, where there is most to draw.
    const Point centre = cell_size < 1 ? Point{side / 2.0, side / 2.0}
                                       : Point{1.0 * frame.current().col, 1.0 * frame.current().row};
    const Viewport view{plot, plot.centre() - centre * cell_size, cell_size};
    benchmark::DoNotOptimize(frame.queue_front(40));
    benchmark::DoNotOptimize(painter.paint({.maze = trace.maze(),
                                            .frame = &frame,
                                            .overview = &search.overview,
                                            .route = route_shown(frame, routes)},
                                           view, {}));
  };
  show();
  while (state.KeepRunning()) show();
}

}  // namespace

void add_seeking_benchmarks() {
  for (const std::string kind : {"scatter25", "perfect", "winding"}) {
    for (const std::string algorithm : {"bfs", "dijkstra"}) {
      for (const auto& zoom : {std::pair("fit", 1080.0 / side), {"1px", 1.0}, {"8px", 8.0}, {"40px", 40.0}}) {
        for (const auto& when : {std::pair("early", 0), {"late", 8}}) {
          add_benchmark(fmt::format("seek/{}-{}-{}/{}", kind, algorithm, zoom.first, when.first),
                        [=](benchmark::State& state) {
                          seek(state, recorded(kind, algorithm), zoom.second, when.second);
                        });
        }
      }
    }
  }
}

}  // namespace mazescope
