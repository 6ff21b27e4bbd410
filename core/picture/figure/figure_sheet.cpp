#include "core/picture/figure/figure_sheet.hpp"

#include "core/analysis/overlay.hpp"
#include "core/picture/figure/figure_parts.hpp"

namespace mazescope {

FigureSheet::FigureSheet(FigureContents contents, FigureLayout layout, std::vector<Shape> words)
    : contents_(std::move(contents)), layout_(std::move(layout)) {
  contents_.style.scale = layout_.arrangement.maze_scale;
  contents_.style.smallest_number = layout_.smallest_number;
  for (const auto& replay : contents_.pane_set.panes) {
    panes_.push_back({replay->playhead()});
    widest_label_ = std::max(widest_label_, panes_.back().playhead->widest_label());
  }
  FigureParts parts(contents_, layout_.arrangement);
  parts.shapes = std::move(words);
  parts.add(parts.title(), layout_.title);
  parts.add(parts.note(contents_.explanation), layout_.explanation);
  std::ranges::move(parts.legend(layout_.legend.min, layout_.legend.width()).shapes,
                    std::back_inserter(parts.shapes));
  fixed_parts_ = std::move(parts.shapes);
}

/// A pane's figures appear once it has ended, and whether its answer is the shortest once all have.
TextTable FigureSheet::table_at(bool have_all_ended) const {
  constexpr std::size_t shortest_column = 2;
  TextTable table = contents_.pane_set.table;
  for (std::size_t pane = 0; pane < panes_.size() && !have_all_ended; ++pane) {
    std::vector<std::string>& row = table[pane + 1];
    if (!panes_[pane].playhead->is_last()) std::fill(row.begin() + 1, row.end(), "…");
    row[shortest_column] = "…";
  }
  return table;
}

std::vector<Shape> FigureSheet::parts_at(Step step) const {
  const PaneSet& pane_set = contents_.pane_set;
  const bool have_all_ended = step >= pane_set.longest().steps();
  FigureParts parts(contents_, layout_.arrangement);
  parts.shapes = fixed_parts_;
  if (contents_.has_step_count()) parts.add(parts.step_count(step), layout_.step_count);
  for (std::size_t pane = 0; pane < panes_.size(); ++pane) {
    const Playhead& playhead = *panes_[pane].playhead;
    const FigureLayout::Pane& areas = layout_.panes[pane];
    if (contents_.headings)
      parts.add_heading(pane, contents_.status(pane, playhead, have_all_ended), areas.heading);
    if (contents_.results) parts.add_result(pane, playhead, have_all_ended, areas.result);
    if (playhead.is_last()) parts.add(parts.note(contents_.descriptions[pane].warning), areas.warning);
    if (std::ranges::count(contents_.explained_panes(), pane) == 0) continue;
    if (contents_.code) parts.add_code(pane, playhead, areas.code);
    if (contents_.queue) parts.add_queue(pane, playhead, areas.queue);
    if (contents_.sentences) parts.add(parts.sentence(contents_.sentence(pane, playhead)), areas.sentence);
  }
  if (const auto caption = pane_set.captions.find(step); caption != pane_set.captions.end())
    parts.add_lesson_caption(caption->second, layout_.lesson_caption);
  if (contents_.table) parts.add_table(table_at(have_all_ended), layout_.table);
  return std::move(parts.shapes);
}

Scenes FigureSheet::scenes_at(Position position, const Motion& motion) {
  const PaneSet& pane_set = contents_.pane_set;
  const Step length = pane_set.longest().steps();
  Style style = contents_.style;
  // As in the window, an overlay takes the place of the search once that has ended.
  if (pane_set.overlay && pane_set.overlay->replaces_search() && position.step >= length)
    style.search = false;
  Scenes scenes;
  for (std::size_t pane = 0; pane < panes_.size(); ++pane) {
    auto& [playhead, painter] = panes_[pane];
    playhead->seek(pane == pane_set.focus ? position : Position{position.step});
    playhead->choose_layer(pane_set.layer);
    SceneContents contents = contents_at(*playhead, contents_.descriptions[pane], length, motion);
    contents.overlay = pane_set.overlay.get();
    contents.pane = pane;
    contents.true_route = pane_set.true_route;
    contents.share_of_scale = share_of_scale(contents_.descriptions, pane);
    contents.widest_label = widest_label_;
    const Viewport& view = layout_.panes[pane].view;
    Scene& scene = painter.paint(contents, view, style);
    if (scene.is_framed) scene.trim.emplace_back(Box{view.plot.grown(0.5), style.palette->frame, 0, 1});
    scenes.push_back(&scene);
  }
  parts_.trim = parts_at(std::min(position.step, length));
  scenes.push_back(&parts_);
  return scenes;
}

}  // namespace mazescope
