// Tunnels, stairs and wraps, held against the plain statement of the rules.
#include "core/analysis/analysis.hpp"
#include "core/analysis/design.hpp"
#include "core/generate/generation_replay.hpp"
#include "core/play/game.hpp"
#include "core/rules/combinations.hpp"
#include "core/search/solver.hpp"
#include "core/trace/recording.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/plain_mechanics.hpp"
#include "tests/support/plain_passages.hpp"

namespace mazescope {
namespace {

class WithLinks : public testing::Test {
 protected:
  Cell any_cell(const Maze& maze) { return {random.below(maze.grid.rows()), random.below(maze.grid.cols())}; }

  /// In blocks or with thin walls, and with any costs, markers and keys.
  Maze level() {
    Maze maze = random.chance(0.3) ? random_maze(random, 8) : random_tiled_maze(random, Tiling::Square);
    maze.rule = Rule::Walk;
    std::vector<Link> links;
    for (int i = 0; i < 12; ++i) {
      const Cell one = any_cell(maze);
      const Cell last = maze.grid.last_cell();
      const std::array choices{Link{LinkKind::Tunnel, one, one + Cell{0, 2}},
                               Link{LinkKind::Tunnel, one, one + Cell{2, 0}},
                               Link{LinkKind::Wrap, {one.row, 0}, {one.row, last.col}},
                               Link{LinkKind::Wrap, {0, one.col}, {last.row, one.col}},
                               Link{LinkKind::Stairs, one, any_cell(maze)}};
      // Tunnels alone leave A* its estimate.
      const Link link = choices[random.below(maze.grid.rows() % 3 == 0 ? 2 : 5)];
      if (fault_of(link, maze).empty()) links.push_back(link);
    }
    maze.links = Links(links);
    const auto with_floor = [&](double chance, const auto& change) {
      if (const Cell cell = any_cell(maze); random.chance(chance) && maze.grid.at(cell) == plain_floor &&
                                            !maze.has_marker(cell) && !maze.features.items().contains(cell))
        change(cell);
    };
    for (int i = random.chance(0.4) ? 9 : 0; i > 0; --i)
      with_floor(1, [&](Cell cell) { maze.grid.set(cell, random.between(2, 9)); });
    with_floor(0.2, [&](Cell cell) { maze.starts.push_back(cell); });
    with_floor(0.3, [&](Cell cell) { maze.goals.push_back(cell); });
    maze.count = random.pick(plain_counts).value;
    if (random.chance(0.15)) {
      maze.find = random.pick(finds).value;
    } else if (random.chance(0.25)) {
      for (const FeatureKind kind : {FeatureKind::Key, FeatureKind::Door, FeatureKind::Door})
        with_floor(1, [&](Cell cell) { maze.features.set(maze.grid, cell, {kind, 'a'}); });
    }
    return maze;
  }

