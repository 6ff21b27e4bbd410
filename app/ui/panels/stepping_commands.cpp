#include "app/ui/panels/panels.hpp"

namespace mazescope {

std::vector<Command> stepping_commands(Stepper& stepper, const LandmarkLabels& labels) {
  using enum Towards;
  const auto step = [&](std::string_view id, std::string_view label, Chord chord, StepSize size,
                        Towards towards, const char* icon = nullptr, Key clicker = Key::None) {
    const auto run = [&stepper, size, towards] { stepper.step(size, towards); };
    return repeating({id, "Stepping", label, chord, run}, bare(clicker), icon);
  };
  const auto speed = [&](std::string_view id, std::string_view label, char key, int by) {
    const auto run = [&stepper, by] { stepper.playback.change_speed(by, stepper.length()); };
    return repeating({id, "Stepping", label, bare(key), run});
  };
  return {
      {"step.play", "Stepping", "Play or Pause", bare(Key::Space),
       [&] { stepper.playback.toggle(stepper.length()); }},
      step("step.forward", "Step Forward", bare(Key::Right), StepSize::One, End, icon::forward,
           Key::PageDown),
      step("step.back", "Step Back", bare(Key::Left), StepSize::One, Beginning, icon::back, Key::PageUp),
      step("step.next-check", "Next Check", bare(Key::Down), StepSize::Check, End),
      step("step.previous-check", "Previous Check", bare(Key::Up), StepSize::Check, Beginning),
      step("step.next-wave", labels.next_wave, shift(Key::Right), StepSize::Wave, End),
      step("step.previous-wave", labels.previous_wave, shift(Key::Left), StepSize::Wave, Beginning),
      step("step.next-revision", labels.next_revision, bare('I'), StepSize::Revision, End),
      step("step.previous-revision", labels.previous_revision, shift('I'), StepSize::Revision, Beginning),
      step("step.next-breakpoint", "Next Breakpoint", bare('N'), StepSize::Breakpoint, End),
      step("step.previous-breakpoint", "Previous Breakpoint", shift('N'), StepSize::Breakpoint, Beginning),
      step("step.first", "First Step", bare(Key::Home), StepSize::All, Beginning, icon::first),
      step("step.last", "Last Step", bare(Key::End), StepSize::All, End, icon::last),
      speed("step.faster", "Faster", '.', 1),
      speed("step.slower", "Slower", ',', -1),
      {"step.clear-breakpoints", "Stepping", "Clear Breakpoints", no_key,
       [&] {
         stepper.breakpoints.clear();
         stepper.line_breakpoints.clear();
       },
       [&] { return !stepper.breakpoints.empty() || !stepper.line_breakpoints.empty(); }},
  };
}

void draw_run_to_menu(Widgets& ui, const Commands& commands) {
  ui.menu("Run To", [&] {
    commands.menu_items({"step.next-breakpoint", "step.previous-breakpoint", "step.next-revision",
                         "step.previous-revision", "step.first", "step.last"});
  });
  commands.menu_items({"step.clear-breakpoints"});
}

}  // namespace mazescope
