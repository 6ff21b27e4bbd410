// Programs for the simulator mms, through the command line.
#include <nlohmann/json.hpp>

#include "app/debugger/mouse/mouse_runs.hpp"
#include "core/base/words.hpp"
#include "tests/support/sandbox.hpp"

namespace mazescope {
namespace {

using Files = std::map<std::string, std::string>;

/// In an open maze of 3 x 3, these commands lead to the centre.
constexpr std::string_view to_the_centre = R"("moveForward", "turnRight", "moveForward")";

class MouseCommand : public testing::Test {
 protected:
  MouseCommand() {
    mazes.put("open.maze", write_maze(blank_maze(Tiling::Square, 3, 3), format_named("maze")));
    mazes.put("wide.maze", write_maze(blank_maze(Tiling::Square, 3, 5), format_named("maze")));
  }

  void put(const Files& files) const {
    for (const auto& [name, text] : files) {
      create_directories((folder / name).parent_path());
      folder.put(name, replaced(text, "COMMANDS", to_the_centre));
    }
  }

  Files contents() const {
    Files all;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder.path()))
      all[entry.path()] = entry.is_directory() ? "" : read_file(entry.path());
    return all;
  }

  void expect_to_arrive(const std::string& main, const Files& files) const {
    put(files);
    const Files before = contents();
    const Outcome outcome = mazes.mazescope({"mouse", folder / main, "--json", "--on", "open.maze"});
    EXPECT_EQ(
        outcome.output,
        R"({"maze":"open.maze","reached":true,"moves_to_goal":2,"turns_to_goal":1,"crashes_to_goal":0,"crashes":0,"score":5.5,"ended":"exit"})"
        "\n")
        << outcome.errors;
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(contents(), before);
    EXPECT_TRUE(is_mouse_program(read_source(folder / main), folder / main));
  }

  Sandbox folder;
  Sandbox mazes;
};

TEST_F(MouseCommand, CTakesTheSourcesThatItNeedsFromItsFolders) {
  expect_to_arrive(
      "my mouse.c",
      {{"my mouse.c",
        "#include \"API.h\"\nint main() { const char* all[] = {COMMANDS}; for (int i = 0; i < 3; ++i) "
        "ask(all[i]); }"},
       {"include/API.h", "void ask(const char* command);"},
       {"src/API.c",
        "#include <stdio.h>\n// wallFront\nvoid ask(const char* command) { char reply[9]; printf(\"%s \\n\", "
        "command); fflush(stdout); fgets(reply, 9, stdin); fclose(fopen(\"log.txt\", \"w\")); }"},
       {"other.c", "void ask(const char* command) {}\nint main() { return 1; }"},
       {"old/broken.c", "this is no C"}});
}

TEST_F(MouseCommand, CppMayIncludeASourceAndAHeaderFromAbove) {
  expect_to_arrive(
      "src/Main.cpp",
      {{"src/Main.cpp", "#include \"API.cpp\"\nint main() { for (auto command : {COMMANDS}) ask(command); }"},
       {"include/all.h", "#include <iostream>"},
       {"src/API.cpp",
        "#include \"../include/all.h\"\n// wallFront\nbool ask(std::string command) { std::cout << command "
        "<< std::endl; std::cin >> command; }"}});
}

TEST_F(MouseCommand, JavaMayHavePackages) {
  expect_to_arrive(
      "club/mouse/Main.java",
      {{"club/mouse/Main.java",
        "// wallFront\npackage club.mouse;\nimport club.io.API;\npublic class Main { public static void "
        "main(String[] a) { for (String c : new String[] {COMMANDS}) API.ask(c); } }"},
       {"club/io/API.java",
        "package club.io;\npublic class API { static java.util.Scanner in = new "
        "java.util.Scanner(System.in); public static void ask(String c) { System.out.println(c); "
        "in.nextLine(); } }"}});
}

TEST_F(MouseCommand, JavaScriptMayOpenItsStandardInputByName) {
  expect_to_arrive(
      "Main.js",
      {{"Main.js", "const API = require('./API');\n[COMMANDS].forEach(API.ask);"},
       {"API.js",
        "// wallFront\nconst fs = require('fs'), input = fs.openSync('/dev/stdin', 'rs');\nexports.ask = "
        "(command) => { fs.writeSync(1, command + '\\n'); fs.readSync(input, Buffer.alloc(9)); };"}});
}

TEST_F(MouseCommand, PythonReadsItsDataAndWritesOnlyInACopyOfItsFolder) {
  expect_to_arrive("Main.py",
                   {{"Main.py",
                     "import API\nfor command in eval(open('data/plan.txt').read()): "
                     "API.ask(command)\nopen(__file__, 'w')"},
                    {"data/plan.txt", "[COMMANDS]"},
                    {"API.py", "# wallFront\ndef ask(command):\n  print(command, flush=True)\n  input()"}});
}

