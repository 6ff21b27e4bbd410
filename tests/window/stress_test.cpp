// Throws random input at the editor and all its panels, with no window, while searches run.
#include "app/platform/window/imgui_versions.hpp"
#include "app/ui/commands.hpp"
#include "app/window/main_view.hpp"
#include "core/rules/combinations.hpp"
#include "core/rules/space.hpp"
#include "tests/support/plain_mechanics.hpp"
#include "tests/support/plain_solver.hpp"
#include "tests/support/sandbox.hpp"

namespace mazescope {
namespace {

class BlindHost : public Host {
 public:
  BlindHost() { start_imgui(*this); }
  BlindHost(const BlindHost&) = delete;
  BlindHost& operator=(const BlindHost&) = delete;
  ~BlindHost() override { ImGui::DestroyContext(); }

  std::string clipboard() override { return clipboard_; }
  void set_clipboard(const std::string& text) override { clipboard_ = text; }
  void set_title(const std::string& /*title*/) override {}
  void set_full_screen(bool /*is_full*/) override {}
  void publish(const Controls& /*controls*/) override {}
  void set_pointer(Pointer /*pointer*/) override {}
  double monitor_scale() const override { return 1; }
  void upload_fonts() override { build_fonts_in_memory(); }

  TextureId upload(std::size_t slot, int width, int height, std::span<const Color> pixels,
                   Filter /*filter*/) override {
    EXPECT_EQ(pixels.size(), static_cast<std::size_t>(width) * height);
    return slot + 1;
  }

 private:
  std::string clipboard_;
};

class Stress : public testing::TestWithParam<int> {
 protected:
  void send(Event::Kind kind, Event event = {}) {
    event.kind = kind;
    event.pointer = pointer_;
    input_.push(event);
  }

  void tap(Chord chord) {
    send(Event::Kind::KeyDown, {.chord = chord});
    send(Event::Kind::KeyUp, {.chord = chord});
  }

  void wander() {
    pointer_ = {random_.between(-20, 1044) * 1.0, random_.between(-20, 660) * 1.0};
    send(Event::Kind::Move);
  }

  void paste() {
    const Maze maze = random_maze(random_, random_.chance(0.1) ? 260 : 20);
    std::string text = write_maze(maze, formats()[random_.below(formats().size() - 1)], {1, true});
    if (random_.chance(0.2)) text[random_.below(text.size())] = '%';
    host_.set_clipboard(text);
    tap({key_of('V'), true});
  }

  void do_something() {
    Shell& shell = view_.shell();
    // Return in a file dialog would touch files.
    if (!shell.dialogs.empty() && random_.chance(0.4))
      return tap(random_.chance(0.5) ? Chord{Key::Escape} : ctrl('D'));
    const int choice = random_.below(20);
    if (choice < 7) {
      const auto button = static_cast<Button>(random_.chance(0.7) ? 0 : random_.below(3));
      wander();
      send(Event::Kind::Press, {.button = button});
      if (choice < 4) wander();
      if (choice == 0) tap(random_.pick(view_.commands().in_force())->chord);
      send(Event::Kind::Release, {.button = button});
    } else if (choice < 14) {
      tap(random_.pick(view_.commands().in_force())->chord);
    } else if (choice == 14) {
      send(Event::Kind::Scroll, {.scroll = random_.between(-5, 5) * 1.0});
    } else if (choice == 15) {
      paste();
    } else if (choice == 16) {
      workspace_.document.edit([&](Maze& maze) { maze.rule = random_.pick(rules).value; });
    } else if (choice == 17) {
      view_.search().searches.panes[view_.search().stepper.focused_pane] = {
          &algorithms()[random_.below(algorithms().size())]};
    } else if (choice == 18) {
      view_.generation().generate(generators()[random_.below(generators().size() - 1)],
                                  {random_.between(5, 240), random_.between(5, 240)}, random_.chance(0.3));
    } else {
      (random_.chance(0.5) ? view_.generation().worker : workspace_.importer.worker).cancel();
    }
  }

  void draw_and_check() {
    view_.prepare({1024, 640});
    view_.frame(input_.take_frame(), 0.03);
    const Searches& searches = view_.search().searches;
    const Results* results = searches.results();
    if (results == nullptr) return;
    ++results_seen_;
    ASSERT_EQ(results->panes.size(), searches.panes.size());
    for (std::size_t pane = 0; pane < results->panes.size(); ++pane) {
      ASSERT_TRUE(results->panes[pane].replay->maze() == as_searched(searches.maze()));
      ASSERT_EQ(results->panes[pane].answer.algorithm, &searches.panes[pane].algorithm_for(searches.maze()));
    }
    if (searches.maze().grid.area() < 500 &&
        std::exchange(checked_revision_, workspace_.document.revision()) != workspace_.document.revision()) {
      const Maze& maze = searches.maze();
      const bool is_simple = maze.is_plain() && maze.is_of_blocks();
      if (is_simple || maze.rule != Rule::Octile) {
        ASSERT_NEAR(results->shortest.value(), is_simple ? plain::shortest(maze) : plain::answer(maze), 1e-6)
            << maze;
      }
    }
  }

  Sandbox sandbox_;
  Random random_{static_cast<std::uint64_t>(GetParam())};
  BlindHost host_;
  Workspace workspace_{{sandbox_ / "config", sandbox_ / "state"}, [] {}};
  MainView view_{workspace_, host_, [] {}};
  InputQueue input_;
  Point pointer_;
  int results_seen_ = 0;
  std::uint64_t checked_revision_ = 0;
};

TEST_P(Stress, TheResultOnShowAlwaysBelongsToTheMazeOnShow) {
  // A file dialog opens beside the last file, so any stray click stays in the sandbox.
  setenv("MAZESCOPE_DIALOGS", "builtin", 1);
  const Path working_folder = std::filesystem::current_path();
  std::filesystem::current_path(sandbox_.put("a/b/c/d/e/f/g/h/start", "").parent_path());
  for (int action = 0; action < 1500 && !HasFailure(); ++action) {
    do_something();
    do {
      draw_and_check();
    } while (!input_.empty());
  }
  std::filesystem::current_path(working_folder);
  EXPECT_GT(results_seen_, 100);
}

INSTANTIATE_TEST_SUITE_P(Seeds, Stress, testing::Values(1, 2, 3));

}  // namespace
}  // namespace mazescope
