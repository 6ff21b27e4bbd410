#include "app/cli/arguments.hpp"
#include "core/base/error.hpp"

#if MAZESCOPE_GUI
#include "app/window/application.hpp"
#endif

namespace mazescope {
namespace {

ExitStatus open_window([[maybe_unused]] const Arguments& arguments) {
#if MAZESCOPE_GUI
  run_application(arguments.input, arguments.reading, arguments.problem, arguments.search);
  return Done;
#else
  throw Error("this build has no window; `mazescope --help` lists the subcommands");
#endif
}

ExitStatus debug_in_window([[maybe_unused]] const Arguments& arguments) {
#if MAZESCOPE_GUI
  run_application(arguments.input, debug_request(arguments));
  return Done;
#else
  throw Error("this build has no window; add --json");
#endif
}

}  // namespace
}  // namespace mazescope

int main(int argc, char** argv) {
  return mazescope::run_command_line(argc, argv, mazescope::open_window, mazescope::debug_in_window);
}
