#include "app/cli/input.hpp"
#include "app/cli/messages.hpp"
#include "app/cli/output.hpp"
#include "app/io/maze_files.hpp"
#include "app/io/pictures.hpp"
#include "app/platform/terminal.hpp"
#include "core/analysis/overlay.hpp"
#include "core/picture/still.hpp"
#include "core/search/solver.hpp"
#include "core/trace/recording.hpp"

namespace mazescope {
namespace {

struct RenderArguments {
  Output output;
  std::optional<Step> step;
  std::optional<StepRange> steps;
  std::vector<const Algorithm*> rivals;
  unsigned overlay = 0;
  bool puzzle = false;
  bool answer_key = false;
  bool exercise = false;
  bool truth = false;
  bool over_picture = false;
};

/// A PNG or a PDF serves several purposes, and the other options tell which.
const ExportFormat& format_from(const RenderArguments& arguments) {
  const Output& output = arguments.output;
  const auto called = [](std::string_view name) { return &named(drawn_formats(), name, "--to format"); };
  const ExportFormat* format = output.format.empty() ? drawn_format_of(output.file) : called(output.format);
  if (format == nullptr)
    throw Error(
        "cannot tell a format from the name {}; end it in .png, .svg, .pdf, .gif, .mp4, .webm or .html, or "
        "give --to",
        output.file);
  const bool lists_steps = arguments.steps || output.choices.has("--every");
  if (arguments.exercise) {
    if (format->extension != ".pdf") throw Error("an exercise has two pages, so it needs a PDF");
    if (lists_steps || arguments.puzzle || arguments.answer_key)
      throw Error(
          "--exercise makes its own two pages, so it takes no --steps, --every, --puzzle or --answer-key");
    return *called("exercise");
  }
  if (format->name == "png" && lists_steps) return *called("frames");
  if (format->name == "pdf" && lists_steps) return *called("slides");
  return format->name == "pdf" && arguments.puzzle && arguments.answer_key ? *called("worksheet") : *format;
}

ExportRequest request_from(const RenderArguments& arguments) {
  if (arguments.step && arguments.steps) throw Error("give --step or --steps, not both");
  ExportRequest request{&format_from(arguments)};
  if (Style& style = request.figure.style; arguments.puzzle || arguments.answer_key) {
    style.search = style.rulers = request.figure.legend = false;
    style.route = !arguments.puzzle;
    style.wall_width = usual_puzzle_wall_width;
    style.is_puzzle = true;
  }
  complete_picture_request(request, arguments.output.choices);
  if (arguments.puzzle && arguments.answer_key && !request.is_for(Purpose::Worksheet)) {
    if (request.figure.paper != nullptr)
      throw Error("a puzzle and its key are two pages, so they need a PDF, without --steps");
    note("this is the puzzle alone; a PDF has the key on page two");
  }
  if (arguments.steps && !request.has_steps())
    throw Error("an SVG shows one step; give --step and not --steps");
  if (arguments.steps) request.figure.steps = *arguments.steps;
  if (arguments.step) {
    request.position = {*arguments.step};
    request.figure.steps = {*arguments.step, *arguments.step};
  }
  return request;
}

/// Whether a puzzle or a key shows anything that only a recorded search has.
bool shows_steps(const RenderArguments& arguments, const ExportRequest& request) {
  const FigureOptions& figure = request.figure;
  return request.has_steps() || arguments.step || !arguments.rivals.empty() || arguments.overlay != 0 ||
         figure.caption || figure.queue || figure.code || figure.table;
}

/// The algorithms that are named, or else a lesson's panes. One may be null.
std::vector<SearchOptions> panes_from(const SearchOptions& search, const RenderArguments& arguments,
                                      const Maze& maze) {
  const Lesson& lesson = maze.lesson;
  std::vector<SearchOptions> panes{search};
  for (const Algorithm* rival : arguments.rivals) panes.emplace_back(search).algorithm = rival;
  if (panes.size() > 1 || search.algorithm != nullptr || lesson.panes.empty() || arguments.answer_key ||
      arguments.puzzle)
    return panes;
  panes.clear();
  for (const Lesson::Pane& pane : lesson.panes) {
    const SearchOptions written = options_of(pane, search);
    const SearchOptions& suited = panes.emplace_back(suited_to(maze, written));
    if (suited.algorithm != written.algorithm) {
      note(fmt::format("the lesson's {} {}, so {} takes its pane", pane.algorithm,
                       written.algorithm->objection(maze), suited.algorithm->name));
    } else if (suited.estimate != written.estimate) {
      note(fmt::format("the lesson's heuristic, {}, does not suit this maze, so the default takes its place",
                       pane.heuristic));
    }
  }
  if (arguments.exercise && panes.size() > 1)
    note("the exercise is on the lesson's first pane; --algorithm picks another");
  return panes;
}

Recording record_pane(const Maze& maze, const SearchOptions& options, std::size_t panes, bool must_finish) {
  Recording made = record_search(maze, options, {}, default_trace_budget / panes);
  const Answer& answer = made.answer;
  if (must_finish) require_finished(answer);
  if (answer.gave_up)
    note(fmt::format("{} {}{}", answer.algorithm->name, answer.why_it_gave_up,
                     answer.algorithm->has_pop_budget ? "; raise --max-steps to see it end" : ""));
  if (made.is_cut_short())
    note(fmt::format("only the first {} fit in the memory budget", counted(made.replay->steps(), "step")));
  return made;
}

PaneSet pane_set_from(Input input, const RenderArguments& arguments, const ExportRequest& request) {
  const SearchOptions search = search_options(input, arguments.rivals);
  if (arguments.rivals.size() >= most_panes)
    throw Error("--compare takes at most {} algorithms beside --algorithm, not {}", most_panes - 1,
                arguments.rivals.size());
  // What one algorithm has no use for, another in the race may take.
  if (!arguments.rivals.empty()) input.search = {};
  const Maze maze = load_maze(input);
  if (maze.is_of_blocks() && arguments.output.choices.has("--wall-width"))
    note("--wall-width has no effect, since the maze has no thin walls");
  const bool is_exercise = request.is(ExportFormat::AsksForSteps);
  if (request.is_for(Purpose::Worksheet) &&
      (arguments.step || !arguments.rivals.empty() || arguments.overlay != 0))
    note(fmt::format("--step, --compare and --overlay have no effect, since {}",
                     is_exercise ? "an exercise asks for one search" : "a worksheet shows no search"));
  std::vector<SearchOptions> panes = panes_from(search, arguments, maze);
  if (is_exercise) return {{record_pane(maze, panes[0], 1, false).replay}};
  if (request.is_for(Purpose::Worksheet) || (arguments.puzzle && !shows_steps(arguments, request)))
    return {{still_of(maze)}};
  if (arguments.answer_key && panes[0].algorithm == nullptr) {
    if (!shows_steps(arguments, request)) return {{still_of(maze, solve(maze))}};
    panes[0].algorithm = &fastest_exact(maze);
  }
  std::vector<Recording> recordings;
  for (SearchOptions& options : panes) {
    recordings.push_back(record_pane(maze, options, panes.size(), arguments.answer_key));
    options.algorithm = recordings.back().answer.algorithm;
  }
  PaneSet pane_set = pane_set_of(maze, recordings);
  pane_set.shows_truth = arguments.truth;
  if (arguments.truth && std::ranges::none_of(panes, &Algorithm::is_robot, &SearchOptions::algorithm))
    note("--truth has no effect, since no algorithm here is a robot");
  if (input.reading == ReadOptions()) pane_set.captions = captions_about(panes, maze.lesson);
  if (pane_set.captions != maze.lesson.captions)
    note("the lesson's captions are left out, since these options give another search than the lesson's");
  const Step last = pane_set.longest().steps();
  if (const auto late = pane_set.captions.upper_bound(last); late != pane_set.captions.end())
    note(fmt::format("the caption of step {} is not shown, since the last step is {}", late->first, last));
  if (arguments.overlay != 0)
    pane_set.overlay = std::make_shared<const Overlay>(maze, arguments.overlay, panes);
  return pane_set;
}

void render_over_picture(Input input, const Output& output) {
  const ExportFormat* format = output.format.empty() ? drawn_format_of(output.file)
                                                     : &named(drawn_formats(), output.format, "--to format");
  if (format == nullptr || format->name != "png")
    throw Error("--over-picture writes a PNG, so end the name in .png");
  output.choices.note_all_unused("--over-picture draws only the route");
  output.require_safe(output.file);
  input.search = search_options(input);
  const Import import = load_input(input, false).import;
  if (!import.scan)
    throw Error("--over-picture needs a picture to draw on, and {} is none", name_in_messages(input.file));
  const Answer answer = solve(import.maze, input.search);
  require_finished(answer);
  if (answer.path.empty())
    throw Error("there is no route to draw. {}", answer.reason ? explanation(*answer.reason) : "");
  export_over_picture(output.file, input.file, import, answer);
}

}  // namespace

Invocation render_command(CLI::App& app, Input& input) {
  const auto arguments = std::make_shared<RenderArguments>();
  RenderArguments& a = *arguments;
  input_options(app, input);
  constexpr std::int64_t most_steps = Position::last_step - 1;
  positional(app, "OUT", "A .png, .svg, .pdf, .gif, .mp4, .webm or .html file", a.output.file);
  whole_option(app, "--step", "The step to draw (the last)", a.step, 0, most_steps);
  option(
      app, "--steps", "A..B",
      "The steps of an animation, a web page, PDF slides or numbered PNG frames; either end may be left out",
      [&](const std::string& text) {
        const std::size_t dots = text.find("..");
        if (dots == std::string::npos) throw Error("--steps takes A..B, as in 0..40, not {}", excerpt(text));
        a.steps.emplace();
        if (dots > 0) a.steps->first = whole_number(text.substr(0, dots), "--steps", 0, most_steps);
        if (dots + 2 < text.size())
          a.steps->last = whole_number(text.substr(dots + 2), "--steps", 0, most_steps);
      });
  list_option(app, "--compare", "A,B", "Further algorithms, as panes beside --algorithm",
              [&](const std::string& name) {
                a.rivals.push_back(&named(algorithms(), name, "--compare algorithm"));
              });
  list_option(app, "--overlay", "NAME", "Lay over the maze: " + names_in(overlay_kinds),
              [&](const std::string& name) { a.overlay |= named(overlay_kinds, name, "--overlay").kind; });
  app.add_flag("--puzzle", a.puzzle, "Only the maze, to print");
  app.add_flag("--answer-key", a.answer_key,
               "Only the maze and its route; with --puzzle, on page two of a PDF");
  app.add_flag("--truth", a.truth, "Draw every wall in full, and not only those that a robot has seen");
  app.add_flag("--exercise", a.exercise,
               "A PDF that asks for the search's steps by hand, with the answers on page two");
  app.add_flag("--over-picture", a.over_picture,
               "The picture that was read, at its own size, with the route on it")
      ->excludes("--step", "--steps", "--compare", "--overlay", "--puzzle", "--answer-key", "--truth",
                 "--exercise");
  a.output.declare(app, drawn_formats(), "--then-solve");
  return [&input, arguments] {
    const Output& output = arguments->output;
    if (arguments->over_picture) {
      render_over_picture(input, output);
      return Done;
    }
    const ExportRequest request = request_from(*arguments);
    output.require_safe(request.is(ExportFormat::ManyFiles) ? frame_file(output.file, 0, 0)
                                                            : Path(output.file));
    ExportSource source{.input = input.file};
    source.pane_set = pane_set_from(input, *arguments, request);
    export_file(output.file, source, request, ProgressLine("rendering").progress());
    return Done;
  };
}

}  // namespace mazescope
