// The My code mode and its panels, each of which is defined in the file of its name.
#pragma once

#include "app/modes/code/code_session.hpp"
#include "app/modes/search/search_session.hpp"
#include "app/ui/file_actions.hpp"
#include "app/ui/panels/panels.hpp"
#include "app/ui/panels/timeline.hpp"

namespace mazescope {

/// The program, its problem and its input, before a run.
void draw_set_up(const Stage& stage, CodeSession& session, const Rect& area);

/// In mouse_panels.cpp: the rows of that for a mouse.
void draw_mouse_set_up(Widgets& ui, MouseSession& mouse, double label_width);

/// The strip that names the run's input and the table on view. Takes its room off the top of `area`.
void draw_run_strip(const Stage& stage, CodeSession& session, Rect& area);

/// The verdict and the evidence.
void draw_run_card(Widgets& ui, const Commands& commands, const CodeSession& session);
// These four are in run_card.cpp too.
/// A tinted box around whatever `content` draws, under a heading with an icon.
void draw_card(Widgets& ui, Color color, const char* glyph, const std::string& heading,
               const std::function<void()>& content);
/// A row of buttons, each a command's id and its text. One with no text, or that cannot run, is left out.
void draw_card_buttons(Widgets& ui, const Commands& commands,
                       std::initializer_list<std::pair<std::string_view, std::string_view>> buttons);
void draw_fix_card(Widgets& ui, const Commands& commands, const Fix& fix);
void draw_refusal(Widgets& ui, const CodeSession::Refusal& refusal);

/// The source, with its breakpoints. It keeps the line that runs in view.
class SourceView {
 public:
  /// Leaves `room_below` free, a length at scale 1.
  void draw(Sections& sections, CodeSession& session, double room_below);

 private:
  void draw_lines(Widgets& ui, CodeSession& session);

  std::tuple<int, Step, double> followed_;  // The line, the step, and the height of the view.
};

enum class RunDetail : std::uint8_t { Output, Calls, Cell };
/// Draws the chosen RunDetail in the rest of the panel.
void draw_run_details(Widgets& ui, CodeSession& session, RunDetail& shown);

/// In roles_dialog.cpp.
void show_roles(Shell& shell, CodeSession& session);

class CodeMode final : public Mode {
 public:
  CodeMode(const Stage& stage, const Document& document, SuggestFile suggest, const Path& state_folder)
      : session(document, stage.shell.notices, stage.shell.wake, state_folder),
        stage_(stage),
        document_(document),
        suggest_file_(std::move(suggest)),
        timeline_(stage.shell.ui, stage.commands, session.stepper) {}

  CodeSession session;
  /// The user has asked for the case in the Search mode.
  std::optional<CheckedSolution> case_to_search;

  // In program_actions.cpp.
  /// Runs `then` at once if no code is unsaved, and otherwise once the user has saved or discarded it.
  void after_unsaved_code(const Continuation& then);

  std::string_view id() const override { return "mode.code"; }
  std::string_view label() const override { return "My code"; }
  std::vector<Command> commands() override;
  void collect() override { session.collect(); }
  std::vector<Activity> activities() override {
    return {{&session.worker, "Running your code"}, {&session.fix_worker, "Looking for a fix"}};
  }
  std::optional<std::string> title() const override {
    return session.has_source() ? session.name() + (session.is_dirty() ? " *" : "") : "My code";
  }
  std::shared_ptr<const Maze> own_maze() const override;
  bool has_wide_side() const override {
    return session.stepper.panes() == 1 || session.is_editing || session.is_setting_up;
  }
  bool take_file(const Path& file) override;
  void rewind() override { session.stepper.rewind(); }
  void update(double seconds) override {
    session.run_if_saved();
    session.stepper.update(seconds, stage_.settings.motion);
  }
  bool is_moving() const override { return session.stepper.playback.is_moving(); }
  void draw_menus() override;
  void draw(const Layout& layout) override;
  ExportSource export_source() const override { return session.export_source(document_.maze()); }

 private:
  void draw_canvas(const Rect& area);
  void draw_side(bool is_presenting);
  void draw_editor();
  // Both in mouse_panels.cpp.
  void draw_mouse_canvas(Rect area, bool is_presenting);
  void draw_mouse_side(bool is_presenting);
  void save(const Continuation& then = {});
  void save_as(const Continuation& then = {});
  void save_to(const Path& file, const Continuation& then);

  Stage stage_;
  const Document& document_;
  SuggestFile suggest_file_;
  Timeline timeline_;
  SourceView source_view_;
  Caret caret_;
  std::optional<Step> followed_message_;
  RunDetail detail_ = RunDetail::Output;
};

}  // namespace mazescope
