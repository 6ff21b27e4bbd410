// No stroke, cut or shortcut in the real window loses an edit or does something unseen.
#include "tests/window/desktop.hpp"

namespace mazescope {
namespace {

constexpr Cell level_size{5, 6};

std::string level_with(std::string_view features) {
  return fmt::format(
      "mazescope 2\nsize 5x6\nstart 0,0\ngoal 4,5\n{}\ngrid\n......\n......\n......\n......\n......\n",
      features);
}

TEST_F(Desktop, TheViewHoldsStillWhileAStrokeRemovesTheOnlyKey) {
  start({sandbox.put("a.maze", level_with("key a 3,1"))});
  find("layer.1");
  const Rect before = find("maze.0");
  const std::string end = at({3, 4}, level_size);
  act(fmt::format("mousemove {} mousedown 1 mousemove {}", at({3, 0}, level_size), at({3, 2}, level_size)));
  wait_until_gone("layer.1");
  EXPECT_EQ(find("maze.0"), before);
  act("mousemove " + end + " mouseup 1");
  EXPECT_EQ(export_to("a.txt", "maze.ascii"), "S.....\n......\n......\n#####.\n.....G\n");
}

TEST_F(Desktop, TheBrushDragsAKeyAndACutPortalComesBackWhole) {
  start({sandbox.put("a.maze", level_with("key a 1,1\nportal 2,3 4,0"))});
  find("layer.1");
  act(fmt::format("mousemove {} mousedown 1 mousemove {} mouseup 1", at({1, 1}, level_size),
                  at({0, 4}, level_size)));
  act(fmt::format("key m mousemove {} mousedown 1 mousemove {} mouseup 1", at({2, 3}, level_size),
                  at({2, 4}, level_size)));
  act("key ctrl+x");
  move_pointer({std::round(find("maze.0").min.x + find("maze.0").width() * 2.5 / 6),
                std::round(find("maze.0").min.y + find("maze.0").height() * 0.3)});
  act("key ctrl+v");
  EXPECT_EQ(read_maze(export_to("b.maze", "maze.maze")), read_maze(level_with("key a 0,4\nportal 1,1 4,0")));
}

TEST_F(Desktop, UndoDoesNotLeadFromAFileToASample) {
  start({sandbox.put("a.txt", "S.G\n")});
  ASSERT_TRUE(title_is("a.txt"));
  act("key ctrl+z ctrl+i");
  EXPECT_TRUE(title_is("a.txt *"));
}

TEST_F(Desktop, MyCodeSavesNoHiddenMazeAndRunsNothingOnceLeft) {
  const std::string maze = write_maze(maze_of("S.G\n"), format_named("maze"));
  const auto program = [&](const char* mark) {
    return fmt::format("for i in range(2):\n    if i:\n        print(input(), file=open('{}', 'w'))\n",
                       (sandbox / mark).string());
  };
  start({sandbox.put("a.maze", maze)});
  ASSERT_TRUE(title_is("a.maze"));
  sandbox.put("mine.py", program("first"));
  act("key ctrl+i ctrl+k ctrl+s");
  click("file.open");
  enter("mine.py");
  ASSERT_TRUE(title_is("mine.py"));
  put_on_clipboard("3 3");
  act("key ctrl+v");
  click("code.run");
  find("line.running");
  click("mode.search");
  ASSERT_TRUE(title_is("a.maze *"));
  EXPECT_EQ(read_file(sandbox / "a.maze"), maze);

  sandbox.put("mine.py", program("second"));
  for (const char* name : {"1.txt", "2.txt"}) export_to(name, "maze.ascii");
  EXPECT_FALSE(exists(sandbox / "second"));
  act("key ctrl+k");
  EXPECT_TRUE(file_appears("second"));
}

TEST_F(Desktop, AnExportNeverReplacesTheFileThatTheMazeCameFrom) {
  start({sandbox.put("a.txt", "Level one\nS.G\n")});
  confirm();
  ASSERT_TRUE(title_is("a.txt"));
  act("key ctrl+e");
  click("export.maze");
  click("export.maze.ascii");
  act("key Return");
  enter("a.txt");
  act("key Return");  // Replace it?
  wait_until_gone("dialog.1");
  find("dialog.0");
  EXPECT_EQ(read_file(sandbox / "a.txt"), "Level one\nS.G\n");
}

}  // namespace
}  // namespace mazescope
