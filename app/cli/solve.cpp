#include "app/cli/json.hpp"
#include "core/analysis/obstacles.hpp"
#include "core/rules/combinations.hpp"
#include "core/search/comparison.hpp"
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

Json picture_path(const Import& import, const Answer& answer) {
  const Point last = import.scan->size() - Point{1, 1};
  Json path = Json::array();
  const std::vector<std::vector<Point>> lines = import.scan->lines_along(import.maze, answer.path);
  for (const Point point : std::views::join(lines)) {
    const Point pixel = Rect{{}, {std::max(last.x, 0.0), std::max(last.y, 0.0)}}.clamped(point);
    path.push_back({static_cast<int>(pixel.x), static_cast<int>(pixel.y)});
  }
  return path;
}

Json answer_as_json(const Import& import, const Answer& answer, bool shows) {
  const Maze& maze = import.maze;
  Json result{{"answer", plain_number(answer.value())},
              {"exact", answer.exact && !answer.pixels},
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
  if (answer.algorithm->is_robot()) result["replans"] = answer.stats.replans;
  add_mechanics(maze, answer, result);
  if (!maze.is_of_blocks()) result["tiling"] = info(maze.tiling).name;
  if (maze.origin != Cell()) result["origin"] = maze.origin;
  if (import.scan) result["picture_path"] = picture_path(import, answer);
  if (shows) result["picture"] = draw_route(maze, answer.path);
  return result;
}

void note_doubts(const Maze& maze, const Answer& answer) {
  if (answer.reason) {
    note(std::string("no path. ").append(explain_no_path(maze, *answer.reason)));
  } else if (maze.backdrop && !answer.pixels) {
    note(
        "this counts the cells of a tracing, where those near the ink cost more. It is no length in the "
        "picture");
  } else if (answer.algorithm->family == Family::AnyAngle) {
    note(fmt::format("this route is {}", against_the_grid(*answer.cost, *solve(maze).cost, answer.unit)));
  } else if (answer.algorithm->is_robot()) {
    note(fmt::format("this is the robot's whole walk; the shortest route is {}", solve(maze).grouped_text()));
  } else if (!answer.exact) {
    const std::string cause = answer.algorithm->is_exact(maze)
                                  ? "the heuristic can be too high"
                                  : std::string(answer.algorithm->name) + " is not exact";
    note(cause + (answer.pixels ? " here, so the route may stray from the middle"
                                : " here, so there may be a shorter route"));
  }
}

/// A line for each, since the drawing cannot show them.
std::string links_taken(const Maze& maze, std::span<const Cell> route) {
  std::string lines;
  for (std::size_t i = 1; i < route.size(); ++i) {
    if (const CellSide* link = maze.links.between(route[i - 1], route[i]))
      lines += fmt::format("{} from {} to {}\n", info(kind_of(link->direction)).name, to_string(route[i - 1]),
                           to_string(route[i]));
  }
  return lines;
}

/// With a problem, the output is what its judge expects.
void print_answer(const Import& import, const Input& input, bool as_json, bool shows) {
  const Maze& maze = import.maze;
  if (shows && maze.tiling != Tiling::Square)
    throw Error("--show draws squares as text, and this maze has {}; `mazescope render` draws any maze",
                walls_phrase(maze));
  const JudgeProblem* problem = input.problem;
  const auto judges_output = [&] { return problem->answer(*problem, maze, input.search); };
  if (problem != nullptr && !problem->is_plain_search() && !as_json && !shows)
    return print(judges_output() + "\n");

  const Answer answer = solve(maze, input.search);
  require_finished(answer);
  if (as_json) {
    Json result = answer_as_json(import, answer, shows);
    if (problem != nullptr) result["output"] = judges_output();
    return print_json(result);
  }
  print((problem != nullptr ? judges_output() : answer.text()) + "\n" +
        (shows ? draw_route(maze, answer.path) + links_taken(maze, answer.path) : ""));
  if (answer.pixels && !import.scan)
    note("this is the route's length in the pixels of the picture that the maze was traced from");
  if (problem == nullptr || problem->is_plain_search()) note_doubts(maze, answer);
}

ExitStatus solve_every_case(const Input& input, bool as_json, bool shows) {
  const JudgedImport judged = load_input(input, true);
  print_answer(judged.import, input, as_json, shows);
  for (std::size_t i = 1; i < judged.cases.size() && !input.reading.nth; ++i) {
    Maze maze = maze_of(*input.problem, judged.cases[i]);
    apply_options(input.reading, maze);
    print_answer({std::move(maze)}, input, as_json, shows);
  }
  return Done;
}

}  // namespace

Invocation solve_command(CLI::App& app, Input& input) {
  input_options(app, input);
  return [&input, json = flag(app, "--json", "Print JSON"),
          show = flag(app, "--show", "Also draw the route as text")] {
    input.search = search_options(input);
    return solve_every_case(input, json->as<bool>(), show->as<bool>());
  };
}

}  // namespace mazescope
