// Time, large cases, programs from courses, and tools that are missing or of another version.
#include <nlohmann/json.hpp>

#include "app/debugger/debugging.hpp"
#include "app/debugger/languages/build_cache.hpp"
#include "core/base/words.hpp"
#include "core/problems/cases.hpp"
#include "core/problems/catalogue.hpp"
#include "core/problems/input.hpp"
#include "core/search/solver.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/sandbox.hpp"

namespace mazescope {
namespace {

/// Judges a right program whose time on so many cells is `seconds`.
Judgement judged_at(const std::function<double(double)>& seconds) {
  return judge(judge_problem("baekjoon-7576"),
               [&](const JudgeInput& input, std::string_view expected, TimeLimit limit) {
                 const double needed = seconds(static_cast<double>(area_of(input)));
                 return needed > 4 * limit.times ? Reply{Ending::TimedOut}
                                                 : Reply{.text = std::string(expected), .seconds = needed};
               },
               {120});
}

TEST(Pace, ASlowLanguagePassesAndASlowAlgorithmDoesNot) {
  EXPECT_TRUE(judged_at([](double cells) { return cells * 9e-6; }).warnings.empty());
  const Judgement slow = judged_at([](double cells) { return cells * 4e-5; });
  EXPECT_TRUE(slow.has_passed());
  EXPECT_THAT(slow.warnings.at(0), HasSubstr("only one of that size"));
  EXPECT_LT(slow.cases, 120);
  EXPECT_TRUE(judged_at([](double cells) { return cells * cells * 2e-12; }).has_passed());
  EXPECT_FALSE(judged_at([](double cells) { return cells * cells * 6e-11; }).has_passed());
  EXPECT_FALSE(judged_at([](double cells) { return cells > 80'000 ? 1e9 : 0; }).has_passed());
}

TEST(Pace, ASlowProgramStillHasToAnswerALongRoute) {
  const auto has_small_infinity = [](const JudgeInput& input, std::string_view expected, TimeLimit) {
    return Reply{.text = parse_integer(expected) > 100'000 ? "-1" : std::string(expected),
                 .seconds = 4e-5 * static_cast<double>(area_of(input))};
  };
  for (const std::size_t cases : {1, 4, 120})
    EXPECT_FALSE(judge(judge_problem("baekjoon-2206"), has_small_infinity, {cases, 1, false}).has_passed())
        << cases;
}

TEST(Pace, EveryProblemsLongRouteWindsThroughItsLargestMaze) {
  for (const JudgeProblem& problem : judge_problems()) {
    Random random(1);
    const JudgeCase given = make_inputs(problem, 1, random).back().at(0);
    const double largest = std::min<double>(std::pow(problem.sides.most, 2), problem.most_cells);
    EXPECT_GT(given.area(), 0.95 * largest) << problem.name;
    Maze maze = maze_of(problem, given);
    // With free breaks, or no walls at all, no route is long.
    if (maze.find == Find::Regions || problem.symbols.wall.empty() || maze.breaks > 10) continue;
    if (maze.count != Count::Walls) maze.count = Count::Steps;
    const Answer answer = solve(maze);
    EXPECT_GT(maze.count == Count::Walls ? std::ssize(answer.path) : answer.value(), largest / 4)
        << problem.name;
  }
}

TEST(Pace, SomeOfTheLargestCasesAreHalfFullOfStartsOrFires) {
  for (const auto& [name, symbol] :
       {std::pair("baekjoon-7576", JudgeCase::start), {"baekjoon-5427", JudgeCase::fire}}) {
    Random random(1);
    std::ptrdiff_t most = 0;
    for (const JudgeInput& input : make_inputs(judge_problem(name), 300, random))
      most = std::max(most, input[0].count(symbol));
    EXPECT_GT(most, 450'000) << name;
  }
}

class Toolchains : public testing::Test {
 protected:
  static std::string fixture(const std::string& name) {
    return read_file(source_folder / "tests/fixtures/solutions" / (name + ".txt"));
  }

  Outcome run(const std::string& words, const std::string& variable = "A=") const {
    std::vector<std::string> command{"env", variable, program_path};
    for (const std::string_view word : split_words(words)) command.emplace_back(word);
    return sandbox.run(command);
  }

  /// Puts a script first on the PATH, and gives that variable.
  std::string with_stand_in(const std::string& program, const std::string& script) const {
    permissions(sandbox.put(program, "#!/bin/sh\n" + script), std::filesystem::perms::owner_all);
    const char* path = std::getenv("PATH");
    return fmt::format("PATH={}:{}", sandbox.path().string(), path != nullptr ? path : "");
  }

  Sandbox sandbox;
};

TEST_F(Toolchains, SleepIsNoProcessorTime) {
  sandbox.put("a.py", "import time\ntime.sleep(0.3)\n" + fixture("baekjoon-2178.py"));
  EXPECT_EQ(run("check --problem baekjoon-2178 a.py --cases 2 --time-limit 0.2").status, 0);
}

TEST_F(Toolchains, ACompilerMayComeWithOptionsAndCMayLackAHeader) {
  sandbox.put("a.cpp", "#ifndef MINE\n#error\n#endif\n" + fixture("baekjoon-2178.cpp"));
  EXPECT_EQ(run("check --problem baekjoon-2178 a.cpp --cases 5", "CXX=g++ -DMINE").errors, "");
  sandbox.put("a.c", "int main() { char a[4]; memset(a, 0, 4); printf(\"%d\", a[0]); }\n");
  EXPECT_EQ(run("check --problem baekjoon-2178 a.c --cases 5").status, 1);
}

TEST_F(Toolchains, ALeftoverFreopenIsNamed) {
  for (const std::string call : {R"(freopen("in.txt", "r", stdin);)", R"(freopen("in.txt", "w", stdout);)"}) {
    sandbox.put("a.c", "#include <stdio.h>\nint main() { " + call + " }\n");
    const Outcome outcome = run("check --problem baekjoon-2178 a.c");
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, HasSubstr("in.txt"));
  }
}

TEST_F(Toolchains, EachToolThatCannotDoItsWorkGetsASentence) {
  sandbox.put("a.c", "int main() {\n  return 0;\n}\n");
  sandbox.put("A.java", fixture("baekjoon-2178.java"));
  for (const auto& [said, advice] :
       {std::pair("", "recorded nothing"),
        {"warning: ptrace: Operation not permitted", "SYS_PTRACE"},
        {"Scripting in the Python language is not supported in this copy of GDB.", "without Python"}}) {
    const Outcome outcome = run("debug a.c --json", with_stand_in("gdb", fmt::format("echo '{}' >&2", said)));
    EXPECT_EQ(outcome.status, 2);
    EXPECT_THAT(outcome.errors, HasSubstr(advice));
  }
  EXPECT_THAT(run("check --problem baekjoon-2178 A.java",
                  with_stand_in("javac", "echo 'javac 1.8.0_402' >&2; exit 2"))
                  .errors,
              HasSubstr("version 11 or later"));
}

TEST_F(Toolchains, AProgramGetsItsFileAndItsArguments) {
  sandbox.put("my maze.txt", "hello\n");
  for (const auto& [name, code] :
       {std::pair("a.py", "import sys\nprint(open(sys.argv[1]).read().strip(), sys.argv[2])\n"),
        {"a.c",
         "#include <stdio.h>\nint main(int n, char** v) {\n char s[9];\n fscanf(fopen(v[1], \"r\"), \"%s\", "
         "s);\n printf(\"%s %s\\n\", s, v[2]);\n}\n"},
        {"A.java",
         "class A { public static void main(String[] v) throws Exception {\n System.out.println(new "
         "java.util.Scanner(new java.io.File(v[0])).next() + \" \" + v[1]);\n}}\n"}}) {
    sandbox.put(name, code);
    const Outcome outcome = sandbox.mazescope(
        {"debug", name, "--input", "my maze.txt", "--arg", "my maze.txt", "--arg", "$x", "--json"});
    ASSERT_EQ(outcome.status, 0) << outcome.errors;
    EXPECT_EQ(nlohmann::json::parse(outcome.output)["output"], "hello $x\n") << name;
  }
}

TEST_F(Toolchains, AComprehensionIsOneLineOfTheRecord) {
  sandbox.put("a.py",
              "table = [[0 for _ in range(300)]\n  for _ in range(300)]\nfor i in range(3):\n    row = [i "
              "for i in range(9)]\n");
  EXPECT_LT(nlohmann::json::parse(run("debug a.py --json").output)["lines"], 16);
}

TEST_F(Toolchains, AMazeThatIsBuiltInIsShownWholeAndCellsThatCannotBeReadGiveNoPops) {
  std::string code = "from collections import deque\nmaze = [\n";
  for (int row = 0; row < 8; ++row)
    code += row == 4 ? "  [1, 1, 1, 1, 1, 0, 0, 0],\n" : "  [0, 0, 0, 0, 1, 0, 1, 0],\n";
  sandbox.put("a.py", code + R"(]
queue, seen = deque([0j]), {0j}
while queue:
    at = queue.popleft()
    for to in (at + 1, at - 1, at + 1j, at - 1j):
        r, c = int(to.real), int(to.imag)
        if 0 <= r < 8 and 0 <= c < 8 and maze[r][c] == 0 and to not in seen:
            seen.add(to)
            queue.append(to)
print(len(seen))
)");
  const auto report = nlohmann::json::parse(run("debug a.py --json").output);
  EXPECT_EQ(report["output"], "16\n");
  EXPECT_EQ(report["tables"][0]["rows"], 8);
  EXPECT_EQ(report["tables"][0]["cols"], 8);
  EXPECT_THAT(report["pops"], testing::IsEmpty());
}

TEST_F(Toolchains, JavaScriptReadsItsInputInEveryUsualWay) {
  const std::string solve =
      R"(function solve(lines) { const [n, m] = lines[0].split(' ').map(Number), q = [[0, 0, 1]], seen = new Set(['0,0']);
    for (const [r, c, d] of q) { if (r == n - 1 && c == m - 1) return d;
      for (const [a, b] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]])
        if (a >= 0 && a < n && lines[a + 1][b] == '1' && !seen.has(a + ',' + b)) { seen.add(a + ',' + b); q.push([a, b, d + 1]); } } }
    const rl = () => require('readline').createInterface({input: process.stdin, output: process.stdout}), all = [];
  )";
  for (const char* reading :
       {"console.log(solve(require('fs').readFileSync(process.platform === 'linux' ? '/dev/stdin' : "
        "'in.txt').toString().split('\\n')))",
        "process.stdout.write(String(solve(require('fs').readFileSync(0, 'utf8').split('\\n'))))",
        "rl().on('line', (l) => all.push(l)).on('close', () => { console.log(solve(all)); process.exit(); "
        "console.log('late'); })",
        "(async () => { for await (const l of rl()) all.push(l); console.log(solve(all)); })()",
        "process.stdin.on('data', (d) => all.push(d)); process.stdin.on('end', () => "
        "console.log(solve(all.join('').split('\\n'))))"}) {
    sandbox.put("a.js", solve + reading);
    EXPECT_THAT(run("check --problem baekjoon-2178 a.js --cases 20").output, HasSubstr("Passed 20"))
        << reading;
  }
}

TEST_F(Toolchains, ASavedFileThatIsStillWrongTriesOnlyItsLastCounterexample) {
  DebugRequest request{.source = {"a.py", "print(3)\n", Language::Python},
                       .problem = &judge_problem("baekjoon-2178")};
  request.last_failure = debug(request).report.value().failure;
  EXPECT_EQ(debug(request).report.value().cases, 1);
  request.source.code = fixture("baekjoon-2178.py");
  EXPECT_TRUE(debug(request).report.value().has_passed());
}

TEST(BuildCache, BuildsOnceForAKeyAndKeepsOnlyTheLatest) {
  const std::string kind = Sandbox().path().filename().string();
  int builds = 0;
  for (const char* key : {"a", "b", "a", "c", "a", "b"})
    cached_folder(kind, key, 2, [&](const Path&) { return ++builds > 0; });
  EXPECT_EQ(builds, 4);
  EXPECT_EQ(remove_all(cache_folder() / kind), 3);
  remove(cache_folder() / (kind + ".lock"));
}

TEST_F(Toolchains, LeetCodeSuppliesUthashToC) {
  const Sandbox folder;
  const std::string solution = R"(struct Seen { int key; UT_hash_handle hh; };
int is_seen(struct Seen* all, int key) { struct Seen* found; HASH_FIND_INT(all, &key, found); return !!found; }
)" + fixture("leetcode-505.c");
  for (const std::string opening : {"", "#include <uthash.h>\n", "#include \"uthash.h\"\n"}) {
    folder.put("a.c", opening + solution);
    const Outcome outcome = folder.mazescope({"check", "--problem", "leetcode-505", "a.c", "--cases", "10"});
    EXPECT_EQ(outcome.status, 0) << opening << outcome.errors;
  }
}

TEST_F(Toolchains, AMissingCacheFolderIsCreatedPrivate) {
  const Sandbox folder;
  folder.put("Main.java", fixture("baekjoon-2178.java"));
  folder.run({"env", "-u", "XDG_CACHE_HOME", "HOME=" + folder.path().string(), program_path, "check",
              "--problem", "baekjoon-2178", "Main.java", "--cases", "1"});
  EXPECT_EQ(status(folder / ".cache").permissions(), std::filesystem::perms::owner_all);
}

}  // namespace
}  // namespace mazescope
