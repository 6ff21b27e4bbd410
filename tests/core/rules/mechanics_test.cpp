// Searches with state, held against the plain statement of the mechanics.
#include "core/analysis/obstacles.hpp"
#include "core/generate/noise.hpp"
#include "core/picture/painter.hpp"
#include "core/play/game.hpp"
#include "core/rules/combinations.hpp"
#include "core/rules/space.hpp"
#include "core/search/solver.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/plain_mechanics.hpp"

namespace mazescope {
namespace {

Maze level(std::string_view settings, std::string_view rows) {
  return read_maze(fmt::format("mazescope 2\nsize {}x{}\n{}\ngrid\n{}", std::ranges::count(rows, '\n'),
                               rows.find('\n'), settings, rows));
}

std::string why(const Maze& maze) {
  return explain_no_path(maze, solve(maze).reason.value_or(NoPath::NoGoal));
}

TEST(Mechanics, EveryExactAlgorithmAgreesWithThePlainSolver) {
  Random random(1);
  int with_answers = 0;
  for (int round = 0; round < 2500; ++round) {
    const Maze maze = random_level(random);
    const int expected = plain::answer(maze);
    with_answers += expected > 0 ? 1 : 0;
    ASSERT_EQ(solve(maze).value(), expected) << maze;
    for (const Algorithm& algorithm : algorithms()) {
      if (!algorithm.objection(as_searched(maze)).empty()) continue;
      const Answer answer = solve(maze, {&algorithm});
      if (answer.exact && !answer.gave_up) {
        ASSERT_EQ(answer.value(), expected) << algorithm.name << '\n' << maze;
      } else if (answer.cost) {
        ASSERT_GE(answer.value(), expected) << algorithm.name << '\n' << maze;
      }
    }
  }
  EXPECT_GT(with_answers, 800);
}

TEST(Mechanics, TheShortcutForBreaksKeysAndFireGivesALegalShortestRoute) {
  Random random(2);
  for (int round = 0; round < 3000; ++round) {
    Maze maze = corner_to_corner(
        random_walls(random.between(2, 9), random.between(2, 9), round % 3 == 0 ? 0.6 : 0.2, random));
    const auto any_cell = [&] {
      return Cell{random.below(maze.grid.rows()), random.below(maze.grid.cols())};
    };
    maze.grid.set(maze.starts[0], plain_floor);
    if (random.chance(0.3)) maze.starts.push_back(any_cell());
    if (random.chance(0.3)) maze.goals.push_back(any_cell());
    if (random.chance(0.1)) maze.goals.clear();
    maze.breaks = round % 3 == 0 ? random.between(1, 4) : 0;
    maze.collect = random.chance(0.4);
    for (int i = 0; i < 10 && round % 3 == 1; ++i)
      maze.features.set(maze.grid, any_cell(), {i < 6 ? FeatureKind::Key : FeatureKind::Door, 'a' + i % 5});
    if (round % 3 == 2) maze.features.set(maze.grid, any_cell(), {FeatureKind::Fire});
    tidy_features(maze);
    const Answer answer = solve(maze);
    ASSERT_EQ(answer.value(), plain::answer(maze)) << maze;
    ASSERT_EQ(std::ssize(answer.path), answer.value() + 1) << maze;
    const Space space(maze, directions_for(maze.rule));
    for (std::size_t i = 1; i < answer.path.size() && maze.has_mechanics(); ++i) {
      const std::vector<Move> moves =
          space.moves(space.node(answer.path[i - 1], answer.layers[i - 1]), no_node);
      ASSERT_EQ(std::ranges::count(moves, space.node(answer.path[i], answer.layers[i]), &Move::end), 1)
          << maze;
    }
  }
}

TEST(Mechanics, RegionsHaveTheirSizesHoweverTheyAreFound) {
  Random random(3);
  for (int round = 0; round < 200; ++round) {
    const Maze maze{
        .grid = random_walls(random.between(1, 9), random.between(1, 140), random.below(8) * 0.1, random),
        .rule = round % 2 == 0 ? Rule::Walk : Rule::King,
        .find = Find::Regions};
    ASSERT_EQ(solve(maze).sizes, plain::region_sizes(maze)) << maze;
    ASSERT_EQ(Trace(maze, {&algorithm_named("dfs")}).answer().sizes, plain::region_sizes(maze)) << maze;
  }
}

TEST(Mechanics, FollowingTheHintsWinsAtTheShortestCost) {
  Random random(4);
  for (int round = 0; round < 500; ++round) {
    Game game(random_level(random));
    if (!game.objection().empty()) continue;
    const int expected = plain::answer(game.maze());
    ASSERT_EQ(game.solve_rest().value(), expected) << game.maze();
    while (expected >= 0 && !game.is_won()) {
      ASSERT_TRUE(game.move(game.first_move_of(game.solve_rest()))) << game.maze();
      // Moves that cost nothing may go round for ever.
      if (game.moves().size() > 200) break;
    }
    if (game.is_won()) {
      ASSERT_EQ(game.cost(), expected) << game.maze();
    }
  }
}

TEST(Mechanics, EveryStepOfEveryLayerCanBeShownInEitherDirection) {
  Random random(5);
  Painter painter;
  for (int round = 0; round < 150; ++round) {
    const Maze maze = random_level(random);
    const auto replay = replay_of(std::make_shared<const Trace>(maze));
    ASSERT_EQ(replay->trace().answer().value(), plain::answer(maze)) << maze;
    const auto playhead = replay->playhead();
    const auto look = [&](Step step) {
      playhead->seek({step});
      return painter
          .paint({.maze = replay->maze(), .playhead = playhead.get(), .route = playhead->route()},
                 {{{}, {400, 400}}, {}, 40}, {})
          .mosaic.colors;
    };
    const Step middle = replay->steps() / 2;
    const std::vector<Color> before = look(middle);
    for (const LayerId layer : replay->describe().layers) {
      playhead->choose_layer(layer);
      look(random.below(replay->steps() + 1));
      ASSERT_EQ(playhead->layer(), layer);
      ASSERT_FALSE(playhead->sentence().empty());
    }
    playhead->choose_layer(std::nullopt);
    ASSERT_EQ(look(middle), before) << maze;
  }
}

TEST(Mechanics, NoPathIsExplainedInTheMazesOwnTerms) {
  EXPECT_EQ(why(level("start 0,0\ngoal 0,4\ndoor a 0,1\nkey a 0,2", ".....\n")),
            "Key a lies behind its own door.");
  EXPECT_EQ(why(level("start 0,0\ngoal 0,4\ndoor b 0,1", ".....\n")),
            "Door b blocks the way, and there is no key b in the maze.");
  EXPECT_THAT(why(level("breaks 1\nstart 0,0\ngoal 0,4", ".#.#.\n")), HasSubstr("One break too few"));
  EXPECT_THAT(why(level("start 0,0\ngoal 0,4\nfire 1,3", ".....\n###.#\n")),
              HasSubstr("The fire arrives first"));
}

TEST(Mechanics, ARollThatWouldNeverEndIsNoMove) {
  EXPECT_EQ(solve(level("rule roll\nstart 0,0\ngoal 1,0", ".>v\n.^<\n")).value(), 1);
  EXPECT_FALSE(Game(level("rule roll\nstart 0,0\ngoal 1,0", ".>v\n.^<\n")).move(Direction::Right));
}

TEST(Mechanics, WhatIsRuledOutIsRefusedWithTheReason) {
  const auto refusal = [](std::string_view settings) {
    return error_of([&] { solve(level(settings, "..~.\n")); });
  };
  EXPECT_THAT(refusal("rule roll\nbreaks 1"), HasSubstr("walk rule"));
  EXPECT_THAT(refusal("rule king"), HasSubstr("straight rule"));
  EXPECT_THAT(refusal("fire 0,0"), HasSubstr("fire cannot be combined with ice"));
  Maze huge = corner_to_corner(Grid(1000, 1000));
  huge.breaks = 300;
  EXPECT_THAT(error_of([&] { solve(huge); }), AllOf(HasSubstr("limit"), HasSubstr("301,000,000")));
}

TEST(Fire, OnlyASearchThatCanKnowItSaysThatThereIsNoRoute) {
  Random random(1);
  int given_up = 0;
  for (int round = 0; round < 600; ++round) {
    Maze maze = corner_to_corner(Grid(5, 5));
    maze.starts = {{random.below(5), random.below(2)}};
    maze.goals = {{random.below(5), 3 + random.below(2)}};
    maze.features.set(maze.grid, {random.below(5), 2}, {FeatureKind::Fire});
    if (round % 4 == 0) maze.find = Find::Farthest;
    for (const SearchOptions& options :
         {SearchOptions{&algorithm_named("dfs")},
          {&algorithm_named("greedy")},
          {.algorithm = &algorithm_named("astar"), .estimate = {.weight = 9}}}) {
      const Answer answer = solve(maze, options);
      ASSERT_TRUE(answer.cost || answer.gave_up || plain::answer(maze) == -1) << maze;
      if (!answer.gave_up) continue;
      ++given_up;
      ASSERT_THAT(error_of([&] { require_finished(answer); }), HasSubstr("the fire cut it off"));
    }
  }
  EXPECT_GT(given_up, 20);
}

}  // namespace
}  // namespace mazescope
