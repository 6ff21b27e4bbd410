#include "core/picture/flipbook/pane_recorder.hpp"

#include "core/picture/detail/scene_layers.hpp"
#include "core/picture/flipbook/svg_path.hpp"
#include "core/picture/quiz_marks.hpp"

namespace mazescope::flipbook {
namespace {

constexpr std::size_t listed_entries = 48;
/// A long route at each of more steps would outweigh all the rest.
constexpr Step most_steps_with_routes = 160;

}  // namespace

PaneRecorder::PaneRecorder(Stage& stage, std::size_t pane)
    : stage_(stage),
      pane_(pane),
      has_routes_on_the_way_(stage.style.route && replay_.steps() <= most_steps_with_routes &&
                             !description_.is_robot) {
  pictures_[0];
  for (const LayerId layer : description_.layers) pictures_[layer];
}

void PaneRecorder::record(Step step) {
  playhead_->seek({step});
  playhead_->choose_layer(std::nullopt);
  Json changes{{"step", playhead_->step()},
               {"waiting", playhead_->frontier_size()},
               {"sentence", json_of(playhead_->sentence())}};
  const LayerId layer_before = std::exchange(layer_, playhead_->layer());
  if (layer_ != 0) changes["layer"] = layer_;
  for (std::size_t line = 0; line < description_.code.size(); ++line) {
    if (playhead_->is_on_line(line)) changes["lines"].push_back(line);
  }
  for (const Attempt& attempt : stage_.style.moves&& stage_.style.search ? playhead_->annotations().attempts
                                                                         : std::vector<Attempt>()) {
    const Point at = stage_.view.centre(attempt.to);
    if (!attempt.remark.empty())
      changes["remarks"].push_back({attempt.remark, in_svg_units(at.x), in_svg_units(at.y)});
    if (has_arrow({playhead_->maze(), playhead_.get()}, attempt)) stage_.details.moves.insert(attempt.result);
  }
  note_lists(changes);
  note_walls(changes);

  // Painting every layer at every step would take long, and most steps leave most layers as they were.
  const bool paints_all =
      pictures_.size() == 1 || playhead_->is_last() || playhead_->maze().features.has(FeatureKind::Fire);
  const std::vector<FrontierEntry> frontier =
      playhead_->frontier(0, paints_all || description_.revision.empty() ? 0 : playhead_->frontier_size());
  for (auto& [layer, picture] : pictures_) {
    playhead_->choose_layer(layer);
    if (paints_all || has_changed(picture, frontier) || layer == layer_ || layer == layer_before)
      record_picture(picture);
  }
  frames_.push_back(std::move(changes));
}

bool PaneRecorder::has_changed(LayerPicture& picture, std::span<const FrontierEntry> frontier) const {
  const Grid& grid = playhead_->maze().grid;
  std::vector<Shade> shades(grid.area());
  playhead_->shade(0, grid.cells(), shades);
  std::string waiting;
  for (const FrontierEntry& entry : frontier)
    waiting += entry.layer == playhead_->layer() ? entry.figures : "";
  const bool is_the_same = picture.shades == shades && picture.waiting == waiting;
  picture.shades = std::move(shades);
  picture.waiting = std::move(waiting);
  return !is_the_same;
}

void PaneRecorder::record_picture(LayerPicture& picture) {
  const PaneSet& pane_set = stage_.pane_set;
  const bool is_last = playhead_->is_last();
  SceneContents contents = contents_at(*playhead_, description_, replay_.steps(), {});
  contents.share_of_scale = share_of_scale(stage_.descriptions, pane_);
  contents.true_route = pane_set.true_route;
  contents.overlay = pane_set.overlay.get();
  contents.pane = pane_;
  Style shown = stage_.style;
  if (contents.overlay != nullptr && contents.overlay->replaces_search() && is_last) shown.search = false;
  Themed<std::vector<Color>> colors;
  Json changes;
  const auto note_marks = [&](const char* key, Drawing& before, bool has_route) {
    shown.route = has_route;
    const auto paint = [&](const Style& style, std::vector<Shape>& shapes) {
      std::vector<Color>& all = colors[style.palette->is_dark() ? 1 : 0];
      all.clear();
      for (const CellRange& range : cells_.ranges()) {
        paint_mosaic(contents, stage_.view, style, range, wall_levels_, mosaic_);
        all.insert(all.end(), mosaic_.colors.begin(), mosaic_.colors.end());
      }
      Scene scene{.plot = stage_.view.plot};
      paint_marks(contents, stage_.view, style, all, scene);
      shapes = std::move(scene.marks);
    };
    Drawing after = stage_.catalogue.drawing_of(shown, paint, before);
    note_edit(changes, key, before.ids, after.ids);
    before = std::move(after);
  };
  if (has_routes_on_the_way_) note_marks("plain", picture.marks_without_route, is_last);
  note_marks("marks", picture.marks,
             stage_.style.route && (is_last || (has_routes_on_the_way_ && playhead_->layer() == layer_)));
  for (std::size_t cell = 0; cell < cells_.size(); ++cell) {
    if (!picture.colors[0].empty() && colors[0][cell] == picture.colors[0][cell] &&
        colors[1][cell] == picture.colors[1][cell])
      continue;
    changes["cells"].push_back(cell);
    changes["cells"].push_back(stage_.catalogue.id_of(Themed<Color>{colors[0][cell], colors[1][cell]}));
  }
  picture.colors = std::move(colors);
  if (!changes.empty()) picture.changes[std::to_string(frames_.size())] = std::move(changes);
}

void PaneRecorder::note_lists(Json& changes) {
  Catalogue& catalogue = stage_.catalogue;
  Ids entries;
  for (const FrontierEntry& entry : playhead_->frontier(0, listed_entries))
    entries.push_back(
        catalogue.id_of(Json::array({entry.place, entry.figures, entry.shade == shade::revised})));
  note_edit(changes, "queue", queue_, entries);
  Ids variables;
  for (const auto& [name, value, has_changed] : playhead_->variables())
    variables.push_back(catalogue.id_of(Json::array({name, value, has_changed})));
  note_edit(changes, "variables", variables_, variables);
  if (!stage_.has_quiz_on(pane_)) return;
  note_edit(changes, "candidates", candidates_,
            catalogue.ids_of(stage_.style, [&](const Style& style, std::vector<Shape>& shapes) {
              add_hidden_candidates(*playhead_, stage_.view, style, shapes);
            }));
}

/// Walls that stay are joined into one path. Those that are made or discovered are a path each.
void PaneRecorder::note_walls(Json& changes) {
  const SceneContents contents = contents_at(*playhead_, description_, replay_.steps(), {});
  const Viewport& view = stage_.view;
  if (replay_.maze().is_of_blocks() || (!walls_change_ && !walls_.empty())) return;
  if (lasting_walls_.empty() && (!walls_change_ || description_.is_robot))
    lasting_walls_ =
        stage_.catalogue.ids_of(stage_.style, [&](const Style& style, std::vector<Shape>& shapes) {
          add_wall_shapes(contents, view, style, shapes, /*with_known=*/false);
        });
  Ids walls = lasting_walls_;
  if (!walls_change_) return note_edit(changes, "walls", walls_, walls);
  for_each_side(contents.ground(stage_.style), cells_, false, [&](WallPlace side, bool /*is_wall*/) {
    const auto [known, is_new] = wall_ids_.try_emplace(
        (std::size_t{side.bit} * 2 * longest_side + side.cell.row + 1) * 4 * longest_side + side.cell.col +
        1);
    if (is_new) {
      known->second =
          stage_.catalogue.ids_of(stage_.style, [&](const Style& style, std::vector<Shape>& shapes) {
            shapes.emplace_back(view.path(view.geometry.line_of(side),
                                          contents.thin_wall_color(*style.palette), wall_width(view, style)));
          })[0];
    }
    walls.push_back(known->second);
  });
  note_edit(changes, "walls", walls_, walls);
}

/// The last step has every kind of label that an earlier one has.
void PaneRecorder::note_details() {
  for (const auto& [layer, picture] : pictures_) {
    playhead_->choose_layer(layer);
    stage_.details.add_labels(*playhead_, stage_.view, stage_.style);
  }
}

Json PaneRecorder::finish() {
  note_details();
  Json recording{{"title", description_.title},
                 {"code", description_.code},
                 {"differing", description_.differing_lines},
                 {"frontier", description_.frontier},
                 {"order", description_.frontier_order},
                 {"stepWord", step_word(description_)},
                 {"warning", description_.warning},
                 {"last", replay_.steps()},
                 {"frames", std::move(frames_)}};
  if (has_routes_on_the_way_ && std::isfinite(description_.fastest_rate_with_route))
    recording["fastestWithRoute"] = description_.fastest_rate_with_route;
  if (const std::vector<Conclusion>& all = stage_.pane_set.conclusions; !all.empty())
    recording["results"] =
        Json::array({json_of(result_words(all[pane_], false)), json_of(result_words(all[pane_], true))});
  for (auto& [layer, picture] : pictures_)
    recording["layers"][std::to_string(layer)] = std::move(picture.changes);
  return recording;
}

}  // namespace mazescope::flipbook
