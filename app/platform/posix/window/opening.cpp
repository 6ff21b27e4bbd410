#include "app/platform/window/desktop.hpp"

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <thread>

#include "app/platform/child.hpp"
#include "core/base/error.hpp"

namespace mazescope {

bool can_open_in_desktop() { return find_program("xdg-open").has_value(); }

/// Not as a Child, which would be killed when we quit.
void open_in_desktop(const Path& path) {
  std::string program = "xdg-open";
  std::string argument = absolute(path).string();
  const std::array<char*, 3> arguments{program.data(), argument.data(), nullptr};
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID);
  pid_t pid = 0;
  const int failure = posix_spawnp(&pid, program.c_str(), nullptr, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  if (failure != 0) throw Error("cannot start xdg-open: {}", std::generic_category().message(failure));
  std::thread(waitpid, pid, nullptr, 0).detach();
}

}  // namespace mazescope
