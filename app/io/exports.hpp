// Exporting from the window: a preview, and the job that writes the file.
#pragma once

#include "app/io/books.hpp"
#include "app/io/pictures.hpp"
#include "app/jobs/notices.hpp"

namespace mazescope {

/// A name for a new file with that extension, or with none only a folder.
using SuggestFile = std::function<Path(std::string_view extension)>;

struct ExportPreview;
using MakePreview = std::function<ExportPreview(const Progress&)>;

struct ExportPreview {
  std::string text;  ///< The first lines of a text format.
  Page page;         ///< Of `pixels`, for a picture.
  std::vector<Color> pixels;
  std::string note;
  MakePreview next;  ///< Of a clip: waits until another frame is due, and draws that.
};

ExportPreview preview_export(const ExportSource& source, const ExportRequest& request,
                             const Progress& progress);

/// Writes in the background, and tells of the outcome.
class Exporter {
 public:
  Exporter(const Wake& wake, Notices& notices) : worker(wake), notices_(notices) {}

  void start(const ExportSource& source, const ExportRequest& request, const Path& file);
  /// See export_book(). With no mazes, it generates those of the request.
  void start(const BookRequest& request, const std::vector<Maze>& mazes, const Path& file,
             const Path& maze_folder);
  /// See export_over_picture().
  void start(const Import& import, const Answer& answer, const Path& input, const Path& file);
  /// For a format that is not drawn. `take` is called on the window's thread.
  void copy_text(const ExportSource& source, const ExportRequest& request,
                 const std::function<void(const std::string&)>& take);
  /// Makes a PNG of the request's position. `take` gets its bytes on the worker's thread.
  void copy(const PaneSet& pane_set, const ExportRequest& request,
            const std::function<void(std::string_view)>& take);

  Worker worker;

 private:
  Notices& notices_;
};

}  // namespace mazescope
