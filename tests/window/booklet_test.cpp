// Designing a puzzle, generating a shaped maze and making a booklet, in the real window.
#include "core/search/solver.hpp"
#include "tests/support/plain_passages.hpp"
#include "tests/window/desktop.hpp"

namespace mazescope {
namespace {

TEST_F(Desktop, ThePaintedFloorIsFilledWithAMazeThatForgetsTheCount) {
  Maze outline = maze_of("S...##\n....##\n......\n##...G\n");
  outline.count = Count::Cells;
  start({sandbox.put("a.maze", write_maze(outline, format_named("maze")))});
  ASSERT_TRUE(title_is("a.maze"));
  act("key ctrl+g");
  click("shape");
  click("shape.floor");
  click("dialog.2");
  ASSERT_TRUE(title_is("Backtracker *"));
  const Maze maze = read_maze(export_to("b.maze", "maze.maze"));
  EXPECT_EQ(maze.grid, outline.grid);
  EXPECT_EQ(maze.walls.outside_cells().size(), 6);
  EXPECT_EQ(maze.count, Count::Steps);
}

TEST_F(Desktop, ARouteIsCarvedAndTheRestIsFilledAroundIt) {
  const Cell size{4, 6};
  start({sandbox.put("a.maze",
                     write_maze(blank_maze(Tiling::Square, size.row, size.col), format_named("maze")))});
  ASSERT_TRUE(title_is("a.maze"));
  click("mode.design");
  find("solutions.several");
  click("design.wall-up");
  find("solutions.none");
  act(fmt::format(
      "mousemove {} mousedown 1 mousemove {} mousemove {} mousemove {} mousemove {} mousemove {} mouseup 1",
      at({0, 0}, size), at({2, 0}, size), at({2, 2}, size), at({0, 2}, size), at({0, 5}, size),
      at({3, 5}, size)));
  find("solutions.one");
  const Maze carved = read_maze(export_to("carved.maze", "maze.maze"));
  for (const char* name : {"filled.maze", "again.maze"}) {
    click("design.fill");
    wait_until_gone("busy");
    const Maze filled = read_maze(export_to(name, "maze.maze"));
    EXPECT_TRUE(plain::is_perfect(filled));
    EXPECT_EQ(solve(filled).path, solve(carved).path);
  }
  EXPECT_EQ(read_maze(export_to("bare.png", "puzzle.puzzle-png")),
            read_maze(read_file(sandbox / "again.maze")));
  act("key ctrl+z");
  EXPECT_EQ(read_maze(export_to("undone.maze", "maze.maze")), carved);
}

TEST_F(Desktop, TheGenerateDialogSpellsText) {
  start();
  act("key ctrl+g");
  click("shape");
  click("shape.text");
  click("generate.text");
  enter("Hi");
  ASSERT_TRUE(title_is("Backtracker *"));
  const Maze maze = read_maze(export_to("a.maze", "maze.maze"));
  EXPECT_TRUE(plain::is_perfect(maze));
  EXPECT_EQ(maze.goals[0].col, maze.grid.cols() - 1);
  EXPECT_GT(maze.walls.outside_cells().size(), maze.grid.area() / 4);
}

TEST_F(Desktop, ABookletIsPreviewedAndSaved) {
  start();
  click("menu.file");
  click("menu.file.booklet");
  click("booklet.tiling.polar");
  click("booklet.shape.heart");
  click("booklet.next");
  click("dialog.1");
  wait_until_gone("booklet.next");
  click("dialog.0");
  find("booklet.next");
  click("dialog.1");
  wait_until_gone("booklet.next");
  enter("ten.pdf");
  ASSERT_TRUE(file_appears("ten.pdf"));
  EXPECT_THAT(sandbox.run({"pdfinfo", "ten.pdf"}).output, testing::ContainsRegex("Pages: +13"));
}

}  // namespace
}  // namespace mazescope
