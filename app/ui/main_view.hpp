// One frame of the whole window: takes its input, and lays out the panels and the dialog.
#pragma once

#include "app/ui/canvas.hpp"
#include "app/ui/timeline.hpp"

namespace mazescope {

class MainView {
 public:
  /// There must be an ImGui context.
  MainView(Editor& editor, Host& host, const Wake& wake) : shell_{editor, host, wake} {}

  Shell& shell() { return shell_; }

  /// ImGui takes a few frames to show a dialog and focus its field.
  bool is_ready_for_input() const { return settling_frames_ == 0; }

  /// Applies the theme and the scale. Call before the renderer begins its frame.
  void prepare(Point size);
  /// Leaves the result in ImGui's draw data.
  void frame(std::vector<Event> events, double seconds);

 private:
  void take_commands();
  void show_what_is_waiting();
  void draw_panels();
  void draw_splitter(const Rect& side);
  void draw_dialog();

  Shell shell_;
  Canvas canvas_;
  Timeline timeline_;
  Point size_;
  int settling_frames_ = 0;
  std::shared_ptr<Dialog> last_dialog_;
};

}  // namespace mazescope
