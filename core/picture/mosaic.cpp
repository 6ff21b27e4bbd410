#include "core/picture/detail/scene_layers.hpp"
#include "core/picture/feature_icons.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace mazescope {
namespace {

/// A cell's colour for each kind of ground, and each Shade. At level 0 the ground is a Weight. Above, it is a
/// cover of walls.
auto ground_colors(const SceneContents& contents, const Playhead* playhead, const Palette& palette, int level,
                   bool has_walk_band) {
  const bool is_faint = contents.is_outdated;
  const bool enters_walls = contents.maze.breaks > 0 || contents.maze.count == Count::Walls;
  std::array<std::array<Color, 256>, heaviest + 1> table{};
  for (int ground = 0; ground <= (level == 0 ? heaviest : fullest_cover); ++ground) {
    // On a tracing, the costs only keep the route in the middle.
    const double heaviness =
        level == 0 && !contents.maze.backdrop ? heaviness_of(static_cast<Weight>(ground)) : 0;
    const double cover =
        level == 0 ? static_cast<double>(ground == wall) : static_cast<double>(ground) / fullest_cover;
    // A thin wall counts for more than its share, or it would vanish. Less so under the search's colours.
    const Color bare = mix(palette.ground(heaviness), palette.wall, std::sqrt(cover));
    auto& colors = table[ground];
    colors.fill(bare);
    for (int band = 0; band < shade::none; ++band) {
      const int within_side = band % distance_bands;
      const Color plain =
          palette.expanded(band - within_side + static_cast<int>(within_side * contents.share_of_scale));
      // Darker, and of the same hue: a mixture of two would be mud.
      const Color searched = mix(plain, palette.thin_wall, 0.5 * heaviness);
      // A wall that a search has broken into keeps some of its colour.
      colors[band] = mix(bare, mix(searched, palette.wall, level == 0 && enters_walls ? 0.55 * cover : cover),
                         is_faint ? 0.75 : 1);
    }
    for (int region = 0; region < shade::regions; ++region)
      colors[shade::first_region + region] =
          mix(bare, mix(palette.region(region), palette.wall, cover), is_faint ? 0.75 : 1);
    if (playhead != nullptr && playhead->robot()) {
      const auto over_ground = [&](Color color) {
        return mix(mix(color, palette.heaviest_floor, heaviness), palette.wall, std::sqrt(cover));
      };
      constexpr Shade robot_shades = shade::first_mouse_color + mouse_color_letters.size();
      for (Shade own = 0; own < robot_shades; ++own) colors[own] = over_ground(robot_color(own, palette));
      if (!has_walk_band) colors[shade::walked] = palette.walk();
      colors[shade::none] = over_ground(palette.unseen_floor());
    }
    if (is_faint) continue;
    colors[shade::waiting] = palette.queued;
    colors[shade::waiting_from_goal] = palette.queued_from_goal;
    colors[shade::revised] = palette.improved;
  }
  return table;
}

class MosaicPainter {
 public:
  MosaicPainter(const SceneContents& contents, const Viewport& view, const Style& style, CellRange cells,
                Mosaic& mosaic)
      : contents_(contents),
        grid_(contents.ground(style).grid),
        palette_(*style.palette),
        level_(level_for(view.cell_size)),
        mosaic_(mosaic),
        blocks_(blocks_of(cells, level_)) {
    mosaic.origin = view.to_pixels(Point{1.0 * blocks_.first.col, 1.0 * blocks_.first.row} * (1 << level_));
    mosaic.size = view.cell_size * (1 << level_);
    mosaic.rows = blocks_.rows();
    mosaic.cols = blocks_.cols();
    mosaic.colors.resize(static_cast<std::size_t>(mosaic.rows) * mosaic.cols);
  }

  void paint_ground(WallLevels& walls, const Playhead* playhead, double scale) {
    Buffer<Shade> shades(mosaic_.colors.size(), Content::Anything);
    if (playhead != nullptr) {
      playhead->shade(level_, blocks_, {shades.data(), shades.size()});
    } else {
      std::fill_n(shades.data(), shades.size(), shade::none);
    }
    const auto colors = ground_colors(contents_, playhead, palette_, level_,
                                      level_ == 0 && mosaic_.size >= least_cell_with_walk_band * scale);
    const Shade* shade = shades.data();
    Color* out = mosaic_.colors.data();
    for (int row = blocks_.first.row; row < blocks_.end.row; ++row) {
      const auto grounds = level_ == 0 ? grid_.row(row) : walls.row(grid_, level_, row);
#pragma GCC unroll 8
      for (const std::uint8_t ground : grounds.subspan(blocks_.first.col, mosaic_.cols))
        *out++ = colors[ground][*shade++];
      if (!contents_.maze.backdrop) continue;
      for (const std::uint8_t ground : grounds.subspan(blocks_.first.col, mosaic_.cols))
        bare_colors_.push_back(colors[ground][shade::none]);
    }
    if (playhead != nullptr && !contents_.is_outdated && mosaic_.size < 2 * scale) {
      for (const Shade waiting : {shade::waiting, shade::waiting_from_goal, shade::revised})
        enlarge({shades.data(), shades.size()}, waiting, colors[0][waiting]);
    }
  }

