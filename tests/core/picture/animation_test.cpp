// Palettes, the motion of an animation, and the choice of slides.
#include "core/picture/animation.hpp"

#include "core/generate/generator.hpp"
#include "core/picture/step_choice.hpp"
#include "core/trace/recording.hpp"
#include "tests/support/mazes.hpp"

namespace mazescope {
namespace {

int luma(Color color) { return (77 * color.red + 150 * color.green + 29 * color.blue) / 256; }

PaneSet large_search() {
  return search_of(generate(generators()[1], {.rows = 120, .cols = 120, .tiling = Tiling::Square}));
}

TEST(Palettes, TextCanBeReadOnEveryBandAndInTheDarkTheFrontierIsBrightest) {
  for (const auto* palettes : {&dark_palettes, &light_palettes}) {
    for (const Palette& palette : *palettes) {
      for (int band = 0; band < 2 * distance_bands; ++band) {
        const Color color = palette.expanded(band);
        EXPECT_GT(std::abs(luma(ink_on(color)) - luma(color)), 100) << palette.name << band;
        EXPECT_TRUE(!palette.is_dark() || luma(palette.queued) > luma(color) + 20) << palette.name << band;
      }
    }
  }
}

TEST(Palettes, TheRouteIsUnlikeWallsAndFrontierAndTheGoalsSideShowsDistance) {
  const auto apart = [](Color a, Color b) {
    return std::hypot(a.red - b.red, a.green - b.green, a.blue - b.blue);
  };
  for (const auto* palettes : {&dark_palettes, &light_palettes}) {
    for (const Palette& palette : *palettes) {
      for (const Color other :
           {palette.wall, palette.thin_wall, palette.queued, palette.queued_from_goal, palette.improved})
        EXPECT_GT(apart(palette.route, other), 90) << palette.name;
      EXPECT_GT(apart(palette.expanded(distance_bands), palette.expanded(distance_bands * 3 / 2)), 65)
          << palette.name;
    }
  }
}

TEST(Palettes, TheFrontierKeepsItsColourWhereCellsAreSmallerThanPixels) {
  Figure figure(large_search(), {.style = {.route = false}, .legend = false, .cell_size = 0.35});
  EXPECT_GT(std::ranges::count(figure.rasterise({5000}), dark_palette.queued), 20);
}

/// How many cells of its route each frame of a clip shows.
std::vector<std::size_t> route_lengths(const std::shared_ptr<const Replay>& replay, double steps_a_second) {
  std::array clips{Clip{Figure({{replay}}, {})}};
  const auto playhead = replay->playhead();
  std::vector<std::size_t> lengths;
  for (const AnimationFrame& frame : frames_of(clips, replay->steps() / steps_a_second, 30, true)) {
    playhead->seek(frame.position);
    lengths.push_back(contents_at(*playhead, replay->describe(), replay->steps(), frame.motion).route.size());
  }
  return lengths;
}

TEST(Animation, AFastSearchOfAnySizePlaysWithoutARouteAndThenTracesItOut) {
  for (const int rings : {3, 12, 40}) {
    const auto [replay, answer] =
        record_search(generate(generators()[1], {.rows = rings, .tiling = Tiling::Polar}));
    const std::vector<std::size_t> lengths = route_lengths(replay, std::max(replay->steps() / 2.0, 4.0));
    EXPECT_TRUE(std::ranges::is_sorted(lengths));
    EXPECT_EQ(lengths.front(), 0);
    EXPECT_GE(std::set(lengths.begin(), lengths.end()).size(), std::min<std::size_t>(answer.path.size(), 30));
    EXPECT_EQ(lengths.back(), answer.path.size());
  }
}

TEST(Animation, ARouteThatIsOnShowNeverVanishesToBeTraced) {
  const Maze corridor = maze_of("S" + std::string(30, '.') + "G\n");
  for (const auto& [algorithm, rate] : {std::pair("bfs", 2), {"left-hand", 2}, {"left-hand", 500}}) {
    const std::vector<std::size_t> lengths =
        route_lengths(record_search(corridor, {&algorithm_named(algorithm)}).replay, rate);
    EXPECT_TRUE(std::ranges::is_sorted(lengths)) << algorithm;
    EXPECT_GT(lengths[lengths.size() / 2], 10) << algorithm;
  }
}

TEST(Animation, AStepWithACaptionIsHeldEvenWhereFramesSkipSteps) {
  PaneSet search = large_search();
  search.captions[1234] = "Long enough to need more than two seconds";
  std::array clips{Clip{Figure(search, {})}};
  const std::vector<AnimationFrame> frames = frames_of(clips, 1, 10, true);
  const auto held = std::ranges::find(frames, Position{1234}, &AnimationFrame::position);
  ASSERT_NE(held, frames.end());
  EXPECT_GT(held->seconds, 2);
  EXPECT_TRUE(std::ranges::is_sorted(frames, {}, &AnimationFrame::position));
  EXPECT_THAT(chosen_steps(search, {}, {StepChoice::Kind::AFew}, 2000), testing::Contains(1234));
}

TEST(Animation, AFigureFillsAFrameOfAnyShape) {
  const PaneSet search = search_of(maze_of("S...\n.#..\n...G\n"));
  for (const Point frame : {Point{1920, 1080}, {360, 640}, {1080, 1080}}) {
    const Figure figure(search, {.caption = true, .queue = true, .code = true, .frame = frame});
    EXPECT_EQ(figure.page().width, frame.x);
    EXPECT_EQ(figure.page().height, frame.y);
    EXPECT_GT(4 * figure.cell_size(), frame.x * 0.4);
  }
}

TEST(StepChoice, AFewAreAtMostFortyAndBreakpointsGiveTheirSteps) {
  const PaneSet large = large_search();
  const std::vector<Step> few = chosen_steps(large, {}, {StepChoice::Kind::AFew}, 2000);
  EXPECT_THAT(few.size(), AllOf(testing::Gt(30), testing::Le(40)));
  EXPECT_EQ(few.back(), large.longest().steps());
  PaneSet corridor = search_of(maze_of("S.....G\n"));
  corridor.breakpoints[{0, 3}] = {};
  EXPECT_THAT(chosen_steps(corridor, {}, {StepChoice::Kind::AtBreakpoints}, 2000),
              testing::ElementsAre(0, 3, 4, 7));
}

}  // namespace
}  // namespace mazescope
