// Mirror drawing, drawing on rings, filling the rest, and putting a book together.
#include <numbers>

#include "app/editor/book_draft.hpp"
#include "app/editor/maze_edits.hpp"
#include "tests/app/editor_fixture.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/plain_passages.hpp"

namespace mazescope {
namespace {

class PuzzleEditor : public EditorTest {
 protected:
  void drag(Tool tool, const std::vector<Point>& places, Press how = {}) {
    const Geometry geometry(document.maze());
    tools.tool = tool;
    tools.press(geometry.cell_at(places[0]), how, places[0]);
    for (const Point place : places) tools.drag(geometry.cell_at(place), place);
    tools.release();
  }

  void open_unmarked(Tiling tiling, Cell size, WallStyle style) {
    Maze maze = blank_maze(tiling, size.row, size.col);
    maze.wall_style = style;
    maze.goals.clear();
    maze.starts.clear();
    open(maze, {});
  }

  /// The middle of each block and of each thin wall.
  std::vector<Point> ink() const {
    const Maze& maze = document.maze();
    const Geometry geometry(maze);
    std::vector<Point> points;
    maze.for_each_cell([&](Cell cell) {
      if (!maze.grid.is_open(cell)) points.push_back(geometry.centre(cell));
      for (const CellSide& side : maze.sides(cell)) {
        if (side.wall.cell == cell && maze.walls.has(side.wall))
          points.push_back(geometry.along(geometry.line_of(side.wall), 0.5));
      }
    });
    return points;
  }

  /// On eight rings.
  static Point on_rings(double radius, double turns) {
    return Point{8, 8} + rotated({0, -radius}, 2 * std::numbers::pi * turns);
  }

