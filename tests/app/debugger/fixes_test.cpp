// A line is named only with proof, and a fix has been run.
#include "app/debugger/fixes/fix.hpp"
#include "app/debugger/fixes/syntax.hpp"
#include "app/modes/code/program_file.hpp"
#include "core/base/words.hpp"
#include "core/problems/catalogue.hpp"
#include "tests/support/mazes.hpp"
#include "tests/support/sandbox.hpp"

namespace mazescope {
namespace {

const std::string python_bfs = R"(from collections import deque
n, m = map(int, input().split())
g = [input() for _ in range(n)]
d = [[0] * m for _ in range(n)]
d[0][0] = 1
q = deque([(0, 0)])
while q:
    r, c = q.popleft()
    for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= a < n and 0 <= b < m and g[a][b] == '1' and not d[a][b]:
            d[a][b] = d[r][c] + 1
            q.append((a, b))
print(d[n - 1][m - 1])
)";

const std::string cpp_bfs = R"(#include <cstdio>
#include <queue>
int n, m, d[101][101], dr[4] = {1, 0, -1, 0}, dc[4] = {0, 1, 0, -1};
char g[101][102];
int main() {
  scanf("%d %d", &n, &m);
  for (int i = 0; i < n; i++) scanf("%s", g[i]);
  std::queue<int> q;
  q.push(0), d[0][0] = 1;
  for (; !q.empty(); q.pop()) {
    int r = q.front() / m, c = q.front() % m;
    for (int i = 0; i < 4; i++) {
      int a = r + dr[i], b = c + dc[i];
      if (a < 0 || b < 0 || a >= n || b >= m || g[a][b] != '1' || d[a][b]) continue;
      d[a][b] = d[r][c] + 1;
      q.push(a * m + b);
    }
  }
  printf("%d\n", d[n - 1][m - 1]);
}
)";

const std::string java_bfs = R"(import java.util.*;
public class Main {
  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt(), m = in.nextInt();
    String[] g = new String[n];
    for (int i = 0; i < n; i++) g[i] = in.next();
    int[][] d = new int[n][m], ways = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    d[0][0] = 1;
    Deque<int[]> q = new ArrayDeque<>(List.of(new int[2]));
    while (!q.isEmpty()) {
      int[] at = q.poll();
      for (int[] way : ways) {
        int a = at[0] + way[0], b = at[1] + way[1];
        if (a < 0 || b < 0 || a >= n || b >= m || g[a].charAt(b) == '0' || d[a][b] > 0) continue;
        d[a][b] = d[at[0]][at[1]] + 1;
        q.add(new int[] {a, b});
      }
    }
    System.out.println(d[n - 1][m - 1]);
  }
}
)";

struct Slip {
  Language language;
  std::string right;
  std::string wrong;
  int line;
};

std::ostream& operator<<(std::ostream& out, const Slip& slip) { return out << slip.wrong; }

DebugRequest request_with(const Slip& slip) {
  const std::string& code = slip.language == Language::Python ? python_bfs
                            : slip.language == Language::Cpp  ? cpp_bfs
                                                              : java_bfs;
  return {.source = {"mine", replaced(code, slip.right, slip.wrong), slip.language},
          .problem = &judge_problem("baekjoon-2178"),
          .checking = {60},
          .fix_policy = FixPolicy::EvenUnconfined};
}

class Fixes : public testing::TestWithParam<Slip> {};

TEST_P(Fixes, MendTheLineAndPassAnotherCheck) {
  const DebugRequest request = request_with(GetParam());
  const Progress progress;
  const Fix fix = find_fix(request, debug(request), progress, 600).fix.value();
  EXPECT_EQ(fix.line, GetParam().line) << fix.text;
  EXPECT_THAT(fix.diff, testing::ContainsRegex(fmt::format("\\+ +{} \\| ", fix.line)));
  EXPECT_TRUE(
      solution_from_source({{"mine", fix.source, request.source.language}, *request.problem, 60, progress})
          ->check({100, 99})
          .has_passed());
}

