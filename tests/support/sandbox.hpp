// A folder of its own for a test, and a way to run programs in it.
#pragma once

#include <functional>

#include "app/platform/child.hpp"
#include "tests/support/mazes.hpp"

namespace mazescope {

inline const Path source_folder = MAZESCOPE_SOURCE;
inline const Path build_folder = MAZESCOPE_BUILD;
// Under Wine, this gives it a drive.
inline const Path program_path = absolute(build_folder / "mazescope");

struct Outcome {
  int status;
  std::string output;
  std::string errors;
};

class Sandbox {
 public:
  Path operator/(std::string_view name) const { return folder_.path() / name; }
  const Path& path() const { return folder_.path(); }

  Path put(std::string_view name, std::string_view bytes) const;
  std::vector<std::string> names() const;

  Outcome run(const std::vector<std::string>& command, std::string_view input = "") const;
  /// With no display.
  Outcome mazescope(std::vector<std::string> arguments, std::string_view input = "") const;

 private:
  TemporaryFolder folder_;
  TemporaryFolder inputs_;
};

/// Builds a program that runs its arguments as if the kernel had no Landlock.
Path launcher_without_landlock(const Sandbox& sandbox);

/// Waits for a condition that another thread or process brings about. The deadline only ends a failing test.
bool eventually(const std::function<bool()>& condition);

}  // namespace mazescope
