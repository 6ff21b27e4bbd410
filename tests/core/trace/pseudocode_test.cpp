// The code, the sentence and the numbers agree with what runs.
#include "core/base/words.hpp"
#include "core/rules/combinations.hpp"
#include "core/trace/recording.hpp"
#include "core/trace/search_description.hpp"
#include "tests/support/mazes.hpp"

namespace mazescope {
namespace {

std::string code_of(const Maze& maze, const SearchOptions& options) {
  return join(describe_search(maze, options).code, "\n");
}

std::string lit_lines(const Replay& replay, const Playhead& playhead) {
  std::string lit;
  const std::vector<std::string> code = replay.describe().code;
  for (std::size_t line = 0; line < code.size(); ++line) lit += playhead.is_on_line(line) ? code[line] : "";
  return lit;
}

TEST(Pseudocode, AnOptionChangesTheCodeOfEveryAlgorithmThatTakesIt) {
  for (const Algorithm& algorithm : algorithms()) {
    SCOPED_TRACE(algorithm.name);
    const Maze maze =
        maze_of("S..\n..G\n", algorithm.objection(maze_of("S.G")).empty() ? Rule::Walk : Rule::Octile);
    const auto says = [&](SearchOptions options, std::string_view words) {
      options.algorithm = &algorithm;
      return code_of(maze, options).find(words) != std::string::npos;
    };
    EXPECT_EQ(says({.estimate = {Heuristic::Chebyshev, 1.5}}, "h = Chebyshev × 1.5"),
              algorithm.takes_estimate());
    EXPECT_EQ(says({.ties = Ties::Deepest}, "deepest"), algorithm.has_priority_queue());
    EXPECT_EQ(says({.pop_budget = 77}, "77"), algorithm.has_pop_budget);
    EXPECT_FALSE(says({.flood = true}, "goal: stop") || says({.flood = true}, "< best"));
  }
}

TEST(Pseudocode, UnderAnyOptionsEveryPositionLightsALineThatFitsItsSentence) {
  Random random(1);
  for (int round = 0; round < 150; ++round) {
    Maze maze = round % 2 == 0 ? random_level(random) : random_maze(random, 6);
    if (round % 7 == 0) maze = maze_of("S...\n.#..\n...G\n", Rule::Octile);
    for (const Algorithm& algorithm : algorithms()) {
      if (!algorithm.objection(as_searched(maze)).empty()) continue;
      const SearchOptions options{&algorithm,
                                  "",
                                  round % 3 == 0,
                                  round % 4 == 0 ? 20U : 150U,
                                  {.weight = 1.0 + round % 5},
                                  tie_rules[round / 2 % 4].value};
      const auto replay = record_search(maze, options).replay;
      for (const std::string& line : replay->describe().code)
        ASSERT_EQ(line.find('{'), std::string::npos) << line;
      const auto playhead = replay->playhead();
      for (; playhead->step() < 40; playhead->seek(playhead->next_check())) {
        const std::string lit = lit_lines(*replay, *playhead);
        const std::string sentence = plain_text(playhead->sentence());
        ASSERT_NE(lit, "") << algorithm.name << ": " << sentence << maze;
        if (playhead->is_last()) break;
        ASSERT_EQ(sentence.find("is closed") != std::string::npos,
                  lit.find("is closed: skip") != std::string::npos)
            << lit << sentence << maze;
      }
    }
  }
}

TEST(Pseudocode, AShorterWayToAClosedCellIsSaidToBeSkippedOnThatLine) {
  const auto replay = record_search(maze_of("S9.#G\n...#.\n#.##.\n#....\n"),
                                    {.algorithm = &algorithm_named("astar"), .estimate = {.weight = 9}})
                          .replay;
  const auto playhead = replay->playhead();
  while (!playhead->is_last() && plain_text(playhead->sentence()).find("would beat") == std::string::npos)
    playhead->seek({playhead->step() + 1});
  EXPECT_THAT(plain_text(playhead->sentence()), HasSubstr("but that cell is closed, so it is skipped"));
  EXPECT_EQ(lit_lines(*replay, *playhead), "    if next is closed: skip it");
}

TEST(CountingCells, EveryDistanceThatIsShownIsOneMore) {
  for (const Algorithm& algorithm : algorithms()) {
    if (algorithm.is_robot()) continue;  // Its numbers are the lengths of ways to the goal.
    SCOPED_TRACE(algorithm.name);
    Maze maze = maze_of("S..G", algorithm.objection(maze_of("S.G")).empty() ? Rule::Walk : Rule::Octile);
    maze.count = Count::Cells;
    const auto replay = record_search(maze, {&algorithm}).replay;
    const auto playhead = replay->playhead();
    EXPECT_THAT(code_of(maze, {&algorithm}), testing::Not(HasSubstr("[start] = 0")));
    for (Step step = 0; step <= replay->steps(); ++step) {
      playhead->seek({step});
      for (const char* from_zero : {"distance 0", ": 0 +", "= 0 +", ", 0 +"})
        EXPECT_THAT(plain_text(playhead->sentence()), testing::Not(HasSubstr(from_zero)));
      for (const CellLabel& label : playhead->labels(maze.grid.cells()))
        EXPECT_EQ(std::stoi(label.text), label.is_from_goal ? 4 - label.cell.col : label.cell.col + 1);
    }
    EXPECT_TRUE(algorithm.walks || replay->history({0, 0}).at(0).change == "∞ → 1");
  }
}

}  // namespace
}  // namespace mazescope
