#include "app/modes/generate/generation_mode.hpp"

#include "app/ui/panels/panels.hpp"

namespace mazescope {

std::vector<Command> GenerationMode::commands() {
  std::vector<Command> all = stepping_commands(
      session.stepper, {"Next Stage", "Previous Stage", "Next Setback", "Previous Setback"});
  // A generator's steps have no checks within them.
  std::erase_if(all, [](const Command& command) { return command.id.ends_with("-check"); });
  return all;
}

void GenerationMode::draw_menus() {
  const Commands& commands = stage_.commands;
  stage_.shell.ui.menu("Generator", [&] {
    commands.menu_items({"step.play", "step.forward", "step.back", "step.next-wave", "step.previous-wave"});
    draw_run_to_menu(stage_.shell.ui, commands);
    commands.menu_items({Commands::separator, "maze.generate", "mode.play", "mode.search"});
  });
}

void GenerationMode::draw(const Layout& layout) {
  Widgets& ui = stage_.shell.ui;
  if (layout.is_presenting) {
    region("canvas", layout.main, {}, [&] { draw_canvas(layout.main); });
    return draw_presentation(stage_, layout, session.stepper);
  }
  Rect rest = layout.main;
  draw_strip(ui, take_strip(ui, rest), document_.maze(),
             "Click a cell to pin its history to the side panel. The right button sets a breakpoint.");
  region("canvas", rest, {}, [&] { draw_canvas(rest); });
  stage_.sections.draw(layout.side, [&] { draw_side(); });
  timeline_.draw(layout.bottom);
}

void GenerationMode::draw_canvas(const Rect& area) {
  stage_.canvas.begin_watching(area, {.legend = session.stepper.description().legend}, session.stepper);
  stage_.canvas.draw(0, stage_.canvas.contents_of(session.stepper, 0));
}

void GenerationMode::draw_side() {
  Sections& sections = stage_.sections;
  Widgets& ui = sections.ui;
  if (sections.begin("generator", "Generator")) {
    ui.text(session.generator().label, ui.theme->text, Face::Bold);
    ui.note(session.generator().summary);
    stage_.commands.button("mode.search", "Search It");
    ImGui::SameLine();
    session.has_just_filled() ? stage_.commands.button("mode.design", "Back to Design")
                              : stage_.commands.button("maze.generate", "Another…");
  }
  draw_code_section(sections, session.stepper);
  draw_variables_section(sections, session.stepper);
  draw_frontier_section(sections, session.stepper, stage_.canvas);
  draw_cell_section(sections, session.stepper, document_.maze().grid);
}

}  // namespace mazescope
