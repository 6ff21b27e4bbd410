// Opening, importing, saving and exporting the open maze.
#include "app/editor/maze_edits.hpp"
#include "core/problems/catalogue.hpp"
#include "core/search/solver.hpp"
#include "tests/app/editor_fixture.hpp"

namespace mazescope {
namespace {

TEST_F(EditorTest, AFailedSaveDoesNotDropTheOneQueuedBehindIt) {
  wall_up({1, 2});
  bool continued = false;
  workspace.save(sandbox / "no-such-folder/a.maze");
  workspace.save(sandbox / "b.maze", [&] { continued = true; });
  settle();
  EXPECT_EQ(workspace.notices.failures.size(), 1);
  EXPECT_EQ(read_maze(read_file(sandbox / "b.maze")), document.maze());
  EXPECT_TRUE(continued && !document.is_dirty());
}

TEST_F(EditorTest, NoticesWhenAnotherProgramChangesTheFile) {
  workspace.save(sandbox / "a.maze");
  settle();
  EXPECT_FALSE(workspace.has_changed_on_disk());
  sandbox.put("a.maze", write_maze(maze_of("S.G\n"), format_named("maze")));
  wall_up({1, 2});
  EXPECT_TRUE(workspace.has_changed_on_disk());
  EXPECT_FALSE(workspace.should_offer_reload()) << "that would lose the edit";
  document.undo();
  EXPECT_TRUE(workspace.should_offer_reload());
  EXPECT_FALSE(workspace.should_offer_reload()) << "once is enough";
}

TEST_F(EditorTest, AnyOtherChangeEndsADrag) {
  open(maze_of("S....\n....G\n"), {});
  search.drawing.tools.press({0, 1});
  document.undo();
  search.drawing.tools.drag({0, 3});
  EXPECT_EQ(ascii(document.maze()), "S....\n....G\n");
}

TEST_F(EditorTest, ResizingKeepsTheMarkersInside) {
  open(maze_of("S#.\n.#G\n..G\n"), {});
  document.edit([](Maze& maze) { resize(maze, 2, 2); });
  EXPECT_EQ(ascii(document.maze()), "S#\n.G\n");
  EXPECT_EQ(document.maze().goals.size(), 1);
}

TEST_F(EditorTest, ABadOrNewerFileLeavesBothTheMazeAndItselfUntouched) {
  const Maze before = document.maze();
  workspace.importer.open(sandbox.put("next.maze", "mazescope 99\nanything\n"));
  settle();
  EXPECT_THAT(workspace.notices.failures.at(0).cause, AllOf(HasSubstr("next.maze"), HasSubstr("newer")));
  EXPECT_FALSE(workspace.importer.draft);
  EXPECT_EQ(document.maze(), before);
  EXPECT_EQ(read_file(sandbox / "next.maze"), "mazescope 99\nanything\n");
}

TEST_F(EditorTest, AQuestionIsAnsweredInTheDraftAndAnImportIsOneUndo) {
  const Maze before = document.maze();
  workspace.importer.open(sandbox.put("m.csv", "1,0\n0,0\n"));
  settle();
  ASSERT_EQ(workspace.importer.draft->import.question.value().kind, Question::Kind::ZeroOrOne);
  workspace.importer.draft->options.assign("1", Meaning::Wall);
  workspace.importer.reread();
  settle();
  workspace.open_draft(*workspace.importer.draft);
  EXPECT_FALSE(document.maze().grid.is_open({0, 0}));
  EXPECT_EQ(document.file(), "") << "Save must not write over the CSV";
  document.undo();
  EXPECT_EQ(document.maze(), before);
}

TEST_F(EditorTest, AScenarioOpensItsMapAndPlacesTheMarkers) {
  sandbox.put("a.map", "type octile\nheight 2\nwidth 3\nmap\n.T.\n...\n");
  workspace.importer.open(
      sandbox.put("a.scen", "version 1\n0 x/a.map 3 2 0 0 0 1 1\n0 x/a.map 3 2 0 0 2 0 4\n"));
  settle();
  workspace.open_draft(workspace.importer.draft.value());
  EXPECT_EQ(results().shortest.value(), 4) << "the longest row";
  document.pick_query(document.origin().scenario.at(0));
  EXPECT_EQ(results().shortest.value(), 1);
  EXPECT_FALSE(document.is_dirty());
  document.undo();
  EXPECT_FALSE(document.is_dirty());
}

TEST_F(EditorTest, AMapWithWalledCornersGetsMarkersInItsLargestRegion) {
  workspace.importer.paste("type octile\nheight 3\nwidth 9\nmap\n@@@@@@@@@\n@.@@@...@\n@@@@@.@@@\n");
  settle();
  workspace.open_draft(workspace.importer.draft.value());
  EXPECT_EQ(results().shortest.value(), 3);
  workspace.importer.paste("#..\n...\n");
  settle();
  EXPECT_EQ(workspace.importer.draft.value().import.maze.starts[0], Cell())
      << "a judge's grid means its corners";
}

TEST_F(EditorTest, ThePreviewOfAnExportGivesItsTrueSize) {
  open(maze_of("....\n.#.S\nG..#\n", Rule::Roll), {});
  settle();
  const ExportPreview preview = preview_export(search.export_source(), {}, {});
  EXPECT_EQ(summary_of(search.export_source(), {}),
            fmt::format("{} × {} pixels", preview.page.width, preview.page.height));
}

TEST_F(EditorTest, AFailedSaveSaysWhyAndKeepsTheWorkUnsaved) {
  wall_up({1, 2});
  workspace.save(sandbox / "no-such-folder/a.maze", [] { FAIL() << "must not go on to quit"; });
  settle();
  EXPECT_THAT(workspace.notices.failures.at(0).cause,
              testing::AnyOf(HasSubstr("No such file"), HasSubstr("not found"), HasSubstr("cannot find")));
  EXPECT_TRUE(document.is_dirty());
}

TEST_F(EditorTest, SavesTakeTurnsAndAFailedOneStopsWhatWaitsForIt) {
  int continued = 0;
  workspace.save(sandbox / "first.maze", [&] { ++continued; });
  workspace.save(sandbox / "second.maze", [&] { ++continued; });
  settle();
  EXPECT_EQ(continued, 2);
  EXPECT_EQ(read_file(sandbox / "first.maze"), read_file(sandbox / "second.maze"));
  workspace.save(sandbox / "no-such-folder/a.maze");
  workspace.saver.after_saving([&] { ++continued; });
  settle();
  EXPECT_EQ(continued, 2);
}

TEST_F(EditorTest, UndoingPastAnOpenDropsWhatBelongedToThatMaze) {
  const JudgeProblem& problem = judge_problem("leetcode-505");
  const Failure failure{.mistake = std::make_shared<const KnownMistake>(known_mistakes(problem).front())};
  search.open_counterexample({"mine.py", &problem, maze_of("S.G\n", Rule::Roll), failure});
  ASSERT_TRUE(search.searches.panes[0].imitated);
  EXPECT_TRUE(search.searches.panes[0].misreports_no_path({}));
  document.undo();
  settle();
  EXPECT_EQ(search.searches.panes, std::vector<Pane>(1));
}

TEST_F(EditorTest, APaneStopsImitatingOnceTheMazeHasAMechanic) {
  const JudgeProblem& problem = judge_problem("leetcode-505");
  const Failure failure{.mistake = std::make_shared<const KnownMistake>(known_mistakes(problem).front())};
  search.open_counterexample({"mine.py", &problem, maze_of("S.G\n", Rule::Roll), failure});
  document.edit([](Maze& maze) { maze.turn_cost = 1; });
  settle();
  EXPECT_FALSE(search.searches.panes[0].imitated);
}

TEST_F(EditorTest, AnEditDoesNotCancelOrChangeAnExport) {
  const Maze before = document.maze();
  workspace.exporter.start(search.export_source(), {formats_for(Purpose::Maze).data()}, sandbox / "out.maze");
  document.edit([](Maze& maze) { resize(maze, 3, 3); });
  settle();
  EXPECT_EQ(read_maze(read_file(sandbox / "out.maze")), before);
}

}  // namespace
}  // namespace mazescope
