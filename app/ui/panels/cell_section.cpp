// The history of the cell under the pointer, or else of the pinned cell, or else of the current one.
#include "app/ui/panels/panels.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

void draw_triggers(Widgets& ui, std::span<const std::string> names, Triggers& triggers) {
  const std::array flags{&triggers.queued, &triggers.improved, &triggers.popped};
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (i > 0) ImGui::SameLine(0, static_cast<float>(ui.px(14)));
    ui.tick_box(names[i].c_str(), *flags.at(i),
                "This breakpoint stops when the cell is " + lowercase(names[i]));
  }
}

void draw_event(Widgets& ui, const CellEvent& event, Step now, Stepper& stepper) {
  if (ui.choice("", event.step == now)) stepper.playback.step_to({event.step}, stepper.length());
  ui.tip(event.cause.empty() ? "Go to this step" : "Go to this step: " + event.cause);
  const bool is_future = event.step > now;
  const Color dim = faded(ui.theme->dim, is_future ? 0.6 : 1);
  const Color strong = event.kind == CellEvent::Kind::Revised ? ui.theme->improved : ui.theme->text;
  Point at{last_item().min.x + ui.px(4), last_item().centre().y};
  ui.draw_text(at, "step " + grouped(event.step), dim, Face::Small);
  at.x += ui.width_of("step " + std::string(grouped(stepper.length()).size(), '0'), Face::Small) + ui.px(14);
  if (!event.change.empty())
    at.x += ui.draw_text(at, event.change, faded(strong, is_future ? 0.5 : 1), Face::Small) + ui.px(10);
  ui.draw_text(at, ui.shortened(event.cause, last_item().max.x - at.x, Face::Small), dim, Face::Small);
}

}  // namespace

std::optional<Cell> cell_in_question(const Stepper& stepper, const Grid& grid) {
  std::optional<Cell> cell = stepper.hovered_cell ? stepper.hovered_cell : stepper.pinned_cell;
  if (!cell && stepper.is_ready()) cell = stepper.playhead()->current();
  return cell && grid.contains(*cell) ? cell : std::nullopt;
}

void draw_cell_section(Sections& sections, Stepper& stepper, const Grid& grid) {
  const std::optional<Cell> cell = cell_in_question(stepper, grid);
  if (!cell) {
    if (sections.begin("cell", "Cell")) sections.ui.note("Point at a cell to see what happens to it.");
    return;
  }
  const Weight weight = grid.at(*cell);
  const Feature feature = stepper.is_ready() ? stepper.replay()->maze().features.at(*cell) : Feature();
  const std::string name = stepper.is_ready() ? stepper.replay()->maze().name_of(*cell) : coordinates(*cell);
  std::string heading = name.starts_with("floor") ? name : "Cell " + name;
  if (weight > plain_floor) heading += fmt::format(" · costs {}", weight);
  if (feature != Feature()) heading += " · " + describe(feature);
  if (sections.begin("cell", heading)) draw_cell_history(sections.ui, stepper, *cell);
}

void draw_cell_history(Widgets& ui, Stepper& stepper, Cell cell) {
  if (const auto breakpoint = stepper.breakpoints.find(cell); breakpoint != stepper.breakpoints.end())
    draw_triggers(ui, stepper.description().event_names, breakpoint->second);
  if (!stepper.is_ready() || !stepper.replay()->maze().grid.contains(cell)) return;

  const std::vector<CellEvent> history = stepper.replay()->history(cell);
  const Step now = stepper.playhead()->step();
  if (history.empty())
    return ui.note(!stepper.replay()->maze().grid.is_open(cell) ? "This cell is a wall."
                                                                : "No step reaches this cell.");
  // A long history scrolls by itself, and leaves the rest of the panel where it is.
  const Point corner = point_of(ImGui::GetCursorScreenPos());
  const Point room = point_of(ImGui::GetContentRegionAvail());
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, vec({ui.px(8), 0}));
  scrolling_region("history", {corner, corner + Point{room.x, std::max(room.y, ui.px(20))}}, {}, [&] {
    list_rows(history.size(), [&](std::size_t row) { draw_event(ui, history[row], now, stepper); });
  });
  ImGui::PopStyleVar();
}

}  // namespace mazescope
