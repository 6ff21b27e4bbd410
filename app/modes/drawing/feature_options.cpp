// What the Tiles tool paints.
#include "app/modes/drawing/drawing_panels.hpp"
#include "app/ui/scene_view.hpp"
#include "core/base/words.hpp"
#include "core/picture/feature_icons.hpp"

namespace mazescope {
namespace {

struct FeatureOption {
  FeatureKind kind;
  std::string_view label;
  std::string_view summary;
};

constexpr auto feature_options = std::to_array<FeatureOption>({
    {FeatureKind::Key, "Key", "It is picked up on the way, and opens every door with the same letter."},
    {FeatureKind::Door, "Door", "It blocks the way until the key with the same letter is picked up."},
    {FeatureKind::Ice, "Ice", "A walker slides until the ice ends or a wall is in the way."},
    {FeatureKind::Arrow, "Arrow",
     "The cell can only be left in the arrow's direction. It also turns a rolling ball."},
    {FeatureKind::Portal, "Portal", "Entering one of a pair puts you on the other."},
    {FeatureKind::Fire, "Fire",
     "It spreads by one cell each turn. The walker must get to a cell before the fire does."},
    {FeatureKind::None, "Cost", "Floor that costs more to enter."},
});

void draw_option(Widgets& ui, const FeatureOption& option, Tools& tools, bool has_words) {
  const std::string objection = tools.objection_to(option.kind);
  const bool is_chosen = tools.feature_kind == option.kind && objection.empty();
  const double icon_room = ui.px(30);
  ImGui::PushID(&option);
  if (ui.icon_button("",
                     {icon_room + (has_words ? std::round(ui.width_of(option.label)) + ui.px(10) : 0),
                      ImGui::GetFrameHeight()},
                     is_chosen ? Emphasis::Primary : Emphasis::Normal, objection.empty()))
    tools.choose(option.kind);
  ImGui::PopID();
  ui.name_last("tile." + lowercase(option.label));
  ui.tip(fmt::format("{}: {}", option.label,
                     objection.empty() ? option.summary : "not here, since " + objection + "."));

  const Color ink = is_chosen           ? rgb(0xffffff)
                    : objection.empty() ? ui.theme->text
                                        : faded(ui.theme->dim, 0.45);
  const Point centre{last_item().min.x + icon_room / 2, last_item().centre().y};
  if (has_words) ui.draw_text({last_item().min.x + icon_room, centre.y}, option.label, ink);
  std::vector<Shape> shapes;
  add_feature_icon(tools.feature_of(option.kind), centre, ui.px(26), ink, *ui.theme->palette, shapes);
  if (option.kind == FeatureKind::None) ui.draw_icon(centre, icon::weight, ink);
  draw_shapes(ui, shapes);
  if (!objection.empty())
    Widgets::draw_box(Rect{centre, centre}.grown(ui.px(10)), faded(ui.theme->control, 0.7));
  ImGui::SameLine(0, static_cast<float>(ui.px(5)));
}

void draw_letters(Widgets& ui, char& chosen) {
  ui.dropdown("letter", std::string(1, chosen), "A key opens the doors with its letter", [&] {
    for (char letter = 'a'; letter <= 'z'; ++letter) {
      if (ui.named_choice(fmt::format("letter.{}", letter), std::string(1, letter), letter == chosen))
        chosen = letter;
    }
  });
}

void draw_ways(Widgets& ui, Direction& chosen) {
  using enum Direction;
  ui.dropdown("way", capitalised(name(chosen)), "The way that the arrow points", [&] {
    for (const Direction way : {Up, Right, Down, Left}) {
      if (ui.named_choice(fmt::format("way.{}", name(way)), capitalised(name(way)), way == chosen))
        chosen = way;
    }
  });
}

}  // namespace

void draw_feature_options(Widgets& ui, Tools& tools, bool has_words) {
  for (const FeatureOption& option : feature_options) draw_option(ui, option, tools, has_words);
  ImGui::SameLine(0, static_cast<float>(ui.px(14)));
  const bool has_letter = tools.feature_kind == FeatureKind::Key || tools.feature_kind == FeatureKind::Door;
  if (!has_letter && tools.feature_kind != FeatureKind::Arrow) return;
  ImGui::SetNextItemWidth(static_cast<float>(ui.px(has_letter ? 56 : 84)));
  has_letter ? draw_letters(ui, tools.letter) : draw_ways(ui, tools.way);
  ImGui::SameLine(0, static_cast<float>(ui.px(12)));
}

}  // namespace mazescope
