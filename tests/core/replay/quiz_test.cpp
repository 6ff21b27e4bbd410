#include "core/replay/quiz.hpp"

#include "core/generate/generator.hpp"
#include "core/picture/painter.hpp"
#include "core/picture/quiz_marks.hpp"
#include "core/trace/recording.hpp"
#include "tests/support/mazes.hpp"

namespace mazescope {
namespace {

/// Calls `check` with the replay of each of many seeded searches that a quiz can be set on.
void for_each_quiz(const std::function<void(const Replay&)>& check) {
  Random random(3);
  for (int round = 0; round < 300; ++round) {
    const Maze maze = round % 2 == 0 ? random_maze(random, 7) : random_level(random);
    const Algorithm& algorithm =
        round % 3 == 0 ? algorithm_named("relax") : algorithms()[random.below(algorithms().size())];
    if (!algorithm.objection(maze).empty()) continue;
    const auto replay = record_search(maze, {&algorithm}).replay;
    SCOPED_TRACE(testing::Message() << algorithm.name << maze);
    if (objection_to_a_quiz(replay->describe()).empty()) check(*replay);
  }
}

TEST(Quiz, TheFrontOfTheQueueIsRightAndEveryImprovementOfRelaxationIsAsked) {
  int improvements = 0;
  for_each_quiz([&](const Replay& replay) {
    Quiz quiz(replay);
    const auto playhead = replay.playhead();
    for (Step step = 0; step < replay.steps(); ++step) {
      playhead->seek({step});
      quiz.see(step);
      const bool is_settled = quiz.answer(playhead->frontier(0, 1).at(0).cell);
      const bool improves = replay.find(Landmark::Revision, step, Towards::End) == step + 1;
      ASSERT_FALSE(is_settled && improves && replay.describe().algorithm == "Queue relaxation");
      ASSERT_TRUE(is_settled || quiz.answer_follow_up(improves));
      improvements += !is_settled && improves ? 1 : 0;
    }
    quiz.see(replay.steps());
    EXPECT_EQ(quiz.right(), quiz.asked());
    EXPECT_GE(quiz.asked(), replay.steps());
    EXPECT_EQ(quiz.skipped(), 0);
  });
  EXPECT_GT(improvements, 10);
}

TEST(Quiz, EveryCandidateIsShadedAsWaitingOrRinged) {
  int ringed = 0;
  for_each_quiz([&](const Replay& replay) {
    const Viewport view = Viewport::whole(Geometry(replay.maze()), 40);
    const auto playhead = replay.playhead();
    for (Step step = 0; step < replay.steps(); ++step) {
      playhead->seek({step});
      std::vector<Shape> marks;
      add_hidden_candidates(*playhead, view, {}, marks);
      for (const FrontierEntry& entry : playhead->frontier(0, playhead->frontier_size())) {
        Shade shade = 0;
        playhead->shade(0, CellRange::of(entry.cell), {&shade, 1});
        if (shade == shade::waiting || shade == shade::revised) continue;
        ASSERT_TRUE(std::ranges::any_of(marks, [&](const Shape& mark) {
          return std::holds_alternative<Caption>(mark) &&
                 view.cell_at(std::get<Caption>(mark).at) == entry.cell;
        }));
        ++ringed;
      }
    }
  });
  EXPECT_GT(ringed, 100);
}

TEST(Quiz, AWrongAnswerIsExplainedAndStaysInTheScore) {
  const PaneSet search = search_of(maze_of("S..\n..G\n"));
  Quiz quiz(search.longest());
  EXPECT_TRUE(quiz.answer({0, 0}));
  quiz.see(1);
  EXPECT_FALSE(quiz.answer({1, 0}));
  EXPECT_EQ(quiz.correction()->text,
            "(1, 0) is number 2 in the queue. (0, 1) comes first, since it has waited longest. Choose it to "
            "go on.");
  EXPECT_TRUE(quiz.answer({0, 1}));
  EXPECT_FALSE(quiz.correction());
  EXPECT_EQ(std::pair(quiz.right(), quiz.asked()), (std::pair<std::size_t, std::size_t>(1, 2)));
}

TEST(Quiz, ACorrectionNamesTheLayerOfTheRightCell) {
  const PaneSet search =
      search_of(read_maze("mazescope 4\nsize 1x7\nrule walk\ncount steps\nstart 0,0\ngoal 0,6\nkey a "
                          "0,2\ndoor a 0,4\ngrid\n.......\n"));
  Quiz quiz(search.longest());
  quiz.see(3);
  EXPECT_FALSE(quiz.answer({0, 6}));
  EXPECT_THAT(quiz.correction()->text, testing::HasSubstr("(0, 3) a comes first"));
}

TEST(Quiz, StepsThatWerePeekedAtEarnNothingAndAreCountedOnce) {
  const PaneSet search = search_of(maze_of("S....G\n"));
  Quiz quiz(search.longest());
  for (const Step step : {2, 0, 2, 0}) quiz.see(step);
  for (int col = 0; col < 4; ++col) {
    quiz.see(col);
    EXPECT_EQ(quiz.is_given_away(), col < 2);
    EXPECT_TRUE(quiz.answer({0, col}));
  }
  EXPECT_EQ(quiz.right(), 2);
  EXPECT_EQ(quiz.asked(), 2);
  EXPECT_EQ(quiz.skipped(), 2);
}

TEST(Quiz, TheCursorReachesEveryCellOfEveryTiling) {
  for (const Tiling tiling : {Tiling::Square, Tiling::Hex, Tiling::Triangle, Tiling::Polar}) {
    const Maze maze = generate(generators()[1], {.rows = 9, .cols = 11, .tiling = tiling});
    std::set<Cell> reached{maze.first_start()};
    for (std::vector<Cell> open{maze.first_start()}; !open.empty();) {
      const Cell cell = open.back();
      open.pop_back();
      for (const Point way : {Point{0, -1}, {1, 0}, {0, 1}, {-1, 0}}) {
        if (const Cell next = cursor_moved(maze, cell, way); reached.insert(next).second)
          open.push_back(next);
      }
    }
    maze.grid.cells().for_each(
        [&](Cell cell) { EXPECT_EQ(reached.contains(cell), maze.is_inside(cell)) << info(tiling).name; });
  }
}

}  // namespace
}  // namespace mazescope
