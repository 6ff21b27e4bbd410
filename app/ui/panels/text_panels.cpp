// Panels of a line or two of text: the headline, the sentence, and the strip above the canvas.
#include "app/ui/panels/panels.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

struct PlacedWord {
  std::string text;
  Tone tone;
  Face face;
  double x;
  int line;
};

std::vector<PlacedWord> wrap(Widgets& ui, const Sentence& sentence, double width, bool is_small) {
  std::vector<PlacedWord> placed;
  double x = 0;
  int line = 0;
  bool follows_space = false;
  for (const auto& [text, tone] : sentence) {
    const Face emphasised = tone == Tone::Plain ? Face::Body : Face::Bold;
    const Face face = is_small ? Face::Small : emphasised;
    const double space = ui.width_of(" ", face);
    if (text.starts_with(' ')) {
      x += space;
      follows_space = true;
    }
    for (const std::string& word : unbroken_words(text)) {
      if (std::exchange(follows_space, true) && x + ui.width_of(word + ".", face) > width) {
        x = 0;
        ++line;
      }
      placed.push_back({word, tone, face, x, line});
      x += ui.width_of(word, face) + space;
    }
    follows_space = text.ends_with(' ');
    // A bold bracket overhangs its width, and would touch a colon after it.
    if (!follows_space) x -= space - ui.px(1);
  }
  return placed;
}

}  // namespace

void draw_sentence(Widgets& ui, const Sentence& sentence, const Rect& rect) {
  std::vector<PlacedWord> words = wrap(ui, sentence, rect.width(), false);
  if (words.empty()) return;
  double pitch = ui.px(19);
  if (pitch * (words.back().line + 1) > rect.height()) {
    words = wrap(ui, sentence, rect.width(), true);
    pitch = ui.px(16);
  }
  const Theme& theme = *ui.theme;
  const std::array colors{theme.text, theme.text, theme.warning, theme.improved};
  const Point first{rect.min.x, rect.centre().y - pitch * words.back().line / 2};
  for (const auto& [text, tone, face, x, line] : words)
    ui.draw_text(first + Point{x, pitch * line}, text, colors[static_cast<std::size_t>(tone)], face);
}

void draw_headline(Widgets& ui, const Headline& headline) {
  const auto& [figure, unit, color, glyph, verdict] = headline;
  const Rect line = Widgets::line(ui.px(32));
  const double baseline = line.centre().y + ui.px(5);
  double x = line.min.x;
  x += ui.draw_text({x, line.centre().y}, figure, unit.empty() ? color : ui.theme->text, Face::Huge) +
       ui.px(7);
  x += ui.draw_text({x, baseline}, unit, ui.theme->text) + ui.px(10);
  if (x + ui.px(20) + ui.width_of(verdict) > line.max.x) return ui.text(capitalised(verdict), color);
  if (glyph != nullptr) x += ui.draw_text({x, baseline}, glyph, color, Face::Icons) + ui.px(5);
  ui.draw_text({x, baseline}, verdict, color);
}

Rect take_strip(const Widgets& ui, Rect& area) {
  const Rect strip{area.min, {area.max.x, area.min.y + ui.px(36)}};
  area.min.y = strip.max.y;
  return strip;
}

void draw_strip(Widgets& ui, const Rect& area, const Maze& maze, std::string_view hint, bool is_news,
                const std::function<void()>& controls) {
  Widgets::draw_box(area, ui.theme->palette->background);
  region("strip", area, {ui.px(16), ui.px(8)}, [&] {
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, vec({ui.px(8), ui.px(3)}));
    controls();
    const double middle = area.min.y + ui.px(8) + ImGui::GetFrameHeight() / 2;
    ImGui::PopStyleVar();
    const double right = area.max.x - ui.px(16);
    const double used = ui.draw_note({right, middle}, size_text(maze), Align::Right);
    const double left = ImGui::GetCursorScreenPos().x;
    const double room = right - used - ui.px(12) - left;
    const Color ink = is_news ? ui.theme->text : ui.theme->dim;
    // A hint that is too long for one line takes two.
    std::size_t cut = hint.size();
    while (cut != std::string_view::npos && cut > 0 && ui.width_of(hint.substr(0, cut), Face::Small) > room)
      cut = hint.rfind(' ', cut - 1);
    if (cut >= hint.size()) {
      ui.draw_text({left, middle}, ui.shortened(hint, room, Face::Small), ink, Face::Small);
    } else {
      ui.draw_text({left, middle - ui.px(8)}, hint.substr(0, cut), ink, Face::Small);
      ui.draw_text({left, middle + ui.px(7)}, ui.shortened(hint.substr(cut + 1), room, Face::Small), ink,
                   Face::Small);
    }
  });
}

}  // namespace mazescope
