// Records what changes in one pane of a web page from step to step.
#pragma once

#include "core/picture/flipbook/catalogue.hpp"
#include "core/picture/legend.hpp"
#include "core/picture/pane_set.hpp"
#include "core/picture/wall_levels.hpp"
#include "core/replay/quiz.hpp"

namespace mazescope::flipbook {

/// What the panes of one page share.
struct Stage {
  const PaneSet& pane_set;
  std::vector<Description> descriptions;
  Viewport view;
  Style style;
  bool has_quiz;
  Catalogue catalogue;
  DrawnDetails details;

  bool has_quiz_on(std::size_t pane) const {
    return has_quiz && objection_to_a_quiz(descriptions[pane]).empty();
  }
};

class PaneRecorder {
 public:
  PaneRecorder(Stage& stage, std::size_t pane);

  bool has_ended() const { return !frames_.empty() && playhead_->is_last(); }
  void record(Step step);
  /// The viewer's Recording.
  Json finish();

 private:
  /// The picture of one layer, as it was last recorded.
  struct LayerPicture {
    Json changes = Json::object();  // By the number of the frame.
    std::vector<Shade> shades;
    std::string waiting;  // The figures of its entries in the queue, which a revision can change alone.
    Themed<std::vector<Color>> colors;
    Drawing marks, marks_without_route;
  };

  bool has_changed(LayerPicture& picture, std::span<const FrontierEntry> frontier) const;
  void record_picture(LayerPicture& picture);
  void note_details();
  void note_lists(Json& changes);
  void note_walls(Json& changes);

  Stage& stage_;
  std::size_t pane_;
  const Replay& replay_ = *stage_.pane_set.panes[pane_];
  const Description& description_ = stage_.descriptions[pane_];
  std::unique_ptr<Playhead> playhead_ = replay_.playhead();
  CellRanges cells_ = stage_.view.visible();
  bool has_routes_on_the_way_;
  bool walls_change_ = playhead_->maze().walls != replay_.maze().walls ||
                       (description_.is_robot && !stage_.style.truth && stage_.style.search);
  WallLevels wall_levels_;
  Mosaic mosaic_;
  std::unordered_map<std::size_t, std::size_t> wall_ids_;

  Json frames_ = Json::array();
  std::map<LayerId, LayerPicture> pictures_;
  // What the last step showed.
  LayerId layer_ = 0;
  Ids lasting_walls_, walls_, queue_, variables_, candidates_;
};

}  // namespace mazescope::flipbook