TEST_F(MouseCommand, ACompilersErrorNamesItsFileAndLine) {
  put({{"Main.c", "void solve();\nint main() { solve(); }"}, {"solver.c", "\nvoid solve() { oops }"}});
  const Outcome outcome = mazes.mazescope({"mouse", folder / "Main.c"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("solver.c:2"));
}

TEST_F(MouseCommand, AnOldCopyNeverStandsInForASource) {
  const auto errors_with = [&](const Files& files) {
    put(files);
    const Outcome outcome = mazes.mazescope({"mouse", folder / "Main.c", "--on", "open.maze"});
    return outcome.output + outcome.errors;
  };
  const std::string saying = "#include <stdio.h>\nvoid go() { puts(\"WORD\"); }";
  EXPECT_THAT(errors_with({{"Main.c", "void go();\nint main() { go(); }"},
                           {"solver.c", replaced(saying, "WORD", "new")},
                           {"backup/solver.c", replaced(saying, "WORD", "old")}}),
              HasSubstr("ignored: new"));
  EXPECT_THAT(errors_with({{"solver - Copy.c", replaced(saying, "WORD", "old")}}),
              HasSubstr("solver - Copy.c and solver.c both define go"));
  EXPECT_THAT(errors_with({{"solver.c", "void go() { oops }"}}), HasSubstr("solver.c:1"));
  EXPECT_THAT(errors_with({{"Main.c", "void go() {}"}}), HasSubstr("Main.c has no main"));
}

TEST_F(MouseCommand, ACollectionOfMazesDoesNotCrowdOutTheSources) {
  for (int i = 0; i < 520; ++i) put({{fmt::format("mazes/{}.txt", i), ""}});
  put({{"src/API.py", ""}});
  EXPECT_THAT(ProgramFolder(folder / "Main.py").files_with({".py"}), testing::ElementsAre("src/API.py"));
}

TEST_F(MouseCommand, ACrashIsToldWithTheMessagesBeforeIt) {
  const std::string script =
      "echo before; echo moveForward 9; read r; for i in $(seq 20); do "
      "echo moveForward; read r; echo after; done";
  const Outcome outcome = mazes.mazescope({"mouse", "--on", "open.maze", "--", "sh", "-c", script});
  EXPECT_THAT(outcome.output, AllOf(HasSubstr("hits a wall at step 1."), HasSubstr("before"),
                                    testing::Not(HasSubstr("after"))));
}

TEST_F(MouseCommand, EachMazeGetsARowInOrderAndAFailureIsToldWithItsMessages) {
  const std::string script =
      "for c in moveForward turnRight moveForward; do echo $c; read r; "
      "done; echo lost; printf 'no way' >&2; exit 3";
  const Outcome outcome =
      mazes.mazescope({"mouse", "--on", "wide.maze", "open.maze", "--", "sh", "-c", script});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.output, testing::ContainsRegex("wide.maze +missed.*\nopen.maze +2 +1 +0 +5.5 +exit\n"));
  EXPECT_THAT(
      outcome.output,
      AllOf(HasSubstr("In wide.maze, the mouse never reaches the centre. The program fails (exit status 3)."),
            HasSubstr("step 2, ignored: lost"), HasSubstr("step 2: no way")));
}

TEST_F(MouseCommand, ARunEndsThoughTheProgramNeverReadsNeverMovesOrNeverEndsItsLine) {
  const Maze maze = as_mouse_maze(blank_maze(Tiling::Square, 3, 3));
  const MouseRun spinning = run_mouse(MouseProgram({"yes", "turnLeft"}), maze, {}, "spinning");
  EXPECT_EQ(spinning.ending, MouseEnding::Moves);
  EXPECT_THAT(spinning.why_it_ended, HasSubstr("10,000"));
  for (const CommandWords& command : {CommandWords{"yes", "wallFront"},
                                      {"yes", "setText 0 0 x"},
                                      {"sleep", "60"},
                                      {"cat", "/dev/zero"},
                                      {"sh", "-c", "yes >&2"}})
    EXPECT_EQ(run_mouse(MouseProgram(command), maze, {}, "idle", {.seconds = 0.2}).ending,
              MouseEnding::Stalled)
        << command.back();
}

TEST_F(MouseCommand, TheSimplestFailingContestMazeIsSaved) {
  // It drives blindly to the centre, so one wall across its way is enough.
  const std::string script = "for c in 'moveForward 7' turnRight 'moveForward 7'; do echo $c; read r; done";
  const Outcome outcome = mazes.mazescope({"mouse", "--save", "fails.maze", "--", "sh", "-c", script});
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.output,
              AllOf(HasSubstr("Of 50 mazes, the mouse hits a wall in"), HasSubstr("has 2 walls")));
  EXPECT_EQ(count_walls(read_maze(read_file(mazes / "fails.maze"))), 2);
}

TEST_F(MouseCommand, BadUsageIsRefusedBeforeAnythingRuns) {
  mazes.put("hex.maze", write_maze(blank_maze(Tiling::Hex, 3, 3), format_named("maze")));
  const auto refusal = [&](std::vector<std::string> words) {
    words.insert(words.begin(), "mouse");
    words.insert(words.end(), {"--", "touch", "ran"});
    return mazes.mazescope(words).errors;
  };
  EXPECT_THAT(refusal({"--on", "hex.maze"}), HasSubstr("hex.maze: a mouse runs on squares"));
  EXPECT_THAT(refusal({"--on", "open.maze", "--save", "open.maze"}), HasSubstr("open.maze"));
  EXPECT_THAT(refusal({"Main.py"}), HasSubstr("or else --"));
  EXPECT_FALSE(exists(mazes / "ran"));
}

}  // namespace
}  // namespace mazescope
