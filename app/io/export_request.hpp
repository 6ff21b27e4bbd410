// What can be exported: each purpose, its file formats, and one request for any of them.
#pragma once

#include "app/platform/files.hpp"
#include "core/formats/trace_writer.hpp"
#include "core/formats/writer.hpp"
#include "core/picture/step_choice.hpp"
#include "core/tables/table_writer.hpp"

namespace mazescope {

/// What people come to export.
enum class Purpose : std::uint8_t {
  Picture,
  Animation,
  Slides,
  WebPage,
  Worksheet,
  Puzzle,
  Maze,
  Table,
  Trace
};

inline constexpr std::array<ChoiceInfo<Purpose>, 9> purposes{{
    {Purpose::Picture, "picture", "A picture"},
    {Purpose::Animation, "animation", "An animation"},
    {Purpose::Slides, "slides", "Slides"},
    {Purpose::WebPage, "page", "A web page"},
    {Purpose::Worksheet, "worksheet", "A worksheet"},
    {Purpose::Puzzle, "puzzle", "The bare puzzle"},
    {Purpose::Maze, "maze", "The maze"},
    {Purpose::Table, "tables", "A table"},
    {Purpose::Trace, "trace", "Data of every step"},
}};

constexpr const ChoiceInfo<Purpose>& info(Purpose purpose) {
  return purposes.at(static_cast<std::size_t>(purpose));
}

/// A snapshot of what an export needs, which later edits do not change.
struct ExportSource {
  Maze maze;
  bool has_pictures = false;
  PaneSet pane_set;  ///< Has no panes until the searches are done.
  Position position;
  /// Empty unless a search is on show.
  std::function<void(std::ostream&, const TraceFormat&, const Progress&)> write_steps;
  Path input;  ///< The file that the maze or the program came from, which no export may replace.
  bool is_being_made = false;  ///< The pane set is a generator's.
  bool has_steps = true;       ///< Otherwise its pictures are only the worksheet and the bare puzzle.
};

struct ExportRequest;

/// One way to serve a purpose.
struct ExportFormat {
  /// These decide which choices apply.
  enum Trait : std::uint16_t {
    Drawn = 1 << 0,   ///< It shows the pane set, or the bare puzzle.
    Framed = 1 << 1,  ///< It is a Figure, on a page or in a frame.
    Vector = 1 << 2,
    Clip = 1 << 3,  ///< It plays a range of steps in a given time.
    Video = 1 << 4,
    ListsSteps = 1 << 5,  ///< It has a page or a frame for each of some steps.
    ManyFiles = 1 << 6,
    Bookended = 1 << 7,     ///< It may begin with a title page, and end with the results.
    AsksForSteps = 1 << 8,  ///< It is a worksheet on the search, and not on the bare maze.
  };

  Purpose purpose;
  std::string_view name;
  std::string_view label;
  std::string_view extension;
  unsigned traits;
  void (*write)(const Path&, const ExportSource&, const ExportRequest&, const Progress&);
  const Format* maze_format = nullptr;
  const TraceFormat* trace_format = nullptr;
  const TableFormat* table_format = nullptr;
};

/// In the order of their purposes.
std::span<const ExportFormat> export_formats();
std::span<const ExportFormat> formats_for(Purpose purpose);
/// Those that show the pane set, which the bare puzzle does not. No two have one name.
std::span<const ExportFormat> drawn_formats();
/// The first of those with the file's extension. Null if there is none.
const ExportFormat* drawn_format_of(const Path& file);

inline constexpr Point usual_video_frame{1920, 1080};

/// export_choices.hpp has a row for each member that a user can choose, and says where it applies.
struct ExportRequest {
  const ExportFormat* format = export_formats().data();
  FigureOptions figure;
  Position position{Position::last_step};  ///< Unless it has_steps().
  StepChoice choice;
  double seconds = 6;
  int frames_a_second = 30;
  bool then_solves = false;
  bool has_quiz = false;
  bool shows_answer = false;  ///< On the bare puzzle.
  WriteOptions writing;
  TableOf table_of = TableOf::Distances;

  bool operator==(const ExportRequest&) const = default;

  /// Whether the format has any of the traits.
  bool is(unsigned traits) const { return (format->traits & traits) != 0; }
  bool is_for(Purpose purpose) const { return format->purpose == purpose; }
  bool is_to_solve() const { return is_for(Purpose::Worksheet) || is_for(Purpose::Puzzle); }
  /// Whether it must wait for the pane set.
  bool needs_panes() const {
    return (is(ExportFormat::Drawn) && !is_for(Purpose::Puzzle)) ||
           (is_for(Purpose::Table) && table_of != TableOf::ToGoal);
  }
  bool has_steps() const { return is(ExportFormat::Clip | ExportFormat::ListsSteps); }
};

/// What the Export dialog remembers. Each purpose keeps its own choices.
struct ExportRequests {
  ExportRequests();

  Purpose purpose = Purpose::Picture;
  std::array<ExportRequest, purposes.size()> all;

  bool operator==(const ExportRequests&) const = default;

  ExportRequest& of(Purpose wanted) { return all.at(static_cast<std::size_t>(wanted)); }
  ExportRequest& current() { return of(purpose); }
};

/// With ExportFormat::ManyFiles, either all the files appear or none.
void export_file(const Path& path, const ExportSource& source, const ExportRequest& request,
                 const Progress& progress = {});

/// For a format that is not drawn.
void write_data(std::ostream& out, const ExportSource& source, const ExportRequest& request,
                const Progress& progress);

}  // namespace mazescope
