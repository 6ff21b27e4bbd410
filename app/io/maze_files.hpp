// Opens mazes and scenarios from disk. Every Error names the file.
#pragma once

#include "app/platform/files.hpp"
#include "core/base/error.hpp"
#include "core/formats/scenario.hpp"
#include "core/problems/import.hpp"

namespace mazescope {

inline std::string name_in_messages(const Path& path) {
  return path == "-" ? "standard input" : path.string();
}

/// Runs `work`, and puts `name` before the message of any Error that it throws.
template <class Work>
auto naming(const std::string& name, const Work& work) {
  try {
    return work();
  } catch (const Error& error) {
    throw Error(error.remedy, "{}: {}", name, error.what());
  }
}

/// Like import_for(), but it also takes an SVG, which another program draws.
JudgedImport import_file(const JudgeProblem* problem, std::string_view bytes, ReadOptions options,
                         const Progress& progress = {});

/// For a file that no option describes. Throws an Error if that leaves a question.
Import import_unaided(const Path& file, const ReadOptions& options = {}, const Progress& progress = {});
/// The same, for a file of which only the walls matter.
Import import_walls(const Path& file, ReadOptions options = {}, const Progress& progress = {});
/// The floor of a maze file, or the dark part of a picture.
Maze read_mask(const Path& file, const Progress& progress = {});

struct Scenario {
  std::vector<Query> queries;
  Maze maze;  ///< The map, with the longest row's markers.
};

/// With no `map`, looks for the map's file name beside the scenario.
Scenario load_scenario(const Path& path, std::string_view bytes, Path map, const ReadOptions& options,
                       const JudgeProblem* problem, const Progress& progress = {});

}  // namespace mazescope
