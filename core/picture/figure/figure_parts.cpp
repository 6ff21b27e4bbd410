#include "core/picture/figure/figure_parts.hpp"

#include <fmt/core.h>

#include <numeric>

#include "core/analysis/overlay.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

// At scale 1.
constexpr double small_text = 12.5;
constexpr double heading_line = 22;
constexpr double status_line = 18;
constexpr double heading_gap = 12;
constexpr double code_pitch = 17.5;
constexpr double code_indent = 10;
constexpr double entry_pitch = 26;
constexpr double entry_gap = 4;
constexpr double table_line = 20;
constexpr double column_gap = 22;
constexpr Point caption_padding{12, 6};

constexpr std::size_t most_code_lines = 24;

}  // namespace

Paragraph FigureParts::title() const {
  return {{{contents_.title, Tone::Strong}},
          (contents_.is_poster ? 27 : 19) * scale_,
          contents_.is_poster ? Align::Centre : Align::Left};
}

Paragraph FigureParts::step_count(Step step) const {
  return {{{contents_.step_words(step)}}, small_text * scale_, Align::Right, true};
}

double FigureParts::heading_width() const {
  double widest = 0;
  for (std::size_t pane = 0; pane < contents_.panes() && contents_.headings; ++pane)
    widest = std::max(widest, width(pane_name(pane)) + heading_gap * scale_ +
                                  0.84 * width(pane_status(contents_.longest_statuses[pane])));
  return widest;
}

double FigureParts::heading_height(double width) const {
  if (!contents_.headings) return 0;
  const bool has_two_lines = !contents_.results && heading_width() > width + 1;
  return std::round((heading_line + (has_two_lines ? status_line : 0)) * scale_);
}

void FigureParts::add_heading(std::size_t pane, Sentence status, const Rect& area) {
  Paragraph name = pane_name(pane);
  const Rect first{area.min, {area.max.x, area.min.y + name.size * Paragraph::leading}};
  if (contents_.results && status.empty()) name.align = Align::Centre;
  add(name, first);
  const bool has_two_lines = area.height() > (heading_line + 1) * scale_ + 1;
  const Point corner = has_two_lines ? Point{area.min.x, first.max.y}
                                     : area.min + Point{width(name) + heading_gap * scale_, 2 * scale_};
  if (corner.x < area.max.x)
    add(pane_status(std::move(status)), {corner, {area.max.x, corner.y + status_line * scale_}});
}

double FigureParts::result_height() const { return contents_.results ? std::round(76 * scale_) : 0; }

void FigureParts::add_result(std::size_t pane, const Playhead& playhead, bool have_all_ended,
                             const Rect& area) {
  const Conclusion& conclusion = contents_.pane_set.conclusions[pane];
  const std::string progress = progress_words(contents_.descriptions[pane], playhead.step());
  double top = area.min.y + 6 * scale_;
  const auto add_line = [&](Phrase phrase, double size) {
    const double height = size * scale_ * Paragraph::leading;
    add({{std::move(phrase)}, size * scale_, Align::Centre, true},
        {{area.min.x, top}, {area.max.x, top + height}});
    top += height;
  };
  if (!playhead.is_last()) return add_line({progress}, 22);
  add_line({conclusion.answer(), Tone::Strong}, 22);
  const std::string verdict =
      (conclusion.grade == Conclusion::Grade::Wrong ? "but " : "") + conclusion.verdict;
  if (!conclusion.verdict.empty()) add_line({have_all_ended ? verdict : "", conclusion.tone()}, 16);
  add_line({progress}, 13);
}

Point FigureParts::code_size() const {
  Point size;
  for (const std::size_t pane : contents_.explained_panes()) {
    const std::vector<std::string>& code = contents_.descriptions[pane].code;
    for (const std::string& line : code)
      size.x = std::max(
          size.x, contents_.measure({.text = line, .size = small_text, .is_code = true}) + 1.6 * code_indent);
    size.y = std::max(size.y, code_pitch * static_cast<double>(std::min(code.size(), most_code_lines)));
  }
  if (contents_.panes() > 2) size.y += heading_line;
  return contents_.code ? size * scale_ : Point();
}

