#include "app/modes/search/table_panel.hpp"

#include "app/platform/window/imgui_versions.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "app/ui/file_actions.hpp"
#include "core/base/words.hpp"
#include "core/rules/shown_costs.hpp"

namespace mazescope {

Rect TablePanel::take_area(Rect& area) const {
  constexpr double share = 0.46;
  const Point extent = Geometry(workspace_.document.maze()).extent();
  const auto cell_size = [&](double width, double height) {
    return std::min(width / extent.x, height / extent.y);
  };
  const bool is_beside = area.width() * share >= stage_.shell.ui.px(470) && session_.stepper.panes() == 1 &&
                         cell_size(area.width() * (1 - share), area.height()) >
                             cell_size(area.width(), area.height() * (1 - share));
  Rect taken = area;
  if (is_beside) {
    taken.min.x = area.max.x = std::round(area.max.x - area.width() * share);
  } else {
    taken.min.y = area.max.y = std::round(area.max.y - area.height() * share);
  }
  return taken;
}

void TablePanel::draw(const Rect& area) {
  Widgets& ui = stage_.shell.ui;
  Widgets::draw_box(area, ui.theme->palette->background);
  const Rect card = {area.min + Point{ui.px(12), ui.px(4)}, area.max - Point{ui.px(12), ui.px(10)}};
  Widgets::draw_box(card, ui.theme->panel, ui.px(8));
  const Rect inner = card.grown(-ui.px(8));
  const Rect controls{inner.min, {inner.max.x, inner.min.y + ui.px(28)}};
  region("table-controls", controls, {}, [&] { draw_controls(); });
  if (!session_.table) return;
  region("table", {{inner.min.x, controls.max.y + ui.px(4)}, inner.max}, {}, [&] { draw_body(); });
}

void TablePanel::draw_controls() {
  Shell& shell = stage_.shell;
  Widgets& ui = shell.ui;
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, vec({ui.px(8), ui.px(4)}));
  std::vector<Widgets::Segment> kinds;
  kinds.reserve(table_kinds.size());
  for (const auto& kind : table_kinds) kinds.push_back({kind.name, kind.label, std::string(kind.summary)});
  if (const auto clicked = ui.segments("table", kinds, static_cast<std::size_t>(*session_.table)))
    session_.table = table_kinds[*clicked].value;

  const double side = ImGui::GetFrameHeight();
  const double button = ui.px(70);
  ImGui::SameLine(static_cast<float>(ImGui::GetWindowWidth() - 2 * button - side - ui.px(10)));
  ImGui::BeginDisabled(!session_.stepper.is_ready() || workspace_.exporter.worker.is_busy());
  ImGui::SetNextItemWidth(static_cast<float>(button));
  if (const ExportFormat* format =
          ui.pick("table.copy", formats_for(Purpose::Table), "Copy", "Put the table on the clipboard"))
    copy_table(
        shell, workspace_.exporter, session_.export_source(),
        {.format = format, .position = session_.stepper.playback.position(), .table_of = *session_.table});
  ImGui::SameLine(0, static_cast<float>(ui.px(6)));
  if (ui.button("Export…", Emphasis::Normal, true, {button, side})) {
    stage_.commands["file.export"].run();
    turn_export_to_table(shell, *session_.table);
  }
  ui.name_last("table.export");
  ImGui::EndDisabled();
  ImGui::SameLine(0, static_cast<float>(ui.px(4)));
  if (ui.icon_button(icon::close, {side, side}, Emphasis::Flat)) session_.table.reset();
  ui.name_last("table.close");
  ui.tip("Close the table", "Ctrl+T");
  ImGui::PopStyleVar();
}

bool TablePanel::has_moved() {
  const std::pair now(session_.stepper.playhead()->step(), *session_.table);
  return std::exchange(followed_, now) != now;
}

