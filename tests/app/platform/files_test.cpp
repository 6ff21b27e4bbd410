#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <csignal>

#include "app/io/pictures.hpp"
#include "core/base/table.hpp"
#include "tests/support/sandbox.hpp"

namespace mazescope {
namespace {

using testing::ElementsAre;

TEST(Files, AWriteThatRunsOutOfRoomKeepsTheOldFile) {
  const Sandbox sandbox;
  const Path file = sandbox.put("a.maze", "old");
  // A cap on the size of files fails a write halfway, as a full disk does.
  rlimit usual{};
  getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit tight{1000, usual.rlim_max};
  std::signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &tight);
  const std::string error = error_of([&] { write_file(file, std::string(200'000, '.')); });
  setrlimit(RLIMIT_FSIZE, &usual);
  EXPECT_THAT(error, AllOf(HasSubstr("a.maze"), HasSubstr("too large")));
  EXPECT_EQ(read_file(file), "old");
  EXPECT_THAT(sandbox.names(), ElementsAre("a.maze"));
  EXPECT_THAT(error_of([] { write_file("/dev/full", "x"); }), HasSubstr("No space left"));
}

TEST(Files, TheFolderOfSettingsIsForItsOwnerAlone) {
  const Sandbox sandbox;
  create_private_folders(sandbox / "config/mazescope");
  EXPECT_EQ(status(sandbox / "config/mazescope").permissions(), std::filesystem::perms::owner_all);
}

TEST(Files, AnUnwritableTargetIsNamed) {
  const Sandbox sandbox;
  EXPECT_THAT(error_of([&] { write_file(sandbox.path(), "x"); }), HasSubstr("Is a directory"));
  const Path file = sandbox.put("kept", "old");
  std::filesystem::permissions(file, std::filesystem::perms::owner_read);
  std::filesystem::permissions(sandbox.path(), std::filesystem::perms::all);
  // Root may write anything, so for this one write it becomes somebody else.
  const uid_t user = getuid();
  ASSERT_TRUE(user != 0 || setresuid(65534, 65534, 0) == 0);
  const std::string error = error_of([&] { write_file(file, "new"); });
  ASSERT_EQ(setresuid(user, user, user), 0);
  EXPECT_THAT(error, HasSubstr("Permission denied"));
  EXPECT_EQ(read_file(file), "old");
}

TEST(Files, SavingFollowsALinkAndKeepsPermissions) {
  const Sandbox sandbox;
  const auto private_file = std::filesystem::perms::owner_read | std::filesystem::perms::owner_write;
  std::filesystem::permissions(sandbox.put("real", "old"), private_file);
  std::filesystem::create_symlink("real", sandbox / "link");
  write_file(sandbox / "link", "new");
  EXPECT_EQ(read_file(sandbox / "real"), "new");
  EXPECT_EQ(std::filesystem::status(sandbox / "real").permissions(), private_file);
}

TEST(Files, AFilePastTheLimitIsRefusedUnread) {
  const Sandbox sandbox;
  std::filesystem::resize_file(sandbox.put("huge", ""), largest_file + 1);
  EXPECT_THAT(error_of([&] { read_file(sandbox / "huge"); }), HasSubstr("1 GiB"));
}

TEST(Files, ACancelledExportLeavesNothing) {
  const Sandbox sandbox;
  const auto replay = search_of(maze_of("S.......G\n")).panes[0];
  for (const char* format : {"gif", "frames", "slides"}) {
    std::stop_source stop;
    const Progress progress{stop.get_token(),
                            [&](double fraction) { fraction > 0.4 && stop.request_stop(); }};
    EXPECT_THROW(export_file(sandbox / "out", {.pane_set = {{replay}}}, {find_named(drawn_formats(), format)},
                             progress),
                 Cancelled);
    EXPECT_THAT(sandbox.names(), ElementsAre());
  }
}

TEST(Files, WritingToStandardOutputByNameAppendsWhereTheShellDoes) {
  const Sandbox sandbox;
  sandbox.put("log", "before\n");
  sandbox.run(
      {"sh", "-c",
       R"("$0" convert - /dev/stdout --to ascii >> log; echo S.G | "$0" convert - /dev/fd/3 --to ascii 3>> log)",
       program_path},
      "S.G\n");
  EXPECT_EQ(read_file(sandbox / "log"), "before\nS.G\nS.G\n");
}

TEST(Files, AWriteKeepsADanglingLinkAndTheOwner) {
  const Sandbox sandbox;
  std::filesystem::create_symlink("second", sandbox / "first");
  std::filesystem::create_symlink("real", sandbox / "second");
  write_file(sandbox / "first", "one");
  const uid_t owner = getuid() == 0 ? 4321 : getuid();
  ASSERT_EQ(chown((sandbox / "real").c_str(), owner, -1), 0);
  write_file(sandbox / "first", "two");
  struct stat status {};
  stat((sandbox / "real").c_str(), &status);
  EXPECT_EQ(status.st_uid, owner);
  EXPECT_TRUE(is_symlink(sandbox / "first") && is_symlink(sandbox / "second"));
  EXPECT_EQ(read_file(sandbox / "real"), "two");
  std::filesystem::create_symlink("loop", sandbox / "loop");
  EXPECT_THAT(error_of([&] { write_file(sandbox / "loop", ""); }), HasSubstr("symbolic links"));
}

TEST(Files, ASignalEndsAnyWriteAndLeavesNothingUnlessItIsIgnored) {
  const Sandbox sandbox;
  sandbox.put("a.txt", "S....G\n");
  // The second frame waits for ever for a reader, while the first is pending.
  mkfifo((sandbox / "out-001.png").c_str(), 0600);
  for (const int signal : {SIGINT, SIGTERM}) {
    Child child({"env", "--default-signal", "--ignore-signal=HUP", "sh", "-c",
                 R"(echo $$; exec "$0" render a.txt out.png --steps 0..1)", program_path},
                {.folder = sandbox.path()});
    ASSERT_EQ(child.wait(60, {}, "\n"), Child::Event::Said);
    const int process = std::stoi(child.output());
    ASSERT_TRUE(eventually([&] { return sandbox.names().size() == 3; }));
    kill(process, SIGHUP);
    kill(process, signal);
    ASSERT_EQ(child.wait(60), Child::Event::Exited);
    EXPECT_EQ(child.status(), -signal);
    EXPECT_THAT(sandbox.names(), ElementsAre("a.txt", "out-001.png"));
  }
}

}  // namespace
}  // namespace mazescope
