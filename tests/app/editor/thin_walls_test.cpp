// Drawing, carving, selecting and playing with thin walls.
#include "app/editor/maze_edits.hpp"
#include "app/modes/play/play_session.hpp"
#include "core/maze/blocks.hpp"
#include "core/search/solver.hpp"
#include "tests/app/editor_fixture.hpp"
#include "tests/support/mazes.hpp"

namespace mazescope {
namespace {

class ThinWallEditor : public EditorTest {
 protected:
  void drag(Tool tool, const std::vector<Point>& places, Press how = {}) {
    const Geometry geometry(document.maze());
    search.drawing.tools.tool = tool;
    search.drawing.tools.press(geometry.cell_at(places[0]), how, places[0]);
    for (const Point place : places) search.drawing.tools.drag(geometry.cell_at(place), place);
    search.drawing.tools.release();
  }

  std::set<WallPlace> walls() const {
    std::set<WallPlace> found;
    document.maze().for_each_cell([&](Cell cell) {
      for (const CellSide& side : document.maze().sides(cell)) {
        if (document.maze().walls.has(side.wall)) found.insert(side.wall);
      }
    });
    return found;
  }

  static std::set<WallPlace> level_wall(int row, int first, int end) {
    std::set<WallPlace> found;
    for (int col = first; col < end; ++col) found.insert({{row, col}, WallPlace::Above});
    return found;
  }
};

TEST_F(ThinWallEditor, TheStyleOfWallIsTheMazesOwnAndIsUndone) {
  open(maze_of("S..\n..G\n"), {});
  search.drawing.tools.build_with(WallStyle::Thin);
  EXPECT_TRUE(search.drawing.tools.draws_thin_walls() && !document.maze().is_of_blocks());
  document.undo();
  EXPECT_TRUE(!search.drawing.tools.draws_thin_walls() && document.maze().is_of_blocks());
  open(maze_of("S..\n..G\n", Rule::King), {});
  search.drawing.tools.build_with(WallStyle::Thin);
  EXPECT_TRUE(document.maze().is_of_blocks());
}

TEST_F(ThinWallEditor, AShakyOrAFastDragDrawsOneLineAndIsOneUndo) {
  Random random(1);
  open(blank_maze(Tiling::Square, 6, 12), {});
  for (int round = 0; round < 100; ++round) {
    const auto near = [&](double x) {
      return Point{x + random.between(-20, 20) / 100.0, 3 + random.between(-40, 40) / 100.0};
    };
    std::vector<Point> places;
    for (int x = 1; x <= 10; x += round % 2 == 0 ? 1 : 9) places.push_back(near(x));
    drag(round % 3 == 0 ? Tool::Line : Tool::Brush, places);
    ASSERT_TRUE(walls() == level_wall(3, 1, 10)) << ascii(document.maze());
    document.undo();
    ASSERT_TRUE(document.maze().walls.empty() && search.drawing.tools.draws_thin_walls());
  }
  document.redo();
  drag(Tool::Brush, {{3.1, 2.9}, {5.9, 3.1}}, {.erases = true});
  EXPECT_EQ(walls().size(), 6);
}

TEST_F(ThinWallEditor, AClickDrawsTheLitSideEvenBesideAMarker) {
  for (const TilingInfo& tiling : tilings) {
    open(blank_maze(tiling.value, 4, 4), {});
    const Maze before = document.maze();
    const Geometry geometry(before);
    for (const CellSide& side : before.sides(before.starts[0])) {
      if (!before.contains(side.beyond)) continue;
      const Point place =
          geometry.along(geometry.line_of(side.wall), 0.45) * 0.97 + geometry.centre(before.starts[0]) * 0.03;
      drag(Tool::Brush, {place});
      EXPECT_TRUE(search.drawing.tools.side_at(place).value().wall == side.wall &&
                  walls().contains(side.wall))
          << tiling.name;
    }
    EXPECT_EQ(document.maze().starts, before.starts);
    EXPECT_FALSE(results().shortest.cost) << tiling.name;
  }
}

TEST_F(ThinWallEditor, AStrokeAcrossAnyTilingLeavesNoGap) {
  Random random(2);
  for (int round = 0; round < 120; ++round) {
    Maze maze = blank_maze(tilings[round % 4].value, 12, 24);
    const Geometry geometry(maze);
    const Point extent = geometry.extent();
    maze.starts = {geometry.cell_at({extent.x / 2, 0.6})};
    maze.goals = {geometry.cell_at({extent.x / 2, extent.y - 0.6})};
    open(maze, {});
    const auto at = [&](double x) { return Point{x, extent.y * random.between(35, 65) / 100}; };
    drag(Tool::Brush, {at(-2), at(extent.x * 0.4), at(extent.x + 2)});
    ASSERT_FALSE(solve(document.maze()).cost) << document.maze();
  }
}

TEST_F(ThinWallEditor, TheEraserCarvesAPassageAlongItsWay) {
  for (const TilingInfo& tiling : tilings) {
    open(blank_maze(tiling.value, 7, 9, true), {});
    const Geometry geometry(document.maze());
    const std::size_t before = walls().size();
    const Point start = geometry.centre(document.maze().starts[0]);
    const Point goal = geometry.centre(document.maze().goals[0]);
    drag(Tool::Eraser, {start, geometry.centre({3, 4}), goal});
    const Answer answer = solve(document.maze());
    ASSERT_TRUE(answer.cost) << document.maze();
    EXPECT_LT(before - walls().size(), 2 * answer.path.size()) << document.maze();
  }
}

TEST_F(ThinWallEditor, ARectangleIsAFrameOfWalls) {
  open(blank_maze(Tiling::Square, 3, 4), {});
  drag(Tool::Rectangle, {{0.9, 1.1}, {3.2, 1.9}});
  EXPECT_EQ(ascii(document.maze()),
            "+---+---+---+---+\n| S             |\n+   +---+---+   +\n|   |       |   |\n+   +---+---+   "
            "+\n|             G |\n+---+---+---+---+\n");
}

TEST_F(ThinWallEditor, TurningThinWallsIsTurningTheirBlocks) {
  Random random(3);
  for (int round = 0; round < 60; ++round) {
    const Maze maze = random_tiled_maze(random, Tiling::Square);
    const auto turned = [&](const Maze& original) {
      open(original, {});
      search.drawing.selection.select_all();
      search.drawing.selection.turn(static_cast<Turn>(round % 3));
      return document.maze();
    };
    const Maze rooms = turned(maze);
    ASSERT_EQ(rooms.walls.outside_cells().size(), maze.walls.outside_cells().size());
    ASSERT_EQ(as_blocks(rooms), turned(as_blocks(maze))) << maze;
  }
}

TEST_F(ThinWallEditor, AMovedRoomTakesAllFourOfItsWalls) {
  open(blank_maze(Tiling::Square, 5, 6), {});
  drag(Tool::Rectangle, {{3, 2}, {4, 3}});
  const Maze wanted = document.maze();
  document.undo();
  drag(Tool::Rectangle, {{1, 1}, {2, 2}});
  search.drawing.selection.catch_up();
  search.drawing.selection.select(CellRange::of({1, 1}));
  search.drawing.selection.move_by({1, 2});
  EXPECT_EQ(document.maze(), wanted);
}

TEST_F(ThinWallEditor, GrowingAndShrinkingAgainKeepsEveryWall) {
  Random random(4);
  for (int round = 0; round < 80; ++round) {
    const Maze maze = random_tiled_maze(random, tilings[round % 4].value);
    const Anchor anchor = maze.tiling == Tiling::Square ? Anchor{random.below(3), random.below(3)} : Anchor();
    Maze changed = maze;
    resize(changed, maze.grid.rows() + 4, maze.grid.cols() + 2, anchor);
    ASSERT_EQ(read_maze(write_maze(changed, format_named("maze"))), changed);
    resize(changed, maze.grid.rows(), maze.grid.cols(), anchor);
    ASSERT_EQ(changed, maze);
  }
}

TEST_F(ThinWallEditor, AnUnsavedRoundMazeIsRecovered) {
  open(blank_maze(Tiling::Polar, 5, 0, true), {.is_unsaved = true});
  ASSERT_TRUE(eventually([&] {
    workspace.update();
    for (std::error_code ignored;
         const auto& entry : std::filesystem::recursive_directory_iterator(folders.state, ignored)) {
      if (entry.path().extension() == ".maze") return read_maze(read_file(entry.path())) == document.maze();
    }
    return false;
  }));
}

TEST_F(ThinWallEditor, AnArrowKeyMovesOnlyWhereItsWayIsClear) {
  Maze maze = blank_maze(Tiling::Hex, 3, 3);
  maze.starts = {{1, 1}};
  maze.set_wall(side_of(Tiling::Hex, {1, 1}, Direction::DownRight), true);
  open(maze, {});
  PlaySession play(document, workspace.notices, [] {});
  play.update(0);
  play.steer(Direction::Up);
  EXPECT_THAT(plain_text(play.sentence()), HasSubstr("Two ways lead up"));
  play.steer(Direction::Down);
  play.steer(Direction::Right);
  EXPECT_EQ(play.game().route(), (std::vector<Cell>{{1, 1}, {2, 1}, {2, 2}}));
}

}  // namespace
}  // namespace mazescope
