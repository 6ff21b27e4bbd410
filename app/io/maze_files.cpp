#include "app/io/maze_files.hpp"

#include "app/io/svg.hpp"

namespace mazescope {
namespace {

Path map_beside(const Path& scenario, const Query& query) {
  const std::string name = query.map.substr(query.map.find_last_of("/\\") + 1);
  for (const Path& candidate : {scenario.parent_path() / name, Path(scenario).replace_extension()}) {
    if (std::error_code ignored; std::filesystem::is_regular_file(candidate, ignored)) return candidate;
  }
  throw Error(Remedy::NameMap, "line {}: cannot find the map {} beside the scenario", query.line, name);
}

}  // namespace

JudgedImport import_file(const JudgeProblem* problem, std::string_view bytes, ReadOptions options,
                         const Progress& progress) {
  if (!is_svg(bytes)) return import_for(problem, bytes, options, progress);
  const DrawnSvg drawn = draw_svg(bytes, /*may_enlarge=*/!options.pixels, progress);
  options.picture_zoom = drawn.zoom;
  JudgedImport judged = import_for(problem, drawn.png, options, progress);
  judged.import.format = "SVG drawing";
  return judged;
}

Import import_unaided(const Path& file, const ReadOptions& options, const Progress& progress) {
  const std::string name = name_in_messages(file);
  Import import =
      naming(name, [&] { return import_file(nullptr, read_file(file, progress), options, progress).import; });
  if (import.question)
    throw Error("{}: {} Convert it to a .maze file first, which can say so", name, import.question->text);
  return import;
}

Import import_walls(const Path& file, ReadOptions options, const Progress& progress) {
  // To the reader, a maze whose regions are sought needs no markers.
  options.find = Find::Regions;
  return import_unaided(file, options, progress);
}

Maze read_mask(const Path& file, const Progress& progress) {
  const Import import = import_walls(file, {.pixels = true}, progress);
  return import.scan ? Maze{.grid = inverted(import.maze.grid)} : import.maze.ground();
}

Scenario load_scenario(const Path& path, std::string_view bytes, Path map, const ReadOptions& options,
                       const JudgeProblem* problem, const Progress& progress) {
  const std::string name = name_in_messages(path);
  Scenario scenario{.queries = naming(name, [&] { return read_scenario(bytes); })};
  const Query& first = scenario.queries.front();
  const bool map_was_given = !map.empty();
  if (!map_was_given) map = naming(name, [&] { return map_beside(path, first); });
  const std::string map_bytes = read_file(map, progress);
  Import import =
      naming(map.string(), [&] { return import_for(problem, map_bytes, options, progress).import; });
  if (import.question) throw Error("{}: {}", map.string(), import.question->text);
  scenario.maze = std::move(import.maze);
  naming(name, [&] {
    for (const Query& query : scenario.queries) {
      if (!map_was_given && query.map != first.map)
        throw Error("line {}: this row names a second map, and a scenario may have only one", query.line);
      require_fit(query, scenario.maze.grid);
    }
  });
  // The first rows are a step or two long, and show nothing.
  const Query longest = std::ranges::max(scenario.queries, {}, &Query::length);
  scenario.maze.starts = {longest.start};
  scenario.maze.goals = {longest.goal};
  return scenario;
}

}  // namespace mazescope
