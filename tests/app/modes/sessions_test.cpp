// The sessions of the Search and Generator modes.
#include "core/search/solver.hpp"
#include "tests/app/editor_fixture.hpp"

namespace mazescope {
namespace {

TEST_F(EditorTest, AWatchedMazePlaysFromItsBeginningUntilItIsEdited) {
  generation.generate(generators()[0], {9, 9}, true);
  settle();
  generation.open(generation.fresh.value());
  EXPECT_EQ(document.maze(), generate(generators()[0], {9, 9}));
  EXPECT_TRUE(generation.has_replay() && generation.stepper.playback.is_playing());
  EXPECT_EQ(generation.stepper.playhead()->step(), 0);
  wall_up({1, 3});
  EXPECT_FALSE(generation.has_replay());
}

TEST_F(EditorTest, AResultForAnOlderMazeIsNeverOffered) {
  open(maze_of("S.G\n...\n"), {});
  EXPECT_EQ(results().shortest.value(), 2);
  wall_up({0, 1});
  EXPECT_FALSE(search.searches.results());
  EXPECT_EQ(results().shortest.value(), 4);
}

TEST_F(EditorTest, TheTrueAnswerIsGivenWhenAPaneIsInexactOrGivesUp) {
  open(maze_of("....\n.#.S\nG..#\n", Rule::Roll), {});
  search.searches.panes = {{&algorithm_named("bfs")}, {&algorithm_named("relax")}, {&algorithm_named("jps")}};
  search.searches.options.pop_budget = 2;
  EXPECT_EQ(results().panes[0].answer.value(), 6);
  EXPECT_TRUE(results().panes[1].answer.gave_up);
  EXPECT_EQ(results().shortest.value(), 4);
}

TEST_F(EditorTest, AGeneratedMazeIsNeverSavedOverTheFileThatWasOpen) {
  workspace.save(sandbox / "level.maze");
  settle();
  const Maze before = document.maze();
  stepper.playback.seek({2}, stepper.length());
  generation.generate(generators()[0], {9, 9}, false);
  settle();
  EXPECT_EQ(document.maze(), before) << "it may have been edited meanwhile, so the window must ask first";
  generation.open(generation.fresh.value());
  settle();
  EXPECT_EQ(document.file(), "");
  EXPECT_TRUE(document.is_dirty() && stepper.playhead()->is_last());
  EXPECT_FALSE(document.holds_work());
  document.undo();
  EXPECT_EQ(document.maze(), before);
  EXPECT_EQ(document.file(), sandbox / "level.maze");
  document.redo();
  document.edit([](Maze& maze) { resize(maze, 5, 5); });
  EXPECT_TRUE(document.holds_work());
}

TEST_F(EditorTest, AGeneratedMazeIsNotLeftToAKnight) {
  document.edit([](Maze& maze) { maze.rule = Rule::Knight; });
  generation.generate(generators()[0], {9, 9}, false);
  settle();
  generation.open(generation.fresh.value());
  EXPECT_EQ(document.maze().rule, Rule::Walk);
}

}  // namespace
}  // namespace mazescope
