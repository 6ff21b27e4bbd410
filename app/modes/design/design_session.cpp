#include "app/modes/design/design_session.hpp"

#include "core/replay/shade.hpp"
#include "core/search/solver.hpp"

namespace mazescope {

Review::Review(const Maze& reviewed, const Progress& progress) : maze(reviewed) {
  maze.find = Find::Goal;
  answer = solve(maze, {}, progress);
  solutions = solutions_of(maze, progress);
  sealed = count_sealed_cells(maze, progress);
  if (can_be_trapped(maze) && answer.cost)
    ties_and_traps.emplace(maze, Overlay::Ties | Overlay::Traps, std::span<const SearchOptions>(), progress);
  loops = (ties_and_traps ? ties_and_traps->analysis().structure : structure_of(maze, progress)).loops;
}

void DesignSession::update() {
  const std::pair now(document_.version().origin, document_.revision());
  if (std::exchange(asked_, now) == now) return worker_.collect();
  worker_.submit(
      [this, maze = document_.maze(), origin = now.first](const Progress& progress) -> Worker::Delivery {
        return [this, origin, made = std::make_shared<const Review>(maze, progress)] {
          worker_.discard(std::exchange(review_, made));
          origin_ = origin;
          failure_.clear();
        };
      },
      [this](const std::string& message) {
        review_.reset();
        failure_ = message;
      });
  if (document_.maze().grid.area() <= most_exact_cells) worker_.collect(Worker::same_frame);
}

}  // namespace mazescope
