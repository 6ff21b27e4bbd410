// Drawing with features and several starts.
#include "app/editor/maze_edits.hpp"
#include "core/search/solver.hpp"
#include "tests/app/editor_fixture.hpp"

namespace mazescope {
namespace {

class LayingFeatures : public EditorTest {
 protected:
  LayingFeatures() { open(maze_of("S....\n.....\n..#..\n....G\n"), {}); }

  void drag(Tool tool, std::initializer_list<Cell> cells, Press how = {}) {
    search.drawing.choose(tool);
    tools.press(*cells.begin(), how);
    for (const Cell cell : cells) tools.drag(cell);
    tools.release();
  }
  void lay(FeatureKind kind, std::initializer_list<Cell> cells) {
    tools.feature_kind = kind;
    drag(Tool::Features, cells);
  }
  FeatureKind kind_at(Cell cell) const { return document.maze().features.at(cell).kind; }

  Tools& tools = search.drawing.tools;
};

TEST_F(LayingFeatures, IceSparesWallsAndAWallTakesItAway) {
  const Maze bare = document.maze();
  lay(FeatureKind::Ice, {{2, 0}, {2, 4}});
  EXPECT_EQ(kind_at({2, 1}), FeatureKind::Ice);
  EXPECT_EQ(kind_at({2, 2}), FeatureKind::None);
  drag(Tool::Brush, {{2, 1}});
  EXPECT_EQ(kind_at({2, 1}), FeatureKind::None);
  document.undo();
  document.undo();
  EXPECT_EQ(document.maze(), bare);
}

TEST_F(LayingFeatures, AFeatureThatIsPutOnAWallTakesItsPlace) {
  for (const FeatureKind kind :
       {FeatureKind::Door, FeatureKind::Key, FeatureKind::Ice, FeatureKind::Arrow, FeatureKind::Fire}) {
    lay(kind, {{2, 2}});
    EXPECT_EQ(kind_at({2, 2}), kind);
    document.undo();
    EXPECT_FALSE(document.maze().grid.is_open({2, 2}));
  }
  lay(FeatureKind::Portal, {{2, 2}, {0, 3}});
  EXPECT_EQ(kind_at({2, 2}), FeatureKind::Portal);
}

TEST_F(LayingFeatures, FillSpreadsTheChosenIceUntilAWallToolIsTaken) {
  open(maze_of("S.#..\n..#.G\n"), {});
  lay(FeatureKind::Key, {{0, 4}});
  tools.choose(FeatureKind::Ice);
  drag(Tool::Fill, {{0, 3}});
  EXPECT_EQ(kind_at({1, 3}), FeatureKind::Ice);
  EXPECT_EQ(kind_at({0, 4}), FeatureKind::Key);
  EXPECT_EQ(kind_at({1, 1}), FeatureKind::None);
  search.drawing.choose(Tool::Brush);
  drag(Tool::Fill, {{1, 1}});
  EXPECT_FALSE(document.maze().grid.is_open({1, 0}));
}

TEST_F(LayingFeatures, APortalIsTwoClicksOrOneDragAndGoesWithItsTwin) {
  lay(FeatureKind::Portal, {{0, 1}});
  EXPECT_TRUE(document.maze().features.empty());
  lay(FeatureKind::Portal, {{3, 3}});
  EXPECT_EQ(results().shortest.value(), 2);
  lay(FeatureKind::Portal, {{1, 0}, {1, 2}, {1, 4}});
  EXPECT_EQ(document.maze().features.portals().size(), 2);
  drag(Tool::Eraser, {{3, 3}});
  EXPECT_EQ(document.maze().features.portals(), (std::vector<std::pair<Cell, Cell>>{{{1, 0}, {1, 4}}}));
}

TEST_F(LayingFeatures, ALinkIsTwoClicksOrOneDragAndGoesWithTheEditThatSpoilsIt) {
  EXPECT_THAT(tools.objection_to(LinkKind::Tunnel), HasSubstr("thin walls"));
  tools.choose(LinkKind::Stairs);
  drag(Tool::Features, {{0, 1}});
  drag(Tool::Features, {{3, 3}});
  EXPECT_EQ(results().shortest.value(), 3);
  tools.choose(LinkKind::Wrap);
  drag(Tool::Features, {{1, 0}, {1, 3}});
  EXPECT_THAT(tools.fault_of_link(), HasSubstr("two ends"));
  drag(Tool::Features, {{1, 4}});
  const Maze linked = document.maze();
  EXPECT_EQ(linked.links.list(),
            (std::vector<Link>{{LinkKind::Stairs, {0, 1}, {3, 3}}, {LinkKind::Wrap, {1, 0}, {1, 4}}}));
  drag(Tool::Brush, {{3, 3}});
  EXPECT_FALSE(document.maze().links.has(LinkKind::Stairs));
  document.undo();
  EXPECT_EQ(document.maze(), linked);
}

TEST_F(LayingFeatures, ATunnelPutsUpItsWallsAndMovesAndTurnsWithASelection) {
  open(blank_maze(Tiling::Square, 6, 6), {});
  tools.choose(LinkKind::Tunnel);
  drag(Tool::Features, {{2, 1}, {2, 3}});
  Selection selection(document);
  selection.select(CellRange::of({1, 1}, {3, 3}));
  selection.move_by({1, 1});
  selection.turn(Turn::Clockwise);
  EXPECT_EQ(document.maze().links.list(), (std::vector<Link>{{LinkKind::Tunnel, {2, 3}, {4, 3}}}));
  selection.copy();
  selection.erase();
  EXPECT_TRUE(document.maze().links.empty());
  selection.paste(std::nullopt);
  EXPECT_TRUE(document.maze().links.has(LinkKind::Tunnel));
  document.edit([](Maze& maze) { maze.set_wall(maze.way({2, 3}, Direction::Down), false); });
  EXPECT_TRUE(document.maze().links.empty());
}

TEST_F(LayingFeatures, AFeatureThatIsRuledOutIsNotLaid) {
  lay(FeatureKind::Fire, {{1, 1}});
  EXPECT_THAT(tools.objection_to(FeatureKind::Ice), HasSubstr("fire"));
  lay(FeatureKind::Ice, {{1, 3}});
  EXPECT_EQ(kind_at({1, 3}), FeatureKind::None);
}

TEST_F(LayingFeatures, ShiftAddsAStartAndTheRightButtonRemovesAllButTheLast) {
  drag(Tool::Start, {{3, 2}}, {.shift = true});
  EXPECT_EQ(results().shortest.value(), 2);
  drag(Tool::Start, {{0, 0}}, {.erases = true});
  drag(Tool::Start, {{3, 2}}, {.erases = true});
  EXPECT_EQ(document.maze().starts, (std::vector<Cell>{{3, 2}}));
}

TEST_F(LayingFeatures, TurningALevelKeepsItsAnswerAndFourTurnsBringItBack) {
  Random random(1);
  for (int round = 0; round < 150; ++round) {
    const Maze maze = random_level(random);
    document.replace(maze, {});
    for (const Turn how : {Turn::Clockwise, Turn::Clockwise, Turn::MirrorSideways, Turn::MirrorVertically}) {
      search.drawing.selection.select_all();
      search.drawing.selection.turn(how);
      ASSERT_EQ(solve(document.maze()).cost, solve(maze).cost) << maze;
    }
    ASSERT_EQ(document.maze(), maze);
  }
}

TEST_F(LayingFeatures, WhateverIsDoneToALevelItSavesAndOpensTheSame) {
  Random random(2);
  Selection& selection = search.drawing.selection;
  for (int round = 0; round < 2000; ++round) {
    if (round % 20 == 0) document.replace(random_level(random), {});
    const auto any_cell = [&] {
      return Cell{random.below(document.maze().grid.rows()), random.below(document.maze().grid.cols())};
    };
    selection.select(CellRange::of(any_cell(), any_cell()));
    switch (random.below(9)) {
      case 0: selection.move_by(any_cell() - any_cell()); break;
      case 1: selection.turn(Turn::Clockwise); break;
      case 2: selection.erase(); break;
      case 3:
        selection.copy();
        selection.paste(any_cell());
        break;
      case 4: document.edit(invert); break;
      case 5:
        document.edit([&](Maze& maze) { resize(maze, random.between(2, 8), random.between(2, 8), {1, 1}); });
        break;
      case 6:
        drag(static_cast<Tool>(random.below(9)), {any_cell(), any_cell()},
             {random.chance(0.2), random.chance(0.3)});
        break;
      default: lay(static_cast<FeatureKind>(random.below(7)), {any_cell(), any_cell()});
    }
    ASSERT_EQ(read_maze(write_maze(document.maze(), format_named("maze"))), document.maze()) << round;
  }
}

TEST_F(LayingFeatures, OneVisitedFlagACellFailsOnTheSampleThatSaysSo) {
  workspace.open_sample(sample_called("One wall to break"));
  const Maze& maze = document.maze();
  std::vector<std::pair<Cell, int>> queue{{maze.starts[0], 0}};
  std::set<Cell> visited{maze.starts[0]};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    for (const Cell way : straight_offsets) {
      const Cell next = queue[head].first + way;
      const int broken = queue[head].second + (maze.grid.is_open(next) ? 0 : 1);
      if (maze.grid.contains(next) && broken <= maze.breaks && visited.insert(next).second)
        queue.emplace_back(next, broken);
    }
  }
  EXPECT_FALSE(visited.contains(maze.goals[0]));
  EXPECT_TRUE(results().shortest.cost);
}

}  // namespace
}  // namespace mazescope
