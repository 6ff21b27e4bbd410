#include "app/modes/play/play_session.hpp"

#include <fmt/core.h>

#include <numbers>

#include "core/analysis/obstacles.hpp"

namespace mazescope {
namespace {

std::string why_refused(Obstacle obstacle, std::string_view way) {
  switch (obstacle) {
    case Obstacle::Door: return fmt::format("The door on the way {} needs its key.", way);
    case Obstacle::Arrow: return "You can only leave an arrow in the direction that it points.";
    case Obstacle::Loop: return fmt::format("A move {} would never end.", way);
    case Obstacle::Fire: return fmt::format("The fire gets to the cell {} no later than you.", way);
    case Obstacle::None:
    case Obstacle::Edge:
    case Obstacle::Wall:
    case Obstacle::ThinWall: return fmt::format("The way {} is blocked.", way);
  }
  past_last_case();
}

/// Who can always go back is never lost, and a huge maze need not be solved at every step to learn that.
bool can_be_lost(const Maze& maze) {
  return info(maze.rule).rolls || !maze.features.empty() || maze.breaks > 0;
}

}  // namespace

void PlaySession::update(double seconds, bool is_smooth) {
  if (revision_ != document_.revision()) {
    game_ = Game(document_.maze());
    glide_ = Glide(Geometry(game_.maze()));
    revision_ = document_.revision();
    restart();
    solve_into(best_, solving_);
  }
  solving_.collect();
  looking_ahead_.collect();
  is_smooth ? glide_.follow(waypoints_, seconds) : glide_.jump_to(waypoints_);
}

void PlaySession::solve_into(Solved& solved, Worker& worker) {
  solved = {};
  worker.cancel();
  if (!game_.objection().empty()) return;
  worker.submit(
      [&solved, game = game_](const Progress& progress) -> Worker::Delivery {
        Solved found{game.solve_rest(progress)};
        if (game.moves().empty()) {
          found.lines = game.lines_of(*found.answer);
          if (const auto reason = found.answer->reason)
            found.why_no_path = explain_no_path(game.maze(), *reason, progress);
        }
        return [&solved, found = std::move(found)]() mutable { solved = std::move(found); };
      },
      notices_.on_failure("Cannot solve the maze"));
  worker.collect(Worker::same_frame);
}

void PlaySession::arrive() {
  waypoints_ = game_.waypoints();
  if (fog_) fog_->lift_along(game_);
  blocked_.reset();
  wants_hint_ = false;
  steering_doubt_.clear();
  outlook_ = {};
  looking_ahead_.cancel();
  if (!game_.moves().empty() && can_be_lost(game_.maze())) solve_into(outlook_, looking_ahead_);
}

void PlaySession::move(Direction direction) {
  if (game_.move(direction)) return arrive();
  if (!game_.is_won()) blocked_ = direction;
}

void PlaySession::steer(Direction arrow) {
  const Tiling tiling = game_.maze().tiling;
  if (tiling == Tiling::Square) {
    const CellSide* link = game_.maze().links.through_side(game_.position(), arrow);
    return move(link != nullptr ? link->direction : arrow);
  }
  const Point wanted = normalised({1.0 * offset(arrow).col, 1.0 * offset(arrow).row});
  // Open sides come first, and then the ones that point most nearly that way.
  std::vector<std::tuple<bool, double, Direction>> sides;
  for (const Direction way : game_.directions()) {
    const double degrees = std::acos(std::min(dot(wanted, normalised(centre_of(tiling, game_.ahead(way)) -
                                                                     centre_of(tiling, game_.position()))),
                                              1.0)) *
                           180 / std::numbers::pi;
    if (degrees < 55) sides.emplace_back(!game_.end_of(way), degrees, way);
  }
  std::ranges::sort(sides);
  const bool is_tied = sides.size() > 1 && !std::get<bool>(sides[1]) &&
                       std::get<double>(sides[1]) - std::get<double>(sides[0]) < 10;
  steering_doubt_.clear();
  if (!sides.empty() && !is_tied) return move(std::get<Direction>(sides[0]));
  blocked_.reset();
  steering_doubt_ = fmt::format(fmt::runtime(is_tied ? "Two ways lead {}. Click the cell that you want."
                                                     : "No side of this cell faces {}."),
                                name(arrow));
}

void PlaySession::take_stairs() {
  const auto flights = std::ranges::count_if(game_.directions(), is_stairs);
  if (flights == 1) return move(Direction::Stairs);
  blocked_.reset();
  steering_doubt_ =
      flights == 0 ? "There are no stairs here." : "Several stairs meet here. Click the cell that you want.";
}

void PlaySession::take_back() {
  if (game_.take_back()) arrive();
}

void PlaySession::restart() {
  game_.restart();
  if (fog_) fog_.emplace(game_.maze());
  arrive();
  glide_.jump_to(waypoints_);
}

void PlaySession::toggle_fog() {
  if (fog_) return fog_.reset();
  fog_.emplace(game_.maze()).lift_along(game_);
}

void PlaySession::ask_for_hint() {
  blocked_.reset();
  wants_hint_ = true;
  steering_doubt_.clear();
  if (game_.route().size() > 1 && !outlook_.answer && !looking_ahead_.is_busy())
    solve_into(outlook_, looking_ahead_);
}

std::optional<Direction> PlaySession::hint() const {
  const std::optional<Answer>& ahead = outlook();
  if (!wants_hint_ || !ahead || ahead->path.size() < 2) return std::nullopt;
  return game_.first_move_of(*ahead);
}

Sentence PlaySession::opening_sentence() const {
  const Maze& maze = game_.maze();
  const std::string_view aim = !maze.collect        ? "Reach the goal"
                               : maze.goals.empty() ? "Take every key"
                                                    : "Take every key, and reach the goal";
  if (info(maze.rule).leaps) return {{fmt::format("{}: click where the knight is to land.", aim)}};
  if (info(maze.rule).has_diagonals)
    return {{fmt::format("{}: click a neighbour, or use the keypad or the arrow keys.", aim)}};
  if (maze.tiling != Tiling::Square)
    return {{fmt::format("{}: click a neighbour, or use the arrow keys.", aim)}};
  if (maze.links.has(LinkKind::Stairs))
    return {{fmt::format("{}, with the arrow keys. Space takes the stairs.", aim)}};
  if (maze.collect) return {{fmt::format("{}, with the arrow keys.", aim)}};
  return {{info(maze.rule).rolls ? "Roll the ball to the goal with the arrow keys."
                                 : "Walk to the goal with the arrow keys."}};
}

Sentence PlaySession::sentence() const {
  const Maze& maze = game_.maze();
  const bool rolls = info(maze.rule).rolls;
  const std::optional<Answer>& ahead = outlook();
  const auto number = [&](Cost cost) {
    return Phrase{grouped_cost(cost, unit_cost(maze), 2) + " " + cost_noun(maze, cost), Tone::Strong};
  };
  if (!game_.objection().empty())
    return {{"This maze cannot be played: ", Tone::Improved}, {game_.objection() + "."}};
  if (best() && best()->reason) return {{"This maze cannot be won. ", Tone::Improved}, {best_.why_no_path}};
  if (game_.is_won()) {
    Sentence told{{"You reached the goal with "}, number(game_.cost()), {"."}};
    if (!best() || !best()->cost) return told;
    if (game_.cost() == best()->cost) return {told[0], told[1], {", and no route is shorter."}};
    return {
        told[0], told[1], {". The shortest route, drawn beside yours, takes "}, number(*best()->cost), {"."}};
  }
  if (is_lost())
    return {{"The goal can no longer be reached. ", Tone::Improved}, {"Take a move back, or start again."}};
  if (!steering_doubt_.empty()) return {{steering_doubt_}};
  if (blocked_) return {{why_refused(game_.obstacle_to(*blocked_), name(*blocked_))}};
  if (const auto way = hint(); way && ahead && ahead->cost) {
    return {{rolls ? "Roll " : "Go "},
            {std::string(name(*way)), Tone::Queued},
            {". From here you can still finish with "},
            number(game_.cost() + *ahead->cost - start_cost(maze)),
            {"."}};
  }
  if (wants_hint_) return {{"Looking for the best move…"}};
  if (game_.moves().empty()) return opening_sentence();
  const std::string state = game_.state_clause();
  return {{fmt::format("{} {} to ", rolls ? "Rolled" : "Went", name(game_.moves().back()))},
          {maze.name_of(game_.position()), Tone::Strong},
          {state.empty() ? "." : ", " + state + "."}};
}

}  // namespace mazescope
