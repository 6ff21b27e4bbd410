// Each judge's problem: its answers, its text, its cases and how they shrink.
#include "core/base/words.hpp"
#include "core/formats/writer.hpp"
#include "core/problems/cases.hpp"
#include "core/problems/catalogue.hpp"
#include "core/problems/import.hpp"
#include "core/problems/judging.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/plain_problems.hpp"

namespace mazescope {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::vector<std::string> problem_names() {
  std::vector<std::string> names;
  for (const JudgeProblem& problem : judge_problems()) names.emplace_back(problem.name);
  return names;
}

std::string output_for(std::string_view name, std::string_view text) {
  const JudgeProblem& problem = judge_problem(name);
  return expected_output(problem, import_cases(problem, text));
}

class EachProblem : public testing::TestWithParam<std::string> {
 protected:
  const JudgeProblem& problem = judge_problem(GetParam());
  Random random{1};
};

TEST_P(EachProblem, ItsCasesAreLegalAndAnsweredAsThePlainSolverDoes) {
  int longest = 0;
  std::set<std::string> answers;
  for (const JudgeInput& input : make_inputs(problem, 150, random)) {
    for (const JudgeCase& given : input) {
      ASSERT_EQ(broken_guarantee(problem, given), "");
      longest = std::max({longest, given.size().row, given.size().col});
    }
    if (area_of(input) > 20'000) continue;
    const std::string text = write_input(problem, input);
    ASSERT_EQ(*answers.insert(expected_output(problem, input)).first, plain::judges_answer(GetParam(), text))
        << text;
    const InputRead read = read_input(problem, text);
    ASSERT_THAT(read.notes, testing::IsEmpty()) << text;
    ASSERT_EQ(write_input(problem, read.cases), text);
  }
  EXPECT_EQ(longest, problem.sides.most);
  EXPECT_GT(answers.size(), problem.returns == Returns::Boolean ? 1 : 3);
  if (!problem.always_solvable && problem.none != "-1" && !problem.answers_with_a_grid()) {
    EXPECT_TRUE(
        std::ranges::any_of(answers, [&](const std::string& answer) { return answer == problem.none; }));
  }
}

TEST_P(EachProblem, ASavedCaseGivesTheSameAnswer) {
  for (int round = 0; round < 30; ++round) {
    const JudgeCase given = random_case(problem, {random.between(1, 7), random.between(1, 7)}, random);
    const std::string saved = write_maze(maze_of(problem, given), format_named("maze"));
    ASSERT_EQ(read_maze(saved), maze_of(problem, given));
    ASSERT_EQ(output_for(GetParam(), saved), expected_output(problem, {given})) << saved;
  }
}

TEST_P(EachProblem, ShrinkingKeepsTheGuarantees) {
  const auto is_long = [&](const JudgeInput& input) {
    EXPECT_EQ(broken_guarantee(problem, input[0]), "");
    return input[0].size().row >= 4;
  };
  const JudgeInput shrunk = shrink({random_case(problem, {9, 9}, random)}, problem, is_long);
  EXPECT_EQ(shrunk[0].size().row, std::max(4, problem.sides.least));
  EXPECT_LE(area_of(shrunk), 25);
}

TEST_P(EachProblem, ItsExampleReadsTheSameAsPeopleSaveIt) {
  const std::string example(problem.example);
  const JudgeInput cases = read_input(problem, example).cases;
  std::string utf16 = "\xff\xfe";
  for (const char symbol : example) utf16 += {symbol, '\0'};
  for (const std::string& saved :
       {"\uFEFF" + replaced(example, "\n", " \r\n"), utf16, "\n\n" + replaced(example, "\n", "\n\n  "),
        "```\n" + example + "\n```\n", replaced(example, " ", "\u00A0"), replaced(example, "\"", "'")})
    EXPECT_EQ(read_input(problem, saved).cases, cases) << saved;
}

INSTANTIATE_TEST_SUITE_P(Table, EachProblem, testing::ValuesIn(problem_names()));

TEST(Problems, EveryExampleFitsItsProblemAndHasAnAnswer) {
  ASSERT_EQ(judge_problems().size(), 39);
  for (const JudgeProblem& problem : judge_problems()) {
    EXPECT_THAT(problems_fitting(problem.example), testing::Contains(&problem)) << problem.name;
    EXPECT_NE(expected_output(problem, {read_input(problem, problem.example).cases[0]}), problem.none)
        << problem.name;
  }
  EXPECT_THAT(problems_fitting("mat = [[0,1]]"), testing::ElementsAre(&judge_problem("leetcode-542")));
  EXPECT_THAT(problems_fitting("S..\n..G\n"), testing::IsEmpty());
}

TEST(Problems, ThoseWithAStartAndAGoalTakeAMazeInEveryFormat) {
  const Maze maze = maze_of("S..#.\n.#...\n#..#.\n##.#.\n.#..G\n");
  int problems = 0;
  for (const JudgeProblem& problem : judge_problems()) {
    if (!problem.takes_any_maze()) continue;
    ++problems;
    Maze wanted = maze;
    apply_problem(problem, wanted);
    for (const Format& format : formats()) {
      // Where keys are collected, a file with no markers is given no goal.
      if (problem.collect && (format.name == "movingai" || format.name == "png")) continue;
      if (format.name == "wallbits" || format.name == "graph") continue;
      // A matrix is read in the judge's own symbols, where the problem has 0 and 1.
      const std::string file = write_maze(maze, format, {problem.symbols.wall == "0" ? 0 : 1, true});
      const Import import = import_for(&problem, file, {.breaks = wanted.breaks}).import;
      EXPECT_FALSE(import.question) << problem.name << " as " << format.name;
      EXPECT_EQ(import.maze, wanted) << problem.name << " as " << format.name;
    }
  }
  EXPECT_EQ(problems, 18);
}

TEST(Problems, AMazeThatTheJudgeWouldNotGiveIsSolvedWithANote) {
  const auto notes_for = [](std::string_view name, const std::string& text) {
    return import_for(&judge_problem(name), text, {}).import.guesses.at(0).text;
  };
  EXPECT_THAT(notes_for("baekjoon-2178", "2 101\n" + std::string(101, '1') + "\n" + std::string(101, '1')),
              HasSubstr("sides go from 2 to 100"));
  EXPECT_THAT(notes_for("baekjoon-14442", "S#\n#G\n"), HasSubstr("how many walls"));
  EXPECT_THAT(error_of([&] { notes_for("baekjoon-3055", "S.D\n.*.\n"); }), HasSubstr("'*' is fire"));
}

TEST(Problems, ArgumentsMayBeNamedInAnyOrderAndStandOnAPage) {
  EXPECT_EQ(
      output_for("leetcode-1293",
                 "Example 1:\n\nInput: k = 1, grid =\n[[0,1,0],\n [1,1,0]]\nOutput: 3\nExplanation: a [b]"),
      "3");
  EXPECT_EQ(output_for("leetcode-200", "{{'1','0'},{'0','1'},};"), "2");
}

TEST(Problems, IllegalInputIsRefusedWithItsLineAndCause) {
  const std::vector<std::array<std::string, 4>> rows{
      {"baekjoon-7576", "2 3\n0 0 0\n1 0 0\n", "line 2", "columns, rows"},
      {"baekjoon-7576", "3 2\n000\n100\n", "line 2", "spaces between them"},
      {"baekjoon-2206", "2 2\n00\n02\n", "line 3", "no symbol '2'"},
      {"baekjoon-2206", "2 2\n00\n00\n00\n", "line 4", "should have ended"},
      {"baekjoon-2206", "2 2\n00\n", "line 3", "another row"},
      {"baekjoon-1743", "2 2 1\n0 1\n", "line 2", "count from 1"},
      {"baekjoon-1012", "2\n1 1 1\n0 0\n", "line 4", "W H K"},
      {"baekjoon-2583", "2 3 1\n0 0 2 3\n", "line 2", "y2 <= 2"},
      {"baekjoon-7562", "1\n99999999999\n0 0\n0 0\n", "line 2", "16384"},
      {"leetcode-200", "[[1,0]]", "line 1", "in quotes"},
      {"leetcode-994", "[[1,0],\n[1]]", "line 2", "the first has 2"},
      {"leetcode-1293", "grid = [[0]]", "line 1", "k is missing"},
      {"leetcode-490", "[[0,0]]\n[0,0]\n[1,0]", "line 3", "outside the grid"},
      {"leetcode-864", "[\"@g\"]", "line 1", "no symbol 'g'"}};
  for (const auto& row : rows)
    EXPECT_THAT(error_of([&] { output_for(row[0], row[1]); }), AllOf(HasSubstr(row[2]), HasSubstr(row[3])));
}

TEST(Problems, WhatIsOnlyPastAGuaranteeIsSolvedWithANote) {
  const JudgeProblem& problem = judge_problem("baekjoon-4179");
  const InputRead read = read_input(problem, "1 3\nJ.J\n");
  EXPECT_THAT(read.notes, testing::ElementsAre("it has 2 starts, and the judge gives exactly 1"));
  EXPECT_EQ(expected_output(problem, read.cases), "1");
}

TEST(Problems, ManyCasesMayHaveMoreLinesThanOneMaze) {
  std::string input = "40\n";
  for (int round = 0; round < 40; ++round)
    input += "1 1000\n@\n" + replaced(std::string(999, '.'), ".", ".\n");
  EXPECT_EQ(output_for("baekjoon-5427", input), join(std::vector<std::string>(40, "1"), "\n"));
}

TEST(Problems, ARingOfGoalsKeepsTheJudgesCoordinates) {
  const JudgeProblem& problem = judge_problem("baekjoon-4179");
  Maze maze = maze_of(problem, read_input(problem, "2 2\n#J\nF.\n").cases[0]);
  EXPECT_EQ(maze.name_of(maze.starts[0]), "(0, 1)");
  maze.grid.set({0, 1}, wall);
  EXPECT_THAT(error_of([&] { case_of(problem, maze); }), HasSubstr("ring of goals"));
}

TEST(Problems, AMistypedNameSuggestsTheNearest) {
  for (const auto& row : {std::pair("boj1012", "baekjoon-1012"),
                          {"leetcod-200", "leetcode-200"},
                          {"baekjoon-75766", "baekjoon-7576"},
                          {"oranges", "leetcode-994"}})
    EXPECT_THAT(error_of([&] { judge_problem(row.first); }),
                HasSubstr(fmt::format("did you mean {}?", row.second)));
}

TEST(Problems, TheAnswerIsTheLastTokensOfTheOutput) {
  const JudgeProblem& estates = judge_problem("baekjoon-2667");
  EXPECT_EQ(answer_in(estates, "2 3 \r\n4\n", "2\n3\n4").reply.text, "2\n3\n4");
  EXPECT_TRUE(answer_in(estates, "debug 2 3 4", "2\n3\n4").has_more);
  EXPECT_EQ(answer_in(estates, "2 4 3", "2\n3\n4").reply.text, "2 4 3");
  EXPECT_EQ(answer_in(judge_problem("leetcode-542"), "[[0, 1.0]]\n", "[[0,1]]").reply.text, "[[0,1]]");
  EXPECT_EQ(answer_in(judge_problem("leetcode-490"), "1", "true").reply.text, "1");
}

}  // namespace
}  // namespace mazescope
