// Writes 0/1 matrices, ready to paste into a judge's test box or into a program.
#include <fmt/core.h>

#include <ostream>

#include "core/base/words.hpp"
#include "core/formats/reader.hpp"
#include "core/formats/writer.hpp"

namespace mazescope {
namespace {

struct Spelling {
  std::string_view before_row;
  std::string_view between_cells;
  std::string_view after_row;
  std::string_view between_rows;
};

void write_rows(std::ostream& out, const Grid& grid, const WriteOptions& options, const Spelling& spelling) {
  std::string line;
  for (int row = 0; row < grid.rows(); ++row) {
    line.clear();
    for (const char value : spell_row(grid, row, options.wall_value == 1 ? "1000000000" : "0111111111"))
      line.append(line.empty() ? spelling.before_row : spelling.between_cells).push_back(value);
    out << (row > 0 ? spelling.between_rows : "") << line << spelling.after_row;
  }
}

/// Those of the matching judge's problem, from which the reader tells the rule again.
std::pair<std::string, std::string> marker_names(Rule rule) {
  if (!info(rule).rolls) return {"start", "goal"};
  if (info(rule).can_overshoot) return {"start", "destination"};
  return {"ball", "hole"};
}

/// `pattern` takes the marker's name, row and column.
void write_markers(std::ostream& out, const Maze& maze, const WriteOptions& options,
                   std::string_view pattern) {
  if (!options.with_markers) return;
  require_listable_goals(maze);
  const auto [start_name, goal_name] = marker_names(maze.rule);
  if (!maze.starts.empty())
    out << fmt::format(fmt::runtime(pattern), start_name, maze.starts[0].row, maze.starts[0].col);
  for (std::size_t i = 0; i < maze.goals.size(); ++i) {
    out << fmt::format(fmt::runtime(pattern), i == 0 ? goal_name : fmt::format("{}_{}", goal_name, i + 1),
                       maze.goals[i].row, maze.goals[i].col);
  }
}

}  // namespace

void write_json(std::ostream& out, const Maze& maze, const WriteOptions& options) {
  out << '[';
  write_rows(out, maze.grid, options, {"[", ",", "]", ","});
  out << "]\n";
  write_markers(out, maze, options, "[{1},{2}]\n");
}

void write_cpp(std::ostream& out, const Maze& maze, const WriteOptions& options) {
  out << "std::vector<std::vector<int>> maze = {\n";
  write_rows(out, maze.grid, options, {"    {", ", ", "},\n", ""});
  out << "};\n";
  write_markers(out, maze, options, "std::vector<int> {} = {{{}, {}}};\n");
}

void write_python(std::ostream& out, const Maze& maze, const WriteOptions& options) {
  out << "maze = [\n";
  write_rows(out, maze.grid, options, {"    [", ", ", "],\n", ""});
  out << "]\n";
  write_markers(out, maze, options, "{} = [{}, {}]\n");
}

void write_csv(std::ostream& out, const Maze& maze, const WriteOptions& options) {
  write_rows(out, maze.grid, options, {"", ",", "\n", ""});
  write_markers(out, maze, options, "{},{},{}\n");
}

bool is_written_matrix(std::string_view text) {
  // A matrix that was written with 0 as the wall comes out the same when both readings are flipped.
  const ReadOptions as_written{.meanings = {{"0", Meaning::Floor}, {"1", Meaning::Wall}}, .literal = true};
  const std::string found = replaced(text, "\r\n", "\n");
  try {
    const Maze maze = import_maze(found, as_written).maze;
    return std::ranges::any_of(formats(), [&](const Format& format) {
      return format.is_matrix &&
             (write_maze(maze, format) == found || write_maze(maze, format, {.with_markers = true}) == found);
    });
  } catch (const Error&) {
    return false;
  }
}

}  // namespace mazescope
