#include <nlohmann/json.hpp>

#include "core/base/words.hpp"
#include "tests/support/sandbox.hpp"

namespace mazescope {
namespace {

using nlohmann::json;

constexpr const char* example =
    "Input: maze = [[0,0,1,0,0],[0,0,0,0,0],[0,0,0,1,0],[1,1,0,1,1],[0,0,0,0,0]], start = [0,4], destination "
    "= [4,4]\n";

class CommandLine : public testing::Test {
 protected:
  Outcome run(std::string_view words, std::string_view input = example) const {
    const auto parts = split_words(words);
    return sandbox.mazescope({parts.begin(), parts.end()}, input);
  }

  Sandbox sandbox;
};

TEST_F(CommandLine, SolveNamesTheShortcutThatRan) {
  const auto algorithm = [&](const std::string& options, std::string_view maze) {
    return json::parse(run("solve - --json " + options, maze).output)["algorithm"];
  };
  EXPECT_EQ(algorithm("--breaks 1", "S#G\n"), "fewest-breaks");
  EXPECT_EQ(algorithm("--breaks 1 --algorithm bfs", "S#G\n"), "bfs");
  EXPECT_EQ(algorithm("--find regions", "S#G\n"), "joined-runs");
  EXPECT_EQ(algorithm("", "mazescope 2\nsize 1x3\nstart 0,0\ngoal 0,2\nkey a 0,1\ngrid\n...\n"),
            "layer-by-layer");
}

TEST_F(CommandLine, AnOptionWithNoEffectGetsANoteAndTheCommandStillRuns) {
  for (const auto& [words, option] :
       {std::pair("convert - - --algorithm bfs --heuristic zero", "--heuristic"),
        {"analyze - --flood", "--flood"},
        {"compare - --algorithm dfs", "--algorithm"},
        {"--rule roll generate prim --size 5x5", "--rule"},
        {"--order LDRU convert - -", "--order"},
        {"convert - - --out-wall 1", "--out-wall"},
        {"render - a.png --duration 3", "--duration"},
        {"render - a.html --caption", "--caption"}}) {
    const Outcome outcome = run(words, "S.\n#G\n");
    EXPECT_EQ(outcome.status, 0) << words;
    EXPECT_THAT(outcome.errors, HasSubstr(std::string(option) + " has no effect")) << words;
  }
  EXPECT_EQ(run("render - a.gif --duration 1 --caption --flood", "S.\n#G\n").errors, "");
}

TEST_F(CommandLine, TheWallsValueIsANumberHoweverItIsSpelled) {
  EXPECT_EQ(run("convert - - --to csv --out-wall 00", "S#G\n").output, "1,0,1\n");
  EXPECT_EQ(run("convert - - --to csv --out-wall 2", "S#G\n").status, 2);
}

TEST_F(CommandLine, AMazeOptionMayComeBeforeTheSubcommand) {
  EXPECT_EQ(run("--rule king solve -", "S.\n.G\n").output, "1\n");
}

TEST_F(CommandLine, SolvePrintsTheAnswerAloneAndItsGuessesOnOneLine) {
  const Outcome outcome = run("solve -");
  EXPECT_EQ(outcome.output, "12\n");
  EXPECT_THAT(outcome.errors, AllOf(HasSubstr("1 is the wall"), HasSubstr("roll")));
  EXPECT_EQ(std::ranges::count(outcome.errors, '\n'), 1);
  EXPECT_EQ(run("solve - --show", "S.\n#G\n").output, "2\nS*\n#G\n");
  EXPECT_EQ(run("solve - --rule octile", "S.\n.G\n").output, "1.414214\n");
  EXPECT_EQ(run("solve --goal 0,2 --goal 0,1 -", "S...\n").output, "1\n");
}

TEST_F(CommandLine, SolveAsJson) {
  json got = json::parse(run("solve - --algorithm relax --json").output);
  got.erase("seconds");
  EXPECT_EQ(
      got,
      json::parse(
          R"({"answer": 12, "exact": true, "reason": null, "rule": "roll", "count": "steps", "algorithm": "relax", "rows": 5,
      "cols": 5, "start": [0,4], "goals": [[4,4]], "path": [[0,4],[0,3],[1,3],[1,0],[2,0],[2,2],[4,2],[4,4]], "expanded": 15})"));
  const Outcome none = run("solve - --goal 3,2 --json");
  EXPECT_EQ(none.status, 0);
  EXPECT_EQ(json::parse(none.output)["reason"], "cannot-stop");
}

TEST_F(CommandLine, BadUsageAndBadInputExitWithTwoAndSayWhy) {
  for (const auto& [words, cause] :
       std::vector<std::pair<const char*, const char*>>{{"solve missing.maze", "missing.maze"},
                                                        {"solve - --goal 9,9", "9,9"},
                                                        {"solve - --rule hop", "roll-catch"},
                                                        {"solve - --start 3", "ROW,COLUMN"},
                                                        {"solve - --algorithm jps", "octile"},
                                                        {"solve - --nonsense", "--nonsense"},
                                                        {"trace - --max-steps 3", "--max-steps"},
                                                        {"convert - out.xyz", "--to"},
                                                        {"render - out.png --step 99", "0 to 15"},
                                                        {"generate prim --size 99999x9", "16384"},
                                                        {"check --problem leetcode-505", "SOURCE"}}) {
    const Outcome outcome = run(words);
    EXPECT_EQ(outcome.status, 2) << words;
    EXPECT_THAT(outcome.errors, HasSubstr(cause)) << words;
  }
  EXPECT_TRUE(sandbox.names().empty());
}

TEST_F(CommandLine, HelpHasExamples) {
  EXPECT_THAT(run("--help").output, HasSubstr("Examples:"));
  EXPECT_THAT(run("--version").output, testing::MatchesRegex("mazescope .+\\..+\\..+\n"));
}

TEST_F(CommandLine, ConvertSaysWhatItDrops) {
  const Outcome outcome = run("convert - - --to json --out-wall 0 --rule king", "S5\n#G\n");
  EXPECT_EQ(outcome.output, "[[1,1],[0,1]]\n");
  EXPECT_THAT(outcome.errors, HasSubstr("drops the weights, the markers and the rule"));
}

TEST_F(CommandLine, CompareShowsWhoGaveUp) {
  EXPECT_THAT(run("compare - --max-steps 3").output, testing::ContainsRegex("relax +gave up"));
}

TEST_F(CommandLine, ScenarioReportsEachWrongLength) {
  sandbox.put("a.map", "type octile\nheight 2\nwidth 3\nmap\n.T.\n..S\n");
  sandbox.put("a.scen", "version 1\n0 dao/a.map 3 2 0 0 2 0 4\n0 dao/a.map 3 2 0 0 2 1 2.41\n");
  const Outcome outcome = run("scen a.scen");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.output, AllOf(HasSubstr("line 3"), HasSubstr("1 of 2")));
}

TEST_F(CommandLine, RenderNumbersItsFrames) {
  EXPECT_EQ(run("render - slide.png --steps 1..3").status, 0);
  EXPECT_THAT(sandbox.names(), testing::ElementsAre("slide-001.png", "slide-002.png", "slide-003.png"));
}

TEST(Cli, AnimatingAGeneratorGivesTheSameMazeAndAGif) {
  const Sandbox sandbox;
  const std::string plain = sandbox.mazescope({"generate", "wilson", "--size", "9x9"}).output;
  const auto animate = [&](const char* size, const char* name) {
    return sandbox.mazescope({"generate", "wilson", "--size", size, "--animate", name, "--duration", "1"});
  };
  EXPECT_EQ(animate("9x9", "a.gif").output, plain);
  EXPECT_THAT(read_file(sandbox / "a.gif"), testing::StartsWith("GIF89a"));
  EXPECT_THAT(animate("9x9", "a.png").errors, HasSubstr(".gif"));
  EXPECT_THAT(animate("9x999", "b.gif").errors, HasSubstr("limit"));
  EXPECT_THAT(sandbox.names(), testing::ElementsAre("a.gif"));
}

}  // namespace
}  // namespace mazescope
