// The bottom of the window: the sentence, the transport buttons, and a plot of the frontier to scrub on.
#pragma once

#include "app/editor/stepper.hpp"
#include "app/ui/commands.hpp"

namespace mazescope {

class Timeline {
 public:
  Timeline(Widgets& ui, const Commands& commands, Stepper& stepper)
      : ui_(ui), commands_(commands), stepper_(stepper) {}

  /// Ticks at the revisions would give away the answers of a quiz.
  void draw(const Rect& area, bool marks_revisions = true);

 private:
  struct Column {
    double frontier = 0;  // As a share of the largest.
    bool revises = false;
  };

  void draw_transport(double height);
  void measure(const std::shared_ptr<const Replay>& replay, std::size_t columns);
  void draw_plot(const Rect& rect, bool marks_revisions);

  Widgets& ui_;
  const Commands& commands_;
  Stepper& stepper_;
  std::weak_ptr<const Replay> measured_;
  std::vector<Column> columns_;
};

}  // namespace mazescope
