#include "app/platform/window/window_system.hpp"

#define GLFW_INCLUDE_NONE
#define GLFW_EXPOSE_NATIVE_WIN32
#include <GLFW/glfw3.h>
#include <GLFW/glfw3native.h>
#include <imm.h>

namespace mazescope {

/// Windows has no signal for a closed pipe.
void survive_closed_pipes() {}

void allow_input_method(GLFWwindow* window, bool is_allowed) {
  ImmAssociateContextEx(glfwGetWin32Window(window), nullptr, is_allowed ? IACE_DEFAULT : 0);
}

}  // namespace mazescope
