#include "tests/support/plain_solver.hpp"
#include "tests/support/sandbox.hpp"

namespace mazescope {
namespace {

class Drawing : public testing::Test {
 protected:
  void drag(Tool tool, std::initializer_list<Cell> cells, Press how = {}) {
    tools.tool = tool;
    tools.press(*cells.begin(), how);
    for (const Cell cell : cells) tools.drag(cell);
    tools.release();
  }

  Document document{maze_of("S....\n.....\n..#..\n....G\n"), {}};
  Tools tools{document};
};

TEST_F(Drawing, AStrokeIsOneUndoAndSkipsMarkers) {
  const Maze before = document.maze();
  drag(Tool::Brush, {{0, 3}, {0, -5}, {0, 0}, {3, 0}});
  EXPECT_EQ(ascii(document.maze()), "S###.\n#....\n#.#..\n#...G\n");
  EXPECT_TRUE(document.maze().grid.is_open({0, 0}));
  document.undo();
  EXPECT_EQ(document.maze(), before);
  EXPECT_FALSE(document.can_undo() || document.is_dirty());
}

TEST_F(Drawing, ShapesLeaveNoTrail) {
  drag(Tool::Line, {{0, 2}, {3, 2}, {0, 4}});
  EXPECT_EQ(ascii(document.maze()), "S.###\n.....\n..#..\n....G\n");
  document.undo();
  drag(Tool::Rectangle, {{1, 1}, {0, 4}, {3, 3}});
  EXPECT_EQ(ascii(document.maze()), "S....\n.###.\n.###.\n.###G\n");
  drag(Tool::Fill, {{2, 2}});
  EXPECT_EQ(ascii(document.maze()), "S....\n.....\n.....\n....G\n");
}

TEST_F(Drawing, TheWeightBrushSparesWallsAndTheRightButtonErases) {
  tools.brush_size = 3;
  tools.choose(FeatureKind::None);
  drag(Tool::Features, {{2, 1}});
  EXPECT_EQ(ascii(document.maze()), "S....\n555..\n55#..\n555.G\n");
  drag(Tool::Brush, {{2, 1}}, {.erases = true});
  EXPECT_FALSE(document.maze().grid.has_weights());
}

TEST_F(Drawing, AMarkerClearsOnlyTheWallThatItIsDroppedOn) {
  drag(Tool::Brush, {{3, 4}, {2, 2}, {1, 1}});
  EXPECT_EQ(ascii(document.maze()), "S....\n.G...\n..#..\n.....\n");
  drag(Tool::Start, {{2, 2}});
  EXPECT_TRUE(document.maze().grid.is_open({2, 2}));
  drag(Tool::Goal, {{0, 4}}, {.shift = true});
  drag(Tool::Goal, {{1, 1}}, {.erases = true});
  EXPECT_EQ(ascii(document.maze()), "....G\n.....\n..S..\n.....\n");
}

TEST_F(Drawing, OnlyPaintHasATrailToShowWhileItIsDragged) {
  tools.press({1, 0});
  tools.drag({1, 4});
  tools.drag({2, 4});
  EXPECT_THAT(tools.trail(), testing::ElementsAre(Cell{1, 0}, Cell{1, 4}, Cell{2, 4}));
  tools.press({0, 0});
  tools.drag({0, 2});
  EXPECT_THAT(tools.trail(), testing::IsEmpty());
}

TEST_F(Drawing, AnAbandonedDragChangesNothing) {
  tools.press({1, 1});
  EXPECT_TRUE(document.is_dirty());
  tools.abandon();
  EXPECT_FALSE(document.is_dirty() || document.can_undo());
}

TEST(Painting, ALineHasNoGapsHoweverFastThePointerMoves) {
  Random random(13);
  for (int round = 0; round < 200; ++round) {
    Maze maze{
        Grid(40, 40, wall), {{random.below(40), random.below(40)}}, {{random.below(40), random.below(40)}}};
    paint_line(maze, maze.starts[0], maze.goals[0], {plain_floor});
    const Cell apart = maze.goals[0] - maze.starts[0];
    ASSERT_EQ(plain::shortest(maze), std::abs(apart.row) + std::abs(apart.col));
  }
}

TEST(Document, UndoAndRedoRetraceEveryChange) {
  Random random(14);
  std::vector<Maze> history{random_maze(random, 150)};
  Document document(history.back(), {});
  for (int round = 0; round < 60; ++round) {
    Maze next = round % 7 == 0 ? random_maze(random, 150) : history.back();
    paint_line(next, {random.below(150), random.below(150)}, next.starts[0],
               {static_cast<Weight>(random.below(10)), random.between(1, 9)});
    if (next == history.back()) continue;
    document.apply(history.emplace_back(next));
  }
  for (auto past = history.rbegin(); past != history.rend(); ++past, document.undo()) {
    ASSERT_EQ(document.maze(), *past);
    ASSERT_EQ(document.maze().grid.has_weights(), past->grid.has_weights());
  }
  for (const Maze& future : history) {
    ASSERT_EQ(document.maze(), future);
    document.redo();
  }
}

TEST(Document, SnapshotsAndUndoDoNotCopyTheMaze) {
  const Grid before(4096, 4096);
  Grid after = before;
  after.fill({100, 7}, 894, wall);
  EXPECT_TRUE(before.is_open({100, 7}));
  EXPECT_EQ(after.band_of(4000), before.band_of(4000));
  EXPECT_LT(GridPatch(before, after).bytes(), 1000);
}

TEST(Document, UndoingAnOpenBringsBackTheFileAndItsUnsavedMark) {
  Document document(maze_of("S.G"), {"a.maze", "/a.maze"});
  document.apply(maze_of("S#G"));
  const Document::Version edited = document.version();
  document.replace(maze_of("SG"), {"b.csv"});
  document.mark_saved(edited, "/late.maze", "");
  EXPECT_EQ(document.file(), "") << "a save of the maze before must not claim this one";
  EXPECT_FALSE(document.is_dirty());
  document.undo();
  EXPECT_EQ(document.file(), "/a.maze");
  EXPECT_TRUE(document.is_dirty());
}

TEST(Document, AnEarlierOpenOfAFileIsUnsavedOnceTheFileIsWritten) {
  Document document(maze_of("S.G"), {"a.maze", "/a.maze"});
  document.replace(maze_of("S#G"), {"a.maze", "/a.maze"});
  document.mark_saved(document.version(), "/a.maze", "");
  EXPECT_FALSE(document.is_dirty());
  document.undo();
  EXPECT_TRUE(document.is_dirty());
}

}  // namespace
}  // namespace mazescope
