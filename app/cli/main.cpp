// The table of subcommands. With none of them, the window opens.
#include "app/cli/input.hpp"
#include "app/cli/messages.hpp"
#include "app/platform/terminal.hpp"
#include "app/window/application.hpp"

namespace mazescope {

// Each is defined in the file of its name.
DeclareSubcommand solve_command, trace_command, table_command, convert_command, generate_command,
    book_command, compare_command, scen_command, render_command, analyze_command, check_command,
    debug_command, mouse_command, problems_command;

namespace {

struct Subcommand {
  const char* name;
  const char* help;
  DeclareSubcommand* declare;
};

constexpr auto subcommands = std::to_array<Subcommand>({
    {"solve", "Print the answer, or -1", solve_command},
    {"trace", "Print every step of the search", trace_command},
    {"table", "Print a table of the distances, or of the steps", table_command},
    {"convert", "Write a maze in another format", convert_command},
    {"generate", "Make a maze", generate_command},
    {"book", "Make a PDF of mazes to print, with their answers", book_command},
    {"compare", "Run every algorithm that applies, and print a table", compare_command},
    {"scen", "Solve every row of a Moving AI scenario", scen_command},
    {"render", "Draw the search as a picture, slides, an animation or a web page", render_command},
    {"analyze", "Explain a maze: ties, traps and walls in the way", analyze_command},
    {"check", "Find a small case that your solution gets wrong", check_command},
    {"debug", "Step through your own code, on the maze", debug_command},
    {"mouse", "Run your micromouse program, as the simulator mms does, on many mazes", mouse_command},
    {"problems", "List the judges' problems", problems_command},
});

constexpr const char* examples = R"(
Examples:
  mazescope                                        open the window
  mazescope solve maze.txt --show                  the answer, and the route as text
  mazescope solve - --problem leetcode-505         a judge's example, from standard input
  mazescope table maze.txt --count cells           the table of distances, as tutorials print it
  mazescope convert scan.png out.maze              any format to any other
  mazescope generate ice --size 12x12 --moves 15   a level for the rolling ball
  mazescope book mazes.pdf --tiling square,polar   ten mazes to print, and their answers
  mazescope render maze.txt search.gif             the search as an animation
  mazescope check --problem leetcode-505 mine.py   a small maze that your solution gets wrong
  mazescope debug --problem leetcode-505 mine.py   step through it there, to the line that is wrong
  mazescope mouse Main.py                          your micromouse program on 50 contest mazes

'-' is standard input or output. Exit status: 0 done (also with no path), 1 a wrong answer was
found, 2 bad usage or input. Each subcommand has its own --help.)";

ExitStatus open_window(const Input& input) {
  if constexpr (!MAZESCOPE_GUI)
    throw Error("this build has no window; `mazescope --help` lists the subcommands");
  if constexpr (MAZESCOPE_GUI)
    run_application(input.file, input.reading, input.problem, search_options(input));
  return Done;
}

/// Notes each option that was given to `app` and that the subcommand lacks or ignores.
void note_ignored_options(const CLI::App& app, const CLI::App& subcommand) {
  for (const CLI::Option* given : app.get_options()) {
    if (given->count() == 0 || given->get_positional()) continue;
    const CLI::Option* own = subcommand.get_option_no_throw("--" + given->get_single_name());
    if (own == nullptr || own->get_group().empty())
      note(fmt::format("--{} has no effect, since {}", given->get_single_name(),
                       own == nullptr ? subcommand.get_name() + " reads no maze" : own->get_description()));
  }
}

int run_command_line(int argc, char** argv) {
  CLI::App app(
      "Mazescope draws, searches, animates and prints mazes. With no subcommand it opens the window.",
      "mazescope");
  Input input;
  Invocation run = [&] { return open_window(input); };
  if (argc > 1 && (std::string_view(argv[1]) == "check" || std::string_view(argv[1]) == "mouse")) {
    char** dashes = std::find(argv, argv + argc, std::string_view("--"));
    if (dashes != argv + argc) input.command.assign(dashes + 1, argv + argc);
    argc = static_cast<int>(dashes - argv);
  }
  for (const Subcommand& row : subcommands) {
    // Only the one that is named declares its options, which takes a while.
    CLI::App* subcommand = app.add_subcommand(row.name, row.help);
    subcommand->preparse_callback([&, subcommand](std::size_t) { run = row.declare(*subcommand, input); });
  }
  input_options(app, input, "A maze to open in the window");
  app.set_version_flag("--version", "mazescope " MAZESCOPE_VERSION);
  app.require_subcommand(0, 1);
  app.footer(examples);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? Done : BadInput;
  }
  for (const CLI::App* subcommand : app.get_subcommands()) {
    note_ignored_options(app, *subcommand);
    note_ignored_options(*subcommand, *subcommand);
  }
  return run();
}

}  // namespace
}  // namespace mazescope

int main(int argc, char** argv) {
  using namespace mazescope;
  const Terminal terminal;
  try {
    return run_command_line(argc, argv);
  } catch (const Cancelled&) {
    return Interrupted;
  } catch (const std::bad_alloc&) {
    report_failure("out of memory");
  } catch (const Error& error) {
    report_failure(with_advice(error.what(), error.remedy).c_str());
  } catch (const std::exception& error) {
    report_failure(error.what());
  }
  return BadInput;
}
