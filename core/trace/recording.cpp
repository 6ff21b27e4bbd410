#include "core/trace/recording.hpp"

#include "core/replay/journal.hpp"
#include "core/search/solver.hpp"
#include "core/trace/search_replay.hpp"

namespace mazescope {

Answer solve_with_journal(const Maze& maze, const SearchOptions& options, const Progress& progress,
                          Journal& journal) {
  Solver solver(maze, options);
  Script script = *options.algorithm->script;
  if (script.shows_distances && !options.algorithm->is_exact(maze)) script.missed = "Shortcut missed";
  journal.begin(script, maze);
  Answer answer = solver.solve(progress, {.journal = &journal});
  if (journal.steps().empty())
    journal.step({script.code[0], "The start is on a wall, so there is nowhere to go."});
  if (answer.gave_up) {
    journal.warning = answer.warning(options.algorithm->label);
  } else {
    journal.ending.route = answer.path;
  }
  return answer;
}

Recording record_search(const Maze& maze, const SearchOptions& options, const Progress& progress,
                        std::size_t byte_budget) {
  if (options.algorithm == nullptr || options.algorithm->script == nullptr) {
    const auto trace = std::make_shared<const Trace>(maze, options, progress, byte_budget);
    return {replay_of(trace, progress), trace->answer()};
  }
  const auto journal = std::make_shared<Journal>(options.algorithm->label, byte_budget);
  Answer answer = solve_with_journal(maze, options, progress, *journal);
  return {replay_of(journal), std::move(answer)};
}

}  // namespace mazescope
