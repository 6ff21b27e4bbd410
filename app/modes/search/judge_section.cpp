// The side panel's sections about a judge: its problem, and its verdict on the user's solution.
#include "app/modes/search/search_panels.hpp"

namespace mazescope {
namespace {

void draw_cases(Widgets& ui, Document& document, const JudgedMaze* judged) {
  const Origin origin = document.origin();
  const JudgeInput& cases = *origin.cases;
  const auto name_of = [&](std::size_t i) {
    return fmt::format("{} of {}, {} × {}", i + 1, cases.size(), cases[i].size().row, cases[i].size().col);
  };
  const std::optional<std::size_t> place = judged != nullptr ? judged->place : std::nullopt;
  ui.label("Test case");
  ui.dropdown("case",
              place               ? name_of(*place)
              : judged != nullptr ? "Edited"
                                  : "",
              "The input holds several", [&] {
                list_rows(cases.size(), [&](std::size_t i) {
                  if (ui.choice(name_of(i), place == i))
                    document.pick([&](Maze& maze) { maze = maze_of(*origin.problem, cases[i]); });
                  ui.name_last(fmt::format("case.{}", i + 1));
                });
              });
}

}  // namespace

void draw_judge_section(Sections& sections, const Commands& commands, Document& document,
                        const JudgedMaze* judged) {
  if (!sections.begin("judge", document.origin().problem->short_title())) return;
  Widgets& ui = sections.ui;
  if (const auto& cases = document.origin().cases; cases && cases->size() > 1)
    draw_cases(ui, document, judged);
  const bool has_objection = judged != nullptr && !judged->objection.empty();
  const bool has_other_rules = judged != nullptr && judged->has_other_rules;
  if (has_objection) {
    ui.warn(fmt::format("This is not a valid test case: {}.", judged->objection));
    ui.name_last("judge.objection");
  } else if (has_other_rules) {
    ui.warn("This maze has other rules or markers than the judge's problem.");
  }
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, vec({ui.px(8), ui.px(3)}));
  commands.button("judge.copy", "Copy Input");
  ImGui::SameLine(0, static_cast<float>(ui.px(6)));
  has_other_rules ? commands.button("judge.rules", "Use Its Rules")
                  : commands.button("judge.choose", "Another…");
  ImGui::SameLine(0, static_cast<float>(ui.px(6)));
  commands.button("judge.leave", "Close");
  ImGui::PopStyleVar();
}

void draw_judges_answer(Widgets& ui, const JudgeProblem& problem, const JudgedMaze& judged) {
  if (!problem.answers_with_a_grid() && judged.answer[0].size() <= 12) {
    const bool is_none = judged.answer[0] == problem.none;
    return draw_headline(ui, {judged.answer[0], "", is_none ? ui.theme->warning : ui.theme->good, nullptr,
                              "is the judge's answer"});
  }
  ui.note(judged.is_cut_short ? "The judge's answer begins:" : "The judge's answer:");
  if (!problem.answers_with_a_grid()) return ui.text(judged.answer[0], ui.theme->good, Face::Mono);
  const double pitch = ui.fonts[Face::Mono].size + ui.px(2);
  const Point size{ui.width_of(judged.answer[0], Face::Mono),
                   pitch * static_cast<double>(judged.answer.size())};
  const bool is_wide = size.x > ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize;
  ImGui::BeginChild("table",
                    vec({0, std::min(size.y, 6 * pitch) + (is_wide ? ImGui::GetStyle().ScrollbarSize : 0)}),
                    0, ImGuiWindowFlags_HorizontalScrollbar);
  Point at = point_of(ImGui::GetCursorScreenPos()) + Point{0, pitch / 2};
  for (const std::string& line : judged.answer)
    ui.draw_text(std::exchange(at, at + Point{0, pitch}), line, ui.theme->good, Face::Mono);
  ImGui::Dummy(vec(size));
  ImGui::EndChild();
  ui.name_last("judge.table");
}

void draw_verdict_section(Sections& sections, const Commands& commands, const CheckedSolution& checked,
                          const Maze& maze) {
  if (!checked.failure || !sections.begin("verdict", "Your solution")) return;
  Widgets& ui = sections.ui;
  const Failure& failure = *checked.failure;
  ui.text(fmt::format(
      "On {}, {} {}.{}", maze == checked.maze ? "this maze" : "the counterexample before your edits",
      checked.name, what_happened(failure.reply),
      parse_real(failure.expected) ? fmt::format("\nThe right answer is {}.", failure.expected) : ""));
  if (failure.mistake != nullptr) {
    ui.text(failure.mistake->name, ui.theme->bad, Face::Bold);
    ui.note(failure.explanation());
  }
  commands.button("mode.code", "Back to My Code");
}

}  // namespace mazescope
