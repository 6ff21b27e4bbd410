// Watching the open maze being made.
#pragma once

#include "app/modes/generate/generation_session.hpp"
#include "app/ui/mode.hpp"
#include "app/ui/panels/timeline.hpp"

namespace mazescope {

class GenerationMode final : public Mode {
 public:
  GenerationMode(const Stage& stage, Document& document)
      : session(document, stage.shell.notices, stage.shell.wake),
        stage_(stage),
        document_(document),
        timeline_(stage.shell.ui, stage.commands, session.stepper) {}

  GenerationSession session;

  std::string_view id() const override { return "mode.generator"; }
  std::string_view label() const override { return "Generator"; }
  bool is_available() const override { return session.has_replay(); }
  std::vector<Command> commands() override;
  void collect() override { session.update(); }
  std::vector<Activity> activities() override { return {{&session.worker, "Generating"}}; }
  void rewind() override { session.stepper.rewind(); }
  void update(double seconds) override { session.stepper.update(seconds, stage_.settings.motion); }
  bool is_moving() const override { return session.stepper.playback.is_moving(); }
  void draw_menus() override;
  void draw(const Layout& layout) override;
  ExportSource export_source() const override {
    return {.maze = document_.maze(),
            .has_pictures = true,
            .pane_set = session.stepper.pane_set(),
            .position = session.stepper.playback.position(),
            .is_being_made = true};
  }

 private:
  void draw_canvas(const Rect& area);
  void draw_side();

  Stage stage_;
  const Document& document_;
  Timeline timeline_;
};

/// In generate_dialog.cpp.
void show_generate(Shell& shell, GenerationSession& generation, const Document& document);

}  // namespace mazescope
