#include "app/cli/json.hpp"
#include "app/cli/output.hpp"
#include "app/debugger/mouse/mouse_runs.hpp"
#include "app/io/maze_files.hpp"
#include "app/platform/terminal.hpp"
#include "core/formats/writer.hpp"
#include "core/search/solver.hpp"

namespace mazescope {
namespace {

struct MouseArguments {
  std::vector<std::string> mazes;
  Output saved{.file = ""};
  bool as_json = false;
};

constexpr std::array<std::string_view, 3> ending_names{"exit", "moves", "stalled"};

std::string_view ending_name(const MouseRun& run) {
  return ending_names.at(static_cast<std::size_t>(run.ending));
}

Maze read_mouse_maze(const std::string& file) {
  const std::string name = name_in_messages(file);
  const Import import = import_walls(file);
  Maze maze = naming(name, [&] { return as_mouse_maze(import.maze); });
  if (!solve(maze).cost) note(fmt::format("{}: no route leads from the bottom left to the centre", name));
  return maze;
}

Json mouse_run_as_json(const std::string& maze, const MouseRun& run) {
  return {{"maze", maze},
          {"reached", run.arrival.has_value()},
          {"moves_to_goal", run.arrival ? plain_number(run.arrival->moves) : Json()},
          {"turns_to_goal", run.arrival ? Json(run.arrival->turns) : Json()},
          {"crashes_to_goal", run.arrival ? Json(run.arrival->crashes) : Json()},
          {"crashes", run.crashes},
          {"score", plain_number(run.score)},
          {"ended", ending_name(run)}};
}

std::string table_of(std::span<const std::string> names, std::span<const MouseRun> runs) {
  std::vector<std::vector<std::string>> rows{
      {"Maze", "Moves to the centre", "Turns", "Crashes", "Score", "Ended"}};
  for (const MouseRun& run : runs) {
    rows.push_back({names[rows.size() - 1], run.arrival ? fmt::format("{:g}", run.arrival->moves) : "missed",
                    run.arrival ? grouped(run.arrival->turns) : "-", grouped(run.crashes),
                    fmt::format("{:.1f}", run.score), std::string(ending_name(run))});
  }
  return aligned_columns(rows);
}

/// What happens in a run that fails, and the last that the program wrote up to then.
std::string account_of(const MouseRun& run) {
  std::string text = fmt::format("the mouse {}. {}\n", outcome_words(run), run.why_it_ended);
  for (const MouseMessage& message : telling_messages(run))
    text +=
        fmt::format("  step {}{}: {}\n", message.step, message.is_ignored ? ", ignored" : "", message.text);
  return text;
}

ExitStatus try_mouse(const Input& input, const MouseArguments& arguments) {
  if (input.file.empty() == input.command.empty())
    throw Error(
        "give the file that has the program's main, before any --on, or else -- and the command that runs "
        "it");
  const Output& saved = arguments.saved;
  std::optional<ExportRequest> saving;
  if (!saved.file.empty()) {
    for (const std::string& file : arguments.mazes) refuse_to_replace(file, saved.file);
    saved.require_safe(saved.file);
    saving = saved.maze_request();
  }
  std::vector<std::string> names = arguments.mazes;
  std::vector<Maze> mazes = names.empty() ? contest_mazes() : std::vector<Maze>();
  std::ranges::transform(names, std::back_inserter(mazes), read_mouse_maze);
  while (names.size() < mazes.size()) names.push_back(fmt::format("contest {}", names.size() + 1));

  const DeferredInterruption interruption;
  const std::stop_token stop = interruption.token();
  const auto program = input.file.empty()
                           ? std::make_unique<MouseProgram>(input.command)
                           : std::make_unique<MouseProgram>(read_source(input.file), input.file,
                                                            ProgressLine("building").progress(stop));
  const std::vector<MouseRun> runs =
      run_mouse_in_all(*program, mazes, ProgressLine("running").progress(stop));
  for (std::size_t i = 0; i < runs.size() && arguments.as_json; ++i)
    print_json(mouse_run_as_json(names[i], runs[i]));
  const auto tell = [&](const std::string& text) {
    arguments.as_json || saved.file == "-" ? fmt::print(stderr, "{}", text) : print(text);
  };
  if (!arguments.as_json && !arguments.mazes.empty()) tell(table_of(names, runs));
  if (!arguments.as_json && runs.size() > 1) tell(summary_of(runs) + "\n");

  const auto failed = std::ranges::find_if(runs, &MouseRun::has_failed);
  if (failed == runs.end()) {
    if (saving) note("no maze is saved, since the mouse fails in none");
    return Done;
  }
  if (!saving && (!arguments.mazes.empty() || arguments.as_json)) {
    tell(fmt::format("In {}, {}", names[failed - runs.begin()], account_of(*failed)));
    return FoundWrongAnswer;
  }
  const auto [maze, run] =
      *simplest_failure(*program, mazes, runs, ProgressLine("removing walls").progress(stop));
  tell(fmt::format("\nThe simplest maze that was found to fail has {}:\n\n{}\nThere {}",
                   counted(count_walls(maze), "wall"), draw_route(maze, {}), account_of(run)));
  if (saving) saved.save_maze(maze, *saving);
  return FoundWrongAnswer;
}

}  // namespace

Invocation mouse_command(CLI::App& app, Input& input) {
  const auto arguments = std::make_shared<MouseArguments>();
  positional(app, "PROGRAM", "The C, C++, Java, JavaScript or Python file that has main", input.file, false);
  app.add_option("--on", arguments->mazes, "The mazes to run it in (50 contest mazes of 16 x 16)")
      ->type_name("MAZE");
  app.add_flag("--json", arguments->as_json, "Print a line of JSON for each maze");
  text_option(app, "--save", "FILE", "Write the simplest maze that it fails", arguments->saved.file);
  app.add_flag("--force", arguments->saved.forces, "Let --save replace a file that holds a program");
  app.footer(
      "In place of PROGRAM, end with -- and the command that runs it.\nThis runs the code with your rights. "
      "It is no sandbox.");
  return [&input, arguments] { return try_mouse(input, *arguments); };
}

}  // namespace mazescope
