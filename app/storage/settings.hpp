// What the window remembers from one run to the next.
#pragma once

#include <set>
#include <vector>

#include "app/io/books.hpp"
#include "app/io/export_request.hpp"
#include "app/jobs/notices.hpp"
#include "app/platform/files.hpp"

namespace mazescope {

/// How a file was last looked at. That is the viewer's business, so it is not kept in the file.
struct FileView {
  struct Pane {
    const Algorithm* algorithm;
    Estimate estimate;
    Ties ties = Ties::Newest;

    bool operator==(const Pane&) const = default;
  };

  Path file;
  std::vector<Pane> panes;

  bool operator==(const FileView&) const = default;
};

struct Settings {
  static constexpr double least_scale = 0.75;
  static constexpr double most_scale = 3;

  bool dark = true;
  const Palette* palette = &dark_palette;  ///< One of the dark ones, whatever the theme.
  double scale = 0;                        ///< 0 follows the monitor.
  bool rulers = true;
  bool distances = true;
  bool parents = true;
  bool motion = true;
  bool more_options = false;  ///< Whether the Problem section shows all its choices.
  bool follows = true;        ///< Whether a camera that is zoomed in keeps the current cell in view.
  // These lengths are at scale 1.
  int window_width = 1440;
  int window_height = 900;
  double side_width = 368;
  double wide_side_width = 640;           ///< For a mode that shows source code there.
  std::set<std::string> folded_sections;  ///< By id.
  std::vector<Path> recent_files;
  std::vector<FileView> views;  ///< The latest first.
  std::optional<ExportRequests> last_export;
  Path export_folder;
  BookRequest last_book;  ///< Its seed is not kept.
  bool saves_mazes_of_book = false;

  bool operator==(const Settings&) const = default;

  void remember(const Path& file);
  void remember(const FileView& view);
  const FileView* view_of(const Path& file) const;
};

class SettingsFile {
 public:
  /// A damaged file gives the defaults, and is kept under another name.
  SettingsFile(Path file, Notices& notices);

  Settings settings;

  /// Writes them if they have changed. Sizes change with every pixel of a drag, so they wait for write().
  void update();
  void write();

 private:
  Path file_;
  Notices& notices_;
  Settings written_;
};

}  // namespace mazescope
