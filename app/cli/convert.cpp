#include "app/cli/io.hpp"

namespace mazescope {

ExitStatus convert_command(const Arguments& arguments) {
  const Format& format = output_format(arguments);
  require_safe_output(arguments.output, arguments);
  save_maze(load_maze(arguments), format, arguments);
  return Done;
}

}  // namespace mazescope