/// Of long code, the part around the line that is lit.
void FigureParts::add_code(std::size_t pane, const Playhead& playhead, const Rect& area) {
  const Description& description = contents_.descriptions[pane];
  double top = area.min.y;
  if (contents_.panes() > 2) add(pane_name(pane), {area.min, {area.max.x, top += heading_line * scale_}});
  const std::size_t count = std::min(description.code.size(), most_code_lines);
  std::size_t lit = 0;
  while (lit + 1 < description.code.size() && !playhead.is_on_line(lit)) ++lit;
  const std::size_t first = std::min(lit - std::min(lit, count / 2), description.code.size() - count);
  for (std::size_t line = first; line < first + count; ++line, top += code_pitch * scale_) {
    const Rect row{{area.min.x, top}, {area.max.x, top + code_pitch * scale_}};
    const bool is_lit = playhead.is_on_line(line);
    const bool differs = description.differing_lines.contains(line);
    if (is_lit) shapes.emplace_back(Box{row, tinted(palette().reachable, 0.22), 4 * scale_});
    if (differs)
      shapes.emplace_back(Box{{row.min + Point{0, scale_}, {row.min.x + 3.5 * scale_, row.max.y - scale_}},
                              color_of(Tone::Improved, palette()),
                              1.5 * scale_});
    shapes.emplace_back(
        Caption{.at = {row.min.x + code_indent * scale_, row.centre().y},
                .text = description.code[line],
                .size = small_text * scale_,
                .color = is_lit || differs ? palette().ink : mix(palette().dim, palette().ink, 0.25),
                .align = Align::Left,
                .is_code = true});
  }
}

Paragraph FigureParts::queue_heading(std::size_t pane) const {
  const Description& description = contents_.descriptions[pane];
  return {{{fmt::format("{}, {}", capitalised(description.frontier), description.frontier_order)}},
          11.5 * scale_,
          Align::Left,
          true};
}

double FigureParts::entry_width(std::size_t pane) const {
  return contents_.measure({.text = contents_.descriptions[pane].widest_entry, .size = small_text * scale_}) +
         28 * scale_;
}

Point FigureParts::least_queue_size() const {
  if (!contents_.queue) return {};
  Point size{104 * scale_, 0};
  for (const std::size_t pane : contents_.explained_panes()) size.x = std::max(size.x, entry_width(pane));
  for (const std::size_t pane : contents_.explained_panes())
    size.y = std::max(size.y, height(queue_heading(pane), size.x) + (3 * entry_pitch + entry_gap) * scale_);
  return size;
}

void FigureParts::add_queue(std::size_t pane, const Playhead& playhead, const Rect& area) {
  if (contents_.descriptions[pane].frontier.empty()) return;
  add(queue_heading(pane), area);
  const double gap = entry_gap * scale_;
  const Point corner = area.min + Point{0, height(queue_heading(pane), area.width()) + gap};
  const double across = std::max(std::floor((area.width() + gap) / (entry_width(pane) + gap)), 1.0);
  const Point pitch{std::min((area.width() + gap) / across, 1.4 * entry_width(pane)), entry_pitch * scale_};
  const auto rows = static_cast<std::size_t>(std::max((area.max.y - corner.y + gap + 1) / pitch.y, 1.0));
  const std::size_t room = rows * static_cast<std::size_t>(across);
  const std::size_t size = playhead.frontier_size();
  std::vector<FrontierEntry> entries = playhead.frontier(0, room);
  if (size > room) entries.back() = {.place = fmt::format("{} more", grouped(size - room + 1))};
  if (size == 0) entries.push_back({.place = "Empty"});
  // Down each column in turn, so that a short queue reads as a list.
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const std::size_t column = i / rows;
    const Point at =
        corner + Point{pitch.x * static_cast<double>(column), pitch.y * static_cast<double>(i % rows)};
    const Rect chip{at, at + pitch - Point{gap, gap}};
    const bool is_a_cell = size > 0 && (size <= room || i + 1 < room);
    const Color ink =
        !is_a_cell ? palette().dim
                   : color_of(entries[i].shade == shade::revised ? Tone::Improved : Tone::Plain, palette());
    const Point inset{7 * scale_, chip.height() / 2};
    if (is_a_cell) shapes.emplace_back(Box{chip, tinted(palette().dim, 0.14), 5 * scale_});
    shapes.emplace_back(Caption{chip.min + inset, entries[i].place, small_text * scale_, ink, Align::Left});
    shapes.emplace_back(
        Caption{chip.max - inset, entries[i].figures, small_text * scale_, palette().dim, Align::Right});
  }
}

