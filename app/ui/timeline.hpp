// The bottom of the window: the sentence, the transport buttons, and a plot of the queue to scrub on.
#pragma once

#include "app/ui/shell.hpp"

namespace mazescope {

class Timeline {
 public:
  void draw(Shell& shell, const Rect& area);

 private:
  struct Column {
    double queue = 0;  // As a share of the largest.
    bool improves = false;
  };

  void measure(const std::shared_ptr<const Recording>& recording, Step length, std::size_t columns);
  void draw_plot(Shell& shell, const Rect& rect);

  std::weak_ptr<const Recording> measured_;
  std::vector<Column> columns_;
};

}  // namespace mazescope
