#include "app/io/exports.hpp"

#include <sstream>
#include <thread>

#include "core/base/error.hpp"
#include "core/base/table.hpp"
#include "core/base/words.hpp"
#include "core/maze/blocks.hpp"

namespace mazescope {
namespace {

constexpr int largest_preview =
    2400;  // In pixels. A figure with larger sides is previewed with smaller cells.

/// Keeps the top left of a text, and ends the writing once it has enough.
class TextCorner : public std::streambuf {
 public:
  struct Enough : std::exception {};

  std::string text;

 protected:
  int_type overflow(int_type character) override {
    constexpr int most_lines = 40;
    constexpr int most_columns = 160;
    column_ = character == '\n' ? 0 : column_ + 1;
    if (column_ <= most_columns) text += traits_type::to_char_type(character);
    if ((character == '\n' && ++lines_ == most_lines) || column_ > 4 * longest_side) throw Enough();
    return character;
  }

 private:
  int lines_ = 0;
  int column_ = 0;
};

std::string top_left_of(const Writer& write) {
  TextCorner corner;
  std::ostream out(&corner);
  out.exceptions(std::ios::badbit);
  try {
    write(out);
  } catch (const TextCorner::Enough&) {
    corner.text += "…";
  }
  return corner.text;
}

std::string losses_of(const ExportSource& source, const ExportRequest& request) {
  return request.is_for(Purpose::Maze) ? losses(source.maze, *request.format->maze_format, request.writing)
                                       : "";
}

/// Plays a clip over and over, in real time. It leaves out the frames that it has no time to draw.
class ClipPlayer : public std::enable_shared_from_this<ClipPlayer> {
 public:
  ClipPlayer(const ExportSource& source, const ExportRequest& request)
      : clips_(clips_for(source, request)), frames_(frames_for(clips_, request)) {
    for (const AnimationFrame& frame : frames_)
      ends_.push_back((ends_.empty() ? 0 : ends_.back()) + frame.seconds);
  }

  ExportPreview next_frame(const Progress& progress) {
    constexpr std::chrono::milliseconds shortest_frame{40};
    for (; shown_; std::this_thread::sleep_for(shortest_frame / 4)) {
      progress.check();
      if (Clock::now() - shown_at_ >= shortest_frame && due() != shown_) break;
    }
    shown_ = due();
    shown_at_ = Clock::now();
    const auto& [figure, position, motion, seconds, sheet] = frames_[*shown_];
    return {.page = figure->page(),
            .pixels = figure->rasterise(position, motion, sheet),
            .next = frames_.size() > 1 ? std::bind_front(&ClipPlayer::next_frame, shared_from_this())
                                       : MakePreview()};
  }

 private:
  using Clock = std::chrono::steady_clock;

  std::size_t due() const {
    const double played =
        std::fmod(std::chrono::duration<double>(Clock::now() - began_).count(), ends_.back());
    return std::ranges::upper_bound(ends_, played) - ends_.begin();
  }

