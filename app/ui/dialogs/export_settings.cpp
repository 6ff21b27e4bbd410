// The settings of each format in the Export dialog.
#include "app/io/export_choices.hpp"
#include "app/ui/dialogs/dialogs.hpp"
#include "core/base/table.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

constexpr double setting_label = 72;

bool step_field(Widgets& ui, const std::string& id, Step& step, Step last) {
  int value = static_cast<int>(std::min(step, last));
  const bool changed = ui.number(("##" + id).c_str(), value, 0, static_cast<int>(last));
  ui.name_last("export." + id);
  ui.tip(fmt::format("From 0 to {}", grouped(last)));
  step = value;
  return changed;
}

void draw_steps(Widgets& ui, ExportRequest& picture, Step last) {
  ui.label(picture.has_steps() ? "Steps" : "Step", setting_label);
  if (!picture.has_steps()) {
    if (const bool was_past_end = picture.position.step > last;
        step_field(ui, "step", picture.position.step, last) || was_past_end)
      picture.position.checks = Position::all_checks;
    return;
  }
  const auto half = static_cast<float>((ImGui::GetContentRegionAvail().x - ui.px(26)) / 2);
  ImGui::SetNextItemWidth(half);
  step_field(ui, "from", picture.figure.steps.first, last);
  ui.draw_text({last_item().max.x + ui.px(13), last_item().centre().y}, "to", ui.theme->dim, Face::Body,
               Align::Centre);
  ImGui::SameLine(0, static_cast<float>(ui.px(26)));
  ImGui::SetNextItemWidth(half);
  step_field(ui, "to", picture.figure.steps.last, last);
}

/// Gives the text of the value that the control is left with.
std::string draw_control(Widgets& ui, const ExportChoice& choice, const ExportRequest& request,
                         std::string text) {
  using enum ChoiceValue::Control;
  const ChoiceValue& value = choice.value;
  const std::string label(choice.label);
  const std::string id =
      "export." + replaced(choice.is_a_part ? std::string(choice.key) : lowercase(label), " ", "-");
  const auto items = value.items ? value.items(request) : std::vector<ChoiceValue::Item>();
  int number = static_cast<int>(parse_real(text).value_or(0));
  const int least = value.label_of_zero.empty() ? static_cast<int>(std::ceil(value.least)) : 0;
  if (value.control != TickBox) ui.label(label, setting_label);
  switch (value.control) {
    case TickBox: {
      bool is_ticked = text == items[1].name;
      ui.tick_box(label.c_str(), is_ticked, "");
      text = items[is_ticked ? 1 : 0].name;
      break;
    }
    case Slider:
      if (ui.slider(id.c_str(), number, least, static_cast<int>(value.most),
                    text == "0" ? std::string(value.label_of_zero) : fmt::format("{} {}", text, value.unit),
                    "000 px", true))
        text = std::to_string(number);
      break;
    case Number:
      if (ui.number(("##" + id).c_str(), number, least, static_cast<int>(value.most)))
        text = std::to_string(number);
      break;
    case Text:
      ui.field(("##" + id).c_str(),
               request.figure.title_page || !request.is(ExportFormat::Framed) ? "Automatic" : "None", text);
      break;
    case List: {
      const auto* now = find_named(items, text);
      const auto* picked = ui.pick(id.c_str(), items, (now != nullptr ? *now : items[0]).label,
                                   now != nullptr ? now->summary : "");
      return picked != nullptr ? std::string(picked->name) : text;
    }
  }
  ui.name_last(id);
  ui.tip(choice.help);
  return text;
}

/// Gives how many there were.
int draw_choices(Widgets& ui, ExportRequest& request, const ExportSource& source, bool are_parts) {
  int drawn = 0;
  for (const ExportChoice& choice : export_choices()) {
    if (choice.label.empty() || choice.is_a_part != are_parts || !choice.applies(request) ||
        (choice.is_offered != nullptr && !choice.is_offered(request, source)))
      continue;
    ++drawn;
    const std::string before = choice.value.get(request);
    if (const std::string after = draw_control(ui, choice, request, before); after != before)
      choice.set(request, after);
  }
  return drawn;
}

void draw_presets(Widgets& ui, ExportRequest& request) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, vec({ui.px(8), ui.px(4)}));
  for (const ExportPreset& preset : export_presets) {
    // A web page always has the code and the queue.
    if (preset.name == "lesson" && !request.is(ExportFormat::Framed)) continue;
    if (ui.button(preset.label, preset.is_set_in(request) ? Emphasis::Primary : Emphasis::Normal, true,
                  {ImGui::GetContentRegionAvail().x, ui.px(26)}))
      preset.apply_to(request);
    ui.name_last(fmt::format("export.preset.{}", preset.name));
    ui.tip(preset.summary);
  }
  ImGui::PopStyleVar();
  ui.gap(2);
}

}  // namespace

void draw_export_settings(Widgets& ui, ExportRequest& request, const ExportSource& source, bool& shows_more) {
  if (request.needs_panes() && source.pane_set.panes.empty()) return;
  const bool has_parts = request.is(ExportFormat::Drawn) && !request.is_to_solve();
  if (has_parts) draw_presets(ui, request);
  if (has_parts && shows_more) {
    draw_choices(ui, request, source, true);
  } else {
    if (request.needs_panes() && !request.is_for(Purpose::Worksheet))
      draw_steps(ui, request, source.pane_set.longest().steps());
    if (draw_choices(ui, request, source, false) == 0) ui.note("This format has no settings.");
  }
  if (has_parts && ui.link("export.more", shows_more ? "Back to the main options" : "More options"))
    shows_more = !shows_more;
}

}  // namespace mazescope
