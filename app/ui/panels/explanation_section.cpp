#include "app/ui/panels.hpp"
#include "core/base/words.hpp"

namespace mazescope {

void draw_explanation_section(Shell& shell) {
  Lab& lab = shell.editor.lab;
  if (lab.analysis_marks == 0 || !section(shell, section_id::explanation)) return;
  Kit& kit = shell.kit;
  const Analysis* analysis = lab.analysis(shell.editor.document);
  const auto shows = [&](Analysis::Mark mark) { return (lab.analysis_marks & mark) != 0; };
  if (analysis == nullptr) {
    kit.text(
        lab.analysis_failure().empty() ? "Working it out…" : "This failed: " + lab.analysis_failure() + ".",
        kit.theme->dim);
  } else if (analysis->shortest_routes == 0) {
    kit.text(fmt::format("There is no path. The start reaches {}.", counted(analysis->reachable, "cell")));
    if (analysis->walls_to_remove && shows(Analysis::InTheWay))
      kit.text(
          fmt::format("Removing {} opens a way.", counted(analysis->walls_to_remove->size(), "marked wall")));
    if (!analysis->crossings.empty() && shows(Analysis::Reachable))
      kit.text("The red arrows roll over the goal. A wall just past it would stop the ball.");
  } else {
    if (shows(Analysis::Reachable)) kit.text("There is a path, so nothing is in the way.");
    if (shows(Analysis::OnShortestRoute)) {
      analysis->shortest_routes == 1 ? kit.text("The shortest route is unique.", kit.theme->good)
                                     : kit.text(routes_text(*analysis) + " routes tie for shortest.");
    }
    if (shows(Analysis::Trap) && !info(shell.editor.maze().rule).rolls) {
      kit.text("Only a ball can be trapped. A walker can always go back.");
    } else if (shows(Analysis::Trap)) {
      analysis->traps.empty() ? kit.text("No traps: the ball can always win.", kit.theme->good)
                              : kit.text(fmt::format("{}, from which the ball can no longer win.",
                                                     counted(analysis->traps.size(), "trap")));
    }
  }
  if (kit.button("Hide")) lab.analysis_marks = 0;
  kit.tip("Turn the overlays off. The Maze menu turns them on.");
}

}  // namespace mazescope
