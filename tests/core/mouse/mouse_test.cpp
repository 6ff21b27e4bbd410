// The protocol of mms, the record of a run, and the mazes of a contest.
#include "core/base/table.hpp"
#include "core/base/words.hpp"
#include "core/generate/generator.hpp"
#include "core/mouse/contest.hpp"
#include "core/search/solver.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/plain_solver.hpp"

namespace mazescope {
namespace {

/// Open, but for a wall east of the start. The centre is (2, 2).
Maze small_arena() {
  Maze maze = blank_maze(Tiling::Square, 5, 5);
  maze.set_wall(side_of(Tiling::Square, {4, 0}, Direction::Right), true);
  return as_mouse_maze(maze);
}

/// The commands are parted by semicolons, and the replies by spaces.
std::string replies_to(MouseSimulator& simulator, std::string_view commands) {
  std::string replies;
  for (const std::string_view command : split(commands, ';')) simulator.answer(command, replies);
  return replaced(trim(replies), "\n", " ");
}

TEST(Mouse, SensesInHalfStepsAndAPostStopsADiagonal) {
  const Maze maze = small_arena();
  MouseSimulator simulator(maze);
  EXPECT_EQ(replies_to(simulator, "mazeWidth;wallFront;wallRight;wallLeft;wallBack;wallFrontRight;wasReset"),
            "5 false true true true true false");
  EXPECT_EQ(replies_to(simulator, "wallFront 8;wallFront 9;  wallFront   +2 \r"), "false true false");
  EXPECT_EQ(replies_to(simulator, "moveForwardHalf;wallRight;wallFrontRight;turnRight45;moveForwardHalf 3"),
            "ack true false ack ack");
  const MouseRun::Arrival arrival = simulator.so_far().arrival.value();
  EXPECT_EQ(std::tuple(arrival.moves, arrival.turns, arrival.crashes), std::tuple(2, 1, 0));
}

TEST(Mouse, ACrashGoesAsFarAsItCanAndPaysForAllThatItAsked) {
  const Maze maze = small_arena();
  MouseSimulator simulator(maze);
  EXPECT_EQ(replies_to(simulator, "moveForward 0;moveForward x;getStat total-distance"), "crash crash 0");
  EXPECT_EQ(replies_to(simulator,
                       "moveForward 9;wallFront;getStat total-distance;getStat total-effective-distance"),
            "crash true 18 10");
  EXPECT_EQ(replies_to(simulator, "getStat score;getStat best-run-turns"), "2000 -1");
  // The run after a reset costs 15 + 3 + 1 + 3, and all that the mouse has done costs 10 more.
  EXPECT_EQ(replies_to(simulator, "ackReset;moveForward 2;turnRight;moveForward 2;getStat score"),
            "ack ack ack ack 25.2");
  EXPECT_EQ(simulator.so_far().crashes, 3);
  EXPECT_EQ(simulator.so_far().first_crash, 1);
}

TEST(Mouse, ALineThatIsNoCommandGetsNoReplyAndIsKeptWithItsStep) {
  const Maze maze = small_arena();
  MouseSimulator simulator(maze);
  EXPECT_EQ(
      replies_to(
          simulator,
          "hello\xFF;;moveForward;turnLeft 2;getStat luck;setColor 0 0 z;setColor 99 0 r;setText 0 0 a b"),
      "ack");
  std::vector<std::pair<Step, std::string>> kept;
  for (const MouseMessage& message : simulator.finish(MouseEnding::Exit, "").messages)
    kept.emplace_back(message.step, message.text);
  using testing::Pair;
  EXPECT_THAT(kept, testing::ElementsAre(Pair(0, "hello\uFFFD"), Pair(1, "turnLeft 2"),
                                         Pair(1, "getStat luck"), Pair(1, "setColor 0 0 z")));
}

TEST(Mouse, OfVeryManyMessagesTheFirstAndTheLastAreKept) {
  const Maze maze = small_arena();
  MouseSimulator simulator(maze);
  for (int i = 0; i < 30'000; ++i) simulator.note(std::to_string(i));
  const MouseRun run = simulator.finish(MouseEnding::Exit, "");
  EXPECT_EQ(run.messages.size() + run.dropped_messages, 30'000);
  EXPECT_EQ(run.messages.size(), MouseRun::most_messages);
  EXPECT_EQ(run.messages.front().text + " " + run.messages.back().text, "0 29999");
}

TEST(Mouse, ItsRunShowsItsDrawingsInBothDirectionsAndMarksItsFirstWrongWall) {
  const Maze maze = small_arena();
  MouseSimulator simulator(maze, "mine");
  replies_to(
      simulator,
      "setWall 0 0 e;setWall 0 0 w;setText 1 4 the start here;setColor 1 4 G;moveForward;"
      "clearAllText;setWall 1 1 w;turnRight45;turnRight45;clearWall 0 1 e;clearColor 1 4;moveForwardHalf");
  const auto replay = simulator.finish(MouseEnding::Exit, "The end.").replay;
  EXPECT_EQ(replay->steps(), 2);
  EXPECT_EQ(replay->describe().fault, 1);
  const auto playhead = replay->playhead();
  const auto shown = [&](Position position) {
    playhead->seek(position);
    Shade color = 0;
    playhead->shade(0, CellRange::of({0, 1}), {&color, 1});
    std::string text;
    for (const CellLabel& label : playhead->labels(maze.grid.cells())) text += label.text + "|" + label.terms;
    const RobotView mouse = *playhead->robot();
    return fmt::format("{} {} {}{} {} {}", text,
                       color == shade::none ? '-' : mouse_color_letters[color - shade::first_mouse_color],
                       mouse.belief.walls.digit({4, 1}), mouse.belief.walls.digit({3, 1}),
                       to_string(mouse.walk.back().place), mouse.walk.back().heading);
  };
  EXPECT_EQ(shown({2}), " - 10 7,2 2");
  EXPECT_THAT(plain_text(playhead->sentence()), testing::EndsWith("which is x 1, y 1. The end."));
  EXPECT_EQ(shown({2, 0}), " G 11 7,1 1");
  EXPECT_EQ(shown({1}), " G 11 7,1 0");
  EXPECT_EQ(shown({0}), "the s|tart G 10 9,1 0");
}

TEST(Mouse, DrawingTheSameAgainAddsNothingToTheRecord) {
  const Maze maze = small_arena();
  MouseSimulator simulator(maze, "mine");
  for (int move = 0; move < 4; ++move)
    replies_to(simulator, "clearAllText;setText 3 3 ?;setText 3 3 7;moveForward");
  const std::vector<CellEvent> history = simulator.finish(MouseEnding::Exit, "").replay->history({1, 3});
  ASSERT_EQ(history.size(), 1);
  EXPECT_EQ(history[0].change, "no text → 7");
}

TEST(Contest, AGeneratedMazeKeepsTheRules) {
  Random random(16);
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    const Recipe recipe{random.between(5, 17), random.between(5, 17), seed,
                        static_cast<double>(seed % 3) / 2};
    const Maze maze = generate(named(generators(), "micromouse", "generator"), recipe);
    SCOPED_TRACE(testing::Message() << maze);
    Maze without_goals = maze;
    without_goals.goals.clear();
    ASSERT_EQ(plain::distances(without_goals).size(), maze.grid.area());
    const Cell start{recipe.rows - 1, 0};
    ASSERT_THAT(plain::moves(maze, start),
                testing::ElementsAre(testing::Field(&plain::Move::end, start - Cell{1, 0})));
    int doors = 0;
    for (const Cell goal : maze.goals) {
      for (const CellSide& side : maze.sides(goal)) {
        ASSERT_TRUE(maze.is_passage(side) || !maze.is_goal(side.beyond));
        doors += maze.is_passage(side) && !maze.is_goal(side.beyond) ? 1 : 0;
      }
    }
    ASSERT_EQ(doors, 1);
    CellRange{{1, 1}, maze.grid.size()}.for_each([&](Cell post) {
      const int walls = maze.walls.digit(post) + (maze.walls.digit(post - Cell{0, 1}) & WallPlace::Above) +
                        (maze.walls.digit(post - Cell{1, 0}) & WallPlace::Previous);
      EXPECT_EQ(walls == 0, maze.is_goal(post) && maze.is_goal(post - Cell{1, 1})) << post;
    });
    for (const char* hand : {"left-hand", "right-hand"})
      ASSERT_TRUE(solve(maze, {&algorithm_named(hand)}).gave_up);
  }
}

TEST(Contest, ItsMazesDifferAndSomeMakeFloodFillWalkFar) {
  std::set<std::string> drawings;
  std::uint64_t farthest = 0;
  for (const Maze& maze : contest_mazes()) {
    drawings.insert(ascii(maze));
    farthest = std::max(farthest, solve(maze, {&algorithm_named("flood-fill")}).stats.moves);
  }
  EXPECT_EQ(drawings.size(), 50);
  EXPECT_GT(farthest, 256);
}

TEST(Contest, RemovingWallsLeavesOnlyThoseThatTheFailureNeedsAndTheStarts) {
  const Maze simplest = with_fewer_walls(
      as_mouse_maze(blank_maze(Tiling::Square, 8, 8, true)),
      [](const Maze& maze) {
        return maze.walls.has({{2, 3}}) && maze.walls.has({{5, 6}});
      },
      1000);
  EXPECT_EQ(count_walls(simplest), 4);
  EXPECT_TRUE(simplest.walls.has({{2, 3}}) && simplest.walls.has({{5, 6}}));
}

TEST(Contest, AMouseTakesOnlyTheWallsOfAMaze) {
  const Maze maze = as_mouse_maze(read_blocks("#######\n#S#..G#\n#.#.###\n#.....#\n#######\n"));
  EXPECT_EQ(maze.grid.size(), (Cell{2, 3}));
  EXPECT_THAT(maze.starts, testing::ElementsAre(Cell{1, 0}));
  EXPECT_THAT(maze.goals, testing::ElementsAre(Cell{0, 1}, Cell{1, 1}));
  EXPECT_EQ(count_walls(as_mouse_maze(maze_of("..G.\n.#..\nS...\n"))), 4);
  EXPECT_THAT(objection_to_a_mouse(blank_maze(Tiling::Hex, 4, 4)), HasSubstr("squares"));
  EXPECT_THAT(objection_to_a_mouse(blank_maze(Tiling::Square, 4, 257)), HasSubstr("at most 256"));
  EXPECT_THAT(objection_to_a_mouse(maze_of("S.\n#G\n")), HasSubstr("bottom left"));
}

}  // namespace
}  // namespace mazescope
