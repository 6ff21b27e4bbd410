// The parts that a figure has beside its mazes. Each is measured and drawn here, and placed by the layout.
#pragma once

#include "core/picture/figure/figure_layout.hpp"
#include "core/picture/legend.hpp"
#include "core/picture/paragraph.hpp"

namespace mazescope {

class FigureParts {
 public:
  /// The contents must outlive this.
  FigureParts(const FigureContents& contents, const Arrangement& arrangement)
      : contents_(contents), scale_(arrangement.scale), legend_scale_(arrangement.maze_scale) {}

  std::vector<Shape> shapes;  ///< What has been added.

  // Parts that are one paragraph each.
  Paragraph title() const;
  Paragraph step_count(Step step) const;
  Paragraph sentence(Sentence words) const { return {std::move(words), 13.5 * scale_}; }
  Paragraph note(const std::string& text) const { return {{{text}}, 12.5 * scale_}; }
  Paragraph lesson_caption(const std::string& text) const { return {{{text, Tone::Strong}}, 14.5 * scale_}; }
  double height(const Paragraph& paragraph, double width) const {
    return paragraph.height(width, contents_.measure);
  }
  double width(const Paragraph& paragraph) const { return paragraph.width(contents_.measure); }
  void add(const Paragraph& paragraph, const Rect& area) {
    paragraph.add(area, palette(), contents_.measure, shapes);
  }

  /// What the widest heading needs to be one line, with its status set a little smaller.
  double heading_width() const;
  double heading_height(double width) const;
  void add_heading(std::size_t pane, Sentence status, const Rect& area);

  double result_height() const;
  /// Until the pane has ended, how far it has come.
  void add_result(std::size_t pane, const Playhead& playhead, bool have_all_ended, const Rect& area);

  Point code_size() const;
  void add_code(std::size_t pane, const Playhead& playhead, const Rect& area);

  /// For one column of a few entries.
  Point least_queue_size() const;
  void add_queue(std::size_t pane, const Playhead& playhead, const Rect& area);

  Point table_size() const;
  void add_table(const TextTable& rows, const Rect& area);

  Legend legend(Point corner, double width) const;

  double lesson_caption_height(double width) const;
  void add_lesson_caption(const std::string& text, const Rect& area);

 private:
  const Palette& palette() const { return *contents_.style.palette; }
  Color tinted(Color color, double share) const { return mix(palette().background, color, share); }
  Paragraph pane_name(std::size_t pane) const {
    return {{{contents_.descriptions[pane].title, Tone::Strong}}, 15 * scale_};
  }
  Paragraph pane_status(Sentence words) const { return {std::move(words), 13 * scale_, Align::Left, true}; }
  Paragraph queue_heading(std::size_t pane) const;
  double entry_width(std::size_t pane) const;
  std::vector<double> column_widths() const;

  const FigureContents& contents_;
  double scale_;
  double legend_scale_;
};

}  // namespace mazescope
