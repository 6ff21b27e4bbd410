// Playing the open maze by hand.
#pragma once

#include "app/modes/play/play_session.hpp"
#include "app/ui/mode.hpp"
#include "app/ui/panels/panels.hpp"
#include "core/picture/scene_contents.hpp"

namespace mazescope {

class PlayMode final : public Mode {
 public:
  PlayMode(const Stage& stage, const Document& document)
      : session(document, stage.shell.notices, stage.shell.wake), stage_(stage), document_(document) {}

  PlaySession session;

  std::string_view id() const override { return "mode.play"; }
  std::string_view label() const override { return "Play"; }
  std::vector<Command> commands() override;
  void enter() override { framed_revision_.reset(); }
  void update(double seconds) override { session.update(seconds, stage_.settings.motion); }
  bool is_moving() const override { return session.is_moving(); }
  void draw_menus() override;
  void draw(const Layout& layout) override;
  ExportSource export_source() const override { return {document_.maze()}; }

 private:
  void draw_canvas(const Rect& area);
  void draw_controls(const Rect& area);

  Stage stage_;
  const Document& document_;
  std::optional<std::uint64_t> framed_revision_;
  Point followed_;
};

void draw_score_section(Sections& sections, const PlaySession& session);
void draw_moves_section(Sections& sections, const Game& game);

/// The player, the end of its trail, a hint, and the move that a click would make.
std::vector<Shape> player_marks(const PlaySession& session, std::optional<Direction> pointed,
                                const Viewport& view, const Style& style);

}  // namespace mazescope
