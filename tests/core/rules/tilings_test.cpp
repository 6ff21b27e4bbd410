// Searches between thin walls and on every tiling, held against the plain statement of the rules.
#include "core/analysis/analysis.hpp"
#include "core/play/game.hpp"
#include "core/rules/combinations.hpp"
#include "core/rules/space.hpp"
#include "core/search/solver.hpp"
#include "core/trace/narration.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/plain_mechanics.hpp"

namespace mazescope {
namespace {

class OnTiling : public testing::TestWithParam<Tiling> {
 protected:
  Cell any_floor(const Maze& maze) {
    const Cell cell{random.below(maze.grid.rows()), random.below(maze.grid.cols())};
    return maze.grid.is_open(cell) ? cell : any_floor(maze);
  }

  /// With any weights, markers and mechanics that the tiling takes.
  Maze level() {
    Maze maze = random_tiled_maze(random, GetParam());
    const auto sometimes = [&](double chance, const auto& change) {
      Maze changed = maze;
      change(changed);
      tidy_features(changed);
      if (random.chance(chance) && objection_to(changed).empty()) maze = changed;
    };
    const auto lay = [&](std::initializer_list<Feature> features) {
      return [=, this](Maze& changed) {
        for (const Feature feature : features) {
          if (const Cell cell = any_floor(changed); changed.grid.at(cell) == plain_floor)
            changed.features.set(changed.grid, cell, feature);
        }
      };
    };
    sometimes(0.4, [&](Maze& changed) {
      for (int i = 0; i < 9; ++i) changed.grid.set(any_floor(changed), random.between(2, 9));
    });
    sometimes(0.4, [&](Maze& changed) { changed.rule = random.pick(rules).value; });
    sometimes(0.4, [&](Maze& changed) { changed.count = random.pick(counts).value; });
    sometimes(0.2, [&](Maze& changed) { changed.find = random.pick(finds).value; });
    sometimes(0.2, [&](Maze& changed) { changed.starts.push_back(any_floor(changed)); });
    sometimes(0.3, [&](Maze& changed) {
      for (int i = random.chance(0.7) ? 1 : 20; i > 0; --i) changed.goals.push_back(any_floor(changed));
    });
    sometimes(0.1, [&](Maze& changed) { changed.breaks = 1; });
    sometimes(0.1, [&](Maze& changed) { changed.turn_cost = 2; });
    sometimes(0.15, lay({{FeatureKind::Key, 'a'}, {FeatureKind::Door, 'a'}, {FeatureKind::Door, 'a'}}));
    sometimes(0.15, lay({{FeatureKind::Portal}, {FeatureKind::Portal}}));
    sometimes(0.15, lay({{FeatureKind::Fire}}));
    sometimes(0.15, lay({{FeatureKind::Ice}, {FeatureKind::Ice}, Feature::arrow(Direction::Down)}));
    return maze;
  }

