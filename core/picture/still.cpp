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

Maze with_floors_to_suit(const Maze& maze, Point area) {
  const int count = maze.floors.count;
  if (count == 1) return maze;
  const Cell one = maze.floors.size_of_one(maze.grid.size());
  // Between two rows of floors stand a caption, which grows with the maze, and the letters of wraps.
  const Cell gap{(maze.links.has(LinkKind::Wrap) ? 3 : 2) + count * one.row / 40, 2};
  const auto cell_size_with = [&](int across) {
    const int down = (count + across - 1) / across;
    return std::min(area.x / (across * (one.col + gap.col) - gap.col), area.y / (down * (one.row + gap.row)));
  };
  return with_floors_arranged(maze, std::ranges::max(std::views::iota(1, count + 1), {}, cell_size_with),
                              gap);
}

}  // namespace mazescope
