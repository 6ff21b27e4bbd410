// `debug` finds the search in programs of many styles, and the line at which a planted bug shows.
#include <nlohmann/json.hpp>

#include "app/debugger/debugging.hpp"
#include "app/debugger/record/program_replay.hpp"
#include "core/base/words.hpp"
#include "core/problems/catalogue.hpp"
#include "core/problems/input.hpp"
#include "tests/support/sandbox.hpp"

namespace mazescope {
namespace {

const Path programs_folder = source_folder / "tests/fixtures/programs";

/// From a name such as "heap.leetcode-505.cpp".
DebugRequest request_for(const std::string& name, const std::string& code) {
  const Sandbox sandbox;
  const JudgeProblem& problem = judge_problem(split(name, '.')[1]);
  DebugRequest request{.problem = &problem, .checking = {60}};
  request.source = read_source(sandbox.put(name, code));
  return request;
}

std::string pops_of(const ProgramSearch& search) {
  std::vector<std::string> cells;
  cells.reserve(search.frontier.pops.size());
  for (const std::size_t pop : search.frontier.pops)
    cells.push_back(to_string(search.frontier.entries[pop].cell));
  return join(cells, " ");
}

/// Every step can be shown, and looks the same from either side.
void expect_a_sound_replay(const DebuggedRun& run) {
  const auto replay = replay_program(run.search, {}, run.fault);
  const auto playhead = replay->playhead();
  const Grid& grid = replay->maze().grid;
  const CellRange all{{}, grid.last_cell() + Cell{1, 1}};
  const auto look_at = [&](Step step) {
    playhead->seek({step});
    std::vector<Shade> shades(grid.area());
    playhead->shade(0, all, shades);
    EXPECT_EQ(playhead->frontier_size(), replay->frontier_size(step));
    for (const Attempt& attempt : playhead->annotations().attempts)
      EXPECT_TRUE(grid.contains(attempt.from) && grid.contains(attempt.to));
    return std::tuple(shades, plain_text(playhead->sentence()), playhead->variables().size(),
                      playhead->labels(all).size());
  };
  for (Step step = 0; step < std::min<Step>(replay->steps(), 1500); step += 1 + step / 200) {
    const auto first = look_at(step);
    look_at(replay->steps());
    ASSERT_EQ(look_at(step), first);
  }
}

struct Styled {
  std::string name;
  std::string queue;
  std::string table;
  std::string pops;  ///< The first of them, as a print after its pop gives them.
};

std::ostream& operator<<(std::ostream& out, const Styled& style) { return out << style.name; }

TEST(Source, ControlCharactersNeitherShiftItsLinesNorStopTheTrace) {
  const DebuggedRun run =
      debug({.source = pasted_source("# part one\f\r\nred = '\x1b[31m'\r\nprint([][0])\r\n"), .input = "1"});
  EXPECT_EQ(run.fault.value().line, 3);
  EXPECT_EQ(run.search->source().text(3), "print([][0])");
}

class Styles : public testing::TestWithParam<Styled> {};

TEST_P(Styles, HaveTheirSearchFound) {
  const auto& [name, queue, table, pops] = GetParam();
  DebugRequest request = request_for(name, read_file(programs_folder / (name + ".txt")));
  Maze maze = read_maze(request.problem->square ? "S.#.\n#...\n..#.\n#..G" : "S..#.\n.#...\n...#G");
  request.input = write_input(*request.problem, {case_of(*request.problem, maze)});
  const DebuggedRun run = debug(request);
  EXPECT_FALSE(run.fault);
  EXPECT_TRUE(run.is_complete());
  EXPECT_EQ(run.search->frontier.name, queue);
  ASSERT_FALSE(run.search->tables.empty());
  EXPECT_EQ(run.search->tables[0].name, table);
  EXPECT_THAT(pops_of(*run.search), testing::StartsWith(pops));
  expect_a_sound_replay(run);
}

INSTANTIATE_TEST_SUITE_P(
    Right, Styles,
    testing::Values(
        Styled{"levels.programmers-1844.py", "wave", "seen", "0,0 1,0 0,1 2,0 0,2 2,1 1,2 2,2 1,3 1,4 2,4"},
        Styled{"late_test.baekjoon-2178.py", "todo", "best", "0,0 0,1 0,-1 1,0 -1,0 0,2 0,0 1,1"},
        Styled{"padded.baekjoon-2178.py", "q", "G", "0,0 0,1 1,0 0,2 0,0 2,0 1,2"},
        Styled{"recursion.leetcode-505.py", "go", "far", "0,0 0,2 0,2 2,2 2,2 2,2 2,0"},
        Styled{"estimate.leetcode-1091.py", "heap", "cost", "0,0 1,1"},
        Styled{"from_exits.leetcode-1926.py", "q", "d", "0,1 0,2 0,4 1,0 1,4 2,0 2,1 2,2 2,4 0,0 1,2 1,3"},
        Styled{"helper.programmers-169199.py", "q", "seen", "0,0 2,0 0,2 2,2"},
        Styled{"two_arrays.baekjoon-2178.c", "qx, qy", "d",
               "0,0 1,0 0,1 2,0 0,2 2,1 1,2 2,2 1,3 1,4 2,4 0,4"},
        Styled{"in_place.baekjoon-2178.c", "line", "far", "0,0 0,1 1,0 0,2 2,0 1,2 2,1"},
        Styled{"own_queue.baekjoon-2178.c", "line.data", "steps",
               "0,0 1,0 0,1 2,0 0,2 2,1 1,2 2,2 1,3 1,4 2,4 0,4"},
        Styled{"late_pop.baekjoon-2178.cpp", "q", "seen", "0,0 1,0 0,1 2,0 0,2 2,1 1,2 2,2 1,3 1,4 0,4"},
        Styled{"heap.leetcode-505.cpp", "heap", "best", "0,0 0,2 2,0 2,2"},
        Styled{"lambda.programmers-1844.cpp", "xs, ys", "seen",
               "0,0 1,0 0,1 2,0 0,2 2,1 1,2 2,2 1,3 1,4 2,4"},
        Styled{"statics.baekjoon-2178.java", "q", "map", "0,0 1,0 0,1 2,0 0,2 2,1 1,2 2,2 1,3 1,4 0,4 2,4"},
        Styled{"recursion.leetcode-505.java", "roll", "far", "0,0 0,2 2,2 2,0"},
        Styled{"strings.leetcode-1926.java", "q", "seen", "0,0"}));

class Bugs : public testing::TestWithParam<std::string> {};

TEST_P(Bugs, ShowAtTheirLine) {
  const std::vector<std::string_view> row = split(GetParam(), '\t');
  const std::string name(row[0]);
  std::string code = read_file(programs_folder / (name + ".txt"));
  const std::size_t place = code.find(row[1]);
  const auto planted = std::ranges::count(code.substr(0, place), '\n') + 1;
  const DebuggedRun run = debug(request_for(name, code.replace(place, row[1].size(), row[2])));
  ASSERT_TRUE(run.fault && run.fault->line && run.fault->step) << GetParam();
  const std::string line = run.search->source().text(*run.fault->line);
  const auto is_in_line = [&](std::string_view other) {
    return other != "-" && line.find(other) != std::string::npos;
  };
  EXPECT_TRUE(run.fault->line == planted || std::ranges::any_of(split(row[3], '|'), is_in_line))
      << GetParam() << "\n"
      << run.fault->text;
  EXPECT_EQ(run.search->record().line_at(*run.fault->step), run.fault->line);
  expect_a_sound_replay(run);
}

std::vector<std::string> planted_bugs() {
  const std::string table = read_file(programs_folder / "bugs.tsv");
  const std::vector<std::string_view> rows = split(trim(table), '\n');
  return {rows.begin() + 1, rows.end()};
}

INSTANTIATE_TEST_SUITE_P(Planted, Bugs, testing::ValuesIn(planted_bugs()));

struct Unknown {
  std::string name;
  std::string input;
  std::string tables;
  std::string pops;
};

std::ostream& operator<<(std::ostream& out, const Unknown& unknown) { return out << unknown.name; }

class UnknownProblems : public testing::TestWithParam<Unknown> {};

TEST_P(UnknownProblems, CanBeWatched) {
  const auto& [name, input, tables, pops] = GetParam();
  const Sandbox sandbox;
  DebugRequest request{.input = input};
  request.source =
      read_source(sandbox.put(name, read_file(source_folder / "tests/fixtures/unknown" / (name + ".txt"))));
  const DebuggedRun run = debug(request);
  std::string found;
  for (const ProgramTable& table : run.search->tables)
    found += fmt::format("{} {}x{}x{};", table.name, table.extent.rows(), table.extent.cols(),
                         table.layers.size());
  EXPECT_EQ(found, tables);
  EXPECT_THAT(pops_of(*run.search), testing::StartsWith(pops));
  EXPECT_FALSE(run.fault);
  expect_a_sound_replay(run);
}

INSTANTIATE_TEST_SUITE_P(
    FromTheirInput, UnknownProblems,
    testing::Values(
        Unknown{"breaking.py", "2 3\n010\n010\n", "cost 2x3x2;wall 2x3x1;",
                "0,0 1,0 0,1 1,1 0,2 0,0 1,2 1,0"},
        Unknown{"breaking.cpp", "2 3\r\n010\r\n010\r\n", "cost 2x3x2;wall 2x3x1;",
                "0,0 1,0 0,1 1,1 0,2 0,0 1,2 1,0"},
        Unknown{"ripening.java", "4 2\n1 0 -1 0\n0 -1 0 1\n", "box 2x4x1;", "0,0 1,3 1,0 0,1 0,3 1,2"},
        Unknown{"patches.c", "1\n3 5 5\n0 1\n0 2\n1 2\n2 4\n2 3\n", "field 3x5x1;", "0,1 0,2 1,2 2,3 2,4"},
        Unknown{"threaded.py", "..#.\n#..#\n##..\n", "wet 3x4x1;rows 3x4x1;", "0,0 0,1 0,2 1,1 1,2"},
        Unknown{"knight.py", "4", "moves 4x4x1;", "0,0 1,2 2,1 3,3 3,1 2,0"}));

/// With a temporary folder of its own, which it must leave empty.
Outcome debug_alone(const std::string& name, const std::string& code) {
  const Sandbox sandbox;
  const Sandbox temporary;
  sandbox.put(name, code);
  sandbox.put("in.txt", "3 3\n");
  Outcome outcome = sandbox.run({"env", "TMPDIR=" + temporary.path().string(), program_path, "debug", name,
                                 "--input", "in.txt", "--json"});
  EXPECT_THAT(temporary.names(), testing::IsEmpty());
  return outcome;
}

TEST(CppToolchains, EachLinkedContainerIsReadFromMemory) {
  const std::string code = R"(#include <bits/stdc++.h>
using namespace std;
map<char, long long> sorted;
set<pair<int, int>, function<bool(pair<int, int>, pair<int, int>)>> ordered(greater<>{});
unordered_map<string, int> hashed;
unordered_set<int> few;
list<int> chain;
bitset<100> bits;
int main() {
  sorted = {{'c', 3}, {'a', 1}, {'d', 4}, {'b', 2}};
  ordered.insert({{0, 1}, {2, 3}});
  hashed["key"] = 5, few.insert(6), chain = {7, 8}, bits[3] = bits[70] = true;
  return 0;
}
)";
  const DebuggedRun run = debug({.source = {"mine.cpp", code, Language::Cpp}});
  const ProgramRecord& record = run.search->record();
  for (const auto& [name, value] : {std::pair("sorted", "['a': 1, 'b': 2, 'c': 3, 'd': 4]"),
                                    {"ordered", "[(2, 3), (0, 1)]"},
                                    {"hashed", "['key': 5]"},
                                    {"few", "[6]"},
                                    {"chain", "[7, 8]"},
                                    {"bits", "[3: 1, 70: 1]"}})
    EXPECT_EQ(record.value_at(record.steps(), name), value);
}

TEST(Debug, AFloodOfOutputEndsAndKeepsItsRecord) {
  const Outcome outcome = debug_alone("flood.py", "while True:\n    print('{}%s' * 1000)\n");
  EXPECT_EQ(outcome.status, 1);
  const auto found = nlohmann::json::parse(outcome.output);
  EXPECT_EQ(found["complete"], false);
  EXPECT_GT(found["lines"], 1000);
  EXPECT_THAT(found["output"].get<std::string>(), testing::StartsWith("{}%s{}%s"));
}

TEST(Debug, ALoopThatNeverEndsIsNamed) {
  const Outcome outcome =
      debug_alone("stuck.c", "int main(void) {\n  int i = 0;\n  while (i < 3) {\n    i *= 2;\n  }\n}\n");
  EXPECT_EQ(outcome.status, 1);
  const auto found = nlohmann::json::parse(outcome.output);
  EXPECT_EQ(found["complete"], false);
  EXPECT_THAT(found["fault"]["text"], testing::HasSubstr("Line 3 goes round for ever"));
}

TEST(Debug, OnlyTheCornerOfAHugeTableIsFollowed) {
  const Outcome outcome = debug_alone(
      "huge.py",
      "a = [[0] * 3000 for _ in range(3000)]\nb = [0] * 10**7\nfor i in range(3):\n    a[i][i] = b[i] = 1\n");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_THAT(outcome.output, HasSubstr(R"("tables":[{"name":"a","rows":3,"cols":3,"layers":1}])"));
}

TEST(Debug, ACompileErrorIsAFaultOfTheSetUp) {
  for (const auto& [name, code] : {std::pair("a b.cpp", "int main() {\n  return y;\n}\n"),
                                   {"a.py", "\nx = (\n"},
                                   {"a.java", "class Main {\n  int x = y;\n}\n"}}) {
    const Outcome outcome = debug_alone(name, code);
    EXPECT_EQ(outcome.status, 2);
    EXPECT_EQ(line_in_message(outcome.errors, {name}), 2) << outcome.errors;
  }
}

TEST(Debug, OnlyAMethodOfThatNameChoosesItsProblem) {
  const auto named_in = [](const char* code) { return problem_named_in(pasted_source(code)); };
  EXPECT_EQ(named_in("class Solution:\n  def maxDistance(self, grid):\n"), &judge_problem("leetcode-1162"));
  EXPECT_EQ(named_in("var numIslands = function(grid) {\n  let n = 0;\n};\n"),
            &judge_problem("leetcode-200"));
  EXPECT_EQ(named_in("#include <cstdio>\nint shortestPath() {}\nint main() {}\n"), nullptr);
  EXPECT_EQ(named_in("class Solution {\n  int maxDistance = 0;\n  int findshortestPath(int a) {}\n};\n"),
            nullptr);
}

TEST(Debug, SaysWhatItCannotTrace) {
  EXPECT_THAT(debug_alone("a.js", "console.log(1)").errors,
              HasSubstr("JavaScript is checked, but not traced"));
  const Sandbox sandbox;
  sandbox.put("a.c", "int main(void) {}");
  const Outcome outcome =
      sandbox.run({"env", "PATH=", program_path, "debug", "a.c", "--input", "a.c", "--json"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.errors, HasSubstr("apt install gdb"));
}

TEST(Debug, TheUserMaySayWhichNumbersAreTheCell) {
  const std::string name = "levels.programmers-1844.py";
  DebugRequest request = request_for(name, read_file(programs_folder / (name + ".txt")));
  request.input = "[[1,1],[0,1]]";
  const DebuggedRun run = debug(request);
  EXPECT_EQ(pops_of(*run.search), "0,0 0,1 1,1");
  EXPECT_EQ(pops_of(*with_roles(run, {"wave", CellFields{1, 0}}).search), "0,0 1,0 1,1");
}

TEST(ProgramRecord, KeepsWhatCameBeforeATracerWasKilled) {
  const ProgramRecord record = read_program_record(
      "call f\nline 1\nnew q list\nlocal q @q\nitem q 0 (0, 1)\nline 2\nitem q 1 (2, 3)\nline 3\ndrop q "
      "1\nline 4\nitem q 1 (4");
  EXPECT_EQ(record.steps(), 4);
  EXPECT_EQ(record.value_at(2, "q"), "[(0, 1), (2, 3)]");
  EXPECT_EQ(record.value_at(4, "q"), "[(2, 3)]");
  EXPECT_THROW(read_program_record("line 1\nnew q list\ndrop q 1\n"), Error);
}

TEST(Debug, ALineThatIsSlowOnlyWhenTracedIsNotBlamed) {
  // The tracer is told of each of the generator's items, which makes the line many times slower.
  const std::string table = "d = [list(0 for _ in range(1000)) for _ in range(3000)]\n";
  const Sandbox sandbox;
  sandbox.put("ends.py", table + "print(len(d))\n");
  const Outcome ends = sandbox.mazescope({"debug", "ends.py", "--json", "--time-limit", "1"});
  EXPECT_EQ(ends.status, 0) << ends.output;
  EXPECT_EQ(nlohmann::json::parse(ends.output)["output"], "3000\n");

  sandbox.put("hangs.py", table + "while d:\n    pass\n");
  const auto hangs =
      nlohmann::json::parse(sandbox.mazescope({"debug", "hangs.py", "--json", "--time-limit", "1"}).output);
  EXPECT_THAT(hangs["fault"]["text"], testing::Not(HasSubstr("Line 1")));
}

TEST(Debug, ALoopThatOutlastsTheRecordIsNotSaidToBeEndless) {
  const Sandbox sandbox;
  sandbox.put("slow.py", "i = 0\nwhile i < 10**6:\n    i += 1\nwhile True:\n    pass\n");
  const auto found =
      nlohmann::json::parse(sandbox.mazescope({"debug", "slow.py", "--json", "--time-limit", "1"}).output);
  EXPECT_THAT(found["fault"]["text"], HasSubstr("Line 2 is still going round when the record ends"));
  EXPECT_EQ(found["fault"]["line"], nullptr);
  sandbox.put("slow.py", "items = iter(range(1, 10**12))\nwhile next(items, 0):\n    pass\n");
  EXPECT_THAT(sandbox.mazescope({"debug", "slow.py", "--json", "--time-limit", "1"}).output,
              HasSubstr("Line 2 is still going round"));
}

TEST(Debug, ATracedJavaProgramListensOnNoPort) {
  // A listening socket has the state 0A, and is ours if one of our descriptors names its inode.
  const Outcome outcome = debug_alone("Main.java", R"(import java.nio.file.*;
public class Main {
  public static void main(String[] arguments) throws Exception {
    String ours = "";
    for (java.io.File file : new java.io.File("/proc/self/fd").listFiles())
      if (Files.isSymbolicLink(file.toPath())) ours += Files.readSymbolicLink(file.toPath());
    int listening = 0;
    for (String table : new String[] {"/proc/net/tcp", "/proc/net/tcp6"})
      if (Files.exists(Path.of(table)))
        for (String line : Files.readAllLines(Path.of(table))) {
          String[] fields = line.trim().split(" +");
          if (fields[3].equals("0A") && ours.contains("[" + fields[9] + "]")) listening++;
        }
    String options = java.lang.management.ManagementFactory.getRuntimeMXBean().getInputArguments().toString();
    System.out.println(listening + " " + options.contains("server=n"));
  }
})");
  EXPECT_EQ(nlohmann::json::parse(outcome.output)["output"], "0 true\n") << outcome.errors;
}

}  // namespace
}  // namespace mazescope