INSTANTIATE_TEST_SUITE_P(
    Slips, Fixes,
    testing::Values(Slip{Language::Python, "0 <= b", "0 < b", 10},
                    Slip{Language::Python, "d[0][0] = 1", "d[0][0] = 2", 5},
                    Slip{Language::Python, ", (r - 1, c), (r, c - 1)", "", 9},
                    Slip{Language::Python, " and g[a][b] == '1'", " and g[a][b] == 1", 10},
                    Slip{Language::Python, "[[0] * m for _ in range(n)]", "[[0] * m] * n", 4},
                    Slip{Language::Python, "popleft", "pop", 8}, Slip{Language::Cpp, "continue", "break", 14},
                    Slip{Language::Cpp, "{0, 1, 0, -1}", "{0, 1, 0, 1}", 3},
                    Slip{Language::Java, "b >= m", "b > m", 15},
                    Slip{Language::Java, "d[0][0] = 1;", "Arrays.fill(d, new int[m]); d[0][0] = 1;", 9}));

TEST(DecidingClause, IsNamedOnlyWhenTheClausesBeforeItAreKnown) {
  const auto said = [](const Slip& slip) { return debug(request_with(slip)).fault.value().text; };
  using testing::EndsWith;
  EXPECT_THAT(said({Language::Python, "0 <= b", "0 < b"}), EndsWith("“0 < b < m” is false."));
  EXPECT_THAT(said({Language::Python, "== '1'", "== 1"}), EndsWith("“g[a][b] == 1” is false."));
  EXPECT_THAT(said({Language::Python, "not d[a][b]", "(a, b) in q"}), EndsWith("“(a, b) in q” is false."));
  EXPECT_THAT(said({Language::Cpp, "b >= m", "b >= m - 1"}), EndsWith("“b >= m - 1” is true."));
  EXPECT_THAT(said({Language::Cpp, "!= '1'", "!= 1"}), EndsWith("“g[a][b] != 1” is true."));
  EXPECT_THAT(said({Language::Java, "== '0'", "== '1'"}), EndsWith("“g[a].charAt(b) == '1'” is true."));
  EXPECT_THAT(said({Language::Python, "0 <= a < n and 0 <= b", "a in range(1, n) and 0 < b"}),
              EndsWith("the cell is new."));
}

TEST(ProvenLine, IsNotThePrintWhenTheTableIsWrong) {
  const DebuggedRun shifted = debug(request_with({Language::Python, "d[0][0] = 1", "d[0][0] = 2"}));
  EXPECT_EQ(proven_line(shifted, std::nullopt), std::nullopt);
  EXPECT_EQ(shifted.fault.value().advice, "");
  EXPECT_EQ(
      proven_line(
          debug(request_with({Language::Python, "print(d[n - 1][m - 1])", "print(d[n - 1][m - 1] + 1)"})),
          std::nullopt),
      13);
  EXPECT_EQ(
      proven_line(debug(request_with({Language::Cpp, "d[n - 1][m - 1]);", "d[n - 1][m - 1]); return 1;"})),
                  std::nullopt),
      19);
}

DebuggedRun run_of(std::string_view problem, const std::string& code) {
  return debug(
      {.source = {"mine", code, Language::Python}, .problem = &judge_problem(problem), .checking = {60}});
}

