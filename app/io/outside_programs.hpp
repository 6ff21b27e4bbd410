// Finds a program that a feature needs, or says how to install it.
#pragma once

#include "app/platform/files.hpp"

namespace mazescope {

struct OutsideProgram {
  std::string_view name;
  std::string_view needed_by;  ///< Such as "a video".
  // Its package for each of these package managers. Empty where there is none.
  std::string_view apt;
  std::string_view dnf;
  std::string_view pacman;
  std::string_view zypper;
  std::string_view winget;
};

/// Throws an Error with the command that installs it, if it is not on the PATH.
Path require_program(const OutsideProgram& program);

}  // namespace mazescope
