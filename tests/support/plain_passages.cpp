#include "tests/support/plain_passages.hpp"

#include <deque>

#include "tests/support/plain_mechanics.hpp"

namespace mazescope::plain {

Passages passages_of(const Maze& maze) {
  Passages passages;
  maze.for_each_cell([&](Cell cell) {
    if (!maze.grid.is_open(cell)) return;
    std::vector<Cell>& ways = passages[cell];
    for (const auto& [other, is_walled] : plain::neighbours(maze, cell)) {
      if (!is_walled && maze.grid.is_open(other)) ways.push_back(other);
    }
    for (const auto& [end, kind] : linked_to(maze, cell)) ways.push_back(end);
  });
  return passages;
}

std::map<Cell, int> steps_from(const Passages& passages, Cell first, const std::vector<Cell>& barred) {
  std::map<Cell, int> steps{{first, 0}};
  for (std::deque<Cell> queue{first}; !queue.empty(); queue.pop_front()) {
    for (const Cell next : passages.at(queue.front())) {
      if (std::ranges::count(barred, next) == 0 && steps.emplace(next, steps[queue.front()] + 1).second)
        queue.push_back(next);
    }
  }
  return steps;
}

bool is_perfect(const Maze& maze) {
  const auto passages = passages_of(maze);
  std::size_t ends = 0;
  for (const auto& [cell, ways] : passages) ends += ways.size();
  return steps_from(passages, maze.starts[0]).size() == passages.size() && ends == 2 * (passages.size() - 1);
}

}  // namespace mazescope::plain