TEST(ProvenLine, IsTheConditionThatIndexesTheCellWhereNoVariableHoldsIt) {
  std::string code = python_bfs.substr(0, python_bfs.find("    for a, b"));
  for (const auto& [bound, row, col] : {std::tuple("r + 1 < n", "r + 1", "c"),
                                        {"c + 1 < m", "r", "c + 1"},
                                        {"r - 1 > 0", "r - 1", "c"},
                                        {"c - 1 >= 0", "r", "c - 1"}})
    code += fmt::format(
        "    if {0} and g[{1}][{2}] == '1' and not d[{1}][{2}]:\n"
        "        d[{1}][{2}] = d[r][c] + 1\n        q.append(({1}, {2}))\n",
        bound, row, col);
  const DebuggedRun run = run_of("baekjoon-2178", code + "print(d[-1][-1])\n");
  EXPECT_EQ(proven_line(run, std::nullopt), 15);
  EXPECT_THAT(run.fault.value().text, testing::EndsWith("“r - 1 > 0” is false."));
}

TEST(ProvenLine, IsTheConditionThatReadsATableUnderAnotherName) {
  const DebuggedRun run = run_of("baekjoon-2206", R"(n, m = map(int, input().split())
g = [input() for _ in range(n)]
flags = [[False] * m for _ in range(n)]
def search(seen):
    q = [(0, 0, 0, 1)]
    while q:
        r, c, broken, length = q.pop(0)
        if (r, c) == (n - 1, m - 1):
            return length
        for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= a < n and 0 <= b < m and not seen[a][b] and broken + int(g[a][b]) < 2:
                seen[a][b] = True
                q.append((a, b, broken + int(g[a][b]), length + 1))
    return -1
print(search(flags))
)");
  EXPECT_EQ(proven_line(run, std::nullopt), 11);
}

TEST(ProvenLine, IsNotThePushAtWhichAQueueOverflows) {
  std::string code = replaced(cpp_bfs, "std::queue<int> q;", "static int q[120], head, tail;");
  code = replaced(replaced(code, "q.push(0)", "q[tail++] = 0"), "q.push(a * m + b)", "q[tail++] = a * m + b");
  code = replaced(replaced(code, "!q.empty(); q.pop()", "head < tail; head++"), "q.front()", "q[head]");
  const DebuggedRun run =
      debug({.source = {"mine", code, Language::Cpp},
             .problem = &judge_problem("baekjoon-2178"),
             .input = "12 12\n" + replaced(std::string(12, '\n'), "\n", "111111111111\n")});
  EXPECT_THAT(run.fault.value().text, testing::HasSubstr("120 places"));
  EXPECT_EQ(proven_line(run, std::nullopt), std::nullopt);
}

TEST(ProvenLine, CountsFromTheValueThatAStartReallyHas) {
  const DebuggedRun run = run_of("leetcode-994", R"(class Solution:
    def orangesRotting(self, g):
        for start in [(r, c) for r, row in enumerate(g) for c, v in enumerate(row) if v == 2]:
            q = deque([start])
            while q:
                r, c = q.popleft()
                for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
                    if 0 <= a < len(g) and 0 <= b < len(g[0]) and g[a][b] == 1:
                        g[a][b] = g[r][c] + 1
                        q.append((a, b))
        return -1 if any(1 in row for row in g) else max(max(map(max, g)) - 2, 0)
)");
  EXPECT_THAT(run.fault.value().text, testing::StartsWith("Line 4 sets out from the start"));
}

std::vector<std::string> versions_of(const std::string& code) {
  const Source source{"", code, Language::Python};
  std::vector<std::string> versions;
  for (const auto& edits : {search_edits(Syntax(source), Rule::Walk), small_edits(Syntax(source))}) {
    for (const SourceEdit& edit : edits) versions.push_back(edit.applied_to(code));
  }
  return versions;
}

TEST(SearchEdits, KnowTheUsualMistakesWithStartsFiresCellsAndInfinity) {
  using testing::Contains;
  EXPECT_THAT(versions_of("q.append((sr, sc))\nx = d[r][c]\n"),
              Contains(testing::HasSubstr("d[sr][sc] = 0\n")));
  EXPECT_THAT(versions_of("if t + 1 < fire[r][c]:\n  go()\n"),
              Contains("if (fire[r][c] == -1 or t + 1 < fire[r][c]):\n  go()\n"));
  EXPECT_THAT(versions_of("if t >= fire[r][c]:\n  continue\n"),
              Contains("if fire[r][c] != 0 and t >= fire[r][c]:\n  continue\n"));
  EXPECT_THAT(versions_of("x = g[nr][nc] + seen[r][c]\n"), Contains("x = g[nr][nc] + seen[nr][nc]\n"));
  EXPECT_THAT(versions_of("INF = max(n, m)\n"), Contains("INF = 1000000000\n"));
}