  Tools& tools = workspace.drawing.tools;
};

TEST_F(PuzzleEditor, AMirroredStrokeIsSymmetricalOnEveryTilingAndIsOneUndo) {
  Random random(8);
  for (int round = 0; round < 192; ++round) {
    const Tiling tiling = tilings[round % 4].value;
    open_unmarked(tiling, {random.between(14, 17), random.between(26, 29)},
                  round % 8 < 4 ? WallStyle::Thin : WallStyle::Blocks);
    const Maze before = document.maze();
    tools.mirrors = {round % 3 != 0, round % 3 != 1};
    tools.brush_size = random.between(1, 2);
    const Point centre = Mirror(before, tools.mirrors).centre();
    const auto anywhere = [&] {
      return centre + Point{random.between(-35, 35) / 10.0, random.between(-35, 35) / 10.0};
    };
    drag(random.pick(std::array{Tool::Brush, Tool::Line, Tool::Rectangle}), {anywhere(), anywhere()});
    const std::vector<Point> points = ink();
    const auto is_inked = [&](Point wanted) {
      return std::ranges::any_of(points, [&](Point point) { return length(point - wanted) < 1e-6; });
    };
    for (const Point point : points) {
      ASSERT_TRUE(!tools.mirrors.left_to_right || is_inked({2 * centre.x - point.x, point.y}))
          << document.maze();
      ASSERT_TRUE(!tools.mirrors.top_to_bottom || is_inked({point.x, 2 * centre.y - point.y}))
          << document.maze();
    }
    if (points.empty()) continue;
    document.undo();
    ASSERT_EQ(document.maze(), before);
  }
}

TEST_F(PuzzleEditor, AMirroredArrowPointsTheOtherWay) {
  open(maze_of("S....\n....G\n"), {});
  tools.mirrors.left_to_right = true;
  tools.choose(FeatureKind::Arrow);
  drag(Tool::Features, {{1.5, 0.5}});
  EXPECT_EQ(document.maze().features.at({0, 1}), Feature::arrow(Direction::Right));
  EXPECT_EQ(document.maze().features.at({0, 3}), Feature::arrow(Direction::Left));
}

TEST_F(PuzzleEditor, ALineOnRingsFollowsARingPastHalfATurnOrARadius) {
  for (const auto& [style, radius] : {std::pair(WallStyle::Thin, 5.0), {WallStyle::Blocks, 5.5}}) {
    open_unmarked(Tiling::Polar, {8, 1}, style);
    drag(Tool::Line, {on_rings(5.2, 0.88), on_rings(5.6, 1.2), on_rings(4.7, 1.62)});
    EXPECT_EQ(ink().size(), 24);
    for (const Point point : ink()) EXPECT_NEAR(length(point - Point{8, 8}), radius, 1e-9);
  }
  open_unmarked(Tiling::Polar, {8, 1}, WallStyle::Thin);
  drag(Tool::Line, {on_rings(7.1, 0.26), on_rings(1.9, 0.3)});
  EXPECT_EQ(ink().size(), 5);
  for (const Point point : ink()) EXPECT_NEAR(point.y, 8, 1e-9);
}

TEST_F(PuzzleEditor, ARectangleOnRingsEnclosesASector) {
  // Each has its radii, the turn that it ends at, a cell within it, and how many those are.
  for (const auto& [inner, outer, turn, cell, count] : {std::tuple(2.5, 4.5, 1.1, Cell{3, 0}, 4 + 4 + 8),
                                                        {0.5, 2.5, 1.1, Cell{}, 1 + 2 + 4},
                                                        {4.5, 5.5, 2.0, Cell{4, 9}, 64}}) {
    open_unmarked(Tiling::Polar, {8, 1}, WallStyle::Thin);
    drag(Tool::Rectangle, {on_rings(inner, 0.9), on_rings(outer, std::lerp(0.9, turn, 0.33)),
                           on_rings(outer, std::lerp(0.9, turn, 0.67)), on_rings(outer, turn)});
    EXPECT_EQ(plain::steps_from(plain::passages_of(document.maze()), cell).size(), count);
  }
}

TEST_F(PuzzleEditor, FillingIsOneUndoHoweverOftenItIsRolled) {
  open(blank_maze(Tiling::Hex, 9, 9), {.name = "Mine"});
  document.edit(put_up_every_wall);
  const Maze walled = document.maze();
  for (Maze before = walled; const bool watched : {false, true, false}) {
    generation.fill(generators()[0], watched);
    settle();
    generation.open(*std::exchange(generation.fresh, std::nullopt));
    EXPECT_TRUE(plain::is_perfect(document.maze()) && generation.has_replay() == watched);
    EXPECT_NE(std::exchange(before, document.maze()), document.maze());
  }
  document.undo();
  EXPECT_EQ(document.maze(), walled);
  EXPECT_EQ(document.name(), "Mine");
}

TEST_F(PuzzleEditor, AFillingNeverReplacesAnEditThatWasMadeMeanwhile) {
  open(blank_maze(Tiling::Square, 9, 9, true), {});
  generation.fill(generators()[0], false);
  wall_up({4, 4});
  settle();
  EXPECT_FALSE(generation.fresh);
}

TEST(BookDraft, RollsOneMazeAndKeepsItThroughAChangeOfTitle) {
  BookDraft draft([] {});
  const auto settle = [&] { ASSERT_TRUE(eventually([&] { return draft.update(0.2); })); };
  settle();
  std::vector<Maze> expected = draft.mazes();
  draft.turn_to(4);
  settle();
  ASSERT_EQ(draft.selected(), 4);
  draft.roll_again({Tiling::Hex});
  settle();
  expected[4] = draft.mazes()[4];
  EXPECT_EQ(expected[4].tiling, Tiling::Hex);
  draft.request.options.title = "Another";
  settle();
  EXPECT_EQ(draft.mazes(), expected);
  draft.request.series.mazes = 3;
  EXPECT_TRUE(draft.mazes().empty());
  settle();
  EXPECT_EQ(draft.mazes().size(), 3);
}

}  // namespace
}  // namespace mazescope
