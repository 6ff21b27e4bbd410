// Palettes, the motion of an animation, the choice of slides, and the quiz.
#include "core/picture/animation.hpp"

#include "core/generate/generator.hpp"
#include "core/picture/step_choice.hpp"
#include "core/replay/quiz.hpp"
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

TEST(Palettes, TheFrontierKeepsItsColourWhereCellsAreSmallerThanPixels) {
  Figure figure(large_search(), {.style = {.route = false}, .legend = false, .cell_size = 0.35});
  EXPECT_GT(std::ranges::count(figure.rasterise({5000}), dark_palette.queued), 20);
}

TEST(Animation, ALargeSearchPlaysWithoutARouteAndThenTracesItOut) {
  std::array clips{Clip{Figure(large_search(), {})}};
  const Replay& replay = clips[0].figure.replay();
  const auto playhead = replay.playhead();
  std::vector<std::size_t> lengths;
  for (const AnimationFrame& frame : frames_of(clips, 2, 30, true)) {
    playhead->seek(frame.position);
    lengths.push_back(contents_at(*playhead, replay.steps(), frame.motion).route.size());
    EXPECT_TRUE(playhead->is_last() || lengths.back() == 0);
  }
  EXPECT_TRUE(std::ranges::is_sorted(lengths));
  EXPECT_GT(std::set(lengths.begin(), lengths.end()).size(), 30);
  EXPECT_EQ(lengths.back(), playhead->route().size());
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

TEST(Quiz, TheRightAnswerIsAlwaysTheFirstEntryOfTheQueueThatItShows) {
  Random random(3);
  for (int round = 0; round < 120; ++round) {
    const Maze maze = round % 2 == 0 ? random_maze(random, 7) : random_level(random);
    const Algorithm& algorithm = algorithms()[random.below(algorithms().size())];
    if (!algorithm.objection(maze).empty()) continue;
    const auto replay = record_search(maze, {&algorithm}).replay;
    if (!objection_to_a_quiz(replay->describe()).empty()) continue;
    Quiz quiz;
    const auto playhead = replay->playhead();
    for (Step step = 0; step < replay->steps(); ++step) {
      playhead->seek({step});
      ASSERT_TRUE(quiz.answer(*replay, step, playhead->frontier(0, 1).at(0).cell)) << algorithm.name << maze;
    }
    EXPECT_EQ(quiz.right(), replay->steps());
  }
}

TEST(Quiz, AWrongAnswerIsExplainedAndStaysInTheScore) {
  const PaneSet search = search_of(maze_of("S..\n..G\n"));
  Quiz quiz;
  EXPECT_FALSE(quiz.answer(search.longest(), 1, {1, 0}));
  EXPECT_EQ(quiz.correction_at(1),
            "(1, 0) is number 2 in the queue. (0, 1) comes first, since it has waited longest.");
  EXPECT_TRUE(quiz.answer(search.longest(), 1, {0, 1}));
  EXPECT_EQ(quiz.correction_at(1), "");
  EXPECT_EQ(quiz.right(), 0);
  EXPECT_EQ(quiz.asked(), 1);
}

}  // namespace
}  // namespace mazescope
