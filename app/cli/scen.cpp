#include <mutex>

#include "app/cli/json.hpp"
#include "app/io/maze_files.hpp"
#include "app/platform/terminal.hpp"
#include "core/base/parallel.hpp"
#include "core/base/words.hpp"
#include "core/search/solver.hpp"

namespace mazescope {
namespace {

std::vector<double> solve_all(const Scenario& scenario, const SearchOptions& options) {
  std::vector<double> lengths(scenario.queries.size());
  ProgressLine line("solving");
  const Progress progress = line.progress();
  std::mutex reporting;
  share_among_cores(lengths.size(), [&](Tasks& tasks) {
    Solver solver(scenario.maze, options);
    while (const auto task = tasks.take()) {
      solver.set_markers(scenario.queries[*task].start, {scenario.queries[*task].goal});
      const Answer answer = solver.solve();
      require_finished(answer);
      lengths[*task] = answer.value();
      const std::scoped_lock lock(reporting);
      progress.report(static_cast<double>(*task), static_cast<double>(lengths.size()));
    }
  });
  return lengths;
}

ExitStatus solve_scenario(const Input& input, const Path& map, bool as_json) {
  const Scenario scenario =
      load_scenario(input.file, read_file(input.file), map, input.reading, input.problem);
  const auto began = std::chrono::steady_clock::now();
  const std::vector<double> lengths = solve_all(scenario, search_options(input));
  const double seconds = seconds_since(began);

  std::size_t matched = lengths.size();
  for (std::size_t i = 0; i < lengths.size(); ++i) {
    const Query& query = scenario.queries[i];
    if (query.matches(lengths[i])) continue;
    --matched;
    const std::string report =
        fmt::format("line {}: from {} to {} the scenario says {}, but the search found {}", query.line,
                    to_string(query.start), to_string(query.goal), query.length,
                    lengths[i] < 0 ? "no path" : fmt::format("{:.5f}", lengths[i]));
    as_json ? note(report) : print(report + "\n");
  }
  if (as_json) {
    print_json({{"rows", lengths.size()}, {"matched", matched}, {"seconds", seconds}});
  } else {
    print(fmt::format("{} of {} rows match, in {}\n", matched, lengths.size(), duration_text(seconds)));
  }
  return matched == lengths.size() ? Done : FoundWrongAnswer;
}

}  // namespace

Invocation scen_command(CLI::App& app, Input& input) {
  const auto map = std::make_shared<std::string>();
  input_options(app, input);
  text_option(app, "--map", "FILE", "The map, if it is not beside the scenario", *map);
  return [&input, map, json = flag(app, "--json", "Print JSON")] {
    return solve_scenario(input, *map, json->as<bool>());
  };
}

}  // namespace mazescope
