// The window on Wayland at 200%, in a Weston that is itself a window on the test's X screen.
#include <nlohmann/json.hpp>

#include "core/base/words.hpp"
#include "tests/window/desktop.hpp"

namespace mazescope {
namespace {

class Wayland : public Desktop {
 protected:
  Wayland() {
    weston.emplace(on_screen({"XDG_RUNTIME_DIR=" + home.path().string(), "weston", "--backend=x11-backend.so",
                              "--use-pixman", "--no-config", "--scale=2", "--width=512", "--height=320",
                              "--socket=wayland"}));
    EXPECT_TRUE(eventually([&] { return exists(home / "wayland"); }));
  }

  std::vector<std::string> as_client(std::vector<std::string> command) const {
    command.insert(command.begin(),
                   {"env", "-u", "DISPLAY", "WAYLAND_DISPLAY=" + (home / "wayland").string()});
    return on_screen(command);
  }

  /// Returns once the window has the keyboard.
  void open(const std::string& file) {
    log.clear();
    program.emplace(as_client({"WAYLAND_DEBUG=1", program_path, sandbox / file}));
    ASSERT_TRUE(eventually([&] {
      act("mousemove 500 300 click 2");
      return has_logged("wl_keyboard") && has_logged(".set_buffer_scale(2)") && has_logged("wl_pointer");
    }));
    find("pointer");
  }

  bool has_logged(std::string_view words) {
    program->wait(0.05);
    log += program->errors();
    return log.find(words) != std::string::npos;
  }

  /// Gives the width that it has saved.
  int quit() {
    act("key ctrl+q");
    EXPECT_EQ(program->wait(60), Child::Event::Exited);
    EXPECT_EQ(program->status(), 0);
    return nlohmann::json::parse(read_file(home / "config/mazescope/settings.json"))["window_width"];
  }

  std::optional<Child> weston;
  std::optional<Child> program;
  std::string log;  ///< Every message between the program and Weston.
  Path small_maze = sandbox.put("small.txt", "S.\n.G\n");
};

TEST_F(Wayland, TheWindowNamesItselfFitsTheScreenAndComesBackFromPresenting) {
  open("small.txt");
  EXPECT_TRUE(has_logged(R"(set_app_id("mazescope"))"));
  act("key F11");
  ASSERT_TRUE(eventually([&] { return has_logged(".set_fullscreen("); }));
  act("sleep 1 key Escape");
  ASSERT_TRUE(eventually([&] { return has_logged(".unset_fullscreen("); }));
  act("sleep 1");
  EXPECT_LE(quit(), 512);
}

TEST_F(Wayland, ASizeThatWasSavedAtAChosenScaleStaysTheSame) {
  home.put("config/mazescope/settings.json",
           R"({"scale": 0.75, "window_width": 1040, "window_height": 640})");
  for (int run = 0; run < 2; ++run) {
    open("small.txt");
    EXPECT_EQ(quit(), 1040);
  }
}

TEST_F(Wayland, AProgramThatStopsReadingTheClipboardDoesNotEndTheWindow) {
  sandbox.put("large.txt", write_maze(corner_to_corner(Grid(1000, 1000)), format_named("ascii")));
  open("large.txt");
  ASSERT_TRUE(eventually([&] {
    act("key ctrl+a ctrl+c");
    return has_logged(".set_selection(");
  }));
  EXPECT_EQ(home.run(as_client({"sh", "-c", "wl-paste | head -c 2"})).output, "S.");
  act("sleep 1 click 2");
  EXPECT_EQ(program->wait(0.5), Child::Event::TimedOut);
}

}  // namespace
}  // namespace mazescope
