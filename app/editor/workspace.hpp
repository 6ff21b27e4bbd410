// The open maze and the file work around it, which all modes share.
#pragma once

#include "app/editor/drawing.hpp"
#include "app/io/exports.hpp"
#include "app/io/importer.hpp"
#include "app/io/saver.hpp"
#include "app/storage/recovery.hpp"
#include "app/storage/settings.hpp"

namespace mazescope {

struct Folders {
  Path config;
  Path state;
};

class Workspace {
 public:
  /// Opens the first sample.
  Workspace(const Folders& folders, const Wake& wake);

  Notices notices;
  SettingsFile settings_file;
  Settings& settings = settings_file.settings;
  Document document;
  Drawing drawing{document};

  // Each kind of job has its own worker, so that an edit never cancels an export.
  Importer importer;
  Saver saver;
  Exporter exporter;
  Recovery recovery;
  const Path state_folder;

  /// Opens what the command line names. No undo then leads to the sample that stood in for it.
  void begin_with(const Path& file, const ReadOptions& reading, const JudgeProblem* problem);

  /// Takes what the jobs have finished.
  void update();
  std::vector<Activity> activities();
  /// For when the user has chosen to quit.
  void close();

  // These replace the document. Ask about unsaved work first.
  void open_sample(const Sample& sample);
  void open_example(const JudgeProblem& problem, const ReadOptions& options = {});
  void open_draft(const Draft& draft);
  void restore(Recovery::Orphan orphan);

  /// Whether another program has changed the maze's file since it was read or saved.
  bool has_changed_on_disk() const;
  /// Like has_changed_on_disk(), but true once for each change, and only if reloading would lose nothing.
  bool should_offer_reload();

  /// `then` runs only if the save succeeds.
  void save(const Path& file, const std::function<void()>& then = {});
  /// A file name for saving or exporting: beside the file last used, and named after the maze.
  Path suggested_file(std::string_view extension) const;

 private:
  std::uint64_t described_revision_ = 0;
  std::string offered_stamp_;
  Path first_file_;  // Named on the command line, and not yet open.
};

}  // namespace mazescope
