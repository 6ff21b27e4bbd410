// What Check My Solution found, while its counterexample is open.
#include "app/ui/panels.hpp"
#include "core/check/judge.hpp"

namespace mazescope {

void draw_verdict_section(Shell& shell) {
  Editor& editor = shell.editor;
  if (!editor.shown_check || !editor.shown_check->report.failure || !section(shell, section_id::verdict))
    return;
  Kit& kit = shell.kit;
  const CheckedSolution checked = *editor.shown_check;
  const Counterexample& failure = *checked.report.failure;
  kit.text(fmt::format("On {}, {} {}.\nThe right answer is {}.",
                       editor.maze() == failure.maze ? "this maze" : "the counterexample before your edits",
                       checked.source.filename().string(), failure.what_happened(), failure.expected));
  if (failure.suspect) kit.text(failure.suspect->mistake->name, kit.theme->bad, Face::Bold);
  kit.note(failure.explanation());

  if (kit.button("Copy the Case")) {
    shell.host.set_clipboard(judge_input(*checked.problem, failure.maze));
    editor.notices.status = "Copied the case, as the judge gives it";
  }
  kit.tip("For the judge's test box");
  ImGui::SameLine();
  if (kit.button("Check Again", Emphasis::Normal, !editor.checking.is_busy()))
    editor.check_solution(checked.source, *checked.problem);
  kit.tip("Run the file as it is now");
}

}  // namespace mazescope
