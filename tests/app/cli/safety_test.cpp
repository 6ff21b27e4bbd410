// No subcommand destroys its input, or lets an option go unheeded in silence.
#include <sys/resource.h>

#include "core/base/words.hpp"
#include "tests/support/sandbox.hpp"

namespace mazescope {
namespace {

constexpr std::string_view level =
    "mazescope 2\nsize 2x3\nstart 0,0\ngoal 0,2\nkey a 1,0\ndoor a 0,1\ngrid\n...\n.##\n";

class Safety : public testing::Test {
 protected:
  void expect_refusal(const Path& kept, const std::vector<std::string>& arguments) const {
    const std::string before = read_file(kept);
    const Outcome outcome = sandbox.mazescope(arguments);
    EXPECT_EQ(outcome.status, 2) << outcome.errors;
    EXPECT_TRUE(read_file(kept) == before) << kept;
  }

  Sandbox sandbox;
};

TEST_F(Safety, NoOutputReplacesTheInput) {
  const Path scan = sandbox.put("scan-001.png", write_maze(maze_of("S.\n.G\n"), format_named("png")));
  create_symlink(scan, sandbox / "soft.png");
  create_hard_link(scan, sandbox / "hard.png");
  for (const char* output : {"scan-001.png", "./scan-001.png", "soft.png", "hard.png"}) {
    expect_refusal(scan, {"render", "scan-001.png", output});
    expect_refusal(scan, {"convert", "scan-001.png", output});
  }
  expect_refusal(scan, {"render", "scan-001.png", "scan.png", "--steps", "0..2"});
  EXPECT_EQ(sandbox.names().size(), 3);
}

TEST_F(Safety, AMazeFileIsChangedInPlaceOnlyIfNothingIsLost) {
  const Path file = sandbox.put("a.maze", level);
  expect_refusal(file, {"convert", "a.maze", "a.maze", "--to", "ascii"});
  expect_refusal(file, {"convert", "a.maze", "a.maze", "--start", "1,0"});
  EXPECT_EQ(sandbox.mazescope({"convert", "a.maze", "a.maze", "--count", "cells"}).status, 0);
  EXPECT_EQ(sandbox.mazescope({"solve", "a.maze"}).output, "5\n");
}

TEST_F(Safety, SaveReplacesNothingButAMazeFile) {
  const std::string wrong = "class Solution:\n    def shortestDistance(self, m, s, d):\n        return 0\n";
  sandbox.put("mine.py", wrong);
  for (const Path& kept :
       {sandbox / "mine.py", sandbox.put("other.py", wrong), sandbox.put("grid.maze", "S.G\n")})
    expect_refusal(kept, {"check", "--problem", "leetcode-505", "mine.py", "--save", kept});
  const Path saved = sandbox.put("old.maze", level);
  EXPECT_EQ(sandbox.mazescope({"check", "--problem", "leetcode-505", "mine.py", "--save", saved}).status, 1);
  EXPECT_EQ(read_maze(read_file(saved)).rule, Rule::Roll);
}

TEST_F(Safety, AProgramIsReplacedOnlyByForce) {
  sandbox.put("a.txt", "S.\n#G\n");
  const std::string matrix = write_maze(maze_of("S.\n#G\n"), format_named("python"));
  for (const Path& program :
       {sandbox.put("mine.py", matrix + "print(maze)\n"), sandbox.put("Mine.CPP", "int main() {}"),
        sandbox.put("notes.py", "# My best maze\n" + matrix), sandbox.put("A.java", "class A {}")}) {
    expect_refusal(program, {"convert", "a.txt", program, "--to", "python"});
    expect_refusal(program, {"generate", "prim", "--size", "5x5", "-o", program, "--to", "json"});
    expect_refusal(program, {"render", "a.txt", program, "--to", "svg"});
  }
  create_symlink(sandbox / "mine.py", sandbox / "link.txt");
  expect_refusal(sandbox / "mine.py", {"convert", "a.txt", "link.txt"});
  EXPECT_EQ(sandbox.mazescope({"convert", "a.txt", "mine.py", "--force"}).status, 0);
  EXPECT_EQ(read_file(sandbox / "mine.py"), matrix);
  EXPECT_EQ(sandbox.mazescope({"convert", "a.txt", "mine.py", "--with-markers"}).status, 0);
}

TEST_F(Safety, TwoOutputsOfOneNameAreRefused) {
  create_symlink(sandbox / "both.gif", sandbox / "link.gif");
  for (const char* maze : {"both.gif", "./both.gif", "link.gif"}) {
    EXPECT_THAT(sandbox
                    .mazescope({"generate", "prim", "--size", "5x5", "--to", "maze", "-o", maze, "--animate",
                                "both.gif"})
                    .errors,
                HasSubstr("would both be written"));
  }
  EXPECT_THAT(sandbox.names(), testing::ElementsAre("link.gif"));
}

TEST_F(Safety, ABadOutputIsRefusedBeforeTheWork) {
  // Each of these would fail for another cause once its work began, or take hours.
  const auto error_for = [&](const std::string& words) {
    const std::vector<std::string_view> parts = split_words(words);
    return sandbox.mazescope({parts.begin(), parts.end()}).errors;
  };
  for (const char* words :
       {"generate ice --size 3x3 --moves 99 -o missing/a.maze", "render absent.txt missing/a.png",
        "book missing/a.pdf --kind eller --tiling hex", "convert absent.txt missing/a.maze",
        "generate prim --size 5x5 -o a.maze --animate missing/a.gif"})
    EXPECT_THAT(error_for(words), HasSubstr("cannot write missing/a.")) << words;
  EXPECT_THAT(error_for("generate aldous-broder --tiling hex --size 16000x16000 -o a.txt"),
              HasSubstr("only squares"));
  EXPECT_THAT(error_for("generate aldous-broder --tiling square --size 16000x16000 -o a.csv"),
              HasSubstr("limit"));
  EXPECT_THAT(sandbox.names(), testing::IsEmpty());
}

TEST_F(Safety, ACompilersTemporaryFilesGoWithOurs) {
  std::filesystem::permissions(sandbox.put("compiler", "#!/bin/sh\necho > \"$TMPDIR/cc1.s\"\nexit 1\n"),
                               std::filesystem::perms::owner_all);
  sandbox.put("a.cpp", "int main() {}");
  const TemporaryFolder temporaries;
  const Outcome outcome =
      sandbox.run({"env", "TMPDIR=" + temporaries.path().string(), "CXX=" + (sandbox / "compiler").string(),
                   program_path, "check", "--problem", "baekjoon-2178", "a.cpp"});
  EXPECT_THAT(outcome.errors, HasSubstr("does not compile"));
  EXPECT_TRUE(is_empty(temporaries.path()));
}

TEST_F(Safety, AKeyNeedsNoBudgetAndAFigureThatGaveUpSaysSo) {
  sandbox.put("marsh.txt", "S9999\n.2.3.\n9.9.4\n..5.G\n");
  const auto figure = [&](std::vector<std::string> options) {
    options.insert(options.begin(), {"render", "marsh.txt", "-", "--to", "svg"});
    return sandbox.mazescope(options).output;
  };
  EXPECT_EQ(figure({"--answer-key", "--max-steps", "2"}), figure({"--answer-key"}));
  EXPECT_NE(figure({"--answer-key"}), figure({"--puzzle"}));
  sandbox.mazescope({"render", "marsh.txt", "short.pdf", "--max-steps", "2"});
  EXPECT_THAT(sandbox.run({"pdftotext", "short.pdf", "-"}).output, HasSubstr("gave up"));
}

TEST_F(Safety, AnOptionWithNoEffectSaysSo) {
  const auto notes_for = [&](std::vector<std::string> options) {
    options.insert(options.begin(), {"solve", "-"});
    return sandbox.mazescope(options, "S#G\n...\n").errors;
  };
  EXPECT_THAT(notes_for({"--breaks", "1", "--count", "walls"}), HasSubstr("--breaks has no effect"));
  EXPECT_THAT(notes_for({"--collect"}), HasSubstr("--collect has no effect"));
  EXPECT_THAT(notes_for({"--algorithm", "bfs", "--max-steps", "9"}), HasSubstr("--max-steps has no effect"));
  EXPECT_THAT(notes_for({"--rule", "octile", "--algorithm", "jps", "--heuristic", "zero"}),
              HasSubstr("not to jps"));
  EXPECT_EQ(notes_for({"--breaks", "1"}), "");
}

#ifndef MAZESCOPE_SANITIZED
TEST_F(Safety, MemoryFollowsTheStatesThatAreReached) {
  std::string text = "mazescope 2\nsize 12x12\nstart 0,0\ngoal 11,11\n";
  for (int key = 0; key < 20; ++key)
    text += fmt::format("key {:c} {},{}\n", 'a' + key, 3 + key / 10 * 4, key % 10);
  text += "grid\n";
  for (int row = 0; row < 12; ++row) text += "............\n";
  sandbox.put("keys.maze", text);
  // Rendering records the search, as the window does.
  EXPECT_EQ(sandbox.mazescope({"solve", "keys.maze"}).output, "22\n");
  EXPECT_EQ(sandbox.mazescope({"render", "keys.maze", "keys.png"}).status, 0);
  rusage usage{};
  getrusage(RUSAGE_CHILDREN, &usage);
  EXPECT_LT(usage.ru_maxrss >> 10, 250) << "MB";
}
#endif

}  // namespace
}  // namespace mazescope
