// A level with features, in the real window.
#include "core/search/solver.hpp"
#include "tests/window/desktop.hpp"

namespace mazescope {
namespace {

TEST_F(Desktop, ALevelIsDrawnSteppedPlayedSavedAndOpenedAgain) {
  constexpr Cell size{3, 8};
  sandbox.put("level.maze", write_maze(maze_of("S.......\n########\n.......G\n"), format_named("maze")));
  start({"level.maze"});
  act("key w");
  const auto lay = [&](const std::string& feature, std::initializer_list<Cell> cells) {
    click("tile." + feature);
    for (const Cell cell : cells) act("mousemove " + at(cell, size) + " click 1");
  };
  lay("ice", {{0, 2}, {0, 3}, {0, 4}});
  lay("arrow", {{0, 5}});
  lay("portal", {{0, 6}, {2, 4}});
  lay("door", {{2, 6}});
  lay("key", {{0, 1}});
  find("layer.1");
  act("key Home Right Right");
  const std::string followed = export_to("followed.png", "picture.png");
  click("layer.0");
  EXPECT_FALSE(export_to("chosen.png", "picture.png") == followed);

  act("key ctrl+p");
  find("score");
  act("key Right Right Right Right Right Right");
  find("won");
  act("key Escape ctrl+s");
  ASSERT_TRUE(title_is("level.maze"));
  EXPECT_EQ(solve(read_maze(read_file(sandbox / "level.maze"))).value(), 9);

  kill_program();
  start({"level.maze"});
  find("layer.1");
}

TEST_F(Desktop, HalfALevelIsCopiedPastedAndMirrored) {
  const Cell size{3, 6};
  start({sandbox.put("a.maze", write_maze(maze_of("S#....\n#.....\n.....G\n"), format_named("maze")))});
  ASSERT_TRUE(title_is("a.maze"));
  act(fmt::format("key m mousemove {} mousedown 1 mousemove {} mouseup 1", at({0, 0}, size),
                  at({1, 2}, size)));
  act("key ctrl+c");
  EXPECT_TRUE(eventually([&] { return clipboard() == "S#.\n#..\n"; }));

  move_pointer(find("maze.0").max - Point{2, 2});
  act("key ctrl+v ctrl+Up");
  click("selection.mirror");
  EXPECT_EQ(export_to("a.txt", "maze.ascii"), "S#..#.\n#....#\n.....G\n");
}

}  // namespace
}  // namespace mazescope