  Random random{4};
};

TEST_P(OnTiling, EveryExactAlgorithmAgreesWithThePlainSolver) {
  int with_answers = 0;
  for (int round = 0; round < 300; ++round) {
    const Maze maze = level();
    const int expected = plain::answer(maze);
    with_answers += expected > 0 ? 1 : 0;
    ASSERT_EQ(solve(maze).value(), expected) << maze;
    for (const Algorithm& algorithm : algorithms()) {
      if (!algorithm.objection(as_searched(maze)).empty()) continue;
      const Answer answer = solve(maze, {&algorithm});
      ASSERT_TRUE(answer.exact ? answer.value() == expected : !answer.cost || answer.value() >= expected)
          << algorithm.name << '\n'
          << maze;
    }
  }
  EXPECT_GT(with_answers, 120);
}

TEST_P(OnTiling, TheFastBfsTakesTheStepsOfTheGeneralLoop) {
  Algorithm general = algorithm_named("bfs");
  general.has_fast_bfs = false;
  for (int round = 0; round < 60; ++round) {
    const Maze maze = random_tiled_maze(random, GetParam());
    const std::string order = GetParam() == Tiling::Square ? random.pick(direction_orders()) : "";
    const Trace waves(maze, {.order = order, .flood = round % 2 == 0});
    const Trace loop(maze, {.algorithm = &general, .order = order, .flood = round % 2 == 0});
    ASSERT_EQ(waves.steps(), loop.steps());
    ASSERT_EQ(waves.answer().path, loop.answer().path);
    for (Step step = 1; step <= waves.steps(); ++step) {
      const Position position{step, random.below(7)};
      ASSERT_EQ(plain_text(narrate(Frame(waves, position))), plain_text(narrate(Frame(loop, position))))
          << maze;
      ASSERT_EQ(Frame(waves, position).queue_size(), Frame(loop, position).queue_size());
    }
  }
}

TEST_P(OnTiling, FollowingTheHintsWinsAtTheShortestCost) {
  for (int round = 0; round < 80; ++round) {
    Game game(level());
    const Answer best = game.objection().empty() ? game.solve_rest() : Answer();
    if (!best.cost || game.maze().count > Count::Moves) continue;
    while (!game.is_won()) ASSERT_TRUE(game.move(game.first_move_of(game.solve_rest()))) << game.maze();
    EXPECT_EQ(game.cost(), best.cost) << game.maze();
  }
}

TEST_P(OnTiling, TheWallsToRemoveOpenAWayAndNoFewerDo) {
  int thin = 0;
  for (int round = 0; round < 150; ++round) {
    Maze maze = random_tiled_maze(random, GetParam(), 0.3);
    for (const CellSide& side : maze.sides(maze.goals[0])) maze.set_wall(side, true);
    std::map<Cell, std::size_t> least{{maze.starts[0], 0}};
    for (std::map<Cell, std::size_t> before; std::exchange(before, least) != least || before.size() == 1;) {
      for (const auto& [cell, cost] : before) {
        for (const auto& [next, is_walled] : plain::neighbours(maze, cell)) {
          const std::size_t offer = cost + (is_walled ? 1 : 0) + (maze.grid.is_open(next) ? 0 : 1);
          std::size_t& known = least.emplace(next, offer).first->second;
          known = std::min(known, offer);
        }
      }
      if (least.size() == 1) break;
    }
    const Analysis analysis = analyze(maze);
    ASSERT_EQ(analysis.walls_to_remove.has_value(), least.contains(maze.goals[0])) << maze;
    if (!analysis.walls_to_remove) continue;
    ASSERT_EQ(analysis.count_walls_to_remove(), least.at(maze.goals[0])) << maze;
    for (const Cell cell : *analysis.walls_to_remove) maze.grid.set(cell, plain_floor);
    for (const auto& [from, to] : analysis.thin_walls_to_remove) {
      maze.set_wall(side_of(maze.tiling, from, direction_between(maze.tiling, from, to)), false);
      ++thin;
    }
    ASSERT_GT(plain::answer(maze), 0) << maze;
  }
  EXPECT_GT(thin, 50);
}

TEST_P(OnTiling, ARefusalNamesTheThinWallsOrTheTiling) {
  const Maze walk = random_tiled_maze(random, GetParam());
  const auto names_the_cause =
      HasSubstr(GetParam() == Tiling::Square ? "thin walls" : std::string(info(GetParam()).name));
  Maze king = walk;
  king.rule = Rule::King;
  EXPECT_THAT(error_of([&] { solve(king); }), names_the_cause);
  EXPECT_THAT(error_of([&] { solve(walk, {&algorithm_named("jps")}); }), names_the_cause);
  if (GetParam() == Tiling::Square) return;
  EXPECT_THAT(error_of([&] { solve(walk, {.order = "LURD"}); }), names_the_cause);
  EXPECT_THAT(error_of([&] {
                solve(walk, {.algorithm = &algorithm_named("astar"), .estimate = {Heuristic::Manhattan}});
              }),
              names_the_cause);
}

INSTANTIATE_TEST_SUITE_P(Tilings, OnTiling,
                         testing::Values(Tiling::Square, Tiling::Hex, Tiling::Triangle, Tiling::Polar),
                         [](const auto& one) { return std::string(mazescope::info(one.param).name); });

}  // namespace
}  // namespace mazescope
