// What a subcommand checks of its outputs before it does its work, and how it writes a maze.
#include "app/cli/io.hpp"
#include "core/base/table.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

bool is_named_as_a_program(const Path& file) {
  constexpr std::array extensions{".py", ".cpp", ".cc", ".cxx", ".c", ".h", ".hpp", ".java", ".js"};
  return std::ranges::count(extensions, lowercase(file.extension().string())) > 0;
}

void refuse_to_replace_a_program(const Path& file) {
  std::error_code missing;
  if (!is_regular_file(file, missing) ||
      !(is_named_as_a_program(file) || is_named_as_a_program(canonical(file, missing))))
    return;
  if (const std::string text = read_file(file); !trim(text).empty() && !is_written_matrix(text))
    throw Error(
        "{} holds something other than a matrix that Mazescope wrote, which would be lost; give the output "
        "another name, or add --force",
        file.string());
}

/// Only a .maze file may be changed in place, and only if it keeps all its cells and tiles.
void refuse_to_lose_input(const Maze& maze, const Format& format, const Arguments& arguments) {
  if (!is_same_file(arguments.input, arguments.output)) return;
  if (format.name == "maze" && arguments.problem == nullptr) {
    const Import old = import_maze(read_file(arguments.output), arguments.reading);
    if (old.is_native) {
      const Maze whole = read_maze(read_file(arguments.output));
      if (whole.ground() == maze.ground() && whole.tiles == maze.tiles) return;
    }
  }
  refuse_to_replace(arguments.input, arguments.output);
}

}  // namespace

void require_safe_output(const Path& file, const Arguments& arguments) {
  require_writable(file);
  if (!arguments.forces) refuse_to_replace_a_program(file);
}

const Format& output_format(const Arguments& arguments) {
  const Format* format = format_with_extension(Path(arguments.output).extension().string());
  if (arguments.output == "-") format = &format_named("maze");
  if (!arguments.format.empty()) format = &format_named(arguments.format);
  if (format == nullptr)
    throw Error("cannot tell a format from the name {}; give --to with one of {}", arguments.output,
                names_in(formats()));
  if (arguments.writing != WriteOptions{} && format->kind != FormatKind::Matrix)
    throw Error("--out-wall and --with-markers apply to json, cpp, python and csv, not to {}", format->name);
  return *format;
}

void save_maze(const Maze& maze, const Format& format, const Arguments& arguments) {
  refuse_to_lose_input(maze, format, arguments);
  write_file(arguments.output, [&](std::ostream& out) { format.write(out, maze, arguments.writing); });
  if (const std::string lost = losses(maze, format, arguments.writing); !lost.empty())
    note(fmt::format("{} drops {}", format.name, lost));
}

}  // namespace mazescope
