#include "app/modes/code/code_mode.hpp"
#include "app/platform/window/imgui_versions.hpp"

namespace mazescope {
namespace {

Color color_of(TokenKind kind, const Theme& theme) {
  switch (kind) {
    case TokenKind::Keyword: return mix(theme.palette->reachable, theme.text, 0.25);
    case TokenKind::Number: return theme.warning;
    case TokenKind::Text: return theme.good;
    case TokenKind::Comment: return theme.dim;
    case TokenKind::Space:
    case TokenKind::Name:
    case TokenKind::Sign: return theme.text;
  }
  past_last_case();
}

/// Gives where it ends.
double draw_tokens(Widgets& ui, const std::vector<Token>& tokens, Point at) {
  for (const Token& token : tokens)
    at.x += ui.draw_text(at, token.text, color_of(token.kind, *ui.theme), Face::Mono);
  return at.x;
}

/// At the right end of the row, if there is room. The sentence under the maze says it too.
void draw_remark(Widgets& ui, const std::string& remark, double left, const Rect& row) {
  const double right = row.max.x - ui.px(8);
  if (right - left < std::min(ui.width_of(remark, Face::Mono), ui.px(130))) return;
  ui.draw_text({right, row.centre().y}, ui.shortened(remark, right - left, Face::Mono), ui.theme->improved,
               Face::Mono, Align::Right);
}

}  // namespace

void SourceView::draw(Sections& sections, CodeSession& session, double room_below) {
  Widgets& ui = sections.ui;
  if (!sections.begin("source", session.has_source() ? session.name() : "Source")) return;
  if (!session.has_source()) return ui.note("The program will be shown here.");
  const double room = ImGui::GetContentRegionAvail().y - ui.px(room_below);
  const double needed = ui.px(19) * session.text().lines() + ImGui::GetStyle().ScrollbarSize;
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2());
  begin_child("lines", vec({0, std::max(std::min(room, needed), ui.px(57))}),
              ImGuiWindowFlags_HorizontalScrollbar);
  ImGui::PopStyleVar();
  draw_lines(ui, session);
  ImGui::EndChild();
}

void SourceView::draw_lines(Widgets& ui, CodeSession& session) {
  const SourceText& source = session.text();
  const DebuggedRun* run = session.is_setting_up ? nullptr : session.result();
  const Step step = run != nullptr ? session.stepper.playhead()->step() : 0;
  const int running = run != nullptr ? run->search->record().line_at(step) : 0;
  int wrong = run != nullptr && run->fault ? run->fault->line.value_or(0) : 0;
  if (run == nullptr && session.refusal()) wrong = session.refusal()->line.value_or(0);

  const double pitch = ui.px(19);
  const double gutter = ui.px(26) + ui.width_of(std::to_string(source.lines()), Face::Mono);
  std::size_t longest = 0;
  for (int line = 1; line <= source.lines(); ++line) longest = std::max(longest, source.text(line).size());
  const Point origin = point_of(ImGui::GetCursorScreenPos());
  const Rect seen{
      point_of(ImGui::GetWindowPos()),
      point_of(ImGui::GetWindowPos()) + Point{ImGui::GetContentRegionAvail().x, ImGui::GetWindowHeight()}};
  ImGui::Dummy(vec({gutter + ui.width_of("0", Face::Mono) * static_cast<double>(longest) + ui.px(8),
                    pitch * source.lines()}));

  const int followed =
      run != nullptr && run->fault && !run->fault->step && wrong > 0 && session.stepper.is_at_end() ? wrong
      : running > 0                                                                                 ? running
                                                                                                    : wrong;
  const double top = pitch * (followed - 1) - ImGui::GetScrollY();
  // A window that has just appeared cannot scroll yet.
  const bool has_moved =
      std::exchange(followed_, {followed, ImGui::GetScrollMaxY() > 0 ? step : never, seen.height()}) !=
      std::tuple(followed, step, seen.height());
  if (has_moved && followed > 0 &&
      (top < pitch || top > seen.height() - 2.5 * pitch || seen.height() < 5 * pitch))
    ImGui::SetScrollY(static_cast<float>(
        pitch * std::round(followed - 0.5 - (seen.height() - ImGui::GetStyle().ScrollbarSize) / pitch / 2)));

  std::set<std::size_t>& breakpoints = session.stepper.line_breakpoints;
  const int first = static_cast<int>(ImGui::GetScrollY() / pitch) + 1;
  for (int line = first;
       line <= std::min(first + static_cast<int>(seen.height() / pitch) + 1, source.lines()); ++line) {
    const Rect row{{seen.min.x, origin.y + pitch * (line - 1)}, {seen.max.x, origin.y + pitch * line}};
    const bool is_at_fault = line == wrong && (run == nullptr || run->fault->step.value_or(step) == step);
    if (is_at_fault || line == running)
      Widgets::draw_box(row, is_at_fault ? mix(ui.theme->panel, ui.theme->bad, 0.25) : ui.theme->highlight,
                        ui.px(4));
    const Point dot{origin.x + ui.px(8), row.centre().y};
    const bool is_hovered = ImGui::IsWindowHovered() && row.contains(point_of(ImGui::GetMousePos())) &&
                            ImGui::GetMousePos().x < origin.x + gutter;
    if (is_hovered && ImGui::IsMouseClicked(0) && breakpoints.erase(line - 1) == 0)
      breakpoints.insert(line - 1);
    if (is_hovered || breakpoints.contains(line - 1))
      ImGui::GetWindowDrawList()->AddCircleFilled(
          vec(dot), static_cast<float>(ui.px(4)),
          packed(faded(ui.theme->palette->danger, breakpoints.contains(line - 1) ? 1 : 0.4)));
    ui.controls[fmt::format("line.{}", line)] = Rect{dot, dot}.grown(ui.px(6));
    ui.draw_text({origin.x + gutter - ui.px(10), dot.y}, std::to_string(line),
                 line == wrong ? ui.theme->bad : faded(ui.theme->dim, 0.75), Face::Mono, Align::Right);
    const double end = draw_tokens(ui, source.tokens(line), {origin.x + gutter, dot.y});
    if (line == running) draw_remark(ui, line_remark(*run->search, step), end + ui.px(16), row);
    if (line == running) ui.controls[is_at_fault ? "line.wrong" : "line.running"] = row;
  }
}

}  // namespace mazescope
