// The table of export formats, and how each is written.
#include <list>

#include "app/io/pictures.hpp"
#include "app/io/video.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

using WriteStream = void (*)(std::ostream&, const ExportSource&, const ExportRequest&, const Progress&);

template <WriteStream Write>
void as_one_file(const Path& path, const ExportSource& source, const ExportRequest& request,
                 const Progress& progress) {
  write_file(path, [&](std::ostream& out) {
    Write(out, source, request, progress);
    progress.check();
  });
}

template <FileKind Kind>
void write_still(std::ostream& out, const ExportSource& source, const ExportRequest& request,
                 const Progress& progress) {
  write_picture(out, source.pane_set, request, Kind, progress);
}

template <FileKind Kind>
void write_bare_puzzle(std::ostream& out, const ExportSource& source, const ExportRequest& request,
                       const Progress& progress) {
  write_picture(out, pane_set_of_puzzle(source.maze, request, progress), as_bare_puzzle(request), Kind,
                progress);
}

void write_slides(std::ostream& out, const ExportSource& source, const ExportRequest& request,
                  const Progress& progress) {
  figure_for(source.pane_set, request).write_slides(out, listed_steps(source.pane_set, request), progress);
}

void write_worksheet(std::ostream& out, const ExportSource& source, const ExportRequest& request,
                     const Progress& progress) {
  worksheet_for(source.pane_set, request, progress)->write(out, progress);
}

void write_gif_clip(std::ostream& out, const ExportSource& source, const ExportRequest& request,
                    const Progress& progress) {
  std::vector<Clip> clips = clips_for(source, request);
  write_gif(out, frames_for(clips, request), progress);
}

template <VideoCodec Codec>
void export_video(const Path& path, const ExportSource& source, const ExportRequest& request,
                  const Progress& progress) {
  std::vector<Clip> clips = clips_for(source, request);
  write_video(path, frames_for(clips, request), request.frames_a_second, Codec, progress);
}

void export_frames(const Path& path, const ExportSource& source, const ExportRequest& request,
                   const Progress& progress) {
  const std::vector<Step> steps = listed_steps(source.pane_set, request);
  if (path == "-") throw Error("numbered frames need a file name, not standard output");
  Figure figure = figure_for(source.pane_set, request);
  std::list<PendingFile> files;
  for (const Step step : steps) {
    progress.report(static_cast<double>(files.size()), static_cast<double>(steps.size()));
    const Path file = frame_file(path, step, steps.back());
    refuse_to_replace(source.input, file);
    files.emplace_back(file, [&](std::ostream& out) { figure.write(out, {step}, FileKind::Png, progress); });
  }
  for (PendingFile& file : files) file.commit();
}

