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

/// `add_icon` takes its centre, its ink, and the shapes to add to. Returns whether the button was clicked.
bool draw_option(Widgets& ui, const std::string& label, std::string_view summary,
                 const std::string& objection, bool is_lit, double width,
                 const std::function<void(Point, Color, std::vector<Shape>&)>& add_icon) {
  const bool is_chosen = is_lit && objection.empty();
  // Where there is no room for every word, the chosen one has its own.
  const bool has_words = width > ui.px(is_lit ? 760 : 1120);
  const double icon_room = ui.px(30);
  ImGui::PushID(label.c_str());
  const bool is_clicked = ui.icon_button(
      "", {icon_room + (has_words ? std::round(ui.width_of(label)) + ui.px(10) : 0), ImGui::GetFrameHeight()},
      is_chosen ? Emphasis::Primary : Emphasis::Normal, objection.empty());
  ImGui::PopID();
  ui.name_last("tile." + lowercase(label));
  ui.tip(fmt::format("{}: {}", label, objection.empty() ? summary : "not here, since " + objection + "."));

  const Color ink = is_chosen           ? rgb(0xffffff)
                    : objection.empty() ? ui.theme->text
                                        : faded(ui.theme->dim, 0.45);
  const Point centre{last_item().min.x + icon_room / 2, last_item().centre().y};
  if (has_words) ui.draw_text({last_item().min.x + icon_room, centre.y}, label, ink);
  std::vector<Shape> shapes;
  add_icon(centre, ink, shapes);
  draw_shapes(ui, shapes);
  if (!objection.empty())
    Widgets::draw_box(Rect{centre, centre}.grown(ui.px(10)), faded(ui.theme->control, 0.7));
  ImGui::SameLine(0, static_cast<float>(ui.px(5)));
  return is_clicked;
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

void draw_feature_options(Widgets& ui, Tools& tools, double width) {
  for (const FeatureOption& option : feature_options) {
    const auto add_icon = [&](Point centre, Color ink, std::vector<Shape>& shapes) {
      add_feature_icon(tools.feature_of(option.kind), centre, ui.px(26), ink, *ui.theme->palette, shapes);
      if (option.kind == FeatureKind::None) ui.draw_icon(centre, icon::weight, ink);
    };
    if (draw_option(ui, std::string(option.label), option.summary, tools.objection_to(option.kind),
                    !tools.link_kind && tools.feature_kind == option.kind, width, add_icon))
      tools.choose(option.kind);
  }
  for (const LinkInfo& link : link_kinds) {
    const auto add_icon = [&](Point centre, Color ink, std::vector<Shape>& shapes) {
      add_link_icon(link.value, centre, ui.px(26), ink, shapes);
    };
    if (draw_option(ui, capitalised(link.name), link.summary, tools.objection_to(link.value),
                    tools.link_kind == link.value, width, add_icon))
      tools.choose(link.value);
  }
  ImGui::SameLine(0, static_cast<float>(ui.px(14)));
  const bool has_letter = tools.feature_kind == FeatureKind::Key || tools.feature_kind == FeatureKind::Door;
  if (tools.link_kind || (!has_letter && tools.feature_kind != FeatureKind::Arrow)) return;
  ImGui::SetNextItemWidth(static_cast<float>(ui.px(has_letter ? 56 : 84)));
  has_letter ? draw_letters(ui, tools.letter) : draw_ways(ui, tools.way);
  ImGui::SameLine(0, static_cast<float>(ui.px(12)));
}

}  // namespace mazescope
