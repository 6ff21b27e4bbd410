// Drawing a puzzle, with what its designer asks in place of a search.
#pragma once

#include "app/editor/workspace.hpp"
#include "app/modes/design/design_session.hpp"
#include "app/modes/generate/generation_session.hpp"
#include "app/ui/mode.hpp"

namespace mazescope {

class DesignMode final : public Mode {
 public:
  DesignMode(const Stage& stage, Workspace& workspace, GenerationSession& generation)
      : session(workspace.document, stage.shell.wake),
        stage_(stage),
        workspace_(workspace),
        generation_(generation) {}

  DesignSession session;

  std::string_view id() const override { return "mode.design"; }
  std::string_view label() const override { return "Design"; }
  std::vector<Command> commands() override;
  void enter() override;
  void update(double seconds) override;
  bool is_moving() const override { return false; }
  void draw_menus() override;
  void draw(const Layout& layout) override;
  ExportSource export_source() const override;

 private:
  const Maze& maze() const { return workspace_.document.maze(); }
  void draw_canvas(const Rect& area, bool is_presenting);
  void draw_fill_section();
  void draw_print_section();
  void draw_controls(const Rect& area);

  Stage stage_;
  Workspace& workspace_;
  GenerationSession& generation_;
  const Generator* filler_ = generators().data();
  mutable PaneSet still_;  // The maze as it is, for an export.
};

// In review_section.cpp.
void draw_review_section(Sections& sections, const DesignSession& session);
/// What the designer could do next.
Sentence advice_on(const Review& review);

}  // namespace mazescope
