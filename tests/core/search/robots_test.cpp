// Robots that cannot see the maze, held to a plain solver on a map that is kept here.
#include "core/base/table.hpp"
#include "core/generate/generator.hpp"
#include "core/search/comparison.hpp"
#include "core/search/solver.hpp"
#include "core/trace/recording.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/plain_solver.hpp"

namespace mazescope {
namespace robot_tests {
namespace {

constexpr std::array robot_names{"flood-fill", "repeated-astar", "adaptive-astar", "dstar-lite"};

Maze random_robot_maze(Random& random, int round) {
  Maze maze =
      round % 2 == 0 ? random_maze(random, 9) : random_tiled_maze(random, tilings[round / 2 % 4].value);
  if (info(maze.rule).rolls) maze.rule = Rule::Walk;
  maze.for_each_cell([&](Cell cell) {
    if (round % 3 == 0 && maze.grid.is_open(cell) && random.chance(0.2))
      maze.grid.set(cell, random.between(2, 9));
  });
  // A robot heads for a goal until it sees that a block is on it.
  if (round % 10 == 0) maze.grid.set(maze.goals[0], wall);
  return maze;
}

Maze bare_map(const Maze& maze) {
  Maze map = maze;
  maze.for_each_cell([&](Cell cell) {
    if (!maze.is_inside(cell)) return;
    map.grid.set(cell, plain_floor);
    for (const CellSide& side : maze.sides(cell)) map.set_wall(side, false);
  });
  return map;
}

void look(const Maze& maze, Cell here, Maze& map) {
  const auto learn = [&](Cell cell) {
    if (maze.is_inside(cell)) map.grid.set(cell, maze.grid.at(cell));
  };
  learn(here);
  for (const CellSide& side : maze.sides(here))
    maze.walls.has(side.wall) ? map.set_wall(side, true) : learn(side.beyond);
  if (!info(maze.rule).has_diagonals) return;
  for (const Cell step : direction_offsets) learn(here + step);
}

/// With no regard to the start's own cost. -1 if there is no way.
double remaining(Maze map, Cell from) {
  map.starts = {from};
  if (map.count == Count::Cells) map.count = Count::Steps;
  return map.is_goal(from) ? 0 : plain::shortest(map);
}

std::vector<Cell> walk_of(const Replay& replay) {
  std::vector<Cell> walk;
  const auto playhead = replay.playhead();
  for (Step step = 0; step <= replay.steps(); ++step) {
    playhead->seek({step});
    walk.push_back(*playhead->current());
  }
  return walk;
}

TEST(Robots, EachMoveBeginsAShortestRouteOnTheMapThatItBelievesIn) {
  Random random(35);
  for (int round = 0; round < 240; ++round) {
    const Maze maze = random_robot_maze(random, round);
    for (const char* name : robot_names) {
      SCOPED_TRACE(testing::Message() << name << "\n" << maze);
      const SearchOptions options{&algorithm_named(name)};
      const auto [replay, answer] = record_search(maze, options);
      const std::vector<Cell> walk = walk_of(*replay);
      const auto playhead = replay->playhead();
      Maze map = bare_map(maze);
      for (Step step = 0; step < walk.size() && !maze.is_goal(walk[step]); ++step) {
        look(maze, walk[step], map);
        playhead->seek({step});
        ASSERT_EQ(playhead->robot()->belief.ground(), map.ground()) << step;
        const double away = remaining(map, walk[step]);
        ASSERT_EQ(away < 0, step + 1 == walk.size()) << step;
        if (away < 0) break;
        const std::vector<plain::Move> moves = plain::moves(map, walk[step]);
        const auto move = std::ranges::find(moves, walk[step + 1], &plain::Move::end);
        ASSERT_NE(move, moves.end());
        ASSERT_NEAR(move->cost + remaining(map, move->end), away, 1e-6) << step;
        ASSERT_NEAR(playhead->figures(walk[step])->g, away, 1e-6) << step;
        ASSERT_EQ(playhead->robot()->plan.rbegin()[1], move->end);
      }
      ASSERT_EQ(answer.cost.has_value(), plain::shortest(maze) >= 0);
      ASSERT_EQ(answer.stats.moves + 1, walk.size());
      if (answer.cost) {
        ASSERT_EQ(answer.path, walk);
        ASSERT_NEAR(answer.value(), plain::path_cost(maze, walk).value_or(-1), 1e-6);
      }
      const Answer unrecorded = solve(maze, options);
      ASSERT_EQ(
          std::tie(unrecorded.path, unrecorded.cost, unrecorded.stats.expanded, unrecorded.stats.replans),
          std::tie(answer.path, answer.cost, answer.stats.expanded, answer.stats.replans));
    }
  }
}

TEST(Robots, FloodFillShowsEveryCellsBelievedDistanceAndListsThoseThatChange) {
  Random random(36);
  for (int round = 0; round < 40; ++round) {
    const Maze maze = random_robot_maze(random, round);
    const auto replay = record_search(maze, {&algorithm_named("flood-fill")}).replay;
    const auto playhead = replay->playhead();
    std::map<Cell, double> before;
    for (Step step = 0; step < replay->steps(); ++step) {
      playhead->seek({step});
      const Maze& map = playhead->robot()->belief;
      std::vector<Cell> changed;
      map.for_each_cell([&](Cell cell) {
        if (!map.grid.is_open(cell)) return;
        const double away = remaining(map, cell);
        EXPECT_NEAR(playhead->figures(cell).value_or(Figures{-1}).g, away, 1e-6) << cell << maze;
        if (std::abs(std::exchange(before[cell], away) - away) > 1e-6 && step > 0) changed.push_back(cell);
      });
      const auto listed = playhead->changes() | std::views::transform(&FrontierEntry::cell);
      ASSERT_EQ(std::vector(listed.begin(), listed.end()), changed) << step << maze;
    }
  }
}

TEST(Robots, EachCheckOfThePlanningTakesTheCellThatWasListedFirst) {
  Random random(37);
  for (int round = 0; round < 40; ++round) {
    const Maze maze = random_robot_maze(random, round);
    for (const char* name : robot_names) {
      const auto replay = record_search(maze, {&algorithm_named(name)}).replay;
      const auto place = replay->playhead();
      place->seek({0, 0});
      for (bool is_planning = false; !place->is_last();) {
        const std::vector<FrontierEntry> front = place->frontier(0, 1);
        place->seek(place->next_check());
        const bool was_planning = std::exchange(is_planning, place->annotations().focus.has_value());
        if (was_planning && is_planning) {
          ASSERT_EQ(front.at(0).cell, place->current()) << name << maze;
        }
      }
    }
  }
}

TEST(Robots, DStarLiteShowsThePapersKeys) {
  const auto replay = record_search(maze_of("S.#G\n....\n"), {&algorithm_named("dstar-lite")}).replay;
  const auto playhead = replay->playhead();
  playhead->seek({1, 1});
  EXPECT_THAT(plain_text(playhead->sentence()),
              HasSubstr("Took (0, 1). Its g of 2 is below its rhs of 4, so g becomes ∞"));
  // The robot stands on this cell, so h is 0, and it has moved 1 since its first plan.
  const std::vector<FrontierEntry> queue = playhead->frontier(0, 9);
  EXPECT_EQ(std::ranges::find(queue, Cell{0, 1}, &FrontierEntry::cell)->figures, "[5; 4]");
  playhead->seek({1});
  EXPECT_EQ(plain_text(playhead->sentence()),
            "At (0, 1) the robot finds 1 wall. That spoils its plan: the goal is now 4 moves away, not 2.");
}

TEST(Robots, AWallWhereItHasNotLookedLeavesItsPastAlone) {
  Random random(38);
  for (int round = 0; round < 100; ++round) {
    const Maze maze = random_robot_maze(random, round);
    const SearchOptions options{&algorithm_named(robot_names[round / 10 % 4])};
    const auto replay = record_search(maze, options).replay;
    const auto playhead = replay->playhead();
    const Step pause = random.below(replay->steps() + 1);
    playhead->seek({pause});
    std::vector<Cell> past = walk_of(*replay);
    past.resize(pause + 1);
    Maze changed = maze;
    maze.for_each_cell([&](Cell cell) {
      const auto is_beside = [&](Cell stood) {
        return CellRange::of(stood).steps_from(cell) <= 1 ||
               std::ranges::count(maze.sides(stood), cell, &CellSide::beyond) > 0;
      };
      if (maze.is_inside(cell) && std::ranges::none_of(past, is_beside) && random.chance(0.3))
        changed.grid.set(cell, wall);
    });
    std::vector<Cell> walk = walk_of(*record_search(changed, options).replay);
    walk.resize(pause + 1);
    ASSERT_EQ(walk, past) << maze << changed;
  }
}

TEST(Robots, PastHalfTheBudgetTheWalkIsStillWholeAndShowsNoOldNumbers) {
  const Maze maze = generate(named(generators(), "backtracker", "generator"),
                             {.rows = 50, .cols = 50, .tiling = Tiling::Square});
  const Recording recording = record_search(maze, {&algorithm_named("flood-fill")}, {}, 4 << 20);
  EXPECT_FALSE(recording.is_cut_short());
  EXPECT_THAT(recording.replay->describe().warning, HasSubstr("without the planning"));
  EXPECT_EQ(walk_of(*recording.replay), recording.answer.path);
  const auto playhead = recording.replay->playhead();
  playhead->seek({recording.replay->steps() - 1});
  EXPECT_THAT(playhead->labels(maze.grid.cells()), testing::IsEmpty());
  EXPECT_EQ(playhead->frontier_size(), 0);
}

TEST(Robots, ARaceGivesMovesPlansAndCellsExpanded) {
  const Maze maze = maze_of("S.#G\n....\n");
  const Answer robot = solve(maze, {&algorithm_named("repeated-astar")});
  const Answer search = solve(maze);
  const std::vector<std::pair<std::string, const Answer*>> titled{{"Robot", &robot}, {"Search", &search}};
  const auto table = race_table(titled, search.cost);
  using testing::_;
  EXPECT_THAT(table[0], testing::ElementsAre(_, _, _, "Expanded", "Moves walked", "Plans", _));
  EXPECT_THAT(table[1], testing::ElementsAre("Robot", "5", "yes", _, "5", "2", _));
  EXPECT_THAT(table[2], testing::ElementsAre("Search", "5", "yes", _, "-", "-", _));
}

TEST(Robots, TheyRefuseABallAndMechanics) {
  const SearchOptions options{&algorithm_named("dstar-lite")};
  EXPECT_THAT(error_of([&] { solve(maze_of("S.G", Rule::Roll), options); }),
              HasSubstr("walk, king or octile"));
  Maze breaking = maze_of("S#G");
  breaking.breaks = 1;
  EXPECT_THAT(error_of([&] { solve(breaking, options); }), HasSubstr("no mechanics"));
}

}  // namespace
}  // namespace robot_tests
}  // namespace mazescope
