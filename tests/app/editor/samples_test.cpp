// The mazes of the Samples menu.
#include "core/search/solver.hpp"
#include "tests/app/editor_fixture.hpp"

namespace mazescope {
namespace {

TEST_F(EditorTest, EverySampleOpensAndHasAPath) {
  for (const Sample& sample : samples()) {
    workspace.open_sample(sample);
    EXPECT_TRUE(results().shortest.cost) << sample.lesson.title;
  }
}

TEST_F(EditorTest, WhatBelongedToASampleDoesNotOutliveIt) {
  workspace.open_sample(sample_called("Where BFS is wrong"));
  settle();
  EXPECT_NE(search.drawing.hint, "");
  workspace.notices.status = "Saved";
  wall_up({0, 1});
  settle();
  EXPECT_EQ(search.drawing.hint + workspace.notices.status, "");
  open(maze_of("S.G\n"), {});
  EXPECT_EQ(search.searches.panes, std::vector<Pane>(1));
  workspace.open_sample(samples()[0]);
  settle();
  open(document.maze(), {});
  EXPECT_EQ(search.drawing.hint, "");
}

TEST_F(EditorTest, ASampleSetsExactlyItsOwnPanes) {
  search.searches.panes = {
      {&algorithm_named("dijkstra")}, {&algorithm_named("astar")}, {&algorithm_named("dfs")}};
  workspace.open_sample(sample_called("Where BFS is wrong"));
  settle();
  EXPECT_EQ(search.searches.panes,
            (std::vector<Pane>{{&algorithm_named("bfs")}, {&algorithm_named("relax")}}));
  search.searches.add_pane();
  workspace.open_sample(sample_called("Courtyard"));
  settle();
  EXPECT_EQ(search.searches.panes, std::vector<Pane>(1));
  EXPECT_TRUE(document.maze().lesson.empty());
}

TEST_F(EditorTest, TheSamplesOnHeuristicsShowWhatTheyPromise) {
  const auto answers_of = [&](std::string_view title) {
    workspace.open_sample(sample_called(title));
    return std::pair(results().panes.at(0).answer, results().panes.at(1).answer);
  };
  const auto [greedy, astar] = answers_of("Greedy search is fooled");
  EXPECT_GT(greedy.cost, astar.cost);
  const auto [admissible, too_high] = answers_of("A heuristic that is too high");
  EXPECT_GT(too_high.cost, admissible.cost);
  const auto [shallowest, deepest] = answers_of("Ties matter");
  EXPECT_GT(shallowest.stats.expanded, 4 * deepest.stats.expanded);
  EXPECT_EQ(stepper.descriptions()[0].title + " / " + stepper.descriptions()[1].title,
            "A*, shallowest first / A*, deepest first");
  const auto [on_grid, theta] = answers_of("Theta* wins");
  EXPECT_LT(theta.cost, on_grid.cost);
}

TEST_F(EditorTest, ALessonsPanesWinOverThoseThatAreRemembered) {
  Maze maze = maze_of("S.G\n");
  const Origin origin{.source = sandbox / "lesson.maze"};
  open(maze, origin);
  search.searches.panes = {{.algorithm = &algorithm_named("dijkstra"), .ties = Ties::Oldest}};
  settle();
  const std::vector<Pane> remembered = search.searches.panes;
  workspace.open_sample(samples()[0]);
  settle();
  open(maze, origin);
  EXPECT_EQ(search.searches.panes, remembered);
  maze.lesson.panes = {{"astar", "zero", 2, "deepest"}};
  open(maze, origin);
  EXPECT_EQ(search.searches.panes, (std::vector<Pane>{{.algorithm = &algorithm_named("astar"),
                                                       .estimate = {Heuristic::Zero, 2},
                                                       .ties = Ties::Deepest}}));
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
  EXPECT_THAT(plain_text(stepper.sentence()), HasSubstr("distance 2,761"));
}

TEST_F(EditorTest, TheFirstSampleShowsRelaxationAsSoonAsItRollsAndAsksForNoSaving) {
  document.edit([](Maze& maze) { maze.rule = Rule::Roll; });
  const Answer& answer = results().panes[0].answer;
  EXPECT_GT(answer.stats.improved, 0);
  EXPECT_GT(solve(document.maze(), {&algorithm_named("bfs")}).cost, answer.cost);
  EXPECT_THAT(search.drawing.hint, HasSubstr("Press I"));
  stepper.step(StepSize::Revision, Towards::End);
  EXPECT_THAT(plain_text(stepper.sentence()), testing::AnyOf(HasSubstr("beats"), HasSubstr("Improved")));
  EXPECT_FALSE(document.is_dirty());
  wall_up({0, 0});
  document.edit([](Maze& maze) { maze.rule = Rule::Walk; });
  EXPECT_TRUE(document.is_dirty());
}

TEST(Samples, EveryOneThatRollsHasADistanceToImprove) {
  for (const Sample& sample : samples()) {
    const Maze maze = sample.maze;
    EXPECT_TRUE(!info(maze.rule).rolls || solve(maze, {&algorithm_named("relax")}).stats.improved > 0)
        << sample.lesson.title;
  }
}

}  // namespace
}  // namespace mazescope
