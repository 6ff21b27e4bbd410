#include "app/window/application.hpp"

#include "app/platform/window/window.hpp"
#include "app/ui/file_actions.hpp"
#include "app/window/main_view.hpp"

namespace mazescope {
namespace {

using Clock = std::chrono::steady_clock;

// Tooltips appear, and dialogs settle, a little after the last input. Then the window sleeps.
constexpr std::chrono::milliseconds settling_time(600);

void run_window(const std::function<void(Workspace&, MainView&)>& begin) {
  Window window;
  Workspace workspace({config_folder(), state_folder()}, Window::wake);
  MainView view(workspace, window, Window::wake);
  begin(workspace, view);
  view.offer_unsaved_work();

  Settings& settings = workspace.settings;
  const auto scale = [&] { return settings.scale > 0 ? settings.scale : window.monitor_scale(); };
  window.show(settings.window_width, settings.window_height, settings.scale);

  Clock::time_point last_frame = Clock::now();
  Clock::time_point last_stir = last_frame;
  while (!view.shell().is_finished) {
    const bool was_moving = view.is_moving() || !view.is_ready_for_input();
    if (was_moving) {
      window.wait(std::max(1.0 / 60 - seconds_since(last_frame), 0.0));
    } else if (Clock::now() - last_stir < settling_time) {
      window.wait(Clock::now() - last_stir < settling_time / 4 ? 0.01 : 0.1);
    } else if (view.is_busy()) {
      window.wait(0.1);
    } else {
      window.wait(std::nullopt);
      last_stir = Clock::now();
    }
    // Keys typed ahead wait until a new dialog has its field ready for them.
    std::vector<Event> events =
        view.is_ready_for_input() ? window.input().take_frame() : std::vector<Event>();
    const bool was_busy = view.is_busy();
    if (!events.empty() || view.shell().ui.fonts.are_stale()) last_stir = Clock::now();
    const double seconds = seconds_since(std::exchange(last_frame, Clock::now()));

    if (window.size().x > 0 && window.size().y > 0) view.prepare(window.size());
    window.begin_frame();
    view.frame(std::move(events), seconds);
    window.present();
    if (was_busy != view.is_busy() || was_moving) last_stir = Clock::now();
  }
  if (!window.is_full_screen()) {
    settings.window_width = static_cast<int>(window.size().x / scale());
    settings.window_height = static_cast<int>(window.size().y / scale());
  }
  view.close();
  workspace.close();
}

}  // namespace

void run_application(const Path& file, const ReadOptions& reading, const JudgeProblem* problem,
                     const SearchOptions& search) {
  run_window([&](Workspace& workspace, MainView& view) {
    workspace.begin_with(file, reading, problem);
    view.search().begin_with(search, !file.empty());
  });
}

void run_application(const Path& source, const DebugRequest& request) {
  run_window(
      [&](Workspace& /*workspace*/, MainView& view) { view.enter_code().begin_with(source, request); });
}

}  // namespace mazescope
