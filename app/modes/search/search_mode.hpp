// Drawing a maze, and stepping through searches of it.
#pragma once

#include "app/editor/workspace.hpp"
#include "app/modes/search/layer_strip.hpp"
#include "app/modes/search/search_session.hpp"
#include "app/modes/search/table_panel.hpp"
#include "app/ui/mode.hpp"
#include "app/ui/panels/timeline.hpp"

namespace mazescope {

class SearchMode final : public Mode {
 public:
  SearchMode(const Stage& stage, Workspace& workspace);

  SearchSession session;

  std::string_view id() const override { return "mode.search"; }
  std::string_view label() const override { return "Search"; }
  std::vector<Command> commands() override;
  bool take_key(const Event& event) override;
  void rewind() override;
  bool presents_many_panes() const override { return session.stepper.panes() > 1; }
  void update(double seconds) override;
  bool is_moving() const override { return session.stepper.playback.is_moving(); }
  void draw_menus() override;
  void draw(const Layout& layout) override;
  ExportSource export_source() const override { return session.export_source(); }

 private:
  const Maze& maze() const { return document_.maze(); }
  // It has a file of its name.
  std::vector<Command> judge_commands();
  bool shows_answer() const { return !is_presenting_ || is_answer_asked_for_ || session.stepper.is_at_end(); }
  bool has_table_at_side() const { return session.stepper.panes() > 1 && !stage_.canvas.table_area(); }
  void draw_presented(const Layout& layout);
  /// Under it goes the caption of the lesson, if that has any.
  void draw_captioned_canvas(Rect area);
  void draw_canvas(const Rect& area);
  void take_gesture(const Gesture& gesture);
  void draw_hidden_answer();
  void draw_side();
  void make_room();

  Stage stage_;
  Workspace& workspace_;
  Document& document_;
  Timeline timeline_;
  TablePanel table_panel_;
  LayerStrip layer_strip_;
  bool is_presenting_ = false;
  bool is_answer_asked_for_ = false;
  std::uint64_t scrolled_scenario_ = 0;  // The origin of the maze whose row has been brought into view.
};

}  // namespace mazescope
