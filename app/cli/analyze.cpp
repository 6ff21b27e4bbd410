#include <fmt/core.h>

#include "app/cli/json.hpp"
#include "core/analysis/analysis.hpp"
#include "core/analysis/design.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

std::vector<std::string> names_of(const std::vector<Cell>& cells) {
  std::vector<std::string> names(cells.size());
  std::ranges::transform(cells, names.begin(), [](Cell cell) { return to_string(cell); });
  return names;
}

std::string places_text(const std::vector<std::string>& places) {
  constexpr std::size_t most = 20;
  std::string text = grouped(places.size());
  for (std::size_t i = 0; i < std::min(places.size(), most); ++i)
    text += (i == 0 ? ", at " : " ") + places[i];
  return places.size() > most ? text + " and more (--json lists all)" : text;
}

ExitStatus print_analysis(const Input& input, bool as_json) {
  const Maze maze = load_maze(input);
  const Analysis analysis = analyze(maze);
  const Solutions solutions = solutions_of(maze);
  const std::size_t sealed = count_sealed_cells(maze);
  const auto& walls = analysis.walls_to_remove;
  if (as_json) {
    Json crossings = Json::array();
    for (const Crossing& crossing : analysis.crossings)
      crossings.push_back({{"from", crossing.from}, {"to", crossing.to}});
    print_json({{"reachable", analysis.reachable},
                {"shortest_paths", analysis.shortest_routes},
                {"walls_to_remove", walls ? Json(analysis.count_walls_to_remove()) : Json()},
                {"traps", analysis.traps},
                {"walls", walls.value_or(std::vector<Cell>())},
                {"thin_walls", analysis.thin_walls_to_remove},
                {"crossings", crossings},
                {"dead_ends", analysis.structure.dead_ends},
                {"junctions", analysis.structure.junctions},
                {"loops", analysis.structure.loops},
                {"one_solution", solutions.is_unique()},
                {"sealed", sealed},
                {"difficulty", solutions.difficulty ? Json(*solutions.difficulty) : Json()}});
    return Done;
  }
  std::string text = fmt::format("Reachable cells: {}\nShortest routes: {}\n", grouped(analysis.reachable),
                                 routes_text(analysis));
  if (walls) {
    std::vector<std::string> places = names_of(*walls);
    for (const auto& [before, after] : analysis.thin_walls_to_remove)
      places.push_back(to_string(before) + "|" + to_string(after));
    text += fmt::format("Walls to remove: {}\n", places_text(places));
  }
  if (can_be_trapped(maze) && analysis.shortest_routes > 0)
    text += fmt::format("Traps: {}\n", places_text(names_of(analysis.traps)));
  for (const Crossing& crossing : analysis.crossings) {
    text += fmt::format("The ball crosses the goal from {} to {}, without stopping\n",
                        to_string(crossing.from), to_string(crossing.to));
  }
  text += fmt::format("Dead ends: {}\nJunctions: {}\nLoops: {}\n", grouped(analysis.structure.dead_ends),
                      grouped(analysis.structure.junctions), grouped(analysis.structure.loops));
  text += fmt::format("One solution: {}\nSealed cells: {}\n", solutions.is_unique() ? "yes" : "no",
                      grouped(sealed));
  if (solutions.difficulty) text += fmt::format("Difficulty: {}\n", grouped(*solutions.difficulty));
  print(text);
  return Done;
}

}  // namespace

Invocation analyze_command(CLI::App& app, Input& input) {
  input_options(app, input);
  ignore_search_options(app, "analyze chooses its own searches");
  return [&input, json = flag(app, "--json", "Print JSON")] {
    input.search = {};
    return print_analysis(input, json->as<bool>());
  };
}

}  // namespace mazescope
