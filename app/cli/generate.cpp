#include "app/cli/io.hpp"
#include "app/platform/terminal.hpp"
#include "core/base/table.hpp"

namespace mazescope {

ExitStatus generate_command(const Arguments& arguments) {
  const Generator& generator = named(generators(), arguments.generator, "generator");
  const Maze maze = generate(generator, arguments.recipe, ProgressLine("generating").progress());
  save_maze(maze, arguments);
  return Done;
}

}  // namespace mazescope
