// All that a Figure can show.
#pragma once

#include "core/replay/breakpoints.hpp"
#include "core/replay/conclusion.hpp"
#include "core/replay/replay.hpp"

namespace mazescope {

class Overlay;

using TextTable = std::vector<std::vector<std::string>>;

struct PaneSet {
  std::vector<std::shared_ptr<const Replay>> panes;  ///< Of mazes of one size.
  std::size_t focus = 0;  ///< Of more than two panes, the one whose code, queue and sentence are shown.
  TextTable table;        ///< Empty, or the comparison's headings and a row a pane.
  std::shared_ptr<const Overlay> overlay;  ///< It may be null.
  std::vector<Cell> true_route;
  std::optional<LayerId> layer;  ///< With none, the layer follows the steps.
  Breakpoints breakpoints;       ///< They are not drawn, but slides may be chosen by them.
  std::set<std::size_t> line_breakpoints;
  std::vector<Conclusion> conclusions;  ///< None, or one for each pane.
  Lesson::Captions captions;
  bool shows_truth = false;  ///< As Style::truth.

  bool operator==(const PaneSet&) const = default;

  /// The replay whose steps the figure follows.
  const Replay& longest() const { return **std::ranges::max_element(panes, {}, &Replay::steps); }
};

/// Titles the panes of one algorithm by the options in which they differ. Of two panes, marks the lines of
/// code that the other lacks.
void note_differences(std::span<Description> panes);

/// The replays' Descriptions, with their differences noted.
std::vector<Description> describe_panes(std::span<const std::shared_ptr<const Replay>> panes);

/// Such as "Breadth-first search against Queue relaxation".
std::string title_of_panes(std::span<const Description> panes);

/// The words for all that the panes may draw.
LegendWords legend_words(std::span<const Description> panes, bool has_true_route);

/// What follows a number of steps, such as "expanded".
std::string_view step_word(const Description& description);
/// How far a pane of a race has come, such as "12 expanded".
std::string progress_words(const Description& description, Step step);

/// The answer, and then the verdict if `is_judged`. That waits until every pane of a race has ended.
Sentence result_words(const Conclusion& conclusion, bool is_judged);

/// For each pane, SceneContents::share_of_scale: one colour then means one distance in all.
inline double share_of_scale(std::span<const Description> panes, std::size_t pane) {
  const double farthest = std::ranges::max_element(panes, {}, &Description::farthest)->farthest;
  return farthest > 0 ? panes[pane].farthest / farthest : 1;
}

}  // namespace mazescope
