// The side panel during a quiz: the rule, the score, and after a wrong answer the queue.
#include "app/modes/search/search_panels.hpp"

namespace mazescope {

void draw_quiz(const Stage& stage, const Quiz& quiz, Stepper& stepper) {
  Sections& sections = stage.sections;
  Widgets& ui = sections.ui;
  const Playhead* playhead = stepper.playhead();
  if (playhead == nullptr) return;
  const std::string correction = quiz.correction_at(playhead->step());
  if (sections.begin("quiz", "Quiz")) {
    draw_headline(ui, {fmt::format("{} of {}", quiz.right(), quiz.asked()), "right", ui.theme->good});
    if (correction.empty())
      ui.text(playhead->is_last() ? "That was the last step." : quiz_rule(stepper.description()));
    if (!correction.empty()) ui.text(correction, ui.theme->bad);
    stage.commands.button("search.quiz", "Leave the Quiz");
  }
  correction.empty() ? draw_code_section(sections, stepper, stepper.description().title)
                     : draw_frontier_section(sections, stepper, stage.canvas, 10);
}

}  // namespace mazescope
