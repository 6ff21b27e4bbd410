// What the window says of a robot or a mouse, beside its picture.
#include "app/ui/panels/panels.hpp"
#include "core/base/words.hpp"

namespace mazescope {

void draw_so_far_section(Sections& sections, const Stepper& stepper) {
  if (!sections.begin("answer", "So far")) return;
  Widgets& ui = sections.ui;
  const Playhead& playhead = *stepper.playhead();
  const RobotView robot = *playhead.robot();
  const RobotMoment& now = robot.walk.back();
  draw_headline(
      ui, {grouped(playhead.step()), playhead.step() == 1 ? "move walked" : "moves walked", ui.theme->dim});
  std::vector<std::string> facts{counted(now.seen, "cell") + " seen", counted(now.replans, "new plan"),
                                 grouped(now.expanded) + " expanded"};
  // The first two variables are those figures. Any more are the planner's own.
  const std::vector<Variable> variables = playhead.variables();
  for (const Variable& variable : variables | std::views::drop(2))
    facts.push_back(variable.name + " " + variable.value);
  ui.note(join(facts, " · "));
  ui.note(!playhead.is_whole()
              ? "It is making its plan."
              : fmt::format("It believes that the goal is {} away.", length_text(playhead.maze(), now.away)));
}

void draw_truth_switch(Widgets& ui, Stepper& stepper) {
  const auto chosen = ui.segments("robot",
                                  {{"knows", "What it knows", "Walls that the robot has not seen are faint"},
                                   {"truth", "The truth", "Every wall is drawn in full"}},
                                  stepper.shows_truth ? 1 : 0);
  if (chosen) stepper.shows_truth = chosen == 1U;
  ImGui::SameLine(0, static_cast<float>(ui.px(14)));
}

}  // namespace mazescope
