#include "app/cli/io.hpp"

namespace mazescope {

ExitStatus convert_command(const Arguments& arguments) {
  save_maze(load_maze(arguments), arguments);
  return Done;
}

}  // namespace mazescope
