// The Export dialog's kinds, and the quiz, in the real window.
#include "tests/window/desktop.hpp"

namespace mazescope {
namespace {

TEST_F(Desktop, EachKindOfExportKeepsItsOwnChoices) {
  start({sandbox.put("a.txt", "S....\n.###.\n....G\n")});
  ASSERT_TRUE(title_is("a.txt"));
  export_to("sheet.pdf", "worksheet");
  export_to("slides.pdf", "slides");
  EXPECT_THAT(sandbox.run({"pdfinfo", "slides.pdf"}).output,
              AllOf(HasSubstr("960 x 540"), testing::ContainsRegex("Pages: +15")));
  const std::string gif = export_to("a.gif", "animation.gif");
  // The width and the height follow the signature. Neither sheet of paper has come along.
  sandbox.mazescope({"render", "a.txt", "b.gif", "--title", ""});
  EXPECT_EQ(gif.substr(0, 10), read_file(sandbox / "b.gif").substr(0, 10));
  EXPECT_THAT(export_to("a.html", "page"), HasSubstr("Breadth-first search"));
}

TEST_F(Desktop, APresetSetsTheSwitchesAndTheNoticeOpensTheFile) {
  permissions(home.put("bin/xdg-open", "#!/bin/sh\necho \"$1\" > opening && mv opening opened\n"),
              std::filesystem::perms::owner_all);
  launcher.insert(launcher.begin(), fmt::format("PATH={}:{}", (home / "bin").string(), std::getenv("PATH")));
  start({sandbox.put("a.txt", "S....\n.###.\n....G\n")});
  ASSERT_TRUE(title_is("a.txt"));
  act("key ctrl+e");
  click("export.slides");
  click("export.preset.clean");
  EXPECT_FALSE(is_shown("export.queue"));
  click("export.more");
  click("export.queue");
  act("key Return");
  enter("my deck.pdf");
  click("exported.open");
  ASSERT_TRUE(file_appears("opened"));
  EXPECT_EQ(read_file(sandbox / "opened"), (sandbox / "my deck.pdf").string() + "\n");
  wait_until_gone("exported.open");
  EXPECT_THAT(sandbox.run({"pdftotext", "my deck.pdf", "-"}).output,
              AllOf(HasSubstr("Queue, front first"), testing::Not(HasSubstr("pop()")),
                    testing::Not(HasSubstr("Wall"))));
}

TEST_F(Desktop, ACaptionIsTypedShownAtItsStepAndSaved) {
  start({sandbox.put("a.maze", read_file(source_folder / "assets/samples/bfs_is_wrong.maze"))});
  ASSERT_TRUE(title_is("a.maze"));
  wait_until_gone("busy");
  act("key Home Right Right shift+c");
  find("lesson.caption");
  enter("50% ## sure");
  find("caption");
  act("key ctrl+s");
  EXPECT_TRUE(eventually([&] {
    return read_file(sandbox / "a.maze").find("pane relax\ncaption 2 50% ## sure\n") != std::string::npos;
  }));
  act("key F11");
  find("queue.0");
  find("queue.1");
  find("caption");
  act("key Right");
  wait_until_gone("caption");
}

TEST_F(Desktop, TheQuizIsTakenByKeyboardAndAsksWhetherADistanceImproves) {
  start({source_folder / "assets/samples/bfs_is_wrong.maze", "--algorithm", "relax"});
  ASSERT_TRUE(title_is("bfs_is_wrong.maze"));
  wait_until_gone("busy");
  act("key q");
  find("section.quiz");
  act("key Next Next Next Next Down Left Return");
  find("quiz.yes");
  act("key n");
  find("section.frontier");
  act("key y");
  wait_until_gone("quiz.yes");
}

TEST_F(Desktop, TheKeysThatChangePanesLeaveAQuizAsItIs) {
  start({source_folder / "assets/samples/bfs_is_wrong.maze"});
  ASSERT_TRUE(title_is("bfs_is_wrong.maze"));
  wait_until_gone("busy");
  act("key q");
  find("section.quiz");
  // A wrong answer opens the queue, and a new quiz would close it again.
  act("key Down Return ctrl+Tab ctrl+d ctrl+w");
  move_pointer({5, 5});
  EXPECT_TRUE(is_shown("section.quiz"));
  find("section.frontier");
  find("maze.1");
}

TEST_F(Desktop, InTheQuizAClickAnswersAndNeverDraws) {
  start({sandbox.put("a.txt", "S..\n..G\n")});
  ASSERT_TRUE(title_is("a.txt"));
  wait_until_gone("busy");
  act("key q");
  find("section.quiz");
  act("mousemove " + at({0, 0}, {2, 3}) + " click 1");
  EXPECT_FALSE(is_shown("section.frontier"));
  act("mousemove " + at({1, 0}, {2, 3}) + " click 1");
  find("section.frontier");
  act("mousemove " + at({0, 1}, {2, 3}) + " click 1");
  wait_until_gone("section.frontier");
  click("search.quiz");
  EXPECT_EQ(export_to("b.txt", "maze.ascii"), "S..\n..G\n");
}

}  // namespace
}  // namespace mazescope
