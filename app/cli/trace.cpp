#include "app/cli/input.hpp"
#include "app/platform/files.hpp"
#include "core/formats/trace_writer.hpp"

namespace mazescope {

Invocation trace_command(CLI::App& app, Input& input) {
  const auto format = std::make_shared<std::string>();
  input_options(app, input);
  text_option(app, "--format", "NAME", names_in(trace_formats), *format);
  return [&input, format] {
    const TraceFormat& chosen =
        format->empty() ? trace_formats[0] : named(trace_formats, *format, "--format");
    const SearchOptions search = search_options(input);
    const Maze maze = load_maze(input);
    write_file("-", [&](std::ostream& out) { write_trace(out, maze, search, chosen); });
    return Done;
  };
}

}  // namespace mazescope
