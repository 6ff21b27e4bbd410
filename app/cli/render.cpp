#include "app/cli/io.hpp"
#include "app/io/video.hpp"
#include "app/platform/terminal.hpp"
#include "core/base/table.hpp"
#include "core/base/words.hpp"
#include "core/picture/still.hpp"
#include "core/search/comparison.hpp"
#include "core/search/solver.hpp"
#include "core/trace/recording.hpp"

namespace mazescope {
namespace {

PictureRequest request_from(const Arguments& arguments) {
  const PictureFormat* format = picture_format_of(arguments.output);
  if (!arguments.format.empty()) format = &named(picture_formats, arguments.format, "--to format");
  if (format == nullptr)
    throw Error(
        "cannot tell a format from the name {}; end it in .png, .svg, .pdf, .gif, .mp4, .webm or .html, or "
        "give --to",
        arguments.output);
  if (arguments.step && arguments.steps) throw Error("give --step or --steps, not both");

  PictureKind kind = format->kind;
  if ((arguments.steps || arguments.has_every) && kind == PictureKind::Png) kind = PictureKind::Frames;
  if ((arguments.steps || arguments.has_every) && kind == PictureKind::Pdf) kind = PictureKind::Slides;
  PictureRequest request = picture_request(arguments, kind);
  request.input = arguments.input;
  const bool is_printed = arguments.puzzle || arguments.answer_key;
  request.figure.style.wall_width =
      arguments.wall_width.value_or(is_printed ? usual_puzzle_wall_width : request.figure.style.wall_width);
  if (is_printed) {
    request.figure.style.search = request.figure.style.rulers = request.figure.legend = false;
    if (arguments.puzzle) request.figure.style.route = false;
    request.figure.style.is_puzzle = true;
  }
  if (arguments.puzzle && arguments.answer_key) {
    if (request.kind == PictureKind::Pdf) {
      request.kind = PictureKind::Worksheet;
    } else if (request.figure.paper != nullptr) {
      throw Error("a puzzle and its key are two pages, so they need a PDF, without --steps");
    } else {
      note("this is the puzzle alone; a PDF has the key on page two");
    }
  }
  if (!request.title.empty() && request.kind != PictureKind::Worksheet &&
      request.kind != PictureKind::WebPage)
    throw Error("--title heads a web page, or a worksheet, which is a PDF with --puzzle and --answer-key");
  if (request.kind == PictureKind::Worksheet && request.figure.paper == nullptr)
    request.figure.paper = papers.data();
  if (arguments.steps && !request.has_steps())
    throw Error("an SVG shows one step; give --step and not --steps");
  if (arguments.steps) request.steps = *arguments.steps;
  if (arguments.step) {
    request.position = {*arguments.step};
    request.steps = {*arguments.step, *arguments.step};
  }
  return request;
}

/// Whether a puzzle or a key shows anything that only a recorded search has.
bool shows_steps(const Arguments& arguments, const PictureRequest& request) {
  const FigureOptions& figure = request.figure;
  return request.has_steps() || arguments.step || !arguments.rivals.empty() || arguments.overlay != 0 ||
         figure.caption || figure.queue || figure.code || figure.table;
}

Exhibit exhibit_from(const Arguments& arguments, const PictureRequest& request) {
  std::vector<const Algorithm*> racers{arguments.search.algorithm};
  racers.insert(racers.end(), arguments.rivals.begin(), arguments.rivals.end());
  if (racers.size() > most_panes)
    throw Error("--compare takes at most {} algorithms beside --algorithm, not {}", most_panes - 1,
                arguments.rivals.size());
  const Maze maze = load_maze(arguments);
  if (request.kind == PictureKind::Worksheet || (arguments.puzzle && !shows_steps(arguments, request)))
    return {{still_of(maze)}};
  if (arguments.answer_key && racers[0] == nullptr) {
    if (!shows_steps(arguments, request)) return {{still_of(maze, solve(maze))}};
    racers[0] = &fastest_exact(maze);
  }
  const std::optional<Cost> shortest = request.figure.table ? solve(maze).cost : std::nullopt;
  Exhibit exhibit{.table = {{comparison_headings.begin(), comparison_headings.end()}},
                  .overlay = arguments.overlay};
  for (const Algorithm* algorithm : racers) {
    SearchOptions options = arguments.search;
    options.algorithm = algorithm;
    const Recording made = record_search(maze, options, {}, default_trace_budget / racers.size());
    const Answer& answer = made.answer;
    if (arguments.answer_key) require_finished(answer);
    if (answer.gave_up)
      note(fmt::format("{} {}{}", answer.algorithm->name, answer.why_it_gave_up,
                       answer.algorithm->has_pop_budget ? "; raise --max-steps to see it end" : ""));
    if (made.is_cut_short())
      note(fmt::format("only the first {} fit in the memory budget", counted(made.replay->steps(), "step")));
    exhibit.panes.push_back(made.replay);
    exhibit.table.push_back(labelled_row(made.replay->describe().title, answer, shortest));
  }
  if (arguments.overlay != 0) exhibit.analysis = std::make_shared<const Analysis>(analyze(maze));
  return exhibit;
}

}  // namespace

PictureRequest picture_request(const Arguments& arguments, PictureKind kind) {
  PictureRequest request = arguments.picture;
  request.kind = kind;
  request.frames_a_second = arguments.frames_a_second.value_or(request.frames_a_second);
  const FigureOptions& figure = request.figure;
  const bool is_page = kind == PictureKind::WebPage;
  if (arguments.has_every && !request.lists_steps())
    throw Error("--every applies to slides, numbered frames and a web page");
  if (arguments.frames_a_second && !request.is_video()) throw Error("--fps applies to a video");
  if (request.has_quiz && !is_page) throw Error("--quiz applies to a web page");
  if (figure.paper != nullptr && figure.frame != Point()) throw Error("give --paper or --frame, not both");
  if (figure.paper != nullptr && request.is_video()) throw Error("a video takes --frame, and not --paper");
  if (is_page && (figure.paper != nullptr || figure.frame != Point()))
    throw Error("a web page fits the reader's screen, so it takes no --paper or --frame");
  if (request.is_video()) {
    require_video_frame(figure.frame);
    find_ffmpeg();
  }
  return request;
}

ExitStatus render_command(const Arguments& arguments) {
  const PictureRequest request = request_from(arguments);
  require_safe_output(
      request.kind == PictureKind::Frames ? frame_file(arguments.output, 0, 0) : Path(arguments.output),
      arguments);
  const Exhibit exhibit = exhibit_from(arguments, request);
  export_picture(arguments.output, exhibit, request, ProgressLine("rendering").progress());
  return Done;
}

}  // namespace mazescope
