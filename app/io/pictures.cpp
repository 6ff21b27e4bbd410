#include "app/io/pictures.hpp"

#include <list>

#include "app/io/video.hpp"
#include "app/io/web_page.hpp"
#include "app/platform/system_fonts.hpp"
#include "core/base/error.hpp"
#include "core/base/unicode.hpp"
#include "core/base/words.hpp"
#include "core/picture/figure.hpp"
#include "core/picture/flipbook.hpp"
#include "core/trace/search_replay.hpp"

namespace mazescope {
namespace {

std::optional<std::pair<std::string, int>> font_for_pictures(char32_t character) {
  return system_font_with(character, /*or_in_color=*/true);
}

void export_frames(const Path& path, const Exhibit& exhibit, const PictureRequest& request,
                   const Progress& progress) {
  const std::vector<Step> steps = listed_steps(exhibit, request);
  if (path == "-") throw Error("numbered frames need a file name, not standard output");
  Figure figure = figure_for(exhibit, request);
  std::list<PendingFile> files;
  for (const Step step : steps) {
    progress.report(static_cast<double>(files.size()), static_cast<double>(steps.size()));
    const Path file = frame_file(path, step, steps.back());
    refuse_to_replace(request.input, file);
    files.emplace_back(file, [&](std::ostream& out) { figure.write(out, {step}, FileKind::Png, progress); });
  }
  for (PendingFile& file : files) file.commit();
}

std::string on_one_line(std::string_view title) {
  std::string text = decoded_text(trim(title));
  std::ranges::replace_if(
      text, [](unsigned char byte) { return byte < ' ' || byte == 0x7F; }, ' ');
  return text;
}

FlipbookOptions flipbook_options(const PictureRequest& request) {
  return {request.figure.style, on_one_line(request.title), request.has_quiz};
}

std::vector<Clip> clips_for(const Exhibit& exhibit, PictureRequest request) {
  std::vector<Clip> clips;
  clips.push_back({figure_for(exhibit, request), request.steps});
  if (!request.then_solves) return clips;
  // Both clips get one size of page and of cell.
  FigureOptions& options = request.figure;
  options.paper = nullptr;
  options.frame = {1.0 * clips[0].figure.page().width, 1.0 * clips[0].figure.page().height};
  options.cell_size = clips[0].figure.cell_size();
  clips.push_back(
      {figure_for({{replay_of(std::make_shared<const Trace>(exhibit.longest().maze()))}}, request)});
  options.cell_size = clips[1].figure.cell_size();
  clips[0].figure = figure_for(exhibit, request);
  return clips;
}

std::vector<AnimationFrame> frames_for(std::span<Clip> clips, const PictureRequest& request) {
  if (!request.is_video()) return gif_frames_of(clips, request.seconds);
  require_video_frame(request.figure.frame);
  return frames_of(clips, request.seconds, request.frames_a_second, true);
}

void export_animation(const Path& path, const Exhibit& exhibit, const PictureRequest& request,
                      const Progress& progress) {
  std::vector<Clip> clips = clips_for(exhibit, request);
  const std::vector<AnimationFrame> frames = frames_for(clips, request);
  if (!request.is_video())
    return write_file(path, [&](std::ostream& out) { write_gif(out, frames, progress); });
  write_video(path, frames, request.frames_a_second,
              request.kind == PictureKind::Mp4 ? VideoCodec::H264 : VideoCodec::Vp9, progress);
}

std::string size_of_page(const Page& page, const Paper* paper) {
  if (paper == nullptr) return fmt::format("{} × {} pixels", page.width, page.height);
  if (paper->is_for_a_screen()) return std::string(paper->label);
  return fmt::format("{}, {}", paper->label, page.width > page.height ? "landscape" : "portrait");
}

}  // namespace

const PictureFormat* picture_format_of(const Path& file) {
  const auto* format =
      std::ranges::find(picture_formats, lowercase(file.extension().string()), &PictureFormat::extension);
  return format != picture_formats.end() ? format : nullptr;
}

Path frame_file(const Path& path, Step step, Step last) {
  const std::size_t digits = std::max<std::size_t>(std::to_string(last).size(), 3);
  return path.parent_path() / fmt::format("{}-{:0{}}.png", path.stem().string(), step, digits);
}

std::vector<Step> listed_steps(const Exhibit& exhibit, const PictureRequest& request) {
  const bool is_page = request.kind == PictureKind::WebPage;
  const std::size_t most = is_page ? most_flipbook_steps : most_frames;
  std::vector<Step> steps = chosen_steps(exhibit, request.steps, request.choice, most);
  if (steps.size() > most)
    throw Error(Remedy::ChooseFewerSteps, "these steps are past the limit of {} {}; choose fewer",
                grouped(most), is_page ? "for a web page" : info(request.kind).name);
  return steps;
}

Figure figure_for(const Exhibit& exhibit, const PictureRequest& request) {
  FigureOptions options = request.figure;
  options.find_font = font_for_pictures;
  if (request.is_video() && options.frame == Point()) options.frame = usual_video_frame;
  if (request.is_video()) options.paper = nullptr;
  return {exhibit, options, request.is_vector()};
}

Booklet booklet_of(std::vector<Maze> mazes, BookletOptions options, const Progress& progress) {
  options.title = on_one_line(options.title);
  options.find_font = font_for_pictures;
  return {std::move(mazes), std::move(options), progress};
}

Booklet worksheet_for(const Exhibit& exhibit, const PictureRequest& request, const Progress& progress) {
  const FigureOptions& figure = request.figure;
  return booklet_of({exhibit.panes[exhibit.focus]->maze()},
                    {request.title, figure.paper, figure.style.palette, figure.style.wall_width}, progress);
}

void export_booklet(const Path& path, const BookletRequest& request, const Progress& progress) {
  CairoRenderer(font_for_pictures).require_fonts_for(on_one_line(request.options.title));
  // Making the mazes and drawing the pages are each half of the progress.
  const auto half = [&](int number) {
    return Progress{progress.stop, [&, number](double fraction) { progress.report(number + fraction, 2); }};
  };
  Booklet booklet = booklet_of(generate_series(request.series, half(0)), request.options, progress);
  write_file(path, [&](std::ostream& out) { booklet.write(out, half(1)); });
}

std::string summary_of(const Exhibit& exhibit, const PictureRequest& request) {
  if (request.kind == PictureKind::Worksheet) {
    require_vector_size(exhibit.longest().maze());
    return fmt::format("{} · 2 pages, the second with the answer", request.figure.paper->label);
  }
  if (request.kind == PictureKind::WebPage) {
    const std::vector<Step> steps = listed_steps(exhibit, request);
    require_flipbook(exhibit, steps, flipbook_options(request));
    return fmt::format("One file with {}", counted(steps.size(), "step"));
  }
  if (request.is_video()) find_ffmpeg();
  std::vector<Clip> clips = clips_for(exhibit, request);
  std::string size =
      size_of_page(clips[0].figure.page(), request.is_video() ? nullptr : request.figure.paper);
  if (request.lists_steps())
    return fmt::format("{} · {}", size,
                       counted(listed_steps(exhibit, request).size(),
                               request.kind == PictureKind::Slides ? "page" : "file"));
  if (!request.is_animation()) return size;
  long count = 0;
  double seconds = 0;
  for (const AnimationFrame& frame : frames_for(clips, request)) {
    count += request.is_video() ? repeats_of(frame, request.frames_a_second) : 1;
    seconds += frame.seconds;
  }
  return fmt::format("{} · {} · {:.1f} s in all", size, counted(count, "frame"), seconds);
}

void write_web_page(std::ostream& out, const Exhibit& exhibit, const PictureRequest& request,
                    const Progress& progress) {
  write_web_page(out,
                 flipbook_json(exhibit, listed_steps(exhibit, request), flipbook_options(request), progress));
}

void export_picture(const Path& path, const Exhibit& exhibit, const PictureRequest& request,
                    const Progress& progress) {
  if (request.kind != PictureKind::Frames) refuse_to_replace(request.input, path);
  const auto write_still = [&](FileKind kind) {
    Figure figure = figure_for(exhibit, request);
    require_steps(figure.replay(), {request.position.step, request.position.step});
    write_file(path, [&](std::ostream& out) {
      figure.write(out, request.position, kind, progress);
      progress.check();
    });
  };
  switch (request.kind) {
    case PictureKind::Png: return write_still(FileKind::Png);
    case PictureKind::Svg: return write_still(FileKind::Svg);
    case PictureKind::Pdf: return write_still(FileKind::Pdf);
    case PictureKind::Mp4:
    case PictureKind::Webm:
    case PictureKind::Gif: return export_animation(path, exhibit, request, progress);
    case PictureKind::Frames: return export_frames(path, exhibit, request, progress);
    case PictureKind::Slides:
      return write_file(path, [&](std::ostream& out) {
        figure_for(exhibit, request).write_slides(out, listed_steps(exhibit, request), progress);
      });
    case PictureKind::WebPage:
      return write_file(path, [&](std::ostream& out) { write_web_page(out, exhibit, request, progress); });
    case PictureKind::Worksheet:
      return write_file(
          path, [&](std::ostream& out) { worksheet_for(exhibit, request, progress).write(out, progress); });
  }
}

}  // namespace mazescope
