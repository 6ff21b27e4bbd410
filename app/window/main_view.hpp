// One frame of the whole window: takes its input, and lays out the active mode and the dialog.
#pragma once

#include "app/modes/code/code_mode.hpp"
#include "app/modes/design/design_mode.hpp"
#include "app/modes/generate/generation_mode.hpp"
#include "app/modes/play/play_mode.hpp"
#include "app/modes/search/search_mode.hpp"

namespace mazescope {

class MainView {
 public:
  /// There must be an ImGui context.
  MainView(Workspace& workspace, Host& host, const Wake& wake);
  MainView(const MainView&) = delete;
  MainView& operator=(const MainView&) = delete;

  Shell& shell() { return shell_; }
  const Commands& commands() const { return commands_; }
  SearchSession& search() { return search_.session; }
  GenerationSession& generation() { return generation_.session; }
  /// Switches to the My code mode, and gives its session.
  CodeSession& enter_code();
  /// If a window died with an unsaved maze or unsaved code, offers that back.
  void offer_unsaved_work();
  /// For when the user has chosen to quit.
  void close() { code_.session.recovery.close(); }

  /// ImGui takes a few frames to show a dialog and focus its field.
  bool is_ready_for_input() const { return settling_frames_ == 0; }
  bool is_moving() const { return mode_->is_moving() || canvas_.is_moving(); }
  /// Whether a job's progress is on show.
  bool is_busy();

  /// Applies the theme and the scale. Call before the renderer begins its frame.
  void prepare(Point size);
  /// Leaves the result in ImGui's draw data.
  void frame(std::vector<Event> events, double seconds);

 private:
  std::vector<Command> window_commands();
  void switch_to(Mode& mode);
  void present(bool is_on);
  void ask_to_quit();
  std::vector<Activity> activities();
  void update_mode(double seconds);
  void take_commands();
  void show_what_is_waiting();
  double draw_top_bar();
  void draw_mode(double top);
  double& side_width();
  void draw_splitter(const Rect& side);
  void draw_dialog();

  Workspace& workspace_;
  SuggestFile suggest_file_ = std::bind_front(&Workspace::suggested_file, &workspace_);
  Shell shell_;
  Commands commands_{shell_};
  Canvas canvas_{shell_, workspace_.document, workspace_.settings};
  Sections sections_{shell_.ui, workspace_.settings.folded_sections};
  Stage stage_{shell_, commands_, canvas_, sections_, workspace_.settings};

  GenerationMode generation_{stage_, workspace_.document};
  DesignMode design_{stage_, workspace_, generation_.session};
  SearchMode search_{stage_, workspace_};
  PlayMode play_{stage_, workspace_.document};
  CodeMode code_{stage_, workspace_.document, suggest_file_, workspace_.state_folder};
  std::array<Mode*, 5> modes_{&generation_, &design_, &search_, &play_, &code_};
  Mode* mode_ = &search_;
  Mode* drawing_mode_ = &search_;  // Design or Search, whichever was on last.
  std::uint64_t shown_origin_ = workspace_.document.version().origin;

  Point size_;
  bool is_presenting_ = false;
  int settling_frames_ = 0;
  std::shared_ptr<Dialog> last_dialog_;
};

}  // namespace mazescope
