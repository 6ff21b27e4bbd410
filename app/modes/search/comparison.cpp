// What appears with more than one pane: a header on each, and the table that compares them.
#include "app/modes/search/search_panels.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

constexpr double row_height = 21;

/// Right and wrong have signs as well as colours. `at` is its right end.
void draw_figure(Widgets& ui, Point at, const std::string& text) {
  const Theme& theme = *ui.theme;
  if (text != "yes" && text != "no") {
    ui.draw_text(at, text, theme.text, Face::Small, Align::Right);
    return;
  }
  const Color color = text == "yes" ? theme.good : theme.bad;
  at.x -= ui.draw_text(at, text, color, Face::Small, Align::Right) + ui.px(5);
  ui.draw_text(at, text == "yes" ? icon::tick : icon::close, color, Face::Icons, Align::Right);
}

/// As much as fits before `right` of how far the pane has come.
void draw_progress(Widgets& ui, Point at, double right, const Stepper& stepper, std::size_t pane) {
  const Playhead* playhead = stepper.playhead(pane);
  if (playhead == nullptr) return;
  if (playhead->is_last()) at.x += ui.draw_text(at, icon::flag, ui.theme->dim, Face::Icons) + ui.px(5);
  for (const std::string& text :
       {progress_words(stepper.descriptions()[pane], playhead->step()), grouped(playhead->step())}) {
    if (at.x + ui.width_of(text, Face::Small) > right) continue;
    ui.draw_text(at, text, ui.theme->text, Face::Small);
    return;
  }
}

void draw_row_a_pane(Widgets& ui, const Rect& area, const TextTable& table) {
  constexpr std::array ends{0.0, 0.36, 0.47, 0.595, 0.715, 0.885, 1.0};
  for (std::size_t row = 0; row < table.size(); ++row) {
    const double y = area.min.y + ui.px(row_height) * (static_cast<double>(row) + 0.5);
    ui.draw_text({area.min.x, y}, ui.shortened(table[row][0], area.width() * 0.27, Face::Small),
                 row == 0 ? ui.theme->dim : ui.theme->text, Face::Small);
    for (std::size_t column = 1; column < ends.size(); ++column) {
      const Point at{area.min.x + area.width() * ends[column], y};
      if (row > 0) draw_figure(ui, at, table[row][column]);
      if (row == 0) ui.draw_note(at, table[0][column], Align::Right);
    }
  }
}

/// What follows the algorithm's label, or else its name.
std::string short_title(const std::string& title, const Algorithm& algorithm) {
  const std::size_t comma = title.find(", ");
  return comma != std::string::npos ? title.substr(comma + 2) : std::string(algorithm.name);
}

void draw_column_a_pane(Widgets& ui, const Rect& area, const TextTable& table, const Searches& searches) {
  const double labels = ui.px(88);
  const double width = std::min((area.width() - labels) / static_cast<double>(table.size() - 1), ui.px(140));
  const double pitch = std::min(ui.px(26), area.height() / static_cast<double>(table[0].size()));
  for (std::size_t line = 0; line < table[0].size(); ++line) {
    const double y = area.min.y + pitch * (static_cast<double>(line) + 0.5);
    ui.draw_note({area.min.x, y}, table[0][line]);
    for (std::size_t pane = 1; pane < table.size(); ++pane) {
      std::string text = table[pane][line];
      if (line == 0 && ui.width_of(text, Face::Small) > width - ui.px(8))
        text = short_title(text, searches.panes[pane - 1].algorithm_for(searches.maze()));
      draw_figure(ui, {area.min.x + labels + width * static_cast<double>(pane), y},
                  ui.shortened(text, width - ui.px(4), Face::Small));
    }
  }
}

}  // namespace

bool draw_pane_header(Widgets& ui, const Rect& area, std::size_t pane, Searches& searches,
                      const Stepper& stepper) {
  ImGui::PushID(static_cast<int>(pane));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, vec({ui.px(8), ui.px(4)}));
  const std::string title = stepper.descriptions()[pane].title;
  const double side = ImGui::GetFrameHeight();
  const Point corner = area.min + Point{ui.px(16), ui.px(6)};
  const double count_width = ui.width_of(grouped(stepper.length()), Face::Small) + ui.px(30);
  ImGui::SetCursorScreenPos(vec(corner));
  ImGui::SetNextItemWidth(
      static_cast<float>(std::clamp(area.width() - ui.px(62) - count_width, ui.px(40),
                                    std::max(ui.px(184), ui.width_of(title) + ui.px(38)))));
  algorithm_dropdown(ui, searches.panes[pane], searches.maze(), title);
  ImGui::PopStyleVar();
  if (pane == stepper.focused_pane)
    Widgets::draw_box({corner - Point{ui.px(7), 0}, corner + Point{-ui.px(4), side}}, ui.theme->accent,
                      ui.px(2));

  const Point beside{last_item().max.x + ui.px(10), last_item().centre().y};
  // At the far end, or the cross would read as a "times" before the count.
  ImGui::SetCursorScreenPos(vec({area.max.x - side - ui.px(12), corner.y}));
  const bool closes = ui.icon_button(icon::close, {side, side}, Emphasis::Flat);
  ui.tip("Close this pane", "Ctrl+W");
  draw_progress(ui, beside, last_item().min.x, stepper, pane);
  ImGui::PopID();
  return closes;
}

void draw_pane_title(Widgets& ui, const Rect& area, std::size_t pane, const Stepper& stepper,
                     const Conclusion* conclusion, bool is_dimmed) {
  Point at{area.min.x + ui.px(16), area.centre().y + ui.px(4)};
  const std::string title =
      ui.shortened(stepper.descriptions()[pane].title, area.width() - ui.px(32), Face::Bold);
  at.x += ui.draw_text(at, title, is_dimmed ? ui.theme->dim : ui.theme->text, Face::Bold) + ui.px(10);
  if (conclusion == nullptr || !stepper.playhead(pane)->is_last())
    return draw_progress(ui, at, area.max.x, stepper, pane);
  Sentence words = result_words(*conclusion, stepper.is_at_end());
  words.push_back({" · " + progress_words(stepper.descriptions()[pane], stepper.playhead(pane)->step())});
  const double half = area.height() / 2;
  draw_sentence(ui, words, {at - Point{0, half}, {area.max.x - ui.px(8), at.y + half}});
}

double comparison_height(const Widgets& ui, std::size_t panes) {
  return ui.px(row_height) * static_cast<double>(panes + 1) + ui.px(10);
}

void draw_comparison(Widgets& ui, const Rect& area, const Searches& searches) {
  const Rect inner{area.min + Point{ui.px(16), ui.px(6)}, area.max - Point{ui.px(16), ui.px(4)}};
  const TextTable table = searches.table();
  if (table.empty()) {
    ui.draw_note(inner.min + Point{0, ui.px(10)},
                 searches.failure().empty() ? "Searching…" : "The search failed.");
  } else if (area.height() > comparison_height(ui, most_panes)) {
    draw_column_a_pane(ui, inner, table, searches);
  } else {
    draw_row_a_pane(ui, inner, table);
  }
}

}  // namespace mazescope
