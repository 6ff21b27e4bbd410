// Panels of a line or two of text: the headline, the sentence, and the strip above the canvas.
#include "app/ui/panels/panels.hpp"
#include "core/base/words.hpp"
#include "core/picture/paragraph.hpp"

namespace mazescope {

void draw_sentence(Widgets& ui, const Sentence& sentence, const Rect& rect) {
  bool is_small = false;
  const auto face_of = [&](Tone tone) {
    return is_small ? Face::Small : tone == Tone::Plain ? Face::Body : Face::Bold;
  };
  const auto measure = [&](const std::string& text, Tone tone) { return ui.width_of(text, face_of(tone)); };
  std::vector<TextRun> runs = wrap(sentence, rect.width(), measure);
  if (runs.empty()) return;
  is_small = ui.px(19) * (runs.back().line + 1) > rect.height();
  if (is_small) runs = wrap(sentence, rect.width(), measure);
  const double pitch = ui.px(is_small ? 16 : 19);
  Point at{0, rect.centre().y - pitch * (runs.back().line / 2.0 + 1)};
  for (const TextRun& run : runs) {
    if (run.x == 0) at = {rect.min.x, at.y + pitch};
    const Color color = run.tone <= Tone::Strong ? ui.theme->text : color_of(run.tone, *ui.theme->palette);
    // A bold bracket overhangs its width, and would touch a colon after it.
    at.x += ui.draw_text(at, run.text, color, face_of(run.tone)) + (run.text.ends_with(')') ? ui.px(1) : 0);
  }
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
