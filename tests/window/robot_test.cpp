// Robots, a user's mouse and fog, in the real window.
#include "core/base/words.hpp"
#include "tests/window/desktop.hpp"

namespace mazescope {
namespace {

TEST_F(Desktop, AWallThatIsDrawnAheadOfAPausedRobotKeepsItsStepAndIsFoundLater) {
  sandbox.put("field.txt", "S.....G\n.......\n.......\n");
  start({"field.txt", "--algorithm", "dstar-lite"});
  act("key Home Right Right");
  const std::string before = export_to("before.svg", "picture.svg");
  act("mousemove " + at({0, 4}, {3, 7}) + " click 1");
  const std::string known = export_to("known.svg", "picture.svg");
  click("robot.truth");
  const std::string truth = export_to("truth.svg", "picture.svg");
  EXPECT_TRUE(before != known && known != truth);
  sandbox.put("walled.txt", "S...#.G\n.......\n.......\n");
  act("key End");
  EXPECT_EQ(export_to("walk.jsonl", "trace.jsonl"),
            sandbox.mazescope({"trace", "walled.txt", "--algorithm", "dstar-lite"}).output);
  act("key Home Right Right Right");
  find("frontier.first");
}

TEST_F(Desktop, AMouseIsRecognisedRunsOnlyWhenAskedAndRacesARobot) {
  const std::string mark = (sandbox / "ran").string();
  sandbox.put("Main.py", fmt::format(R"(import sys
open("{}", "w")
def ask(command):
    print(command, flush=True)
    return input()
ask("moveForward")
print("setWall 0 0 n")
print("going on", file=sys.stderr)
while ask("wallFront") == "false":
    ask("moveForward")
ask("moveForward")
)",
                                     mark));
  start({"debug", "Main.py"});
  find("course");
  EXPECT_FALSE(exists(sandbox / "ran"));
  click("code.run");
  find("messages");
  const std::string at_crash = export_to("crash.png", "picture.png");
  click("code.fault");
  EXPECT_FALSE(export_to("wrong.png", "picture.png") == at_crash);
  click("code.crash");
  EXPECT_TRUE(export_to("again.png", "picture.png") == at_crash);
  click("rival");
  click("rival.flood-fill");
  find("maze.1");
  EXPECT_THAT(export_to("race.html", "page"), AllOf(HasSubstr("Main.py"), HasSubstr("Flood fill")));

  click("code.set-up");
  click("code.kind.search");
  wait_until_gone("course");
}

TEST_F(Desktop, FogHidesTheMazeUntilItIsSwitchedOff) {
  sandbox.put("ice.txt", "S......9\n.......8\n.....567\n.......G\n");
  start({"ice.txt"});
  click("mode.play");
  move_pointer({3, 3});
  const std::size_t clear = colors_on_screen();
  act("key g");
  std::size_t fogged = 0;
  EXPECT_TRUE(eventually([&] { return (fogged = colors_on_screen()) < clear; }));
  act("key g");
  EXPECT_TRUE(eventually([&] { return colors_on_screen() > fogged; }));
}

}  // namespace
}  // namespace mazescope