  std::vector<Clip> clips_;
  std::vector<AnimationFrame> frames_;
  std::vector<double> ends_;  // Of each frame, in seconds.
  Clock::time_point began_ = Clock::now();
  std::optional<std::size_t> shown_;
  Clock::time_point shown_at_;
};

ExportPreview preview_picture(const ExportSource& source, ExportRequest request, const Progress& progress) {
  const PaneSet& pane_set = source.pane_set;
  if (request.is_for(Purpose::Worksheet)) {
    const std::unique_ptr<Printout> worksheet = worksheet_for(pane_set, request, progress);
    return {.page = worksheet->page(1.5), .pixels = worksheet->rasterise(0, 1.5)};
  }
  if (request.is(ExportFormat::Clip)) {
    if (const Page page = figure_for(pane_set, request).page();
        std::max(page.width, page.height) > largest_preview)
      request.figure.cell_size = 0;
    return std::make_shared<ClipPlayer>(source, request)->next_frame(progress);
  }
  std::string note;
  if (request.is(ExportFormat::ListsSteps)) {
    const std::vector<Step> listed = listed_steps(pane_set, request);
    request.position = {listed[listed.size() / 2]};
    note = "showing step " + grouped(request.position.step);
    // A larger page would take seconds to weigh.
    if (request.is_for(Purpose::WebPage) &&
        listed.size() * pane_set.longest().maze().grid.area() <= 4'000'000) {
      std::ostringstream page;
      write_web_page(page, source, request, progress);
      note = fmt::format("{} KB · {}", grouped(page.view().size() / 1000), note);
    }
  }
  if (request.is_for(Purpose::WebPage))
    request.figure.caption = request.figure.code = request.figure.queue = true;
  if (request.is_for(Purpose::Slides)) request.figure.title = title_of(pane_set, request);
  // Numbered frames have the layout of the slides, and are not vectors.
  request.format = &named(drawn_formats(), request.has_steps() ? "frames" : "png", "format");
  if (const Page page = figure_for(pane_set, request).page();
      std::max(page.width, page.height) > largest_preview)
    request.figure.cell_size = 0;
  Figure figure = figure_for(pane_set, request);
  return {.page = figure.page(), .pixels = figure.rasterise(request.position), .note = note};
}

ExportPreview preview_pixels(const Grid& grid) {
  const int zoom = std::max(600 / std::max(grid.rows(), grid.cols()), 1);
  ExportPreview preview{.page = {std::min(grid.cols() * zoom, 1200), std::min(grid.rows() * zoom, 1200)}};
  for (int y = 0; y < preview.page.height; ++y) {
    for (int x = 0; x < preview.page.width; ++x)
      preview.pixels.push_back(rgb(grid.is_open({y / zoom, x / zoom}) ? 0xffffff : 0));
  }
  return preview;
}

}  // namespace

ExportPreview preview_export(const ExportSource& source, const ExportRequest& request,
                             const Progress& progress) {
  if (request.needs_panes() && source.pane_set.panes.empty()) throw Error("the search has not finished yet");
  if (request.is_for(Purpose::Puzzle))
    return preview_picture({.pane_set = pane_set_of_puzzle(source.maze, request, progress)},
                           as_bare_puzzle(request), progress);
  if (request.is(ExportFormat::Drawn)) return preview_picture(source, request, progress);
  const Maze& maze = source.maze;
  ExportPreview preview = request.format->extension == ".png"
                              ? preview_pixels(as_blocks(without_links(maze)).grid)
                              : ExportPreview{top_left_of(
                                    [&](std::ostream& out) { write_data(out, source, request, progress); })};
  if (const std::string lost = losses_of(source, request); !lost.empty())
    preview.note = "This format drops " + lost + ".";
  return preview;
}

void Exporter::start(const ExportSource& source, const ExportRequest& request, const Path& file) {
  const std::string lost = losses_of(source, request);
  const bool is_many = request.is(ExportFormat::ManyFiles);
  const Notices::Exported done{
      fmt::format("Exported {}{}{}",
                  is_many ? "the frames of " + file.stem().string() : file.filename().string(),
                  lost.empty() ? "" : ", without ", lost),
      absolute(file), is_many};
  notices_.exported.reset();
  worker.submit(
      [this, source, request, file, done](const Progress& progress) -> Worker::Delivery {
        export_file(file, source, request, progress);
        return [this, done] { notices_.exported = done; };
      },
      notices_.on_failure("Nothing was exported"));
}

void Exporter::start(const BookRequest& request, const std::vector<Maze>& mazes, const Path& file,
                     const Path& maze_folder) {
  worker.submit(
      [=, this](const Progress& progress) -> Worker::Delivery {
        export_book(file, maze_folder,
                    mazes.empty() ? mazes_in(generate_series(request.recipe(), progress)) : mazes, request,
                    progress);
        return [this, file] { notices_.exported = {"Exported " + file.filename().string(), absolute(file)}; };
      },
      notices_.on_failure("No booklet was made"));
}

void Exporter::start(const Import& import, const Answer& answer, const Path& input, const Path& file) {
  worker.submit(
      [=, this](const Progress& /*progress*/) -> Worker::Delivery {
        export_over_picture(file, input, import, answer);
        return [this, file] { notices_.exported = {"Exported " + file.filename().string(), absolute(file)}; };
      },
      notices_.on_failure("Nothing was exported"));
}

void Exporter::copy_text(const ExportSource& source, const ExportRequest& request,
                         const std::function<void(const std::string&)>& take) {
  worker.submit(
      [source, request, take](const Progress& progress) -> Worker::Delivery {
        std::ostringstream out;
        write_data(out, source, request, progress);
        return [take, text = std::move(out).str()] { take(text); };
      },
      notices_.on_failure("Nothing was copied"));
}

void Exporter::copy(const PaneSet& pane_set, const ExportRequest& request,
                    const std::function<void(std::string_view)>& take) {
  worker.submit(
      [this, pane_set, request, take](const Progress& progress) -> Worker::Delivery {
        std::ostringstream png;
        write_picture(png, pane_set, {.figure = request.figure, .position = request.position}, FileKind::Png,
                      progress);
        take(png.view());
        return [this] { notices_.status = "Copied the picture"; };
      },
      notices_.on_failure("Nothing was copied"));
}

}  // namespace mazescope
