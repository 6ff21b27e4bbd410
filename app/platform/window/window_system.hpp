// What a window needs of the operating system that GLFW does not do for it.
#pragma once

struct GLFWwindow;

namespace mazescope {

/// On Wayland, GLFW writes the clipboard into another program's pipe, which that program may close early.
void survive_closed_pipes();

/// On Windows, an input method such as Korean's takes every letter, so it is allowed only in a text field.
void allow_input_method(GLFWwindow* window, bool is_allowed);

}  // namespace mazescope
