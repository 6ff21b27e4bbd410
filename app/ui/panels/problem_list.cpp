// The judges' problems, to be searched by number, title or mechanic.
#include "app/ui/panels/panels.hpp"
#include "core/problems/catalogue.hpp"

namespace mazescope {

bool draw_problem_row(Widgets& ui, const JudgeProblem& problem, bool is_selected) {
  const bool is_picked = ui.named_choice(fmt::format("problem.{}", problem.name), "", is_selected);
  const Rect row = last_item();
  const Point at{row.min.x + ui.px(8), row.centre().y};
  const double indent = ui.width_of("Programmers 169199") + ui.px(12);
  ui.draw_text(at, problem.short_title(), ui.theme->text);
  ui.draw_text(at + Point{indent, 0}, ui.shortened(problem.subject(), row.max.x - at.x - indent - ui.px(4)),
               ui.theme->dim);
  return is_picked;
}

const JudgeProblem* draw_problem_list(Widgets& ui, std::string_view words, const JudgeProblem* selected,
                                      bool scrolls_to_it) {
  const JudgeProblem* picked = nullptr;
  std::string_view family;
  for (const JudgeProblem& problem : judge_problems()) {
    if (!matches(problem, words)) continue;
    if (family != problem.family) {
      const Rect line = Widgets::line(ui.px(family.empty() ? 16 : 24));
      ui.draw_text({line.min.x + ui.px(4), line.max.y - ui.px(7)}, uppercase(problem.family), ui.theme->dim,
                   Face::Heading);
      family = problem.family;
    }
    if (draw_problem_row(ui, problem, &problem == selected)) picked = &problem;
    if (&problem == selected && scrolls_to_it) ImGui::SetScrollHereY();
  }
  if (family.empty()) ui.note("No problem matches those words.");
  return picked;
}

void problem_dropdown(Widgets& ui, const JudgeProblem* current, std::string_view none,
                      const std::function<void(const JudgeProblem*)>& pick) {
  ui.dropdown("problem", current != nullptr ? current->title : none,
              "A judge's problem: its input, its rules and its answer.", [&] {
                const bool is_new = ImGui::IsWindowAppearing();
                if (is_new) ui.list_filter.clear();
                ImGui::SetNextItemWidth(static_cast<float>(ui.px(360)));
                ui.field("##words", "Number, title or mechanic", ui.list_filter);
                if (ui.list_filter.empty() && ui.choice(none, current == nullptr)) pick(nullptr);
                begin_child("problems", vec({ui.px(360), ui.px(250)}));
                const JudgeProblem* picked = draw_problem_list(ui, ui.list_filter, current, is_new);
                ImGui::EndChild();
                if (picked == nullptr) return;
                pick(picked);
                ImGui::CloseCurrentPopup();
              });
}

}  // namespace mazescope
