// Declares the options. This is the only file that includes CLI11, which is slow to compile.
#include <CLI/CLI.hpp>

#include "app/cli/io.hpp"
#include "app/io/maze_files.hpp"
#include "app/io/video.hpp"
#include "app/platform/terminal.hpp"
#include "core/analysis/overlay.hpp"
#include "core/base/table.hpp"
#include "core/base/words.hpp"
#include "core/formats/trace_writer.hpp"
#include "core/problems/catalogue.hpp"
#include "core/rules/combinations.hpp"
#include "core/rules/space.hpp"

namespace mazescope {
namespace {

constexpr const char* examples = R"(
Examples:
  mazescope                                        open the window
  mazescope solve maze.txt --show                  the answer, and the route as text
  mazescope solve - --problem leetcode-505         a judge's example, from standard input
  mazescope convert scan.png out.maze              any format to any other
  mazescope generate ice --size 12x12 --moves 15   a level for the rolling ball
  mazescope book mazes.pdf --tiling square,polar   ten mazes to print, and their answers
  mazescope render maze.txt search.gif             the search as an animation
  mazescope check --problem leetcode-505 mine.py   a small maze that your solution gets wrong
  mazescope debug --problem leetcode-505 mine.py   step through it there, to the line that is wrong

'-' is standard input or output. Exit status: 0 done (also with no path), 1 a wrong answer was
found, 2 bad usage or input. Each subcommand has its own --help.)";

using TakeText = std::function<void(const std::string&)>;

CLI::Option* option(CLI::App& app, const std::string& name, const std::string& value, const std::string& help,
                    const TakeText& take) {
  return app.add_option_function<std::string>(name, take, help)
      ->type_name(value)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

void repeatable(CLI::App& app, const std::string& name, const std::string& value, const std::string& help,
                const TakeText& take) {
  app.add_option(name, help)
      ->type_name(value)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
      ->each(take);
}

std::int64_t whole(std::string_view text, std::string_view what, std::int64_t least, std::int64_t most) {
  const auto number = parse_integer(text);
  if (!number || *number < least || *number > most)
    throw Error("{} takes a whole number from {} to {}, not {}", what, least, most, excerpt(text));
  return *number;
}

/// Its value is a list with commas, and it may repeat.
void list_option(CLI::App& app, const std::string& name, const std::string& value, const std::string& help,
                 const TakeText& take) {
  repeatable(app, name, value, help, [take](const std::string& list) {
    for (const std::string_view item : split(list, ',')) take(std::string(trim(item)));
  });
}

template <class Target>
void whole_option(CLI::App& app, const std::string& name, const std::string& help, Target& target,
                  std::int64_t least, std::int64_t most) {
  option(app, name, "N", help,
         [=, &target](const std::string& text) { target = whole(text, name, least, most); });
}

template <class Target>
void real_option(CLI::App& app, const std::string& name, const std::string& help, Target& target,
                 double least, double most) {
  option(app, name, "X", help, [=, &target](const std::string& text) {
    const auto number = parse_real(text);
    if (!number || !(*number >= least && *number <= most))
      throw Error("{} takes a number from {} to {}, not {}", name, least, most, excerpt(text));
    target = *number;
  });
}

void text_option(CLI::App& app, const std::string& name, const std::string& value, const std::string& help,
                 std::string& target) {
  option(app, name, value, help, [&target](const std::string& text) { target = text; });
}

void positional(CLI::App& app, const std::string& name, const std::string& help, std::string& target,
                bool required = true) {
  app.add_option(name, target, help)->type_name("")->required(required);
}

constexpr std::int64_t any_size = std::numeric_limits<std::int64_t>::max();

CLI::Option* problem_option(CLI::App& app, Arguments& a) {
  return option(app, "--problem", "NAME",
                "A judge's problem, such as leetcode-505; `mazescope problems` lists them",
                [&](const std::string& name) { a.problem = &judge_problem(name); });
}

void maze_options(CLI::App& app, Arguments& a) {
  ReadOptions& reading = a.reading;
  option(app, "--rule", "NAME", "How things move: " + names_in(rules),
         [&](const std::string& name) { reading.rule = named(rules, name, "--rule").value; });
  option(app, "--count", "NAME", "What is counted: " + names_in(counts),
         [&](const std::string& name) { reading.count = named(counts, name, "--count").value; });
  option(app, "--find", "NAME", "What is asked: " + names_in(finds),
         [&](const std::string& name) { reading.find = named(finds, name, "--find").value; });
  whole_option(app, "--breaks", "How many walls the route may break through (0)", reading.breaks, 0,
               most_breaks);
  whole_option(app, "--turn-cost", "The extra cost of a change of direction (0)", reading.turn_cost, 0,
               dearest_turn);
  app.add_flag_callback(
      "--collect", [&] { reading.collect = true; }, "A goal counts only once every key is held");
  option(app, "--start", "R,C", "Row and column, from 0",
         [&](const std::string& text) { reading.start = parse_cell(text, "--start"); });
  repeatable(app, "--add-start", "R,C", "A further start; may repeat", [&](const std::string& text) {
    reading.added_starts.push_back(parse_cell(text, "--add-start"));
  });
  repeatable(app, "--goal", "R,C", "May repeat; the nearest wins",
             [&](const std::string& text) { reading.goals.push_back(parse_cell(text, "--goal")); });
  repeatable(app, "--wall", "SYMBOLS",
             "The file's symbols for walls, as in --wall 1; for a picture, dark or light",
             [&](const std::string& text) { reading.assign(text, Meaning::Wall); });
  repeatable(app, "--open", "SYMBOLS", "The file's symbols for floor",
             [&](const std::string& text) { reading.assign(text, Meaning::Floor); });
  repeatable(app, "--start-symbol", "SYMBOL", "The file's symbol for the start",
             [&](const std::string& text) { reading.assign(text, Meaning::Start); });
  repeatable(app, "--goal-symbol", "SYMBOL", "The file's symbol for a goal",
             [&](const std::string& text) { reading.assign(text, Meaning::Goal); });
  whole_option(app, "--nth", "Which of several mazes or test cases in the file, from 1", reading.nth, 1,
               1000);
  app.add_flag("--literal", reading.literal,
               "One cell for each character of a text, with nothing cropped or merged");
  app.add_flag("--blocks", reading.blocks, "Make a cell of each thin wall, so that room R,C is at 2R+1,2C+1");
  app.add_flag("--pixels", reading.pixels, "One cell for each pixel of a picture, with nothing cropped");
  whole_option(app, "--threshold", "Pixels darker than this, from 1 to 255, are walls", reading.threshold, 1,
               255);
  problem_option(app, a);
  option(app, "--algorithm", "NAME", names_in(algorithms()),
         [&](const std::string& name) { a.search.algorithm = &named(algorithms(), name, "--algorithm"); });
  option(app, "--heuristic", "NAME",
         "The heuristic of astar and greedy (the rule's default): " + names_in(heuristics),
         [&](const std::string& name) {
           a.search.estimate.heuristic = named(heuristics, name, "--heuristic").value;
         });
  real_option(app, "--heuristic-weight", "What the estimate is multiplied by (1)", a.search.estimate.weight,
              0, Estimate::heaviest);
  option(app, "--order", "URDL", "The order in which directions are tried", [&](const std::string& order) {
    naming("--order", [&] { return directions_for(Rule::Walk, order); });
    a.search.order = order;
  });
  app.add_flag("--flood", a.search.flood, "Go on past the goal until the queue is empty");
  whole_option(
      app, "--max-steps",
      "The most cells that relax may expand before it gives up (" + grouped(default_pop_budget) + ")",
      a.search.pop_budget, 1, any_size);
}

void force_option(CLI::App& app, Arguments& a) {
  app.add_flag("--force", a.forces, "Replace the output even if it holds a program");
}

void output_options(CLI::App& app, Arguments& a) {
  force_option(app, a);
  text_option(app, "--to", "FORMAT", names_in(formats()) + "; without it, the extension decides", a.format);
  whole_option(app, "--out-wall", "The wall's value in a matrix: 1, or 0", a.writing.wall_value, 0, 1);
  app.add_flag("--with-markers", a.writing.with_markers, "Write the start and the goals after a matrix");
}

void figure_options(CLI::App& app, Arguments& a) {
  FigureOptions& figure = a.picture.figure;
  real_option(app, "--duration", "The seconds that the steps of a GIF or a video take (6)", a.picture.seconds,
              0.1, longest_video_seconds);
  whole_option(app, "--fps", "A video's frames a second (30)", a.frames_a_second, 1, 120);
  option(app, "--frame", "WxH", "The figure's size in pixels (for a video, 1920x1080)",
         [&](const std::string& text) {
           const std::string lower = lowercase(text);
           const auto sides = split(lower, 'x');
           if (sides.size() != 2)
             throw Error("--frame takes WIDTHxHEIGHT, as in 1920x1080, not {}", excerpt(text));
           const auto side = [](std::string_view digits) {
             return static_cast<double>(whole(digits, "each side of --frame", 64, 8192));
           };
           figure.frame = {side(sides[0]), side(sides[1])};
         });
  option(app, "--every", "N|wave",
         "For slides, numbered frames or a web page: take every Nth step, or the last step of each wave",
         [&](const std::string& text) {
           a.has_every = true;
           a.picture.choice = text == "wave"
                                  ? StepChoice{StepChoice::Kind::Waves}
                                  : StepChoice{.stride = static_cast<Step>(
                                                   whole(text, "--every, if not wave,", 1, 1'000'000'000))};
         });
  option(app, "--palette", "NAME", names_in(light_palettes), [&](const std::string& name) {
    figure.style.palette =
        &in_theme(named(light_palettes, name, "--palette"), figure.style.palette->is_dark());
  });
  app.add_flag_callback(
      "--clean",
      [&figure, &style = figure.style] {
        style.distances = style.parents = style.rulers = style.moves = figure.legend = false;
      },
      "Only the colours and the route: no numbers, rulers, arrows or legend");
  real_option(app, "--cell-size", "A cell's side in pixels (by default, to suit the maze)", figure.cell_size,
              1.0 / 64, 512);
  option(app, "--theme", "NAME", "light, or dark", [&](const std::string& name) {
    if (name != "light" && name != "dark") throw Error("--theme takes light or dark, not {}", excerpt(name));
    figure.style.palette = &in_theme(*figure.style.palette, name == "dark");
  });
  app.add_flag("--caption", figure.caption, "Add the algorithm, the step, and what happened in it");
  list_option(app, "--with", "PARTS", "Add any of queue, code and table", [&](const std::string& name) {
    struct Part {
      std::string_view name;
      bool* is_shown;
    };
    const std::array<Part, 3> parts{
        {{"queue", &figure.queue}, {"code", &figure.code}, {"table", &figure.table}}};
    *named(parts, name, "--with part").is_shown = true;
  });
  option(app, "--paper", "SIZE", "Fit the figure to a page: " + names_in(papers),
         [&](const std::string& name) { figure.paper = &named(papers, lowercase(name), "--paper"); });
  const auto leave_out = [&](const std::string& name, const std::string& what, bool& is_shown) {
    app.add_flag_callback(
        name, [&is_shown] { is_shown = false; }, "Leave out " + what);
  };
  leave_out("--no-search", "the search's colours and distances", figure.style.search);
  leave_out("--no-distances", "the numbers", figure.style.distances);
  leave_out("--no-parents", "the arrows to each cell's parent", figure.style.parents);
  leave_out("--no-route", "the route", figure.style.route);
  leave_out("--no-rulers", "the rulers", figure.style.rulers);
  leave_out("--no-legend", "the legend", figure.legend);
}

/// From "ROWSxCOLS". A lone number gives 0 columns, if `may_be_rings`.
Cell parse_size(std::string_view text, const std::string& name, bool may_be_rings) {
  const std::string lower = lowercase(text);
  const auto sides = split(lower, 'x');
  if (sides.size() != 2 && !(may_be_rings && parse_integer(text)))
    throw Error("{} takes ROWSxCOLS, as in 21x31, not {}", name, excerpt(text));
  const auto side = [&](std::string_view digits) {
    return static_cast<int>(whole(digits, "each side of " + name, 1, longest_side));
  };
  return {side(sides[0]), sides.size() == 2 ? side(sides[1]) : 0};
}

void book_options(CLI::App& app, Arguments& a) {
  SeriesRecipe& series = a.booklet.series;
  positional(app, "OUT", "The .pdf file to write", a.output);
  whole_option(app, "--mazes", "How many (10)", series.mazes, 1, most_mazes_in_a_series);
  option(app, "--sizes", "A..B", "The sizes of the first and the last maze (8x8..24x24)",
         [&](const std::string& text) {
           const std::size_t dots = text.find("..");
           series.first_size = parse_size(text.substr(0, dots), "--sizes", false);
           series.last_size = dots == std::string::npos ? series.first_size
                                                        : parse_size(text.substr(dots + 2), "--sizes", false);
         });
  option(app, "--tiling", "A,B", "The tilings, used in turn (square): " + names_in(tilings),
         [&](const std::string& list) {
           series.tilings.clear();
           for (const std::string_view name : split(list, ','))
             series.tilings.push_back(named(tilings, trim(name), "--tiling").value);
         });
  option(app, "--shape", "A,B", "The outlines, used in turn (none): none, " + names_in(maze_shapes()),
         [&](const std::string& list) {
           series.shapes.clear();
           for (const std::string_view name : split(list, ','))
             series.shapes.push_back(trim(name) == "none" ? nullptr
                                                          : &named(maze_shapes(), trim(name), "--shape"));
         });
  option(app, "--kind", "NAME", names_in(perfect_generators()),
         [&](const std::string& name) { series.kind = &named(perfect_generators(), name, "--kind"); });
  text_option(app, "--title", "TEXT", "Heads every page", a.booklet.options.title);
  option(app, "--paper", "SIZE", names_in(printed_papers), [&](const std::string& name) {
    a.booklet.options.paper = &named(printed_papers, lowercase(name), "--paper");
  });
  real_option(app, "--wall-width", "The width of a wall, as a share of a cell (0.08)",
              a.booklet.options.wall_width, 0.01, 0.5);
  whole_option(app, "--seed", "The same seed always gives the same booklet (1)", series.seed, 0, any_size);
}

void generate_options(CLI::App& app, Arguments& a) {
  positional(app, "KIND", names_in(generators()), a.generator);
  option(app, "--size", "ROWSxCOLS", "As in 21x31, or on the polar tiling the number of rings",
         [&](const std::string& text) {
           const Cell size = parse_size(text, "--size", true);
           a.recipe.rows = size.row;
           a.recipe.cols = size.col;
         })
      ->required();
  option(app, "--tiling", "NAME", "Thin walls in place of blocks, on: " + names_in(tilings),
         [&](const std::string& name) { a.recipe.tiling = named(tilings, name, "--tiling").value; });
  option(app, "--shape", "NAME", "An outline: " + names_in(maze_shapes()),
         [&](const std::string& name) { a.shape = &named(maze_shapes(), name, "--shape"); });
  text_option(app, "--mask", "FILE", "An outline: the floor of a maze, or the dark part of a picture",
              a.mask);
  app.add_flag("--longest", a.recipe.longest, "Put the markers at the ends of the longest route");
  whole_option(app, "--seed", "The same seed always gives the same maze (1)", a.recipe.seed, 0, any_size);
  real_option(app, "--braid", "Perfect mazes: the share of dead ends to open into loops (0)", a.recipe.braid,
              0, 1);
  real_option(app, "--density", "Caves and scatter: the share of walls (0.45, 0.25)", a.recipe.density, 0, 1);
  whole_option(app, "--moves", "Ice: the best solution takes at least this many moves (8)", a.recipe.moves, 1,
               1'000'000'000);
  text_option(app, "-o,--output", "OUT", "The file to write, instead of standard output", a.output);
  output_options(app, a);
  text_option(app, "--animate", "OUT", "Also show the maze being made, as .gif, .mp4, .webm or .html",
              a.animation);
  app.add_flag("--then-solve", a.picture.then_solves, "Follow that with the search, in one clip");
  figure_options(app, a);
}

void render_options(CLI::App& app, Arguments& a) {
  constexpr std::int64_t most_steps = Position::last_step - 1;
  positional(app, "OUT", "A .png, .svg, .pdf, .gif, .mp4, .webm or .html file", a.output);
  text_option(app, "--to", "FORMAT",
              "png, svg, pdf, gif, mp4, webm or html; without it, the extension decides", a.format);
  force_option(app, a);
  whole_option(app, "--step", "The step to draw (the last)", a.step, 0, most_steps);
  option(
      app, "--steps", "A..B",
      "The steps of an animation, a web page, PDF slides or numbered PNG frames; either end may be left out",
      [&](const std::string& text) {
        const std::size_t dots = text.find("..");
        if (dots == std::string::npos) throw Error("--steps takes A..B, as in 0..40, not {}", excerpt(text));
        a.steps.emplace();
        if (dots > 0) a.steps->first = whole(text.substr(0, dots), "--steps", 0, most_steps);
        if (dots + 2 < text.size()) a.steps->last = whole(text.substr(dots + 2), "--steps", 0, most_steps);
      });
  list_option(app, "--compare", "A,B", "Further algorithms, as panes beside --algorithm",
              [&](const std::string& name) {
                a.rivals.push_back(&named(algorithms(), name, "--compare algorithm"));
              });
  list_option(app, "--overlay", "NAME", "Lay over the maze: " + names_in(overlay_kinds),
              [&](const std::string& name) { a.overlay |= named(overlay_kinds, name, "--overlay").marks; });
  figure_options(app, a);
  real_option(app, "--wall-width",
              "The width of thin walls, as a share of a cell (0.12, or 0.08 in a puzzle)", a.wall_width, 0.01,
              0.5);
  text_option(app, "--title", "TEXT", "The title of a worksheet or a web page", a.picture.title);
  app.add_flag("--quiz", a.picture.has_quiz, "The web page asks which cell is expanded next");
  app.add_flag("--puzzle", a.puzzle, "Only the maze, to print");
  app.add_flag("--answer-key", a.answer_key,
               "Only the maze and its route; with --puzzle, on page two of a PDF");
}

void case_options(CLI::App& app, Arguments& a) {
  whole_option(app, "--cases", "How many cases to try (300, or 100 for a command)", a.cases, 1, 100'000);
  app.add_flag_callback(
      "--no-fix", [&] { a.fix_policy = FixPolicy::Never; },
      "Do not try edits on a copy of the source, which takes up to ten seconds");
  app.add_flag_callback(
         "--fix", [&] { a.fix_policy = FixPolicy::EvenUnconfined; },
         "Try edits even where the system cannot keep them from changing your files")
      ->excludes("--no-fix");
  whole_option(app, "--seed", "Picks the cases (1)", a.recipe.seed, 0, any_size);
  real_option(app, "--time-limit", "Seconds of processor time for each case (4)", a.time_limit, 0.01, 3600);
}

void debug_options(CLI::App& app, Arguments& a) {
  positional(app, "SOURCE", "A C, C++, Java or Python file, as typed into the judge", a.input);
  problem_option(app, a);
  text_option(app, "--input", "FILE",
              "The case to run on: the program's standard input, and a file of that name in its folder",
              a.case_file);
  repeatable(app, "--arg", "TEXT", "An argument for the program; may repeat",
             [&](const std::string& text) { a.program_arguments.push_back(text); });
  case_options(app, a);
  app.footer(
      "With --json it prints what it found, and opens no window.\nThis runs the code with your rights. It is "
      "no sandbox.");
}

void check_options(CLI::App& app, Arguments& a) {
  positional(app, "SOURCE", "A C, C++, Java, JavaScript or Python file, as typed into the judge", a.input,
             false);
  problem_option(app, a)->required();
  case_options(app, a);
  text_option(app, "--save", "FILE", "Write the counterexample as a .maze file", a.save);
  app.add_flag("--strict", a.strict, "Exit with 1 on a warning too");
  app.footer(
      "For another language, end with -- COMMAND: each case goes to its standard input.\nThis runs the code "
      "with your rights. It is no sandbox.");
}

/// Whoever chooses an estimate means A*, unless another algorithm is named.
void apply_estimate(Arguments& a) {
  if (!a.search.estimate.is_chosen()) return;
  if (a.search.algorithm == nullptr) a.search.algorithm = &algorithm_named("astar");
  if (!a.search.algorithm->takes_estimate() && std::ranges::none_of(a.rivals, &Algorithm::takes_estimate))
    throw Error("--heuristic and --heuristic-weight apply to astar and greedy, not to {}",
                a.search.algorithm->name);
}

/// `chosen` becomes the subcommand that the line names.
void declare(CLI::App& app, Arguments& a, Subcommand& chosen) {
  const auto add = [&](const std::string& name, const std::string& help, Subcommand run) -> CLI::App& {
    return *app.add_subcommand(name, help)->callback([&chosen, run] { chosen = run; });
  };
  const auto add_reader = [&](const std::string& name, const std::string& help, Subcommand run) -> CLI::App& {
    CLI::App& command = add(name, help, run);
    positional(command, "FILE", "The input, or - for standard input", a.input);
    maze_options(command, a);
    return command;
  };
  const auto with_json = [&](CLI::App& command) -> CLI::App& {
    command.add_flag("--json", a.json, "Print JSON");
    return command;
  };

  with_json(add_reader("solve", "Print the answer, or -1", solve_command))
      .add_flag("--show", a.show, "Also draw the route as text");
  text_option(add_reader("trace", "Print every step of the search", trace_command), "--format", "NAME",
              names_in(trace_formats), a.format);
  CLI::App& convert = add_reader("convert", "Write a maze in another format", convert_command);
  positional(convert, "OUT", "The file to write, or - for standard output", a.output);
  output_options(convert, a);
  generate_options(add("generate", "Make a maze", generate_command), a);
  book_options(add("book", "Make a PDF of mazes to print, with their answers", book_command), a);
  with_json(add_reader("compare", "Run every algorithm that applies, and print a table", compare_command));
  text_option(with_json(add_reader("scen", "Solve every row of a Moving AI scenario", scen_command)), "--map",
              "FILE", "The map, if it is not beside the scenario", a.map);
  render_options(add_reader("render", "Draw the search as a picture, slides, an animation or a web page",
                            render_command),
                 a);
  with_json(add_reader("analyze", "Explain a maze: ties, traps and walls in the way", analyze_command));
  check_options(with_json(add("check", "Find a small case that your solution gets wrong", check_command)), a);
  debug_options(with_json(add("debug", "Step through your own code, on the maze", debug_command)), a);

  positional(with_json(add("problems", "List the judges' problems", problems_command)), "WORDS",
             "List only the problems with this number, title or mechanic", a.input, false);
  positional(app, "FILE", "A maze to open in the window", a.input, false);
  maze_options(app, a);
  app.set_version_flag("--version", "mazescope " MAZESCOPE_VERSION);
  app.require_subcommand(0, 1);
  app.footer(examples);
}

}  // namespace

int run_command_line(int argc, char** argv, Subcommand open_window, Subcommand debug_in_window) {
  const Terminal terminal;
  CLI::App app(
      "Mazescope draws, searches, animates and prints mazes. With no subcommand it opens the window.",
      "mazescope");
  Arguments arguments;
  Subcommand chosen = open_window;
  try {
    if (argc > 1 && std::string_view(argv[1]) == "check") {
      char** dashes = std::find(argv, argv + argc, std::string_view("--"));
      if (dashes != argv + argc) arguments.command.assign(dashes + 1, argv + argc);
      argc = static_cast<int>(dashes - argv);
    }
    declare(app, arguments, chosen);
    app.parse(argc, argv);
    apply_estimate(arguments);
    return chosen == debug_command && !arguments.json ? debug_in_window(arguments) : chosen(arguments);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? Done : BadInput;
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

}  // namespace mazescope
