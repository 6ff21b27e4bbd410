#include "app/io/outside_programs.hpp"

#include "app/platform/child.hpp"
#include "core/base/error.hpp"

namespace mazescope {

Path require_program(const OutsideProgram& program) {
  if (const std::optional<Path> found = find_program(program.name)) return *found;
  for (const auto& [manager, command, package] : {std::tuple("apt", "sudo apt install", program.apt),
                                                  {"dnf", "sudo dnf install", program.dnf},
                                                  {"pacman", "sudo pacman -S", program.pacman},
                                                  {"zypper", "sudo zypper install", program.zypper},
                                                  {"winget", "winget install", program.winget}}) {
    if (!package.empty() && find_program(manager))
      throw Error("{} needs {}; install it with: {} {}", program.needed_by, program.name, command, package);
  }
  throw Error(
      "{} needs {}; install it from your system's packages or from its makers, so that it is on the PATH",
      program.needed_by, program.name);
}

}  // namespace mazescope
