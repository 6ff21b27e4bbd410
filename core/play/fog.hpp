// What a player has seen of a maze. As for a robot, that is the sides of each cell that the player has been
// on, and the cells beyond the open ones. Among blocks it is all eight neighbours.
#pragma once

#include "core/play/game.hpp"

namespace mazescope {

class Fog {
 public:
  explicit Fog(const Maze& maze)
      : known_(unexplored(maze)), seen_(maze.grid.rows(), maze.grid.cols(), wall) {}

  /// Adds what can be seen along the game's route. What was seen before stays seen.
  void lift_along(const Game& game);

  /// The maze with plain floor wherever it has not been seen.
  const Maze& known() const { return known_; }
  /// Its open cells are those that have been seen.
  const Grid& seen() const { return seen_; }

 private:
  void look_from(Cell cell, const Maze& maze);
  void look_into(Cell cell, const Maze& maze);

  Maze known_;
  Grid seen_;
};

}  // namespace mazescope