  /// A frontier of single pixels could hardly be seen, so each of its pixels spreads to those around it.
  void enlarge(std::span<const Shade> shades, Shade waiting, Color color) {
    const std::string_view bytes(reinterpret_cast<const char*>(shades.data()), shades.size());
    for (std::size_t at = bytes.find(static_cast<char>(waiting)); at != std::string_view::npos;
         at = bytes.find(static_cast<char>(waiting), at + 1)) {
      const Cell block =
          blocks_.first + Cell{static_cast<int>(at / mosaic_.cols), static_cast<int>(at % mosaic_.cols)};
      CellRange{block - Cell{1, 1}, block + Cell{2, 2}}.for_each([&](Cell beside) {
        if (blocks_.contains(beside)) color_at(beside) = color;
      });
    }
  }

  /// A block takes after its first cell.
  void clear_outside() {
    std::vector<ThinWalls::Digit> digits(std::min(blocks_.end.col << level_, grid_.cols()) -
                                         (blocks_.first.col << level_));
    for (int row = blocks_.first.row; row < blocks_.end.row; ++row) {
      contents_.maze.walls.read(Cell{row, blocks_.first.col} * (1 << level_), digits);
      if (std::memchr(digits.data(), ThinWalls::outside, digits.size()) == nullptr) continue;
      for (int i = 0; i < mosaic_.cols; ++i) {
        if (digits[i << level_] == ThinWalls::outside)
          color_at({row, blocks_.first.col + i}) = palette_.background;
      }
    }
  }

  /// A block takes after its first cell.
  void paint_ice_and_fire(const FeatureState& now) {
    const FeatureMap& features = contents_.maze.features;
    const Color bare = palette_.ground(0);
    if (features.has_surface() || !now.fire_times.empty()) {
      blocks_.for_each([&](Cell block) {
        const Cell cell = block * (1 << level_);
        Color& color = color_at(block);
        if (features.surface_at(cell).kind == FeatureKind::Ice)
          color = mix(color, palette_.ice, color == bare ? 1 : palette_.is_dark() ? 0.45 : 0.1);
        if (!now.fire_times.empty() && now.fire_times[grid_.index(cell)] <= now.turn)
          color = mix(color, palette_.fire, 0.85);
      });
    }
    for (const auto& [cell, item] : features.items()) {
      if (blocks_.contains(block_of(cell)) && (item.kind == FeatureKind::Fire || mosaic_.size < 5))
        color_at(block_of(cell)) = color_of(item, palette_);
    }
  }

  /// The blocks and the costs that a robot has not seen show faintly.
  void hint_at_truth() {
    if (level_ > 0) return;
    blocks_.for_each([&](Cell cell) {
      if (const Weight weight = contents_.maze.grid.at(cell); weight != grid_.at(cell))
        color_at(cell) = mix(color_at(cell), weight == wall ? palette_.wall : palette_.heaviest_floor,
                             unseen_wall_strength);
    });
  }

  /// A block takes after its first cell.
  void paint_fog() {
    blocks_.for_each([&](Cell block) {
      if (const Cell cell = block * (1 << level_);
          !contents_.fog->is_open(cell) && contents_.maze.is_inside(cell))
        color_at(block) = palette_.unseen_floor();
    });
  }

  /// Takes the cells that the step changes part of the way back to what they were.
  void fade_in(const Playhead& playhead) {
    if (level_ > 0) return;
    for (const Attempt& attempt : playhead.annotations().arrivals()) {
      if (!blocks_.contains(attempt.to)) continue;
      const Color before = attempt.result == Attempt::Result::Revised
                               ? palette_.queued
                               : palette_.ground(heaviness_of(grid_.at(attempt.to)));
      color_at(attempt.to) = mix(before, color_at(attempt.to), contents_.arrival());
    }
  }

  /// Colours the cells by h, or by their distance to the goal. Beside a search, only those that it has not
  /// reached, and faintly. A block takes after its first cell.
  void paint_field(bool is_beside_search) {
    const HeuristicMap* heuristic = contents_.overlay->heuristic(contents_.pane);
    const GoalDistances* flow = contents_.overlay->flow();
    if (heuristic == nullptr && flow == nullptr) return;
    const LayerId layer = layer_of_field(contents_, is_beside_search);
    blocks_.for_each([&](Cell block) {
      const Cell cell = block * (1 << level_);
      Color& color = color_at(block);
      if (!grid_.is_open(cell) ||
          (is_beside_search && color != palette_.ground(heaviness_of(grid_.at(cell)))))
        return;
      const std::optional<Cost> distance = flow != nullptr ? flow->from(cell, layer) : std::nullopt;
      if (heuristic == nullptr && !distance) return;
      const double share = heuristic != nullptr ? heuristic->share_at(cell)
                                                : to_real(*distance, std::max<Cost>(flow->greatest(), 1));
      color = mix(color, color_along(palette_.ramp, share), is_beside_search ? 0.2 : 1);
      // Such cells have no room for a mark in the corner.
      if (const int flaws =
              heuristic != nullptr && mosaic_.size < least_marked_cell ? heuristic->flaws_at(cell) : 0)
        color = mix(color, color_of(static_cast<HeuristicMap::Flaw>(flaws & -flaws), palette_), 0.7);
    });
  }