void TablePanel::draw_body() {
  Widgets& ui = stage_.shell.ui;
  const Playhead* playhead = session_.stepper.playhead();
  if (playhead == nullptr) return ui.note(plain_text(session_.stepper.sentence()));
  if (session_.table == TableOf::Steps) return draw_steps();
  if (session_.table == TableOf::Distances) {
    const Side side = playhead->current_state().value_or(SearchState()).side;
    for (const GridTable& table : distance_tables(*playhead, session_.stepper.description())) {
      if (table.layer != playhead->layer() || table.side != side) continue;
      ui.note(fmt::format("After step {}{}{}", grouped(playhead->step()), table.name.empty() ? "" : " · ",
                          table.name));
      draw_grid(table, ShownCosts(table.maze)
                           .label_width(std::llround(session_.stepper.description().farthest) *
                                        unit_cost(table.maze)));
    }
  } else if (const std::shared_ptr<const Overlay> overlay = session_.to_goal.overlay()) {
    const GridTable table = goal_table(*overlay->flow(), playhead->layer());
    ui.note(fmt::format("To the nearest goal{}{}", table.name.empty() ? "" : " · ", table.name));
    draw_grid(table, ShownCosts(table.maze).label_width(overlay->flow()->greatest()));
  } else {
    ui.note(session_.to_goal.failure().empty() ? "Working it out…" : as_sentence(session_.to_goal.failure()));
  }
}

/// `widest` is in digits.
void TablePanel::draw_grid(const GridTable& table, double widest) {
  Widgets& ui = stage_.shell.ui;
  const Theme& theme = *ui.theme;
  const Maze& maze = table.maze;
  const Playhead& playhead = *session_.stepper.playhead();
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2());
  begin_child("grid", {}, ImGuiWindowFlags_HorizontalScrollbar);
  ImGui::PopStyleVar();
  const Point room = point_of(ImGui::GetWindowSize()) - Point{1, 1};
  const Point ruler{ui.width_of(std::to_string(maze.grid.rows()), Face::Small) + ui.px(10), ui.px(18)};
  const double digits = widest + (unit_cost(maze) > 1 ? 1.5 : 0);
  const Point fitting{std::floor((room.x - ruler.x) / maze.grid.cols()),
                      std::floor((room.y - ruler.y) / maze.grid.rows())};
  const double least_width = std::round(ui.width_of("0", Face::Mono) * std::max(digits, 2.0)) + ui.px(7);
  const double side = std::min({fitting.x, fitting.y, ui.px(56)});
  const Point pitch{std::max(side, least_width), std::max(side, ui.px(19))};
  const Point size = ruler + Point{pitch.x * maze.grid.cols(), pitch.y * maze.grid.rows()};
  const Point spare{std::max(std::round((room.x - size.x) / 2), 0.0), 0};
  const Point origin = point_of(ImGui::GetCursorScreenPos()) + spare + ruler;
  ImGui::Dummy(vec(size + spare));
  const auto rect_of = [&](Cell cell) {
    const Point corner = origin + Point{pitch.x * cell.col, pitch.y * cell.row};
    return Rect{corner, corner + pitch - Point{ui.px(2), ui.px(2)}};
  };
  const Point corner = point_of(ImGui::GetWindowPos());
  const Rect seen{corner + spare + ruler, corner + room};
  const std::optional<Cell> current = playhead.current();
  if (has_moved() && current && !seen.grown(-pitch.y / 4).contains(rect_of(*current).centre())) {
    const Point scroll = rect_of(*current).centre() - origin - room * 0.5 + ruler;
    ImGui::SetScrollX(static_cast<float>(std::max(scroll.x, 0.0)));
    ImGui::SetScrollY(static_cast<float>(std::max(scroll.y, 0.0)));
  }

  const auto cell_at = [&](Point at) {
    return Cell{static_cast<int>((at.y - origin.y) / pitch.y), static_cast<int>((at.x - origin.x) / pitch.x)};
  };
  const CellRange cells = clipped({cell_at(seen.min), cell_at(seen.max) + Cell{1, 1}}, maze.grid.size());
  const std::vector<Attempt> arrivals =
      session_.table == TableOf::Distances ? playhead.annotations().arrivals() : std::vector<Attempt>();
  cells.for_each([&](Cell cell) {
    const std::string entry = table.entry(cell);
    if (entry.empty()) return;
    const Rect rect = rect_of(cell);
    const bool is_lit = cell == current || cell == session_.stepper.hovered_cell;
    Widgets::draw_box(
        rect, is_lit ? theme.highlight : mix(theme.panel, theme.control_hovered, entry == "#" ? 1 : 0.35),
        ui.px(3));
    Color ink = table.distance(cell) ? theme.text : faded(theme.dim, 0.8);
    if (const auto arrival = std::ranges::find(arrivals, cell, &Attempt::to); arrival != arrivals.end())
      ink = arrival->result == Attempt::Result::Revised ? theme.improved : theme.warning;
    ui.draw_text(rect.centre(), entry, ink,
                 pitch.y >= ui.px(30) && pitch.x > 1.2 * least_width ? Face::Body : Face::Small,
                 Align::Centre);
    if (cell == Cell()) ui.controls.try_emplace("table.first", rect);
  });
  // The rulers stay in view.
  Widgets::draw_box({corner, {seen.max.x + 1, seen.min.y}}, theme.panel);
  Widgets::draw_box({corner, {seen.min.x, seen.max.y + 1}}, theme.panel);
  for (int col = cells.first.col; col < cells.end.col; ++col) {
    if (const double x = rect_of({0, col}).centre().x; x > seen.min.x)
      ui.draw_note({x, corner.y + ruler.y / 2}, std::to_string(maze.as_shown({0, col}).col), Align::Centre);
  }
  for (int row = cells.first.row; row < cells.end.row; ++row) {
    if (const double y = rect_of({row, 0}).centre().y; y > seen.min.y)
      ui.draw_note({seen.min.x - ui.px(6), y}, std::to_string(row + maze.origin.row), Align::Right);
  }
  ImGui::EndChild();
}

