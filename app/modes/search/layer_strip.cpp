#include "app/modes/search/layer_strip.hpp"

#include "app/ui/scene_view.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

constexpr double heading_height = 24;
constexpr double card_padding = 7;
constexpr double words_width = 86;
constexpr std::size_t most_counted_cells = 1 << 14;

}  // namespace

double LayerStrip::height(const Widgets& ui, const Maze& maze, const Rect& canvas) {
  if (maze.find == Find::Regions || Layers(maze).count() == 1) return 0;
  return std::round(std::clamp(canvas.height() * 0.16, ui.px(84), ui.px(120)));
}

void LayerStrip::let_go() {
  playhead_.reset();
  replay_.reset();
}

void LayerStrip::catch_up(const Stepper& stepper, const Style& style, double cell_size) {
  const bool is_new = stepper.is_ready() && replay_ != stepper.replay();
  if (is_new) {
    playhead_ = stepper.replay()->playhead();
    replay_ = stepper.replay();
    layers_ = stepper.description().layers;
    std::ranges::sort(layers_);
  }
  if (stepper.is_ready()) shown_ = stepper.playhead()->layer();
  const Position position = stepper.playback.position();
  if (!playhead_ ||
      (!is_new && std::tie(position, style, cell_size) == std::tie(position_, style_, cell_size_)))
    return;
  std::tie(position_, style_, cell_size_) = std::tie(position, style, cell_size);
  playhead_->seek(position);
  cards_.clear();
}

const LayerStrip::Card& LayerStrip::card_of(LayerId layer) {
  const auto [found, is_new] = cards_.try_emplace(layer);
  Card& card = found->second;
  if (!is_new) return card;
  const Grid& grid = replay_->maze().grid;
  playhead_->choose_layer(layer);
  card.picture = painter_.paint_thumbnail({.maze = replay_->maze(), .playhead = playhead_.get()},
                                          Viewport::whole(Geometry(replay_->maze()), cell_size_), style_);
  if (grid.area() <= most_counted_cells) {
    std::vector<Shade> shades(grid.area());
    playhead_->shade(0, grid.cells(), shades);
    card.reached = shades.size() - std::ranges::count(shades, shade::none);
  }
  return card;
}

void LayerStrip::draw_heading(Widgets& ui, const Rect& line, Stepper& stepper, int room) {
  const int count = static_cast<int>(layers_.size());
  const Point size{ui.px(24), ui.px(20)};
  double right = line.max.x;
  if (count > room) {
    for (const auto& [glyph, sign] : {std::pair(icon::folded, 1), {icon::earlier, -1}}) {
      right -= size.x;
      ImGui::SetCursorScreenPos(vec({right, line.min.y}));
      if (ui.icon_button(glyph, size, Emphasis::Flat, sign > 0 ? first_ + room < count : first_ > 0))
        first_ += sign * room;
      ui.name_last(sign > 0 ? "layers.later" : "layers.earlier");
    }
    first_ = std::clamp(first_, 0, count - room);
    right -= ui.px(14) + ui.draw_note({right - ui.px(6), line.min.y + size.y / 2},
                                      fmt::format("{} to {} of {}", grouped(first_ + 1),
                                                  grouped(first_ + room), grouped(count)),
                                      Align::Right);
  }
  const std::string title = uppercase("Layers: " + Layers(replay_->maze()).title());
  Point at{line.min.x, line.min.y + size.y / 2};
  at.x += ui.draw_text(at, ui.shortened(title, right - at.x, Face::Heading), ui.theme->dim, Face::Heading) +
          ui.px(14);
  if (stepper.chosen_layer)
    ui.draw_note(at, ui.shortened("Click it again to follow the search.", right - at.x, Face::Small));
}

void LayerStrip::draw_card(Shell& shell, const Rect& frame, int place, Stepper& stepper) {
  Widgets& ui = shell.ui;
  const LayerId layer = layers_[first_ + place];
  const Layers layers(replay_->maze());
  ImGui::SetCursorScreenPos(vec(frame.min));
  ImGui::PushID(place);
  if (ui.bare_button("layer", frame.max - frame.min))
    stepper.chosen_layer = stepper.chosen_layer == layer ? std::nullopt : std::optional(layer);
  ImGui::PopID();
  ui.name_last(fmt::format("layer.{}", layer));
  const bool is_hovered = ImGui::IsItemHovered();
  ui.tip(capitalised(layers.clause(layer)));
  if (layer == shown_) Widgets::draw_box(frame.grown(ui.px(2)), ui.theme->accent, ui.px(8));
  Widgets::draw_box(frame, is_hovered ? ui.theme->control_hovered : ui.theme->control, ui.px(6));

  const Card& card = card_of(layer);
  const Point size = Geometry(replay_->maze()).extent() * cell_size_;
  const Point corner{frame.min.x + ui.px(card_padding), std::round(frame.centre().y - size.y / 2)};
  Scene scene{.plot = {corner, corner + size}, .mosaic = card.picture};
  scene.mosaic.origin = scene.mosaic.origin + corner;
  draw_scene(shell, scene, first_layer_slot + place);

  const std::vector<std::string> names = layers.names(layer);
  const double pitch = ui.px(16);
  const bool shows_count = card.reached && static_cast<double>(names.size() + 1) * pitch <= frame.height();
  Point at{scene.plot.max.x + ui.px(10),
           frame.centre().y - pitch * static_cast<double>(names.size() - (shows_count ? 0 : 1)) / 2};
  for (const std::string& name : names) {
    ui.draw_text(at, ui.shortened(name, frame.max.x - at.x - ui.px(4), Face::Bold), ui.theme->text,
                 Face::Bold);
    at.y += pitch;
  }
  if (shows_count) ui.draw_note(at, grouped(*card.reached) + " reached");
}

void LayerStrip::draw(Shell& shell, const Rect& area, Stepper& stepper, const Style& style) {
  Widgets& ui = shell.ui;
  const auto replay = stepper.is_ready() ? stepper.replay() : replay_;
  if (!replay) return;
  const Rect row{area.min + Point{0, ui.px(heading_height)}, area.max - Point{0, ui.px(6)}};
  const Point extent = Geometry(replay->maze()).extent();
  const double tall = row.height() - 2 * ui.px(card_padding);
  const double fitting = std::min(tall / extent.y, 2 * tall / extent.x);
  catch_up(stepper, style, fitting >= 3 ? std::floor(fitting) : fitting);
  if (layers_.empty()) return;

  const double pitch = std::round(extent.x * cell_size_) + ui.px(card_padding + words_width + 10);
  const int count = static_cast<int>(layers_.size());
  const int room = std::min(std::max(static_cast<int>((row.width() + ui.px(10)) / pitch), 1), count);
  if (std::exchange(scrolled_to_, shown_) != shown_) {
    const int place = static_cast<int>(std::ranges::find(layers_, shown_) - layers_.begin());
    first_ = std::clamp(first_, place - room + 1, place);
  }
  if (ImGui::IsWindowHovered() && area.contains(point_of(ImGui::GetMousePos())))
    first_ -= static_cast<int>(std::lround(ImGui::GetIO().MouseWheel + ImGui::GetIO().MouseWheelH));
  first_ = std::clamp(first_, 0, count - room);
  draw_heading(ui, area, stepper, room);
  for (int place = 0; place < room; ++place) {
    const double left = row.min.x + place * pitch;
    draw_card(shell, {{left, row.min.y}, {left + pitch - ui.px(10), row.max.y}}, place, stepper);
  }
}

}  // namespace mazescope