  Random random{7};
};

TEST_F(WithLinks, EveryAlgorithmAgreesWithThePlainSolverRecordedOrNot) {
  int shortened = 0;
  for (int round = 0; round < 400; ++round) {
    const Maze maze = level();
    const int expected = plain::answer(maze);
    shortened += plain::answer(without_links(maze)) != expected ? 1 : 0;
    ASSERT_EQ(solve(maze).value(), expected) << maze;
    for (const Algorithm& algorithm : algorithms()) {
      if (!algorithm.objection(as_searched(maze)).empty()) continue;
      SCOPED_TRACE(testing::Message() << algorithm.name << '\n' << maze);
      const Answer answer = solve(maze, {&algorithm});
      ASSERT_TRUE(answer.exact ? answer.value() == expected : !answer.cost || answer.value() >= expected);
      if (algorithm.family == Family::Robot) {
        ASSERT_EQ(answer.cost.has_value(), expected >= 0);
      }
      if (round % 8 == 0) {
        ASSERT_EQ(record_search(maze, {&algorithm}).answer.cost, answer.cost);
      }
    }
  }
  EXPECT_GT(shortened, 80);
}

TEST_F(WithLinks, FollowingTheHintsWinsAtTheShortestCost) {
  for (int round = 0; round < 150; ++round) {
    Game game(level());
    const Answer best = game.objection().empty() ? game.solve_rest() : Answer();
    if (!best.cost) continue;
    while (!game.is_won()) ASSERT_TRUE(game.move(game.first_move_of(game.solve_rest()))) << game.maze();
    EXPECT_EQ(game.cost(), best.cost) << game.maze();
  }
}

TEST_F(WithLinks, AFileKeepsThemAndTheStructureCountsThem) {
  for (int round = 0; round < 100; ++round) {
    const Maze maze = level();
    ASSERT_EQ(read_maze(write_maze(maze, format_named("maze"))), maze);
    const plain::Passages passages = plain::passages_of(maze);
    std::size_t ends = 0;
    for (const auto& [cell, ways] : passages) ends += ways.size();
    ASSERT_EQ(structure_of(maze).loops, ends / 2 + plain::region_sizes(maze).size() - passages.size())
        << maze;
  }
}

TEST(Links, OneThatBreaksItsRuleIsRefusedByItsLine) {
  const auto error_for = [](std::string_view line, std::string_view walls = "walls\n01100\n00000\n00000\n") {
    return error_of([&] {
      solve(read_maze(fmt::format(
          "mazescope 4\nsize 3x5\nstart 0,0\ngoal 2,3\n{}\ngrid\n.....\n.....\n....#\n{}", line, walls)));
    });
  };
  EXPECT_EQ(error_for("link tunnel 0,0 0,2"), "no error");
  for (const auto& [line, cause] : {std::pair("link tunnel 1,0 1,2", "thin walls on the two sides of 1,1"),
                                    {"link tunnel 0,0 0,3", "one cell between"},
                                    {"link stairs 0,0 0,1", "share no side"},
                                    {"link stairs 0,0 2,4", "on a wall"},
                                    {"link stairs 0,0 9,9", "outside"},
                                    {"link wrap 1,0 1,3", "two ends of a row"},
                                    {"link ladder 0,0 2,2", "ladder"},
                                    {"link stairs 0,0", "two cells"},
                                    {"floors 2", "2 floors"}})
    EXPECT_THAT(error_for(line), AllOf(HasSubstr("line 5"), HasSubstr(cause)));
  EXPECT_THAT(error_for("link tunnel 0,0 0,2", ""), HasSubstr("needs thin walls"));
  EXPECT_THAT(error_for("link wrap 1,0 1,4\nlink stairs 1,4 1,0"),
              AllOf(HasSubstr("line 6"), HasSubstr("already")));
  EXPECT_THAT(error_for("link wrap 1,0 1,4\nrule roll"), HasSubstr("wraps need the walk rule"));
  EXPECT_THAT(error_for("link stairs 1,0 2,2\nportal 0,1 0,4"),
              HasSubstr("stairs cannot be combined with portals"));
}

TEST(Links, EachGeneratorMakesAPerfectMazeThatNeedsThemAndReplaysIt) {
  std::uint64_t seed = 0;
  for (const Generator& generator : generators()) {
    for (const LinkRecipe& links : {LinkRecipe{.weave = 0.5}, {.floors = 3}, {.wraps = true}, {1, 2, true}}) {
      const Recipe recipe{.rows = 8, .cols = 9, .seed = ++seed, .tiling = Tiling::Square, .links = links};
      if (generator.thin_walls != ThinWallSupport::Any) {
        EXPECT_THAT(error_of([&] { generate(generator, recipe); }), HasSubstr("makes no"));
        continue;
      }
      const Maze maze = generate(generator, recipe);
      SCOPED_TRACE(testing::Message() << generator.name << '\n' << maze);
      ASSERT_TRUE(plain::is_perfect(maze));
      ASSERT_EQ(plain::passages_of(maze).size(), 8 * 9 * links.floors);
      ASSERT_EQ(maze.floor_of(maze.goals[0]), links.floors - 1);
      for (const LinkInfo& kind : link_kinds) {
        std::vector<Link> others = maze.links.list();
        std::erase_if(others, [&](const Link& link) { return link.kind == kind.value; });
        Maze without = maze;
        without.links = Links(others);
        ASSERT_EQ(plain::answer(without) < 0, links.has(kind.value)) << kind.name;
      }
      const auto replay = watch_generation(generator, recipe);
      const auto playhead = replay->playhead();
      playhead->seek({replay->steps() - 1});
      ASSERT_EQ(playhead->maze().ground(), maze.ground());
    }
  }
}

TEST(Links, TheLongestRouteStillRunsFromTheFirstFloorToTheLast) {
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    const Maze maze = generate(kind_named("prim"),
                               {.rows = 4, .cols = 4, .seed = seed, .longest = true, .links = {.floors = 3}});
    const plain::Passages passages = plain::passages_of(maze);
    int longest = 0;
    maze.floor_around({}).for_each([&](Cell start) {
      for (const auto& [goal, steps] : plain::steps_from(passages, start))
        longest = std::max(longest, maze.floor_of(goal) == 2 ? steps : 0);
    });
    ASSERT_EQ(std::pair(maze.floor_of(maze.starts[0]), maze.floor_of(maze.goals[0])), std::pair(0, 2));
    ASSERT_EQ(plain::answer(maze), longest);
  }
}

TEST(Links, AFileMayListMoreOfThemThanItMayHaveRows) {
  const Maze maze = generate(kind_named("kruskal"), {.rows = 360, .cols = 360, .links = {.weave = 1}});
  ASSERT_GT(maze.links.all().size(), 2 * longest_side + 100);
  EXPECT_TRUE(read_maze(write_maze(maze, format_named("maze"))) == maze);
}

TEST(Links, FloorsAreNamedAndKeepTheirAnswerWhenTheyAreArranged) {
  const Maze maze = generate(kind_named("kruskal"),
                             {.rows = 5, .cols = 6, .tiling = Tiling::Square, .links = {0.5, 5, true}});
  EXPECT_EQ(maze.name_of({3, 11}), "floor 2, (3, 4)");
  const Maze arranged = with_floors_arranged(maze, 2, {3, 2});
  EXPECT_EQ(arranged.grid.size(), (Cell{21, 14}));
  EXPECT_EQ(arranged.name_of(arranged.goals[0]), "floor 5, (4, 5)");
  EXPECT_EQ(plain::answer(arranged), plain::answer(maze));
}

}  // namespace
}  // namespace mazescope