void TablePanel::draw_steps() {
  // Past this, a float no longer tells one row's scroll position from the next.
  constexpr Step most_rows = 100'000;
  constexpr std::size_t most_waiting = 12;
  Widgets& ui = stage_.shell.ui;
  Stepper& stepper = session_.stepper;
  if (std::exchange(tabled_, stepper.replay()).lock() != stepper.replay()) {
    steps_.emplace(*stepper.replay());
    followed_.reset();
  }
  const Step last = stepper.playhead()->step();
  const Step rows = std::min(last, most_rows);
  const std::vector<std::string>& headings = steps_->headings();
  // From the first row and the last, so that the columns stay where they are.
  std::vector<double> starts{ui.px(6)};
  std::vector<std::vector<std::string>> widest{headings};
  if (stepper.replay()->steps() > 0)
    widest.insert(widest.end(), {steps_->entries(1, 0), steps_->entries(stepper.replay()->steps(), 0)});
  for (std::size_t column = 0; column + 1 < headings.size(); ++column) {
    double width = ui.width_of(unit_cost(steps_->maze()) > 1 ? "00.00" : "00", Face::Small);
    for (const auto& entries : widest) width = std::max(width, ui.width_of(entries[column], Face::Small));
    starts.push_back(starts.back() + width + ui.px(18));
  }
  const auto draw_row = [&](const Rect& line, const std::vector<std::string>& entries, Color ink) {
    for (std::size_t column = 0; column < entries.size(); ++column) {
      const double left = line.min.x + starts[column];
      ui.draw_text({left, line.centre().y},
                   ui.shortened(replaced(entries[column], "; ", "    "), line.max.x - left, Face::Small), ink,
                   Face::Small);
    }
  };
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2());
  draw_row(Widgets::line(ui.px(22)), headings, ui.theme->dim);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2());
  begin_child("steps", {});
  ImGui::PopStyleVar();
  if (rows == 0) ui.note("Each step adds a row.");
  list_rows(rows, [&](std::size_t row) {
    const Step step = last - rows + row + 1;
    if (ui.choice("", step == last)) stepper.playback.step_to({step}, stepper.length());
    if (step == 1) ui.name_last("table.first");
    draw_row(last_item(), steps_->entries(step, most_waiting), ui.theme->text);
  });
  if (has_moved()) ImGui::SetScrollHereY(1);
  ImGui::EndChild();
  ImGui::PopStyleVar();
}

}  // namespace mazescope
