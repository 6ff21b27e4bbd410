#include "app/io/pictures.hpp"

#include <list>

#include "app/io/video.hpp"
#include "app/platform/system_fonts.hpp"
#include "core/base/embed.hpp"
#include "core/base/unicode.hpp"
#include "core/base/words.hpp"
#include "core/formats/images/picture.hpp"
#include "core/picture/booklet.hpp"
#include "core/picture/exercise.hpp"
#include "core/picture/figure.hpp"
#include "core/picture/flipbook.hpp"
#include "core/picture/route_on_picture.hpp"
#include "core/picture/still.hpp"
#include "core/search/comparison.hpp"
#include "core/search/solver.hpp"
#include "core/trace/recording.hpp"

namespace mazescope {

MAZESCOPE_EMBED(page_html, MAZESCOPE_ASSETS "/web/page.html")
MAZESCOPE_EMBED(book_js, MAZESCOPE_ASSETS "/web/book.js")
MAZESCOPE_EMBED(pane_js, MAZESCOPE_ASSETS "/web/pane.js")
MAZESCOPE_EMBED(layout_js, MAZESCOPE_ASSETS "/web/layout.js")
MAZESCOPE_EMBED(quiz_js, MAZESCOPE_ASSETS "/web/quiz.js")
MAZESCOPE_EMBED(player_js, MAZESCOPE_ASSETS "/web/player.js")

namespace {

FlipbookOptions flipbook_options(const PaneSet& pane_set, const ExportRequest& request) {
  return {request.figure.style, title_of(pane_set, request), request.has_quiz};
}

const Paper* paper_of_worksheet(const ExportRequest& request) {
  return request.figure.paper != nullptr ? request.figure.paper : papers.data();
}

std::string size_of_page(const Page& page, const Paper* paper) {
  if (paper == nullptr) return fmt::format("{} × {} pixels", page.width, page.height);
  if (paper->is_for_a_screen()) return std::string(paper->label);
  return fmt::format("{}, {}", paper->label, page.width > page.height ? "landscape" : "portrait");
}

}  // namespace

std::optional<std::pair<std::string, int>> font_for_pictures(char32_t character) {
  return system_font_with(character, /*or_in_color=*/true);
}

std::string on_one_line(std::string_view typed) { return with_controls_as_spaces(decoded_text(trim(typed))); }

std::string title_of(const PaneSet& pane_set, const ExportRequest& request) {
  const Lesson& lesson = pane_set.longest().maze().lesson;
  const bool is_part_of_race = request.is(ExportFormat::AsksForSteps) && lesson.panes.size() > 1;
  return on_one_line(request.figure.title.empty() && !is_part_of_race ? lesson.title : request.figure.title);
}

PaneSet pane_set_of(const Maze& maze, std::span<const Recording> recordings) {
  const Answer truth = true_answer(maze, recordings);
  PaneSet pane_set;
  for (const auto& [replay, answer] : recordings) {
    pane_set.panes.push_back(replay);
    pane_set.conclusions.push_back(conclusion_of(answer, truth, maze));
  }
  std::vector<std::pair<std::string, const Answer*>> titled;
  for (const Description& description : describe_panes(pane_set.panes))
    titled.emplace_back(description.title, &recordings[titled.size()].answer);
  pane_set.table = race_table(titled, truth.cost);
  return pane_set;
}

std::vector<Clip> clips_for(const ExportSource& source, ExportRequest request) {
  const PaneSet& pane_set = source.pane_set;
  FigureOptions& options = request.figure;
  std::vector<Clip> clips;
  clips.push_back({figure_for(pane_set, request), options.steps});
  if (!request.then_solves || !request.is(ExportFormat::Clip) || !source.is_being_made) return clips;
  // Both clips get one size of page and of cell.
  options.paper = nullptr;
  options.frame = {1.0 * clips[0].figure.page().width, 1.0 * clips[0].figure.page().height};
  options.cell_size = clips[0].figure.cell_size();
  const StepRange steps_of_making = std::exchange(options.steps, {});
  const Maze& made = pane_set.longest().maze();
  clips.push_back({figure_for(pane_set_of(made, std::array{record_search(made)}), request)});
  options.cell_size = clips[1].figure.cell_size();
  options.steps = steps_of_making;
  clips[0].figure = figure_for(pane_set, request);
  return clips;
}

std::vector<AnimationFrame> frames_for(std::span<Clip> clips, const ExportRequest& request) {
  if (!request.is(ExportFormat::Video)) return gif_frames_of(clips, request.seconds);
  require_video_frame(request.figure.frame);
  return frames_of(clips, request.seconds, request.frames_a_second, true);
}

Path frame_file(const Path& path, Step step, Step last) {
  const std::size_t digits = std::max<std::size_t>(std::to_string(last).size(), 3);
  return path.parent_path() / fmt::format("{}-{:0{}}.png", path.stem().string(), step, digits);
}

std::vector<Step> listed_steps(const PaneSet& pane_set, const ExportRequest& request) {
  const bool is_page = request.is_for(Purpose::WebPage);
  const std::size_t most = is_page ? most_flipbook_steps : most_frames;
  std::vector<Step> steps = chosen_steps(pane_set, request.figure.steps, request.choice, most);
  if (steps.size() > most)
    throw Error(Remedy::ChooseFewerSteps, "these steps are past the limit of {} {}; choose fewer",
                grouped(most), is_page ? "for a web page" : request.format->name);
  return steps;
}

Figure figure_for(const PaneSet& pane_set, const ExportRequest& request) {
  FigureOptions options = request.figure;
  options.find_font = font_for_pictures;
  options.is_clip = request.is(ExportFormat::Clip);
  if (!request.is(ExportFormat::Bookended)) options.title_page = options.result_page = false;
  // Unless it is asked for, a lesson's title heads only slides, and takes no room from a picture or a clip.
  options.title = options.title_page || request.is_for(Purpose::Slides) ? title_of(pane_set, request)
                                                                        : on_one_line(options.title);
  if (!request.has_steps()) options.steps = {request.position.step, request.position.step};
  if (request.is(ExportFormat::Video) && options.frame == Point()) options.frame = usual_video_frame;
  if (request.is(ExportFormat::Video)) options.paper = nullptr;
  const bool is_vector = request.is(ExportFormat::Vector);
  if (const Replay& shown = pane_set.longest(); options.paper != nullptr && options.style.is_puzzle &&
                                                shown.steps() == 0 && shown.maze().floors.count > 1) {
    const Maze arranged = with_floors_to_suit(shown.maze(), options.paper->size);
    return {{{still_of(arranged, options.style.route ? solve(arranged) : Answer())}}, options, is_vector};
  }
  return {pane_set, options, is_vector};
}

void write_picture(std::ostream& out, const PaneSet& pane_set, const ExportRequest& request, FileKind kind,
                   const Progress& progress) {
  Figure figure = figure_for(pane_set, request);
  require_steps(figure.replay(), {request.position.step, request.position.step});
  // A traced maze is nothing without its picture, which the puzzle shows.
  if (const Maze& maze = pane_set.longest().maze(); kind == FileKind::Png && request.figure.style.is_puzzle &&
                                                    !maze.backdrop && maze.goals.size() <= most_listed_goals)
    figure.set_note(puzzle_note(maze, figure.replay().maze().floors,
                                figure.view().origin * figure.page().zoom,
                                figure.cell_size() * figure.page().zoom));
  figure.write(out, request.position, kind, progress);
}

ExportRequest as_bare_puzzle(ExportRequest request) {
  const Style chosen = request.figure.style;
  request.figure.style = {.palette = &light_palette,
                          .search = false,
                          .route = request.shows_answer,
                          .rulers = false,
                          .wall_width = chosen.wall_width,
                          .is_puzzle = true};
  request.figure.legend = false;
  request.position = {Position::last_step};
  return request;
}

PaneSet pane_set_of_puzzle(const Maze& maze, const ExportRequest& request, const Progress& progress) {
  return {{still_of(maze, request.shows_answer ? solve(maze, {}, progress) : Answer())}};
}

std::unique_ptr<Printout> worksheet_for(const PaneSet& pane_set, const ExportRequest& request,
                                        const Progress& progress) {
  const std::shared_ptr<const Replay>& pane = pane_set.panes[pane_set.focus];
  const PrintOptions options{title_of(pane_set, request), paper_of_worksheet(request),
                             request.figure.style.palette, request.figure.style.wall_width,
                             font_for_pictures};
  if (request.is(ExportFormat::AsksForSteps)) return std::make_unique<Exercise>(pane, options);
  return std::make_unique<Booklet>(std::vector{pane->maze()}, options, BookLayout(), progress);
}

void export_over_picture(const Path& path, const Path& input, const Import& import, const Answer& answer) {
  const Scan& scan = *import.scan;
  refuse_to_replace(input, path);
  write_file(path, [&](std::ostream& out) {
    write_route_on_picture(out, {import.scan, &scan.image}, scan.size(),
                           scan.lines_along(import.maze, answer.path), scan.corridor_width);
  });
}

std::string summary_of(const ExportSource& source, const ExportRequest& request) {
  const PaneSet& pane_set = source.pane_set;
  if (request.is_for(Purpose::Worksheet)) {
    require_vector_size(pane_set.longest().maze());
    return fmt::format("{} · 2 pages, the second with the answer", paper_of_worksheet(request)->label);
  }
  if (request.is_for(Purpose::Puzzle))
    return size_of_page(figure_for({{still_of(source.maze)}}, as_bare_puzzle(request)).page(),
                        request.figure.paper);
  if (request.is_for(Purpose::WebPage)) {
    const std::vector<Step> steps = listed_steps(pane_set, request);
    require_flipbook(pane_set, steps, flipbook_options(pane_set, request));
    return fmt::format("One file with {}", counted(steps.size(), "step"));
  }
  if (request.is(ExportFormat::Video)) find_ffmpeg();
  std::vector<Clip> clips = clips_for(source, request);
  std::string size =
      size_of_page(clips[0].figure.page(), request.is(ExportFormat::Video) ? nullptr : request.figure.paper);
  if (request.is(ExportFormat::ListsSteps))
    return fmt::format(
        "{} · {}", size,
        counted(listed_steps(pane_set, request).size() +
                    std::ranges::count_if(std::array{Sheet::Title, Sheet::Results},
                                          [&](Sheet sheet) { return clips[0].figure.has(sheet); }),
                request.is_for(Purpose::Slides) ? "page" : "file"));
  if (!request.is(ExportFormat::Clip)) return size;
  long count = 0;
  double seconds = 0;
  for (const AnimationFrame& frame : frames_for(clips, request)) {
    count += request.is(ExportFormat::Video) ? repeats_of(frame, request.frames_a_second) : 1;
    seconds += frame.seconds;
  }
  return fmt::format("{} · {} · {:.1f} s in all", size, counted(count, "frame"), seconds);
}

void write_web_page(std::ostream& out, const ExportSource& source, const ExportRequest& request,
                    const Progress& progress) {
  const std::string book = flipbook_json(source.pane_set, listed_steps(source.pane_set, request),
                                         flipbook_options(source.pane_set, request), progress);
  // With no "<" in it, no title or line of source can end the script.
  out << page_html() << R"(<script id="book" type="application/json">)" << replaced(book, "<", "\\u003c")
      << "</script>\n<script>\n"
      << book_js() << pane_js() << layout_js() << quiz_js() << player_js() << "</script>\n</body>\n</html>\n";
}

}  // namespace mazescope
