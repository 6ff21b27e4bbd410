// Mazes with thin walls, from File > New to a saved file, in the real window.
#include "core/picture/viewport.hpp"
#include "core/search/solver.hpp"
#include "tests/window/desktop.hpp"

namespace mazescope {
namespace {

class ThinWallDesktop : public Desktop {
 protected:
  /// "X Y" of a place in the geometry of the maze on show.
  std::string place(const Geometry& geometry, Point point) {
    const Rect maze = find("maze.0");
    const Point pixel = maze.min + point * (maze.width() / geometry.extent().x);
    return fmt::format("{:.0f} {:.0f}", pixel.x, pixel.y);
  }

  Maze exported() { return read_maze(export_to(fmt::format("{}.maze", ++exports_), "maze.maze")); }

 private:
  int exports_ = 0;
};

TEST_F(ThinWallDesktop, AWallIsDrawnAlongTheLinesAndUndone) {
  start({sandbox.put("a.maze", write_maze(blank_maze(Tiling::Square, 3, 4), format_named("maze")))});
  ASSERT_TRUE(title_is("a.maze"));
  click("walls.thin");
  const Geometry geometry(Tiling::Square, {3, 4});
  act(fmt::format("mousemove {} mousedown 1 mousemove {} mousemove {} mouseup 1", place(geometry, {1.1, 0.1}),
                  place(geometry, {0.9, 2.1}), place(geometry, {2.9, 1.9})));
  EXPECT_EQ(ascii(exported()),
            "+---+---+---+---+\n| S |           |\n+   +   +   +   +\n|   |           |\n+   +---+---+   "
            "+\n|             G |\n+---+---+---+---+\n");
  act("key ctrl+z");
  EXPECT_EQ(exported(), blank_maze(Tiling::Square, 3, 4));
}

TEST_F(ThinWallDesktop, EachLinkIsDrawnAndPlayed) {
  const Cell size{4, 5};
  start({sandbox.put("a.maze", write_maze(blank_maze(Tiling::Square, 4, 5), format_named("maze")))});
  ASSERT_TRUE(title_is("a.maze"));
  click("tool.tiles");
  for (const auto& [kind, one, other] : {Link{LinkKind::Tunnel, {0, 0}, {0, 2}},
                                         {LinkKind::Stairs, {0, 2}, {3, 0}},
                                         {LinkKind::Wrap, {3, 0}, {3, 4}}}) {
    click(fmt::format("tile.{}", info(kind).name));
    act(fmt::format("mousemove {} mousedown 1 mousemove {} mouseup 1", at(one, size), at(other, size)));
  }
  EXPECT_EQ(solve(exported()).value(), 4);
  act("key ctrl+p");
  find("score");
  act("key Right space Left");
  find("won");
}

TEST_F(ThinWallDesktop, ARoundMazeIsCarvedAndPlayed) {
  start();
  act("key ctrl+n");
  click("tiling.polar");
  click("new.walled");
  click("size.rows");
  act("key ctrl+a 3");
  click("dialog.1");
  wait_until_gone("dialog.1");
  const Geometry geometry(Tiling::Polar, {3, 16});
  const auto centre = [&](Cell cell) { return place(geometry, geometry.centre(cell)); };
  act("key e");
  act(fmt::format("mousemove {} mousedown 1 mousemove {} mouseup 1", centre({2, 1}), centre({2, 0})));
  act(fmt::format("mousemove {} mousedown 1 mousemove {} mousemove {} mouseup 1", centre({2, 1}),
                  centre({1, 0}), centre({0, 0})));
  EXPECT_EQ(solve(exported()).value(), 3);

  act("key ctrl+p");
  find("score");
  act("key Right");
  for (const Cell cell : {Cell{1, 0}, Cell()}) act("mousemove " + centre(cell) + " click 1");
  find("won");
}

}  // namespace
}  // namespace mazescope
