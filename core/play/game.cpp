#include "core/play/game.hpp"

#include "core/rules/combinations.hpp"
#include "core/rules/space.hpp"
#include "core/search/solver.hpp"

namespace mazescope {

Game::Game(Maze maze) : maze_(std::move(maze)), route_{maze_.first_start()}, costs_{start_cost(maze_)} {
  maze_.find = Find::Goal;
  if (maze_.starts.size() > 1) maze_.starts.resize(1);
  objection_ = maze_.starts.empty() ? "it has no start" : objection_to(maze_);
  if (!objection_.empty()) return;
  space_ = std::make_shared<const Space>(maze_, directions_for(maze_.rule));
  states_ = {space_->node(maze_.first_start())};
  can_move_ = maze_.grid.is_open(maze_.first_start());
}

std::vector<Direction> Game::directions() const {
  std::vector<Direction> all;
  if (space_)
    space_->terrain().for_each_direction(position(), [&](Direction direction) { all.push_back(direction); });
  return all;
}

bool Game::is_won() const { return can_move_ && space_->wins(states_.back()); }

Cell Game::ahead(Direction direction) const { return space_->terrain().ahead(position(), direction); }

std::optional<Move> Game::find_move(Direction direction) const {
  if (!can_move_ || is_won() || std::ranges::count(directions(), direction) == 0) return std::nullopt;
  if (const Mechanics* mechanics = space_->mechanics()) {
    const Mechanics::Outcome outcome = mechanics->move(states_.back(), direction);
    return obstacle_to(direction) == Obstacle::None ? std::optional(Move{outcome.end, outcome.cost})
                                                    : std::nullopt;
  }
  for (const Move move : space_->moves(states_.back(), no_node)) {
    if (maze_.direction_between(position(), space_->cell(move.end)) == direction) return move;
  }
  return std::nullopt;
}

Obstacle Game::obstacle_to(Direction direction) const {
  if (!can_move_ || space_->mechanics() == nullptr || std::ranges::count(directions(), direction) == 0)
    return Obstacle::None;
  const auto [obstacle, end, cost] = space_->mechanics()->move(states_.back(), direction);
  return obstacle != Obstacle::None || space_->is_in_time(end, distance() + cost) ? obstacle : Obstacle::Fire;
}

std::optional<Cell> Game::end_of(Direction direction) const {
  const std::optional<Move> move = find_move(direction);
  return move ? std::optional(space_->cell(move->end)) : std::nullopt;
}

bool Game::move(Direction direction) {
  const std::optional<Move> found = find_move(direction);
  if (!found) return false;
  states_.push_back(found->end);
  route_.push_back(space_->cell(found->end));
  moves_.push_back(direction);
  costs_.push_back(cost() + found->cost);
  return true;
}

bool Game::take_back() {
  if (moves_.empty()) return false;
  states_.pop_back();
  route_.pop_back();
  moves_.pop_back();
  costs_.pop_back();
  return true;
}

void Game::restart() {
  while (take_back()) {
  }
}

std::vector<Cell> Game::waypoints() const {
  if (!can_move_ || space_->mechanics() == nullptr) return route_;
  std::vector<Cell> points{route_.front()};
  for (std::size_t i = 0; i < moves_.size(); ++i) {
    for (const std::vector<Cell>& stretch : space_->mechanics()->stretches(states_[i], moves_[i]))
      points.insert(points.end(), stretch.begin() + (stretch[0] == points.back() ? 1 : 0), stretch.end());
  }
  return points;
}

FeatureState Game::feature_state() const {
  if (!can_move_ || space_->mechanics() == nullptr) return {};
  const Mechanics& mechanics = *space_->mechanics();
  return {mechanics.layers().keys_held(mechanics.layer(states_.back())), mechanics.fire_times(), distance()};
}

std::string Game::state_clause() const {
  return can_move_ && space_->has_layers()
             ? space_->mechanics()->layers().clause(space_->layer(states_.back()))
             : "";
}

Answer Game::solve_rest(const Progress& progress) const {
  if (moves_.empty()) return solve(maze_, {}, progress);
  return Solver(maze_).solve_from(states_.back(), distance(), progress);
}

Direction Game::first_move_of(const Answer& rest) const {
  const Mechanics* mechanics = space_->mechanics();
  if (mechanics == nullptr) return maze_.direction_between(rest.path[0], rest.path[1]);
  return mechanics->direction_between(states_.back(), mechanics->node(rest.path[1], rest.layers[1]));
}

std::vector<RouteLine> Game::lines_of(const Answer& rest) const {
  const Mechanics* mechanics = space_ ? space_->mechanics() : nullptr;
  return mechanics != nullptr ? route_lines(*mechanics, rest.path, rest.layers) : std::vector<RouteLine>();
}

}  // namespace mazescope
