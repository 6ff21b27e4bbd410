// A maze played by hand, one move at a time, through the rule that the searches use.
#pragma once

#include <memory>
#include <optional>

#include "core/base/progress.hpp"
#include "core/replay/playhead.hpp"
#include "core/rules/move.hpp"
#include "core/search/answer.hpp"

namespace mazescope {

class Game {
 public:
  /// The game goes from the first start to a goal, even if the maze asks for something else.
  explicit Game(Maze maze);

  const Maze& maze() const { return maze_; }
  /// Why the maze cannot be played, as a clause. Empty if it can.
  const std::string& objection() const { return objection_; }
  /// The start, then the end of each move.
  const std::vector<Cell>& route() const { return route_; }
  const std::vector<Direction>& moves() const { return moves_; }
  /// The route with each cell at which it bends, and both ends of each leap through a portal.
  std::vector<Cell> waypoints() const;
  Cell position() const { return route_.back(); }
  /// The route's cost under the maze's count, in the units of unit_cost().
  Cost cost() const { return costs_.back(); }
  bool is_won() const;
  /// The keys that are held, and how far the fire has come.
  FeatureState feature_state() const;
  /// Such as "holding key a". Empty where there is nothing to hold.
  std::string state_clause() const;

  /// The directions that the rule has from here, open or not.
  std::vector<Direction> directions() const;
  /// The cell that a move in one of those directions would enter first.
  Cell ahead(Direction direction) const;
  /// Where the move would end. Nothing if the rule has no such move from here, or the game is won.
  std::optional<Cell> end_of(Direction direction) const;
  /// What stands in the way of a move that the maze's mechanics refuse.
  Obstacle obstacle_to(Direction direction) const;
  /// Each returns whether anything happened.
  bool move(Direction direction);
  bool take_back();
  void restart();

  /// A shortest way on from here. Its cost is what is left, counted as a whole route is.
  Answer solve_rest(const Progress& progress = {}) const;
  /// The first move of an answer from solve_rest().
  Direction first_move_of(const Answer& rest) const;
  /// The lines to draw for an answer from solve_rest(). Empty for a maze without mechanics.
  std::vector<RouteLine> lines_of(const Answer& rest) const;

 private:
  std::optional<Move> find_move(Direction direction) const;
  Cost distance() const { return cost() - costs_.front(); }

  Maze maze_;
  std::string objection_;
  std::shared_ptr<const Space> space_;
  bool can_move_ = false;
  std::vector<Node> states_;
  std::vector<Cell> route_;
  std::vector<Direction> moves_;
  std::vector<Cost> costs_;
};

}  // namespace mazescope
