// The My code mode, in the real window.
#include "core/base/words.hpp"
#include "core/search/solver.hpp"
#include "tests/window/desktop.hpp"

namespace mazescope {
namespace {

std::string right_ball() { return read_file(source_folder / "tests/fixtures/solutions/leetcode-505.py.txt"); }
std::string wrong_ball() {
  return replaced(right_ball(), "length < dist.get((r, c), inf)", "(r, c) not in dist");
}

TEST_F(Desktop, AWrongSolutionOpensOnItsLineAndRunsAgainWhenSaved) {
  sandbox.put("mine.py", wrong_ball());
  start();
  act("key ctrl+k");
  click("file.open");
  enter("mine.py");
  ASSERT_TRUE(title_is("mine.py"));
  click("code.run");
  find("line.wrong");
  const std::string at_fault = export_to("fault.png", "picture.png");
  act("key Left");
  find("line.running");
  EXPECT_FALSE(export_to("before.png", "picture.png") == at_fault);
  act("key Home b");
  find("line.wrong");

  sandbox.put("mine.py", right_ball() + "def (\n");
  find("refusal");
  sandbox.put("mine.py", right_ball());
  find("line.running");
  EXPECT_FALSE(is_shown("code.fault"));
}

TEST_F(Desktop, ACounterexampleOpensInTheSearchMode) {
  sandbox.put("mine.py", wrong_ball());
  start({"debug", "mine.py", "--problem", "leetcode-505"});
  find("line.wrong");
  click("menu.code");
  click("menu.code.search");
  ASSERT_TRUE(title_is("Counterexample"));
  const Maze maze = read_maze(export_to("case.maze", "maze.maze"));
  EXPECT_LE(maze.grid.area(), 25);
  EXPECT_NE(solve(maze, {&algorithm_named("bfs"), "RULD"}).value(), solve(maze).value());
}

TEST_F(Desktop, AMazeThatOpensBehindTheCodeComesToTheFront) {
  start();
  act("key ctrl+k");
  find("code.run");
  click("menu.samples");
  click("samples.0");
  click("menu.Courtyard");
  EXPECT_TRUE(eventually([&] { return !is_shown("code.run"); }));
}

TEST_F(Desktop, APastedProgramRunsOnlyWhenAsked) {
  const std::string mark = (sandbox / "ran").string();
  start();
  put_on_clipboard("for i in range(2):\n    if i:\n        print(input(), file=open('" + mark + "', 'w'))\n");
  act("key ctrl+v");
  click("dialog.1");
  ASSERT_TRUE(title_is("pasted.py"));
  put_on_clipboard("3 3");
  act("key ctrl+v");
  click("line.3");
  EXPECT_FALSE(std::filesystem::exists(mark));
  click("code.run");
  ASSERT_TRUE(file_appears("ran"));
  find("line.running");
  act("key Home n");
  EXPECT_TRUE(eventually(
      [&] { return is_shown("line.running") && find("line.running").contains(find("line.3").centre()); }));
  EXPECT_EQ(read_file(mark), "3 3\n");
}

TEST_F(Desktop, AFixIsAppliedAndReachesTheFileOnlyWhenSaved) {
  const std::string wrong =
      replaced(replaced(right_ball(), "length < dist.get", "length > dist.get"), "\n", "\r\n");
  sandbox.put("mine.py", wrong);
  start({"debug", "mine.py", "--problem", "leetcode-505", "--cases", "60", "--fix"});
  click("code.apply");
  ASSERT_TRUE(title_is("mine.py *"));
  EXPECT_EQ(read_file(sandbox / "mine.py"), wrong);
  act("key ctrl+s");
  ASSERT_TRUE(title_is("mine.py"));
  EXPECT_EQ(read_file(sandbox / "mine.py"), replaced(right_ball(), "\n", "\r\n"));
}

TEST_F(Desktop, TheEditorOpensOnTheWrongLineAndEscKeepsWhatWasTyped) {
  sandbox.put("mine.py", "n = 1\nprint(n // 0)\n");
  start({"debug", "mine.py"});
  click("problem");
  enter("2178");
  wait_until_gone("problem.baekjoon-2178");
  act("key ctrl+r");
  find("code.fault");
  act("key e");
  find("editor");
  enter("# here");
  act("key Escape ctrl+s");
  EXPECT_TRUE(eventually([&] { return read_file(sandbox / "mine.py") == "n = 1\n# here\nprint(n // 0)\n"; }));
}

TEST_F(Desktop, UnsavedCodeIsAskedAboutAndSurvivesACrash) {
  sandbox.put("mine.py", "print(1)\n");
  start({"debug", "mine.py"});
  click("code.edit");
  click("editor");
  enter("# mine");
  ASSERT_TRUE(title_is("mine.py *"));
  act("key ctrl+q");
  click("dialog.1");
  ASSERT_TRUE(eventually([&] {
    return std::ranges::any_of(
        std::filesystem::recursive_directory_iterator(home.path()), [](const auto& entry) {
          return entry.path().filename() == "origin" &&
                 read_file(entry.path().parent_path() / "unsaved.txt").ends_with("# mine\n");
        });
  }));
  kill_program();
  start();
  confirm();
  ASSERT_TRUE(title_is("mine.py *"));
  act("key ctrl+s");
  ASSERT_TRUE(title_is("mine.py"));
  EXPECT_EQ(read_file(sandbox / "mine.py"), "print(1)\n# mine\n");
}

TEST_F(Desktop, PageDownMovesThroughTheEditor) {
  const std::string code = replaced(std::string(200, '\n'), "\n", "pass\n");
  sandbox.put("mine.py", code);
  start({"debug", "mine.py"});
  click("code.edit");
  find("editor");
  act("key Next Next Prior");
  enter("# here");
  act("key ctrl+s");
  ASSERT_TRUE(eventually([&] { return read_file(sandbox / "mine.py") != code; }));
  EXPECT_GT(read_file(sandbox / "mine.py").find("# here"), 10 * std::string("pass\n").size());
}

TEST_F(Desktop, WithoutLandlockEditsWaitForAButtonAndItsNoteGivesWayToTheFix) {
  launcher.insert(launcher.begin(), launcher_without_landlock(home));
  sandbox.put("mine.py", replaced(right_ball(), "length < dist.get", "length > dist.get"));
  start({"debug", "mine.py", "--problem", "leetcode-505", "--cases", "60"});
  find("no-fix");
  click("code.fix-unconfined");
  find("code.apply");
  EXPECT_FALSE(is_shown("no-fix"));
}

}  // namespace
}  // namespace mazescope
