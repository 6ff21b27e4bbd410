// Everything that the Export dialog can write, and a preview of each.
#pragma once

#include "app/io/pictures.hpp"
#include "app/jobs/notices.hpp"
#include "core/formats/trace_writer.hpp"
#include "core/formats/writer.hpp"

namespace mazescope {

/// What people come to the dialog for. Those before Maze are drawn.
enum class ExportSubject : std::uint8_t { Picture, Animation, Slides, WebPage, Worksheet, Maze, Trace };

using ExportSubjectInfo = ChoiceInfo<ExportSubject>;

inline constexpr std::array<ExportSubjectInfo, 7> export_subjects{{
    {ExportSubject::Picture, "picture", "A picture"},
    {ExportSubject::Animation, "animation", "An animation"},
    {ExportSubject::Slides, "slides", "Slides"},
    {ExportSubject::WebPage, "page", "A web page"},
    {ExportSubject::Worksheet, "worksheet", "A worksheet"},
    {ExportSubject::Maze, "maze", "The maze"},
    {ExportSubject::Trace, "trace", "Data of every step"},
}};

ExportSubject subject_of(PictureKind kind);

constexpr const ExportSubjectInfo& info(ExportSubject subject) {
  return export_subjects.at(static_cast<std::size_t>(subject));
}

/// Each subject keeps its own choices.
struct ExportRequest {
  ExportSubject subject = ExportSubject::Picture;
  /// For each subject that is drawn.
  std::array<PictureRequest, 5> pictures{{
      {PictureKind::Png},
      {PictureKind::Mp4},
      {.kind = PictureKind::Slides,
       .figure = {.caption = true, .queue = true, .code = true, .paper = &papers.back()},
       .choice = {StepChoice::Kind::AFew}},
      {PictureKind::WebPage},
      {PictureKind::Worksheet,
       {.style = {.palette = &light_palette, .wall_width = usual_puzzle_wall_width}, .paper = papers.data()}},
  }};
  const Format* maze_format = formats().data();
  WriteOptions writing;
  const TraceFormat* trace_format = trace_formats.data();

  bool operator==(const ExportRequest&) const = default;

  bool is_drawn() const { return subject < ExportSubject::Maze; }
  /// The subject must be one that is drawn.
  PictureRequest& picture() { return pictures.at(static_cast<std::size_t>(subject)); }
  const PictureRequest& picture() const { return pictures.at(static_cast<std::size_t>(subject)); }
  bool is_frames() const { return is_drawn() && picture().kind == PictureKind::Frames; }
  std::string_view extension() const;
};

/// A snapshot of what an export needs, which later edits do not change.
struct ExportSource {
  Maze maze;
  bool has_pictures = false;
  Exhibit exhibit;  ///< Has no panes until the searches are done.
  Position position;
  /// Empty unless a search is on show.
  std::function<void(std::ostream&, const TraceFormat&, const Progress&)> write_steps;
  Path input;  ///< The file that the maze or the program came from, which no export may replace.
  bool is_being_made = false;  ///< The exhibit is a generator's.
};

/// A name for a new file with that extension, or with none only a folder.
using SuggestFile = std::function<Path(std::string_view extension)>;

struct ExportPreview {
  std::string text;  ///< The first lines of a text format.
  Page page;         ///< Of `pixels`, for a picture.
  std::vector<Color> pixels;
  std::string note;
};

/// The choices of the request's subject, as they apply to this source.
PictureRequest picture_for(const ExportSource& source, const ExportRequest& request);

ExportPreview preview_export(const ExportSource& source, const ExportRequest& request,
                             const Progress& progress);

/// Writes in the background, and tells of the outcome.
class Exporter {
 public:
  Exporter(const Wake& wake, Notices& notices) : worker(wake), notices_(notices) {}

  void start(const ExportSource& source, const ExportRequest& request, const Path& file);
  void start(const BookletRequest& request, const Path& file);
  /// Makes a PNG of the request's position. `take` gets its bytes on the worker's thread.
  void copy(const Exhibit& exhibit, const PictureRequest& request,
            const std::function<void(std::string_view)>& take);

  Worker worker;

 private:
  Notices& notices_;
};

}  // namespace mazescope
