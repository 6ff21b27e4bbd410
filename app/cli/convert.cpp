#include "app/cli/input.hpp"
#include "app/cli/output.hpp"

namespace mazescope {
namespace {

/// Only a .maze file may be changed in place, and only if it keeps all its cells and features.
void refuse_to_lose_input(const Maze& maze, const ExportFormat& format, const Input& input,
                          const Path& output) {
  if (!is_same_file(input.file, output)) return;
  if (format.name == "maze" && input.problem == nullptr &&
      import_maze(read_file(output), input.reading).is_native) {
    const Maze whole = read_maze(read_file(output));
    if (whole.ground() == maze.ground() && whole.features == maze.features) return;
  }
  refuse_to_replace(input.file, output);
}

}  // namespace

Invocation convert_command(CLI::App& app, Input& input) {
  const auto output = std::make_shared<Output>();
  input_options(app, input);
  ignore_search_options(app, "convert runs no search");
  positional(app, "OUT", "The file to write, or - for standard output", output->file);
  output->declare(app, formats_for(Purpose::Maze));
  return [&input, output] {
    const ExportRequest request = output->maze_request();
    output->require_safe(output->file);
    input.search = {};
    const Maze maze = load_maze(input);
    refuse_to_lose_input(maze, *request.format, input, output->file);
    output->save_maze(maze, request);
    return Done;
  };
}

}  // namespace mazescope