std::vector<ExportFormat> all_export_formats() {
  using enum ExportFormat::Trait;
  constexpr unsigned figure = Drawn | Framed;
  std::vector<ExportFormat> table{
      {Purpose::Picture, "png", "PNG", ".png", figure, as_one_file<write_still<FileKind::Png>>},
      {Purpose::Picture, "svg", "SVG", ".svg", figure | Vector, as_one_file<write_still<FileKind::Svg>>},
      {Purpose::Picture, "pdf", "PDF", ".pdf", figure | Vector, as_one_file<write_still<FileKind::Pdf>>},
      {Purpose::Animation, "mp4", "MP4 video", ".mp4", figure | Bookended | Clip | Video,
       export_video<VideoCodec::H264>},
      {Purpose::Animation, "webm", "WebM video", ".webm", figure | Bookended | Clip | Video,
       export_video<VideoCodec::Vp9>},
      {Purpose::Animation, "gif", "GIF", ".gif", figure | Bookended | Clip, as_one_file<write_gif_clip>},
      {Purpose::Animation, "frames", "Numbered PNG frames", ".png", figure | ListsSteps | ManyFiles,
       export_frames},
      {Purpose::Slides, "slides", "PDF", ".pdf", figure | Bookended | Vector | ListsSteps,
       as_one_file<write_slides>},
      {Purpose::WebPage, "html", "HTML", ".html", Drawn | ListsSteps, as_one_file<write_web_page>},
      {Purpose::Worksheet, "worksheet", "A maze to solve", ".pdf", Drawn | Vector,
       as_one_file<write_worksheet>},
      {Purpose::Worksheet, "exercise", "A search by hand", ".pdf", Drawn | Vector | AsksForSteps,
       as_one_file<write_worksheet>},
      {Purpose::Puzzle, "puzzle-png", "PNG", ".png", figure, as_one_file<write_bare_puzzle<FileKind::Png>>},
      {Purpose::Puzzle, "puzzle-svg", "SVG", ".svg", figure | Vector,
       as_one_file<write_bare_puzzle<FileKind::Svg>>},
      {Purpose::Puzzle, "puzzle-pdf", "PDF", ".pdf", figure | Vector,
       as_one_file<write_bare_puzzle<FileKind::Pdf>>}};
  for (const Format& row : formats())
    table.push_back({Purpose::Maze, row.name, row.label, row.extension, 0, as_one_file<write_data>, &row});
  for (const TableFormat& row : table_formats)
    table.push_back({Purpose::Table, row.name, row.label, row.extension, 0, as_one_file<write_data>, nullptr,
                     nullptr, &row});
  for (const TraceFormat& row : trace_formats)
    table.push_back(
        {Purpose::Trace, row.name, row.label, row.extension, 0, as_one_file<write_data>, nullptr, &row});
  return table;
}

}  // namespace

std::span<const ExportFormat> export_formats() {
  static const std::vector<ExportFormat> table = all_export_formats();
  return table;
}

std::span<const ExportFormat> formats_for(Purpose purpose) {
  return std::ranges::equal_range(export_formats(), purpose, {}, &ExportFormat::purpose);
}

std::span<const ExportFormat> drawn_formats() {
  return {export_formats().begin(), formats_for(Purpose::Puzzle).begin()};
}

const ExportFormat* drawn_format_of(const Path& file) {
  const auto format =
      std::ranges::find(drawn_formats(), lowercase(file.extension().string()), &ExportFormat::extension);
  return format != drawn_formats().end() ? &*format : nullptr;
}

ExportRequests::ExportRequests() {
  for (const auto& row : purposes) of(row.value).format = formats_for(row.value).data();
  of(Purpose::Slides).figure = {.caption = true, .queue = true, .code = true, .paper = &papers.back()};
  for (const Purpose shown : {Purpose::Slides, Purpose::Animation})
    of(shown).figure.title_page = of(shown).figure.result_page = true;
  of(Purpose::Slides).choice = {StepChoice::Kind::AFew};
  for (const Purpose printed : {Purpose::Worksheet, Purpose::Puzzle})
    of(printed).figure.style.wall_width = usual_puzzle_wall_width;
}

void write_data(std::ostream& out, const ExportSource& source, const ExportRequest& request,
                const Progress& progress) {
  if (request.is_for(Purpose::Maze))
    return request.format->maze_format->write(out, source.maze, request.writing);
  if (request.is_for(Purpose::Trace)) return source.write_steps(out, *request.format->trace_format, progress);
  const TableFormat& format = *request.format->table_format;
  if (request.table_of == TableOf::ToGoal)
    return write_table(out, GoalDistances(source.maze, progress), format, progress);
  write_table(out, *source.pane_set.panes[source.pane_set.focus], request.position, request.table_of, format,
              progress);
}

void export_file(const Path& path, const ExportSource& source, const ExportRequest& request,
                 const Progress& progress) {
  if (!request.is(ExportFormat::ManyFiles)) refuse_to_replace(source.input, path);
  request.format->write(path, source, request, progress);
}

}  // namespace mazescope
