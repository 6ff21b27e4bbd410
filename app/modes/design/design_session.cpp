#include "app/modes/design/design_session.hpp"

#include "core/base/parallel.hpp"
#include "core/replay/shade.hpp"
#include "core/search/solver.hpp"

namespace mazescope {

Review::Review(const Maze& reviewed, const Progress& progress) : maze(reviewed) {
  maze.find = Find::Goal;
  const auto find_routes = [&] {
    answer = solve(maze, {}, progress);
    solutions = solutions_of(maze, progress);
  };
  const auto find_sealed_cells = [&] { sealed = count_sealed_cells(maze, progress); };
  const auto find_loops_and_traps = [&] {
    if (can_be_trapped(maze))
      ties_and_traps.emplace(maze, Overlay::Ties | Overlay::Traps, std::span<const SearchOptions>(),
                             progress);
    loops = (ties_and_traps ? ties_and_traps->analysis().structure : structure_of(maze, progress)).loops;
  };
  const std::array<std::function<void()>, 3> parts{find_loops_and_traps, find_routes, find_sealed_cells};
  share_among_cores(parts.size(), [&](Tasks& tasks) {
    while (const std::optional<std::size_t> part = tasks.take()) parts.at (*part)();
  });
  if (!answer.cost) ties_and_traps.reset();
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
