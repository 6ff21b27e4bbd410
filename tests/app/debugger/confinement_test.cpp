// An edited program changes nothing outside its scratch folder.
#include <nlohmann/json.hpp>

#include "core/base/words.hpp"
#include "tests/support/sandbox.hpp"

namespace mazescope {
namespace {

/// It is one out, and its first lines are put in by each test.
constexpr std::string_view wrong_bfs = R"(n, m = map(int, input().split())
g = [input() for _ in range(n)]
d, q = {(0, 0): 0}, [(0, 0)]
for r, c in q:
    for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= a < n and 0 <= b < m and g[a][b] == '1' and (a, b) not in d:
            d[a, b] = d[r, c] + 1
            q.append((a, b))
print(d[n - 1, m - 1])
)";

class Confinement : public testing::Test {
 protected:
  void SetUp() override {
    if (!can_confine_children()) GTEST_SKIP() << "this kernel has no Landlock";
  }

  /// Whether the Python statement, which may use `outside`, succeeds when it is confined.
  bool succeeds(const std::string& statement) const {
    const TemporaryFolder scratch;
    Child child({"python3", "-c", "import os, socket, sys; outside = sys.argv[1]; " + statement, kept},
                {.folder = scratch.path(), .is_confined = true});
    EXPECT_EQ(child.wait(600), Child::Event::Exited);
    EXPECT_TRUE(child.status() == 0 || child.errors().find("OSError") != std::string::npos ||
                child.errors().find("PermissionError") != std::string::npos)
        << child.errors();
    return child.status() == 0;
  }

  Outcome check(const std::string& opening, std::vector<std::string> launcher = {},
                const std::vector<std::string>& options = {}) const {
    sandbox.put("mine.py", opening + std::string(wrong_bfs));
    launcher.insert(launcher.end(), {program_path, "check", "--problem", "baekjoon-2178", "mine.py",
                                     "--cases", "40", "--json"});
    launcher.insert(launcher.end(), options.begin(), options.end());
    return sandbox.run(launcher);
  }

  static bool has_fix(const Outcome& outcome) {
    return !nlohmann::json::parse(outcome.output)["fix"].is_null();
  }

  Sandbox sandbox;
  Path kept = sandbox.put("run1.log", "kept");
};

TEST_F(Confinement, AProgramReadsAnywhereAndWritesInItsOwnFolder) {
  EXPECT_TRUE(succeeds("open('copy', 'w').write(open(outside).read()); os.mkdir('a'); os.remove('copy')"));
  EXPECT_TRUE(succeeds("open('/dev/null', 'w').write('x'); open('/dev/stdout', 'w').write('x')"));
}

TEST_F(Confinement, NothingOutsideItsFolderCanBeChanged) {
  const std::string stamp = stamp_of(kept);
  for (const char* statement :
       {"open(outside, 'w')", "open(outside, 'a')", "open(outside + '.new', 'w')", "os.remove(outside)",
        "os.truncate(outside, 0)", "os.open(outside, os.O_RDONLY | os.O_TRUNC)", "os.rename(outside, 'mine')",
        "os.link(outside, 'mine')", "os.symlink(outside, 'case.txt')", "os.chmod(outside, 0)",
        "os.utime(outside, (0, 0))", "os.mkdir(outside + '.d')", "socket.socket()",
        "socket.socket(socket.AF_UNIX)", "socket.socket(type=socket.SOCK_DGRAM)"})
    EXPECT_FALSE(succeeds(statement)) << statement;
  succeeds("os.system('rm ' + outside)");
  EXPECT_EQ(read_file(kept), "kept");
  EXPECT_EQ(stamp_of(kept), stamp);
  EXPECT_THAT(sandbox.names(), testing::ElementsAre("run1.log"));
}

TEST_F(Confinement, AProgramThatLogsInItsOwnFolderGetsAFix) {
  EXPECT_TRUE(has_fix(check("open('log', 'w')\n")));
}

TEST_F(Confinement, AnEditedNameOfAFileEmptiesNoOtherFile) {
  const std::string logs = fmt::format("open('{}/run%d.log' % RUN, 'w')\n", sandbox.path().string());
  EXPECT_TRUE(has_fix(check("RUN = 2\ntry: " + logs + "except OSError: pass\n")));
  const Outcome needs_its_log = check("RUN = 2\n" + logs);
  EXPECT_FALSE(has_fix(needs_its_log));
  EXPECT_THAT(needs_its_log.errors, HasSubstr("may not write outside its folder"));
  EXPECT_EQ(read_file(kept), "kept");
}

TEST_F(Confinement, WithoutLandlockEditsRunOnlyWhenAskedFor) {
  const std::string launcher = launcher_without_landlock(sandbox);
  const Outcome unasked = check("", {launcher});
  EXPECT_FALSE(has_fix(unasked));
  EXPECT_THAT(unasked.errors, HasSubstr("--fix tries edits"));
  EXPECT_TRUE(has_fix(check("", {launcher}, {"--fix"})));
}

}  // namespace
}  // namespace mazescope
