// Stepping and playing through a search.
#include "tests/app/editor_fixture.hpp"

namespace mazescope {
namespace {

TEST_F(EditorTest, ATimelineAtItsEndStaysThere) {
  open(maze_of("S.G\n...\n"), {});
  settle();
  stepper.step(StepSize::One, Towards::Beginning);
  stepper.step(StepSize::One, Towards::End);
  wall_up({0, 1});
  settle();
  EXPECT_TRUE(stepper.playhead()->is_last());
  stepper.playback.seek({2}, stepper.length());
  document.undo();
  settle();
  EXPECT_EQ(stepper.playhead()->step(), 2);
}

TEST_F(EditorTest, StepsByCheckPopAndWave) {
  open(maze_of("S..\n...\n..G\n"), {});
  settle();
  const auto after = [&](StepSize by, Towards towards) {
    stepper.step(by, towards);
    return std::pair<int, int>(stepper.playhead()->step(), stepper.playhead()->annotations().attempts.size());
  };
  EXPECT_EQ(after(StepSize::All, Towards::Beginning), std::pair(0, 0));
  EXPECT_EQ(after(StepSize::Check, Towards::End), std::pair(1, 0));
  EXPECT_EQ(after(StepSize::Check, Towards::End), std::pair(1, 1));
  EXPECT_EQ(after(StepSize::One, Towards::End), std::pair(1, 4));
  EXPECT_EQ(after(StepSize::Wave, Towards::End), std::pair(3, 4));
  EXPECT_EQ(after(StepSize::Check, Towards::Beginning), std::pair(3, 3));
  EXPECT_EQ(after(StepSize::One, Towards::Beginning), std::pair(2, 4));
}

TEST_F(EditorTest, PlayingStopsAtABreakpoint) {
  open(maze_of("S.......G\n"), {});
  stepper.breakpoints[{0, 4}] = {.queued = false};
  settle();
  stepper.playback.toggle(stepper.length());
  stepper.update(60);
  EXPECT_FALSE(stepper.playback.is_playing());
  EXPECT_EQ(stepper.playhead()->current(), (Cell{0, 4}));
}

TEST_F(EditorTest, ALongSearchPlaysThroughInSecondsUnlessASpeedIsChosen) {
  open(corner_to_corner(Grid(100, 100)), {});
  settle();
  stepper.playback.toggle(stepper.length());
  stepper.update(10);
  EXPECT_EQ(stepper.playhead()->step(), 5000);
  stepper.playback.chosen_speed = 0;
  stepper.update(10);
  EXPECT_EQ(stepper.playhead()->step(), 5010);
}

TEST_F(EditorTest, WithoutMotionAStepIsThereAtOnceAndAPauseIsExact) {
  settle();
  stepper.rewind();
  stepper.step(StepSize::One, Towards::End);
  stepper.update(0.01);
  EXPECT_LT(stepper.playback.motion(stepper.length()).sweep, 1);
  stepper.update(0, false);
  EXPECT_FALSE(stepper.playback.is_moving());
  stepper.playback.toggle(stepper.length());
  stepper.update(0.13);
  stepper.playback.toggle(stepper.length());
  EXPECT_FALSE(stepper.playback.is_moving());
}

}  // namespace
}  // namespace mazescope
