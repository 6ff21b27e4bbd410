#include "app/cli/input.hpp"
#include "app/platform/files.hpp"
#include "core/formats/trace_writer.hpp"

namespace mazescope {

Invocation trace_command(CLI::App& app, Input& input) {
  const auto format = std::make_shared<const TraceFormat*>(trace_formats.data());
  input_options(app, input);
  named_option(app, "--format", "", trace_formats, *format);
  return [&input, format] {
    const SearchOptions search = search_options(input);
    const Maze maze = load_maze(input);
    write_file("-", [&](std::ostream& out) { write_trace(out, maze, search, **format); });
    return Done;
  };
}

}  // namespace mazescope
