// What one sheet of a figure shows, and the words that it must keep room for.
#pragma once

#include "core/picture/figure.hpp"

namespace mazescope {

struct FigureContents {
  PaneSet pane_set;
  std::vector<Description> descriptions;
  Style style;
  MeasureText measure;

  std::string title;
  bool is_poster = false;  ///< The title is large and centred, and stays with the mazes.
  bool headings = false;   ///< A name over each maze.
  bool results = false;    ///< Large, under each maze. Otherwise they are in the headings.
  bool code = false;
  bool queue = false;
  bool sentences = false;  ///< With the number of the step.
  bool table = false;
  std::optional<LegendWords> legend;
  bool is_mid_search = false;  ///< Some step before the last is shown.
  std::string explanation;     ///< Of the overlay.
  std::vector<Sentence> longest_sentences;
  std::vector<Sentence> longest_statuses;  ///< For each pane.

  const Maze& maze() const { return pane_set.longest().maze(); }
  std::size_t panes() const { return pane_set.panes.size(); }
  bool has_side() const { return code || queue; }
  /// Whether the number of the step has a place of its own. A lone pane with no title has it in its heading.
  bool has_step_count() const { return sentences && (panes() > 1 || !title.empty()); }
  /// The panes that have their own code, queue and sentence: both of two, and otherwise the one in focus.
  std::vector<std::size_t> explained_panes() const {
    return panes() == 2 && (has_side() || sentences) ? std::vector<std::size_t>{0, 1}
                                                     : std::vector{pane_set.focus};
  }

  /// What follows the pane's name in its heading: its layer, and its result or how far it has come.
  Sentence status(std::size_t pane, const Playhead& playhead, bool have_all_ended) const;
  /// Such as "step 5 of 8".
  std::string step_words(Step step) const;
  /// Among more than two panes, it begins with the pane's name.
  Sentence sentence(std::size_t pane, const Playhead& playhead) const;
};

FigureContents contents_of_steps(const PaneSet& pane_set, const FigureOptions& options,
                                 const MeasureText& measure);
/// Each maze with its route, and its result in large type.
FigureContents contents_of_results(const FigureContents& steps);
/// The same contents under a large title, with large results.
FigureContents as_poster(FigureContents contents);

}  // namespace mazescope
