#include "app/cli/json.hpp"
#include "core/analysis/obstacles.hpp"
#include "core/rules/combinations.hpp"
#include "core/search/solver.hpp"

namespace mazescope {
namespace {

void add_mechanics(const Maze& maze, const Answer& answer, Json& result) {
  if (maze.is_plain()) return;
  result["find"] = info(maze.find).name;
  result["starts"] = maze.starts;
  if (maze.find == Find::Regions) result["sizes"] = answer.sizes;
  const Layers layers(as_searched(maze));
  if (layers.count() == 1) return;
  result["states"] = Json::array();
  for (std::size_t i = 0; i < answer.path.size(); ++i)
    result["states"].push_back(Json::parse(fmt::format(R"({{"cell": [{}]{}}})", to_string(answer.path[i]),
                                                       layers.json_members(answer.layers[i]))));
}

Json answer_as_json(const Maze& maze, const Answer& answer, bool shows) {
  Json result{{"answer", plain_number(answer.value())},
              {"exact", answer.exact},
              {"reason", answer.reason ? Json(name(*answer.reason)) : Json()},
              {"rule", info(maze.rule).name},
              {"count", info(maze.count).name},
              {"algorithm", answer.algorithm->name},
              {"rows", maze.grid.rows()},
              {"cols", maze.grid.cols()},
              {"start", maze.starts.empty() ? Json() : Json(maze.starts[0])},
              {"goals", maze.goals},
              {"path", answer.path},
              {"expanded", answer.stats.expanded},
              {"seconds", answer.seconds}};
  add_mechanics(maze, answer, result);
  if (!maze.is_of_blocks()) result["tiling"] = info(maze.tiling).name;
  if (maze.origin != Cell()) result["origin"] = maze.origin;
  if (shows) result["picture"] = draw_route(maze, answer.path);
  return result;
}

void note_doubts(const Maze& maze, const Answer& answer) {
  if (answer.reason) {
    note(std::string("no path. ").append(explain_no_path(maze, *answer.reason)));
  } else if (!answer.exact) {
    const std::string cause = answer.algorithm->is_exact(maze)
                                  ? "the heuristic can be too high"
                                  : std::string(answer.algorithm->name) + " is not exact";
    note(cause + " here, so there may be a shorter route");
  }
}

/// With a problem, the output is what its judge expects.
void print_answer(const Maze& maze, const Arguments& arguments) {
  if (arguments.show && maze.tiling != Tiling::Square)
    throw Error("--show draws squares as text, and this maze has {}; `mazescope render` draws any maze",
                walls_phrase(maze));
  const JudgeProblem* problem = arguments.problem;
  const auto judges_output = [&] { return problem->answer(*problem, maze, arguments.search); };
  if (problem != nullptr && !problem->is_plain_search() && !arguments.json && !arguments.show)
    return print(judges_output() + "\n");

  const Answer answer = solve(maze, arguments.search);
  require_finished(answer);
  if (arguments.json) {
    Json result = answer_as_json(maze, answer, arguments.show);
    if (problem != nullptr) result["output"] = judges_output();
    return print_json(result);
  }
  print((problem != nullptr ? judges_output() : answer.text()) + "\n" +
        (arguments.show ? draw_route(maze, answer.path) : ""));
  if (problem == nullptr || problem->is_plain_search()) note_doubts(maze, answer);
}

}  // namespace

ExitStatus solve_command(const Arguments& arguments) {
  const JudgedImport judged = load_input(arguments, true);
  print_answer(judged.import.maze, arguments);
  for (std::size_t i = 1; i < judged.cases.size() && !arguments.reading.nth; ++i) {
    Maze maze = maze_of(*arguments.problem, judged.cases[i]);
    apply_options(arguments.reading, maze);
    print_answer(maze, arguments);
  }
  return Done;
}

}  // namespace mazescope
