#include "app/modes/code/code_mode.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

void draw_output(Widgets& ui, const DebuggedRun& run, Step step) {
  constexpr std::size_t most_bytes = 4000;
  const TracedProgram& program = *run.search->program;
  const bool is_over = step == program.record.steps();
  std::string_view output = std::string_view(program.output)
                                .substr(0, is_over ? program.output.size() : program.record.printed.at(step));
  if (output.size() > most_bytes) output.remove_prefix(output.size() - most_bytes);
  std::vector<std::string> lines;
  for (const std::string_view line : split(output.substr(0, output.find_last_not_of('\n') + 1), '\n'))
    lines.emplace_back(line);
  if (output.empty()) lines.clear();
  if (is_over && !program.is_whole_program && run.reply.ending == Ending::Answered)
    lines.push_back("Returns " + run.reply.text);
  if (lines.empty()) return ui.note("Nothing printed yet");
  // The last lines are the news.
  const auto room = static_cast<std::size_t>(std::max(ImGui::GetContentRegionAvail().y / ui.px(17), 1.0));
  for (std::size_t i = lines.size() - std::min(lines.size(), room); i < lines.size(); ++i) {
    const Rect row = Widgets::line(ui.px(17));
    ui.draw_text({row.min.x, row.centre().y}, lines[i], ui.theme->text, Face::Mono);
  }
}

void draw_calls(Widgets& ui, const ProgramRecord& record, Stepper& stepper, Step step) {
  // Each call, and the step at which it stands.
  std::vector<std::pair<const Call*, Step>> stack;
  for (const Call* call = &record.call_at(step); call != record.calls.data();
       call = &record.calls[call->caller]) {
    stack.emplace_back(call, step);
    step = call->first - 1;
  }
  if (stack.empty()) ui.note("Nothing has been called yet");
  list_rows(stack.size(), [&](std::size_t row) {
    const auto& [call, standing] = stack[row];
    std::vector<std::string> arguments;
    for (const RecordedVariable& variable : call->variables) {
      if (variable.texts.at(call->first).empty()) continue;
      const std::string value = record.value_at(call->first, variable.name, 3);
      arguments.push_back(value.empty() || value.size() > 16 ? std::string(variable.name) : value);
    }
    if (ui.choice("", false)) stepper.playback.step_to({call->first}, stepper.length());
    ui.tip("Go to where this call begins");
    const Rect place = last_item();
    const double used = ui.draw_text({place.max.x - ui.px(6), place.centre().y},
                                     fmt::format("line {}", record.line_at(standing)), ui.theme->dim,
                                     Face::Small, Align::Right);
    const std::string text =
        call->function.empty() ? "the program" : fmt::format("{}({})", call->function, join(arguments, ", "));
    ui.draw_text({place.min.x + ui.px(4), place.centre().y},
                 ui.shortened(text, place.width() - used - ui.px(20), Face::Mono), ui.theme->text,
                 Face::Mono);
  });
}

}  // namespace

void draw_run_details(Widgets& ui, CodeSession& session, RunDetail& shown) {
  Stepper& stepper = session.stepper;
  const DebuggedRun& run = *session.result();
  const std::optional<Cell> cell = cell_in_question(stepper, run.search->maze.grid);
  ui.gap(2);
  for (const auto& [detail, id, label] :
       {std::tuple<RunDetail, const char*, std::string>{RunDetail::Output, "detail.output", "OUTPUT"},
        {RunDetail::Calls, "detail.calls", "CALL STACK"},
        {RunDetail::Cell, "detail.cell", cell ? "CELL " + coordinates(*cell) : "CELL"}}) {
    if (detail != RunDetail::Output) ImGui::SameLine(0, static_cast<float>(ui.px(18)));
    if (ui.bare_button(id, {ui.width_of(label, Face::Heading), ui.px(18)})) shown = detail;
    ui.name_last(id);
    const Rect tab = last_item();
    ui.draw_text({tab.min.x, tab.centre().y}, label,
                 shown == detail || ImGui::IsItemHovered() ? ui.theme->text : ui.theme->dim, Face::Heading);
    if (shown == detail)
      Widgets::draw_box({{tab.min.x, tab.max.y - ui.px(1)}, tab.max + Point{0, ui.px(1)}}, ui.theme->accent);
  }
  if (shown == RunDetail::Cell)
    return cell ? draw_cell_history(ui, stepper, *cell) : ui.note("Click a cell to list its writes.");

  const Point corner = point_of(ImGui::GetCursorScreenPos());
  const Point room = point_of(ImGui::GetContentRegionAvail());
  const Step step = stepper.playhead()->step();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, vec({ui.px(8), 0}));
  const auto content = [&] {
    shown == RunDetail::Output ? draw_output(ui, run, step)
                               : draw_calls(ui, run.search->record(), stepper, step);
  };
  region("detail", {corner, corner + Point{room.x, std::max(room.y, ui.px(20))}}, {}, content, true);
  ImGui::PopStyleVar();
}

}  // namespace mazescope
