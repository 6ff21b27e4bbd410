#include "app/cli/io.hpp"
#include "core/base/table.hpp"
#include "core/formats/trace_writer.hpp"

namespace mazescope {

ExitStatus trace_command(const Arguments& arguments) {
  const TraceFormat& format =
      arguments.format.empty() ? trace_formats[0] : named(trace_formats, arguments.format, "--format");
  const Maze maze = load_maze(arguments);
  write_file("-", [&](std::ostream& out) { write_trace(out, maze, arguments.search, format); });
  return Done;
}

}  // namespace mazescope
