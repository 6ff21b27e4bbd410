#include "app/platform/window/window_system.hpp"

#include <csignal>

namespace mazescope {

/// With a handler and not SIG_IGN, which the programs that we start would inherit.
void survive_closed_pipes() {
  std::signal(SIGPIPE, [](int) {});
}

/// Here GLFW reports a key even if an input method takes it.
void allow_input_method(GLFWwindow* /*window*/, bool /*is_allowed*/) {}

}  // namespace mazescope
