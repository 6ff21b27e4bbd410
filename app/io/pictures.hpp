// The figures, clips and worksheets that an export draws.
#pragma once

#include "app/io/export_request.hpp"
#include "core/formats/reader.hpp"
#include "core/picture/animation.hpp"
#include "core/picture/printout.hpp"
#include "core/trace/recording.hpp"

namespace mazescope {

inline constexpr Step most_frames = 2000;

/// A FindFont over the installed fonts.
std::optional<std::pair<std::string, int>> font_for_pictures(char32_t character);
/// As UTF-8, with no line break or tab.
std::string on_one_line(std::string_view typed);

// A request for Purpose::Puzzle draws a figure of these two.
ExportRequest as_bare_puzzle(ExportRequest request);
PaneSet pane_set_of_puzzle(const Maze& maze, const ExportRequest& request, const Progress& progress);

/// A booklet of one maze, or an exercise.
std::unique_ptr<Printout> worksheet_for(const PaneSet& pane_set, const ExportRequest& request,
                                        const Progress& progress);

/// Frames of `slide.png` are `slide-000.png` and so on, by step.
Path frame_file(const Path& path, Step step, Step last);
/// For a format that lists steps. Throws an Error past its limit.
std::vector<Step> listed_steps(const PaneSet& pane_set, const ExportRequest& request);

/// The one that was asked for, or else a lesson's, unless that is about a race of which an exercise takes one
/// pane.
std::string title_of(const PaneSet& pane_set, const ExportRequest& request);
/// With their conclusions and their table, and any captions that the maze has for them.
PaneSet pane_set_of(const Maze& maze, std::span<const Recording> recordings);
Figure figure_for(const PaneSet& pane_set, const ExportRequest& request);
std::vector<Clip> clips_for(const ExportSource& source, ExportRequest request);
std::vector<AnimationFrame> frames_for(std::span<Clip> clips, const ExportRequest& request);

/// One HTML file with the viewer and its steps, which loads nothing else.
void write_web_page(std::ostream& out, const ExportSource& source, const ExportRequest& request,
                    const Progress& progress);

/// The size and the frames or pages to expect. Throws the Error that the export would, for any limit.
std::string summary_of(const ExportSource& source, const ExportRequest& request);

/// One step. The PNG of a puzzle or of its key carries the maze.
void write_picture(std::ostream& out, const PaneSet& pane_set, const ExportRequest& request, FileKind kind,
                   const Progress& progress);

/// A PNG of the picture that the maze was read from, which is the file `input`, with the answer's route on
/// it.
void export_over_picture(const Path& path, const Path& input, const Import& import, const Answer& answer);

}  // namespace mazescope
