// The files that a subcommand writes: their options, and what is checked before the work begins.
#pragma once

#include "app/cli/options.hpp"
#include "app/io/export_choices.hpp"

namespace mazescope {

/// The export choices that the command line has given.
class GivenChoices {
 public:
  /// Declares each choice that applies to one of the formats, but for one that the subcommand has no use for.
  void declare(CLI::App& app, std::span<const ExportFormat> formats, std::string_view except = "");

  bool has(std::string_view option) const;
  /// A choice that does not apply to the request's format gets a note, or throws its refusal.
  void apply_to(ExportRequest& request) const;
  /// Where nothing is exported. It still throws an Error for a wrong value.
  void note_all_unused(std::string_view why) const;

 private:
  std::vector<std::pair<const ExportChoice*, std::string>> given_;
};

struct Output {
  std::string file = "-";
  std::string format;   ///< Of --to. Empty if that was not given.
  bool forces = false;  ///< It may replace a program.
  GivenChoices choices;

  void declare(CLI::App& app, std::span<const ExportFormat> formats, std::string_view except = "");
  /// Throws an Error if the file cannot be written, or holds a program and --force was not given.
  void require_safe(const Path& path) const;
  /// For a maze, in the format that --to or the file's extension names.
  ExportRequest maze_request() const;
  /// Writes the file, and notes what the format drops.
  void save_maze(const Maze& maze, const ExportRequest& request) const;
};

/// Applies the choices. Throws an Error for a size that the picture cannot have, or if a video has no
/// encoder.
void complete_picture_request(ExportRequest& request, const GivenChoices& choices);

}  // namespace mazescope
