// Keys and shortcuts.
#include "app/platform/window/input.hpp"
#include "tests/window/desktop.hpp"

namespace mazescope {
namespace {

TEST_F(Desktop, ABareLetterNeverDiscardsWork) {
  start();
  act("key ctrl+i ctrl+q");
  find("dialog.2");
  act("key d Escape ctrl+z");
  ASSERT_TRUE(title_is("Thin walls"));
  act("key ctrl+i ctrl+q");
  find("dialog.2");
  act("key ctrl+d");
  EXPECT_EQ(exit_status(), 0);
}

TEST_F(Desktop, F10AndTheArrowsWorkTheMenus) {
  start();
  // Left from File wraps round to Help, and then Samples.
  act("key F10 Left Left Down Right Down Return");
  ASSERT_TRUE(title_is("Marsh"));
  act("key F10");
  find("menu.file.new");
  act("key Escape");
  wait_until_gone("menu.file.new");
}

TEST_F(Desktop, ThePaletteFindsSamplesAlgorithmsAndCommands) {
  start();
  for (const char* words : {"honey", "dijkstra"}) {
    act("key ctrl+shift+p");
    enter(words);
  }
  ASSERT_TRUE(title_is("Honeycomb"));
  EXPECT_THAT(export_to("a.svg", "picture.svg"), HasSubstr("<svg"));
  act("key ctrl+shift+p");
  enter("no such thing");
  act("key Escape ctrl+shift+p");
  enter("astar");
  click("more-options");
  find("heuristic");
  act("key ctrl+shift+p");
  enter("quit");
  EXPECT_EQ(exit_status(), 0);
}

TEST_F(Desktop, TabReachesEveryControlOfADialog) {
  start();
  act("key ctrl+g");
  for (const char* id : {"size.cols",
                         "links.weave",
                         "links.floors",
                         "links.wrap",
                         "share",
                         "generate.seed",
                         "generate.another",
                         "generate.longest",
                         "dialog.0",
                         "dialog.1",
                         "dialog.2",
                         "tiling.square",
                         "tiling.hex",
                         "tiling.triangle",
                         "tiling.polar",
                         "kind",
                         "generate.walls.thin",
                         "generate.walls.blocks",
                         "shape",
                         "size.rows"}) {
    act("key Tab");
    ASSERT_TRUE(eventually([&] { return find("focus").contains(find(id).centre()); })) << id;
  }
  // Back to the outline, to choose the second in its list. Then to the tiling.
  act("key 9 shift+Tab Return Down Return shift+Tab shift+Tab shift+Tab shift+Tab shift+Tab shift+Tab space "
      "ctrl+Return");
  wait_until_gone("dialog.0");
  const Maze maze = read_maze(export_to("a.maze", "maze.maze"));
  EXPECT_EQ(maze.tiling, Tiling::Hex);
  EXPECT_EQ(maze.grid.rows(), 9);
  EXPECT_FALSE(maze.is_inside({0, 0}));
}

TEST_F(Desktop, TheShortcutsFitTheSmallestWindowAndLeadToTheManual) {
  start();
  act("key F1");
  find("dialog.1");
  EXPECT_LT(find("shortcuts.last").max.x, 1024 - 12);
  click("dialog.0");
  for (int page = 0; page < 9; ++page) click(fmt::format("manual.{}", page));
  act("key Escape ctrl+q");
  EXPECT_EQ(exit_status(), 0);
}

TEST_F(Desktop, CtrlQQuitsOnHebrewAndGreekKeyboards) {
  for (const char* layout : {"il", "gr"}) {
    ASSERT_EQ(home.run(on_screen({"setxkbmap", layout})).status, 0);
    start();
    act("key ctrl+24");  // The code of the key that is Q on a US keyboard.
    EXPECT_EQ(exit_status(), 0) << layout;
  }
}

TEST(Keys, TheyGoByTheirLabelsAndPunctuationByWhatIsTyped) {
  EXPECT_EQ(key_with_label("z", 'Y', true), key_of('Z')) << "German";
  EXPECT_EQ(key_with_label("ü", '[', false), Key::None);
  EXPECT_EQ(key_with_label(",", 'W', true), Key::None) << "Dvorak";
  EXPECT_EQ(key_with_label("w", ',', true), key_of('W'));
  EXPECT_EQ(key_with_label("я", 'Z', false), key_of('Z')) << "Russian";
  EXPECT_EQ(key_with_label("&", '1', false), key_of('1')) << "French";
  EXPECT_EQ((Event{.kind = Event::Kind::Character, .character = '['}).shortcut(), Chord{key_of('[')});
  EXPECT_EQ((Event{.kind = Event::Kind::Character, .character = 'b'}).shortcut(), Chord());
}

}  // namespace
}  // namespace mazescope