  void paint_analysis() {
    if (contents_.overlay->marks() == 0) return;
    std::vector<std::uint8_t> marks(grid_.cols());
    for (int row = blocks_.first.row; row < blocks_.end.row; ++row) {
      std::ranges::fill(marks, 0);
      for (int line = row << level_; line < std::min((row + 1) << level_, grid_.rows()); ++line) {
        std::transform(marks.begin(), marks.end(),
                       &contents_.overlay->analysis().marks[grid_.index({line, 0})], marks.begin(),
                       std::bit_or());
      }
      for (int col = blocks_.first.col; col < blocks_.end.col; ++col) {
        int any = 0;
        for (int cell = col << level_; cell < std::min((col + 1) << level_, grid_.cols()); ++cell)
          any |= marks[cell];
        tint(color_at({row, col}), any & contents_.overlay->marks());
      }
    }
  }

  void paint_route() {
    // Cells a block's width apart along the route lie in blocks that touch, so the line has no gap.
    const int side = 1 << level_;
    contents_.for_route_in({blocks_.first * side, blocks_.end * side}, side,
                           [&](Cell cell) { color_at(block_of(cell)) = palette_.route; });
  }

  /// The picture shows through whatever has been painted, and alone where nothing has. A block takes after
  /// its first cell.
  void uncover_backdrop() {
    const Grid& traced = contents_.maze.backdrop->traced;
    blocks_.for_each([&](Cell block) {
      const Cell cell = block * (1 << level_);
      Color& color = color_at(block);
      if (grid_.at(cell) == traced.at(cell))
        color = faded(color, color == bare_colors_[blocks_.index(block)] ? 0 : 0.7);
    });
  }

 private:
  Cell block_of(Cell cell) const { return {cell.row >> level_, cell.col >> level_}; }
  Color& color_at(Cell block) { return mosaic_.colors[blocks_.index(block)]; }

  void tint(Color& color, int marks) const {
    if ((marks & (Analysis::Trap | Analysis::InTheWay)) != 0) {
      color = mix(color, palette_.danger, 0.7);
    } else if ((marks & (Analysis::DeadEnd | Analysis::Junction)) != 0) {
      color = mix(color, (marks & Analysis::DeadEnd) != 0 ? palette_.improved : palette_.queued, 0.7);
    } else if ((marks & Analysis::OnShortestRoute) != 0) {
      color = mix(color, palette_.tie, 0.6);
    } else if ((marks & Analysis::Reachable) != 0) {
      color = mix(color, palette_.reachable, 0.4);
    }
  }

  const SceneContents& contents_;
  const Grid& grid_;
  const Palette& palette_;
  int level_;
  Mosaic& mosaic_;
  CellRange blocks_;
  std::vector<Color> bare_colors_;  // Only over a backdrop.
};

}  // namespace

int level_for(double cell_size) {
  int level = 0;
  while (level < deepest_level && cell_size * (1 << level) < 1) ++level;
  return level;
}

CellRange blocks_of(CellRange cells, int level) {
  return {{cells.first.row >> level, cells.first.col >> level},
          {blocks_across(cells.end.row, level), blocks_across(cells.end.col, level)}};
}

void paint_mosaic(const SceneContents& contents, const Viewport& view, const Style& style, CellRange cells,
                  WallLevels& walls, Mosaic& mosaic) {
  MosaicPainter painter(contents, view, style, cells, mosaic);
  if (mosaic.colors.empty()) return;
  const Playhead* playhead = style.search ? contents.playhead : nullptr;
  painter.paint_ground(walls, playhead, style.as_vectors ? 0 : style.scale);
  if (&contents.ground(style) != &contents.maze) painter.hint_at_truth();
  if (!contents.maze.walls.empty()) painter.clear_outside();
  if (playhead && contents.sweep < 1) painter.fade_in(*playhead);
  if (!contents.maze.features.empty() || contents.fog != nullptr)
    painter.paint_ice_and_fire(playhead && !contents.is_outdated ? playhead->annotations().feature_state
                                                                 : contents.feature_state);
  if (contents.fog != nullptr) painter.paint_fog();
  if (contents.overlay != nullptr) {
    painter.paint_field(playhead != nullptr);
    painter.paint_analysis();
  }
  const bool shows_robot = playhead != nullptr && contents.belief != nullptr;
  if (shows_route(contents.overlay, style) && route_is_in_mosaic(contents, view) && !shows_robot)
    painter.paint_route();
  if (contents.maze.backdrop) painter.uncover_backdrop();
}

}  // namespace mazescope