TEST(SearchEdits, TheConventionalEndOfTheQueueIsTriedFirst) {
  const auto fixed = [](Language language, const std::string& code) {
    const DebugRequest request{.source = {"mine", code, language},
                               .problem = &judge_problem("baekjoon-2178"),
                               .checking = {60},
                               .fix_policy = FixPolicy::EvenUnconfined};
    DebuggedRun run = debug(request);
    run.fault->line = language == Language::Python ? 12 : 16;  // As if the symptom were at the push.
    return find_fix(request, run, {}, 600).fix.value().source;
  };
  EXPECT_EQ(fixed(Language::Python, replaced(python_bfs, "popleft", "pop")), python_bfs);
  std::string with_a_deque =
      replaced(replaced(cpp_bfs, "std::queue", "std::deque"), "q.push(", "q.push_back(");
  with_a_deque = replaced(with_a_deque, "for (; !q.empty(); q.pop()) {", "while (!q.empty()) {");
  with_a_deque = replaced(with_a_deque, "q.front() % m;", "q.front() % m; q.pop_front();");
  EXPECT_EQ(fixed(Language::Cpp, replaced(with_a_deque, "front", "back")), with_a_deque);
}

TEST(SearchEdits, ACopyThatDoesNotCompileTakesNoOtherWithIt) {
  const Progress progress;
  const auto solution =
      solution_from_source({{"mine", cpp_bfs, Language::Cpp}, judge_problem("baekjoon-2178"), 60, progress});
  solution->run("2 2\n11\n11\n", {});
  const std::vector<std::string> versions{cpp_bfs, replaced(cpp_bfs, "int n, m,", "int n,"), cpp_bfs};
  std::vector<std::size_t> tried;
  solution->try_versions(
      versions, [] { return false; }, [&](std::size_t number) { tried.push_back(number); });
  EXPECT_THAT(tried, testing::ElementsAre(0, 2));
}

TEST(SearchEdits, TheRecursionLimitIsRaisedBelowWhatMustComeFirst) {
  const std::string opening = "#!/usr/bin/python3\n'''Maze\nsolver'''\nfrom __future__ import annotations\n";
  const Source source{"", opening + "n = 1\n", Language::Python};
  EXPECT_EQ(search_edits(Syntax(source), Rule::Walk).back().applied_to(source.code),
            opening + "import sys; sys.setrecursionlimit(10**6)\nn = 1\n");
}

TEST(ProgramFile, IsSavedInItsOwnEncodingAndLineEnds) {
  const Sandbox sandbox;
  using namespace std::string_literals;
  for (const std::string& bytes :
       {"a = 1\r\nb = 2\r\n"s, "\357\273\277a = 1 # é\n\302\240b\n"s,
        "a = 1 # \271\314\267\316\r\n# \271\314\r\n"s, "\377\376a\0=\0001\0\r\0\n\0"s}) {
    const Path file = sandbox.put("a.py", bytes);
    ProgramFile program(read_source(file), file);
    program.edit(replaced(program.source().code, "1", "7"), true);
    EXPECT_EQ(read_file(file), bytes);
    program.save_as(file);
    EXPECT_EQ(read_file(file), replaced(bytes, "1", "7"));
    program.undo();
    EXPECT_TRUE(program.is_dirty());
    sandbox.put("a.py", "elsewhere");
    program.reload();
    EXPECT_TRUE(program.has_changed_on_disk());
  }
}

}  // namespace
}  // namespace mazescope
