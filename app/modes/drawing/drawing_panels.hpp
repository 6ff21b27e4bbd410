// The commands and the panels of the tools, for each mode that draws.
#pragma once

#include "app/ui/panels/panels.hpp"

namespace mazescope {

// In drawing_commands.cpp.
/// The tools, undo, the selection, and the edits of the whole maze.
std::vector<Command> drawing_commands(const Stage& stage, Workspace& workspace);
Command tool_command(Drawing& drawing, std::string_view id, std::string_view label, char key,
                     const char* icon, Tool tool);
/// The first items of the Maze menu.
void draw_maze_edits_menu(const Commands& commands);

std::vector<Command> selection_commands(const Stage& stage, Workspace& workspace);

// In toolbar.cpp.
/// The column of tools, and the strip of their settings. They take their room off the area. `news` takes the
/// place of the tool's hint. `robot` is the stepper of a robot that is on show, or null.
void draw_tools(const Stage& stage, Rect& area, Drawing& drawing, const Maze& maze, std::string_view news,
                Stepper* robot);

void draw_feature_options(Widgets& ui, Tools& tools, double width);

// In tool_pointer.cpp.
void use_tool(const Gesture& gesture, Drawing& drawing, const Maze& maze, const Canvas& canvas);
/// Sets the pointer's shape, and gives the selection's frame, or the outline of what the tool would touch.
/// The tools work only in the pane that has the focus.
std::vector<Shape> tool_marks(Shell& shell, const Drawing& drawing, const Maze& maze, const Canvas& canvas,
                              std::size_t pane, bool has_focus);

}  // namespace mazescope
