// One layout of a figure, which can be drawn at any step.
#pragma once

#include "core/picture/figure/figure_layout.hpp"

namespace mazescope {

class FigureSheet {
 public:
  /// `words` are the same at every step.
  FigureSheet(FigureContents contents, FigureLayout layout, std::vector<Shape> words = {});

  /// They last until the next call.
  Scenes scenes_at(Position position, const Motion& motion);

 private:
  struct Pane {
    std::unique_ptr<Playhead> playhead;
    Painter painter;
  };

  TextTable table_at(bool have_all_ended) const;
  std::vector<Shape> parts_at(Step step) const;

  FigureContents contents_;
  FigureLayout layout_;
  std::vector<Pane> panes_;
  double widest_label_ = 0;
  std::vector<Shape> fixed_parts_;
  Scene parts_;
};

/// In title_sheet.cpp: the title, the panes' names and the rule, beside the bare maze.
std::shared_ptr<FigureSheet> title_sheet(const FigureContents& steps, const std::string& title,
                                         const Rect& frame);

}  // namespace mazescope
