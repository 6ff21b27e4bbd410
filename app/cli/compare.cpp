#include <fmt/core.h>

#include "app/cli/json.hpp"
#include "core/search/comparison.hpp"

namespace mazescope {
namespace {

std::string as_table(const std::vector<Answer>& answers, std::optional<Cost> shortest) {
  const bool has_robots = answers.back().algorithm->is_robot();
  std::vector<std::vector<std::string>> rows{{comparison_headings.begin(), comparison_headings.end()}};
  if (has_robots) rows[0].insert(rows[0].end(), robot_headings.begin(), robot_headings.end());
  for (const Answer& answer : answers) {
    std::ranges::move(comparison_row(answer, shortest), std::back_inserter(rows.emplace_back()));
    if (answer.algorithm->is_robot())
      std::ranges::move(robot_figures(answer), std::back_inserter(rows.back()));
  }
  return aligned_columns(rows);
}

ExitStatus print_comparison(const Input& input, bool as_json) {
  if (input.search.estimate.is_chosen())
    note("--heuristic and --heuristic-weight have an effect only on astar, idastar and greedy");
  const Maze maze = load_maze(input);
  const std::vector<Answer> answers = compare(maze, input.search);
  if (const std::vector<std::string> slow = left_out_as_slow(maze, answers); !slow.empty())
    note(fmt::format("left out as slow on this maze: {}; solve --algorithm runs any one", listed(slow)));
  const std::optional<Cost> shortest = std::ranges::find_if(answers, [](const Answer& answer) {
                                         return answer.exact && !answer.gave_up;
                                       })->cost;
  if (!as_json) {
    print(as_table(answers, shortest));
    return Done;
  }
  Json rows = Json::array();
  for (const Answer& answer : answers) {
    rows.push_back({{"algorithm", answer.algorithm->name},
                    {"answer", answer.gave_up ? Json() : plain_number(answer.value())},
                    {"shortest", !answer.gave_up && answer.cost == shortest},
                    {"exact", answer.exact},
                    {"gave_up", answer.gave_up},
                    {"expanded", answer.stats.expanded},
                    {"improved", answer.stats.improved},
                    {"largest_queue", answer.stats.largest_queue},
                    {"seconds", answer.seconds}});
    if (answer.algorithm->is_robot())
      rows.back().update({{"moves", answer.stats.moves}, {"replans", answer.stats.replans}});
  }
  print_json(rows);
  return Done;
}

}  // namespace

Invocation compare_command(CLI::App& app, Input& input) {
  input_options(app, input);
  ignore_options(app, {"--algorithm"}, "compare runs every algorithm");
  return [&input, json = flag(app, "--json", "Print JSON")] {
    input.search.algorithm = nullptr;
    return print_comparison(input, json->as<bool>());
  };
}

}  // namespace mazescope
