// Everything that the command line can say, already checked and typed.
#pragma once

#include "app/debugger/debugging.hpp"
#include "app/io/pictures.hpp"
#include "core/formats/reader.hpp"
#include "core/formats/writer.hpp"
#include "core/generate/generator.hpp"
#include "core/search/options.hpp"

namespace mazescope {

enum ExitStatus : int { Done = 0, FoundWrongAnswer = 1, BadInput = 2, Interrupted = 130 };

struct Arguments {
  std::string input;
  std::string output = "-";
  ReadOptions reading;
  const JudgeProblem* problem = nullptr;
  SearchOptions search;
  bool json = false;
  bool show = false;
  std::string format;  ///< Of --to or --format. Empty if neither was given.
  WriteOptions writing;
  bool forces = false;  ///< An output may replace a program.

  std::string generator;
  Recipe recipe;
  const MazeShape* shape = nullptr;
  std::string mask;
  std::string animation;
  BookletRequest booklet;
  std::string map;

  PictureRequest picture;
  std::optional<Step> step;
  std::optional<StepRange> steps;
  bool has_every = false;
  std::optional<int> frames_a_second;
  std::vector<const Algorithm*> rivals;
  std::uint8_t overlay = 0;
  bool puzzle = false;
  bool answer_key = false;
  std::optional<double> wall_width;

  std::vector<std::string> command;
  std::optional<std::size_t> cases;
  double time_limit = default_time_limit;
  std::string save;
  bool strict = false;
  FixPolicy fix_policy = FixPolicy::IfConfined;
  std::string case_file;
  std::vector<std::string> program_arguments;
};

/// In render.cpp. Throws an Error for options that this kind of picture does not take.
PictureRequest picture_request(const Arguments& arguments, PictureKind kind);

using Subcommand = ExitStatus (*)(const Arguments&);

// Each is defined in the file of its name.
ExitStatus solve_command(const Arguments& arguments);
ExitStatus trace_command(const Arguments& arguments);
ExitStatus convert_command(const Arguments& arguments);
ExitStatus generate_command(const Arguments& arguments);
ExitStatus book_command(const Arguments& arguments);
ExitStatus compare_command(const Arguments& arguments);
ExitStatus scen_command(const Arguments& arguments);
ExitStatus render_command(const Arguments& arguments);
ExitStatus analyze_command(const Arguments& arguments);
ExitStatus check_command(const Arguments& arguments);
ExitStatus problems_command(const Arguments& arguments);
/// With --json. Without it, the window takes the request.
ExitStatus debug_command(const Arguments& arguments);
DebugRequest debug_request(const Arguments& arguments);

/// Parses the command line and runs what it asks for. With no subcommand, that is `open_window`.
int run_command_line(int argc, char** argv, Subcommand open_window, Subcommand debug_in_window);

}  // namespace mazescope
