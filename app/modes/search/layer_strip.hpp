// A small picture of the search in each layer, under the maze. It scrolls to the layer on show.
#pragma once

#include "app/editor/stepper.hpp"
#include "app/ui/shell.hpp"
#include "core/picture/painter.hpp"
#include "core/picture/scene_contents.hpp"
#include "core/picture/wall_levels.hpp"

namespace mazescope {

class LayerStrip {
 public:
  /// 0 for a maze with one layer.
  static double height(const Widgets& ui, const Maze& maze, const Rect& canvas);
  void draw(Shell& shell, const Rect& area, Stepper& stepper, const Style& style);
  /// Releases the last replay, which may be large.
  void let_go();

 private:
  struct Card {
    Mosaic picture;  // With its origin at the card's corner.
    std::optional<std::size_t> reached;
  };

  void catch_up(const Stepper& stepper, const Style& style, double cell_size);
  const Card& card_of(LayerId layer);
  void draw_heading(Widgets& ui, const Rect& line, Stepper& stepper, int room);
  void draw_card(Shell& shell, const Rect& frame, int place, Stepper& stepper);

  // These stay while the next replay is awaited, so that drawing does not flicker.
  std::shared_ptr<const Replay> replay_;
  std::unique_ptr<Playhead> playhead_;
  std::vector<LayerId> layers_;
  LayerId shown_ = 0;

  Position position_;
  Style style_;
  double cell_size_ = 0;
  std::map<LayerId, Card> cards_;  // Those that have been seen at that position, style and size.
  Painter painter_;
  int first_ = 0;
  std::optional<LayerId> scrolled_to_;
};

}  // namespace mazescope
