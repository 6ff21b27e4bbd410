// Where a figure's mazes and parts go.
#pragma once

#include "core/picture/figure/figure_contents.hpp"

namespace mazescope {

/// The choices that a layout follows from.
struct Arrangement {
  /// Where the code and the queue stand, as seen from their maze.
  enum class Side : std::uint8_t { Right, RightWithSentence, QueueRight, Below };

  double scale = 1;        ///< Of the type.
  std::size_t across = 1;  ///< Mazes in a row.
  Side side = Side::Right;
  double maze_scale = 1;  ///< Style::scale.
  double least_words_width = 0;
};

/// A part that is not shown has an empty area.
struct FigureLayout {
  struct Pane {
    Viewport view;
    Rect heading, result, code, queue, sentence, warning;
  };

  Arrangement arrangement;
  Rect frame;       ///< All of the page that may be drawn on.
  double cell = 0;  ///< 0 if the parts leave no room.
  Point spare;      ///< By how much the area could shrink.
  std::vector<Pane> panes;
  Rect title, step_count, lesson_caption, explanation, table, legend;
  double smallest_number = Style().smallest_number;
};

/// The scale of type that can be read from the back of a room, where the frame is projected.
inline double type_scale_in(const Rect& frame) { return std::min(frame.width(), frame.height()) / 460; }
/// The most that rulers and the legend get.
inline double maze_scale_in(const Rect& frame) { return 0.88 * type_scale_in(frame); }

/// Fills the area. Cells are as large as they can be, up to `largest_cell`.
FigureLayout lay_out(const FigureContents& contents, const Arrangement& arrangement, Rect area,
                     double largest_cell);

// In figure_fitting.cpp.
/// Chooses the arrangement and the size of type that suit the frame. Throws an Error if none fits.
FigureLayout fit_to_frame(const FigureContents& contents, const Rect& frame,
                          double largest_cell = std::numeric_limits<double>::infinity());
/// For the options' paper or frame, or else on a page of its own size. It may make the contents a poster.
FigureLayout fit_to_page(FigureContents& contents, const FigureOptions& options, Page& page);

}  // namespace mazescope
