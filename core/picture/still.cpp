#include "core/picture/still.hpp"

#include "core/replay/journal.hpp"
#include "core/rules/space.hpp"
#include "core/search/solver.hpp"

namespace mazescope {

std::shared_ptr<const Replay> still_of(Maze maze, Answer answer) {
  const auto journal = std::make_shared<Journal>();
  if (maze.has_mechanics() && !answer.path.empty())
    journal->ending.lines = route_lines(*Solver(maze).space()->mechanics(), answer.path, answer.layers);
  journal->ending.route = std::move(answer.path);
  journal->begin({}, std::move(maze));
  journal->step({});
  return replay_of(journal);
}

}  // namespace mazescope
