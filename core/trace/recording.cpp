#include "core/trace/recording.hpp"

#include "core/replay/journal.hpp"
#include "core/search/solver.hpp"
#include "core/trace/search_description.hpp"
#include "core/trace/search_replay.hpp"

namespace mazescope {

Answer solve_with_journal(const Maze& maze, const SearchOptions& options, const Progress& progress,
                          Journal& journal) {
  Solver solver(maze, options);
  Script script = *options.algorithm->script;
  std::vector<std::string_view> code(script.code.begin(), script.code.end());
  std::erase_if(code,
                [spell = CodeSpeller(maze, options)](std::string_view line) { return spell(line).empty(); });
  script.code = code;
  journal.begin(script, maze, solver.space());
  journal.description = describe_search(maze, options);
  journal.ties = options.algorithm->has_priority_queue() ? options.ties : Ties::Newest;
  Answer answer = solver.solve(progress, {.journal = &journal});
  if (journal.steps().empty())
    journal.step({code[0], maze.starts.empty() ? "There is no start, so there is nowhere to go."
                                               : "The start is on a wall, so there is nowhere to go."});
  if (answer.gave_up) {
    journal.warning = answer.warning(journal.description->title);
  } else {
    journal.ending.route = answer.path;
    journal.ending.route_layers = answer.layers;
  }
  return answer;
}

Answer true_answer(const Maze& maze, std::span<const Recording> recordings, const Progress& progress) {
  const auto exact = std::ranges::find_if(
      recordings, [](const Recording& one) { return one.answer.exact && !one.answer.gave_up; });
  return exact != recordings.end() ? exact->answer : solve(maze, {}, progress);
}

Recording record_search(const Maze& maze, const SearchOptions& options, const Progress& progress,
                        std::size_t byte_budget) {
  if (options.algorithm == nullptr || options.algorithm->script == nullptr) {
    const auto trace = std::make_shared<const Trace>(maze, options, progress, byte_budget);
    return {replay_of(trace, progress), trace->answer()};
  }
  const auto journal = std::make_shared<Journal>("", byte_budget);
  Answer answer = solve_with_journal(maze, options, progress, *journal);
  return {replay_of(journal), std::move(answer)};
}

}  // namespace mazescope
