// The mazes of the Samples menu.
#include "core/search/solver.hpp"
#include "tests/app/editor_fixture.hpp"

namespace mazescope {
namespace {

TEST_F(EditorTest, EverySampleOpensAndHasAPath) {
  for (const Sample& sample : samples()) {
    workspace.open_sample(sample);
    EXPECT_TRUE(results().shortest.cost) << sample.name;
  }
}

TEST_F(EditorTest, WhatBelongedToASampleDoesNotOutliveIt) {
  workspace.open_sample(*std::ranges::find(samples(), "bfs", &Sample::algorithm));
  settle();
  EXPECT_NE(search.hint, "");
  workspace.notices.status = "Saved";
  wall_up({0, 1});
  settle();
  EXPECT_EQ(search.hint + workspace.notices.status, "");
  open(maze_of("S.G\n"), {});
  EXPECT_EQ(search.searches.panes[0].algorithm, nullptr);
  workspace.open_sample(samples()[0]);
  settle();
  open(document.maze(), {});
  EXPECT_EQ(search.hint, "");
}

TEST_F(EditorTest, ASampleKeepsTheAlgorithmsOfARaceAndBringsItsOwn) {
  const Pane dijkstra{&algorithm_named("dijkstra")};
  const Pane astar{&algorithm_named("astar")};
  search.searches.panes = {dijkstra, astar};
  workspace.open_sample(samples()[1]);
  settle();
  EXPECT_EQ(search.searches.panes, (std::vector{dijkstra, astar}));
  workspace.open_sample(*std::ranges::find(samples(), "bfs", &Sample::algorithm));
  settle();
  EXPECT_EQ(search.searches.panes, (std::vector{dijkstra, astar, {&algorithm_named("bfs")}}));
}

TEST_F(EditorTest, TheFirstSampleHasThinWallsAndIsPausedPartWayThroughBfs) {
  EXPECT_EQ(results().panes[0].answer.algorithm->name, "bfs");
  EXPECT_FALSE(document.maze().is_of_blocks());
  EXPECT_GT(stepper.playhead()->step(), stepper.length() / 4);
  EXPECT_LT(stepper.playhead()->step(), stepper.length() * 3 / 4);
}

TEST_F(EditorTest, TheLastSentenceAgreesWithAnAnswerThatCountsCells) {
  Maze maze = corner_to_corner(Grid(1, 2761));
  maze.count = Count::Cells;
  open(maze, {});
  EXPECT_EQ(results().shortest.grouped_text(), "2,761");
  EXPECT_THAT(plain_text(stepper.sentence()),
              AllOf(HasSubstr("distance 2,760"), HasSubstr("the answer is 2,761")));
}

TEST_F(EditorTest, TheFirstSampleShowsRelaxationAsSoonAsItRollsAndAsksForNoSaving) {
  document.edit([](Maze& maze) { maze.rule = Rule::Roll; });
  const Answer& answer = results().panes[0].answer;
  EXPECT_GT(answer.stats.improved, 0);
  EXPECT_GT(solve(document.maze(), {&algorithm_named("bfs")}).cost, answer.cost);
  EXPECT_THAT(search.hint, HasSubstr("Press I"));
  stepper.step(StepSize::Revision, Towards::End);
  EXPECT_THAT(plain_text(stepper.sentence()), testing::AnyOf(HasSubstr("beats"), HasSubstr("Improved")));
  EXPECT_FALSE(document.is_dirty());
  wall_up({0, 0});
  document.edit([](Maze& maze) { maze.rule = Rule::Walk; });
  EXPECT_TRUE(document.is_dirty());
}

TEST(Samples, EveryOneThatRollsHasADistanceToImprove) {
  for (const Sample& sample : samples()) {
    const Maze maze = read_maze(sample.text);
    EXPECT_TRUE(!info(maze.rule).rolls || solve(maze, {&algorithm_named("relax")}).stats.improved > 0)
        << sample.name;
  }
}

}  // namespace
}  // namespace mazescope