/// Without the last column, the time, which would make every export differ.
std::vector<double> FigureParts::column_widths() const {
  std::vector<double> widths(contents_.pane_set.table[0].size() - 1);
  for (const auto& row : contents_.pane_set.table) {
    for (std::size_t column = 0; column < widths.size(); ++column)
      widths[column] =
          std::max(widths[column], contents_.measure({.text = row[column], .size = small_text * scale_}) +
                                       (column > 0 ? column_gap * scale_ : 0));
  }
  return widths;
}

Point FigureParts::table_size() const {
  if (!contents_.table) return {};
  const std::vector<double> widths = column_widths();
  return {std::accumulate(widths.begin(), widths.end(), 0.0),
          table_line * scale_ * static_cast<double>(contents_.pane_set.table.size())};
}

void FigureParts::add_table(const TextTable& rows, const Rect& area) {
  const std::vector<double> widths = column_widths();
  const double stretch = std::min(area.width() / table_size().x, 1.5);
  const double line = table_line * scale_;
  Point corner = area.min;
  for (const auto& row : rows) {
    const bool is_heading = &row == rows.data();
    double end = 0;
    for (std::size_t column = 0; column < widths.size(); ++column) {
      end += widths[column] * stretch;
      shapes.emplace_back(Caption{corner + Point{column == 0 ? 0 : end, line / 2}, row[column],
                                  small_text * scale_, is_heading ? palette().dim : palette().ink,
                                  column == 0 ? Align::Left : Align::Right});
    }
    corner.y += line;
    if (is_heading)
      shapes.emplace_back(Box{{corner - Point{0, 1}, corner + Point{end, 0}}, tinted(palette().dim, 0.4)});
  }
}

Legend FigureParts::legend(Point corner, double width) const {
  if (!contents_.legend) return {};
  const Overlay* overlay = contents_.pane_set.overlay.get();
  Style style = contents_.style;
  style.scale = legend_scale_;
  if (overlay != nullptr && overlay->replaces_search() && !contents_.is_mid_search) style.search = false;
  return make_legend(legend_entries(contents_.maze(), *contents_.legend, overlay, style), style, corner,
                     width, contents_.measure);
}

double FigureParts::lesson_caption_height(double width) const {
  double tallest = 0;
  for (const auto& [step, text] : contents_.pane_set.captions)
    tallest = std::max(tallest, height(lesson_caption(text), width - 2 * caption_padding.x * scale_) +
                                    2 * caption_padding.y * scale_);
  return tallest;
}

void FigureParts::add_lesson_caption(const std::string& text, const Rect& area) {
  Rect inner{area.min + caption_padding * scale_, area.max - caption_padding * scale_};
  inner.min.y += (inner.height() - height(lesson_caption(text), inner.width())) / 2;
  shapes.emplace_back(Box{area, tinted(palette().reachable, 0.16), 6 * scale_});
  add(lesson_caption(text), inner);
}

}  // namespace mazescope
