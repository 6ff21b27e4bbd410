// The top bar, and the panels that more than one mode uses. Most are defined in the file of their name.
#pragma once

#include "app/editor/stepper.hpp"
#include "app/editor/workspace.hpp"
#include "app/ui/mode.hpp"

namespace mazescope {

// The sections that show a Replay.
void draw_code_section(Sections& sections, const Stepper& stepper, std::string_view heading = "Code");
/// The lines alone, each `pitch` high.
void draw_code(Widgets& ui, const Rect& area, double pitch, const Stepper& stepper, std::size_t pane);
void draw_variables_section(Sections& sections, const Stepper& stepper, int rows = 1);
/// After a robot's step, it lists the distances that have changed. A click on an entry goes to its cell. It
/// leaves `room_below`, at scale 1.
void draw_frontier_section(Sections& sections, Stepper& stepper, Canvas& canvas, double room_below = 120);
/// What that section needs below its heading, in the side panel that is being drawn.
double least_frontier_height(Widgets& ui, const Description& description);
void draw_cell_section(Sections& sections, Stepper& stepper, const Grid& grid);
// Both in robot_sections.cpp.
/// The focused pane must have a robot that is on its way.
void draw_so_far_section(Sections& sections, const Stepper& stepper);
void draw_truth_switch(Widgets& ui, Stepper& stepper);
// In cell_section.cpp: its two halves.
std::optional<Cell> cell_in_question(const Stepper& stepper, const Grid& grid);
void draw_cell_history(Widgets& ui, Stepper& stepper, Cell cell);

/// What a Replay's landmarks are called in commands.
struct LandmarkLabels {
  std::string_view next_wave, previous_wave, next_revision, previous_revision;
};
std::vector<Command> stepping_commands(Stepper& stepper, const LandmarkLabels& labels);
/// In stepping_commands.cpp.
void draw_run_to_menu(Widgets& ui, const Commands& commands);

/// Wrapped, and smaller if it would not fit otherwise.
void draw_sentence(Widgets& ui, const Sentence& sentence, const Rect& rect);

/// All of a presentation but its maze: the code, the frontier, whatever `more` draws, and the sentence.
void draw_presentation(const Stage& stage, const Layout& layout, Stepper& stepper,
                       const std::function<void()>& more = {});
// In presentation.cpp.
/// For two panes: the code and the queue of each, which take their room off the bottom of `area`, and its
/// sentence.
void draw_both_sides(Widgets& ui, Rect& area, const Rect& bottom, const Stepper& stepper);
void draw_presented_sentence(Widgets& ui, const Rect& bottom, const Stepper& stepper);

struct Headline {
  std::string figure;
  std::string unit;  ///< If there is no unit, `color` goes to the figure.
  Color color;
  const char* icon = nullptr;
  std::string verdict;
};
void draw_headline(Widgets& ui, const Headline& headline);

/// Above the canvas: any settings that `controls` draws, then a hint, and the maze's size.
void draw_strip(
    Widgets& ui, const Rect& area, const Maze& maze, std::string_view hint, bool is_news = false,
    const std::function<void()>& controls = [] {});
/// Splits the strip off the top of an area.
Rect take_strip(const Widgets& ui, Rect& area);

// In problem_list.cpp.
/// Returns whether the row was clicked.
bool draw_problem_row(Widgets& ui, const JudgeProblem& problem, bool is_selected);
/// Lists the problems that match the words, by family. Returns the one that was clicked, or null.
const JudgeProblem* draw_problem_list(Widgets& ui, std::string_view words, const JudgeProblem* selected,
                                      bool scrolls_to_it);
void problem_dropdown(Widgets& ui, const JudgeProblem* current, std::string_view none,
                      const std::function<void(const JudgeProblem*)>& pick);

/// In the bottom right corner of the area, if an export has ended.
void draw_export_notice(Shell& shell, const Rect& area);

/// The mode's own menus go in the middle.
void draw_menu_bar(Shell& shell, const Commands& commands, Workspace& workspace, Mode& mode);
/// Draws at the right end of the bar, and returns the switch's left edge.
double draw_mode_switch(Widgets& ui, const Commands& commands, std::span<Mode* const> modes);
/// Shows the jobs that are running, or else the last thing that was done.
void draw_status(Widgets& ui, double left, double right, std::span<const Activity> activities,
                 std::string_view status);

}  // namespace mazescope
