// The history of the cell under the pointer, or else of the pinned cell, or else of the current one.
#include "app/ui/panels.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

void draw_triggers(Kit& kit, Triggers& triggers) {
  for (const auto& [label, flag] : {std::pair("Queued", &triggers.queued),
                                    {"Improved", &triggers.improved},
                                    {"Popped", &triggers.popped}}) {
    if (flag != &triggers.queued) ImGui::SameLine(0, static_cast<float>(kit.px(14)));
    kit.tick_box(label, *flag, fmt::format("This breakpoint stops when the cell is {}", lowercase(label)));
  }
}

void draw_update(Shell& shell, const Update& update, const Frame& frame) {
  Kit& kit = shell.kit;
  const Trace& trace = frame.trace();
  if (kit.choice("", update.step == frame.step()))
    shell.editor.playback.step_to({update.step}, shell.editor.length());
  kit.tip("Go to this step");
  const bool is_future = update.step > frame.step();
  const Color dim = faded(kit.theme->dim, is_future ? 0.6 : 1);
  const Color strong = update.old_distance > update.distance ? kit.theme->improved : kit.theme->text;
  Point at{last_item().min.x + kit.px(4), last_item().centre().y};
  kit.draw_text(at, "step " + grouped(update.step), dim, Face::Small);
  at.x += kit.width_of("step " + std::string(grouped(trace.steps()).size(), '0'), Face::Small) + kit.px(14);
  const std::string change =
      fmt::format("{} → {}", update.old_distance ? trace.distance_text(*update.old_distance) : "∞",
                  trace.distance_text(update.distance));
  at.x += kit.draw_text(at, change, faded(strong, is_future ? 0.5 : 1), Face::Small) + kit.px(10);
  const char* seed = update.side == Side::Start ? "the start" : "a goal";
  kit.draw_text(at, update.from ? "from " + to_string(*update.from) : seed, dim, Face::Small);
}

}  // namespace

void draw_cell_section(Shell& shell) {
  Editor& editor = shell.editor;
  Kit& kit = shell.kit;
  const std::optional<Frame> frame = editor.frame();
  std::optional<Cell> cell = shell.hovered_cell ? shell.hovered_cell : editor.pinned_cell;
  if (!cell && frame && frame->step() > 0) cell = frame->current();
  if (cell && !editor.maze().grid.contains(*cell)) cell.reset();
  const Weight weight = cell ? editor.maze().grid.at(*cell) : plain_floor;
  const std::string detail =
      cell ? fmt::format(" {}{}", to_string(*cell),
                         weight > plain_floor ? fmt::format(" · WEIGHT {}", weight) : "")
           : "";
  if (!section(shell, "CELL", detail)) return;
  if (!cell) return kit.note("Point at a cell to see its distances.");
  if (const auto breakpoint = editor.breakpoints.find(*cell); breakpoint != editor.breakpoints.end())
    draw_triggers(kit, breakpoint->second);
  if (!frame) return;

  const std::vector<Update> history = frame->trace().history(*cell);
  if (history.empty()) kit.note(weight == wall ? "A wall." : "This search never gives it a distance.");
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, vec({kit.px(8), 0}));
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(history.size()));
  while (clipper.Step()) {
    for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
      ImGui::PushID(i);
      draw_update(shell, history[i], *frame);
      ImGui::PopID();
    }
  }
  ImGui::PopStyleVar();
}

}  // namespace mazescope
