// Drawing a video's frames, against the time that ffmpeg takes to encode them.
#include <sys/resource.h>

#include "app/io/pictures.hpp"
#include "bench/bench.hpp"
#include "core/trace/search_replay.hpp"

namespace mazescope {
namespace {

/// Ten seconds of 1080p, with the tracing and the held frame.
void export_video(benchmark::State& state, const Recipe& recipe) {
  const PaneSet pane_set{{replay_of(std::make_shared<const Trace>(generate(generators()[2], recipe)))}};
  const TemporaryFolder folder;
  const double ours = processor_seconds(RUSAGE_SELF);
  const double ffmpegs = processor_seconds(RUSAGE_CHILDREN);
  while (state.KeepRunning())
    export_file(folder.path() / "a.mp4", {.pane_set = pane_set},
                {.format = drawn_format_of("a.mp4"), .seconds = 6.6});
  state.counters["our_seconds"] = {processor_seconds(RUSAGE_SELF) - ours, benchmark::Counter::kAvgIterations};
  state.counters["ffmpeg_seconds"] = {processor_seconds(RUSAGE_CHILDREN) - ffmpegs,
                                      benchmark::Counter::kAvgIterations};
}

}  // namespace

void add_video_benchmarks() {
  add_benchmark("video/blocks/1080p", [](benchmark::State& state) { export_video(state, {121, 201}); });
  add_benchmark("video/thin/1080p", [](benchmark::State& state) {
    export_video(state, {.rows = 120, .cols = 200, .tiling = Tiling::Square});
  });
}

}  // namespace mazescope
