// The state of the Play mode: a game of the open maze, and the solver's view of it. It never edits.
#pragma once

#include "app/editor/document.hpp"
#include "app/editor/glide.hpp"
#include "app/jobs/notices.hpp"
#include "core/play/fog.hpp"
#include "core/play/game.hpp"
#include "core/replay/sentence.hpp"
#include "core/search/answer.hpp"

namespace mazescope {

class PlaySession {
 public:
  PlaySession(const Document& document, Notices& notices, const Wake& wake)
      : document_(document), notices_(notices), solving_(wake), looking_ahead_(wake) {}

  /// Begins a new game if the maze has changed, and lets `seconds` of motion pass.
  void update(double seconds, bool is_smooth = true);
  bool is_moving() const { return !glide_.has_reached(waypoints_); }
  bool is_busy() const { return solving_.is_busy() || looking_ahead_.is_busy(); }

  void move(Direction direction);
  /// Moves the way that an arrow key points on the screen, if it is clear which side that is.
  void steer(Direction arrow);
  void take_stairs();
  void take_back();
  void restart();
  void ask_for_hint();

  void toggle_fog();

  /// Nothing while the whole maze shows.
  const std::optional<Fog>& fog() const { return fog_; }
  const Game& game() const { return game_; }
  const Glide& glide() const { return glide_; }
  /// The shortest route from the start. Nothing until it has been found.
  const std::optional<Answer>& best() const { return best_.answer; }
  /// The lines of best(), if the maze has mechanics.
  std::span<const RouteLine> best_lines() const { return best_.lines; }
  /// Whether it is known that no goal can be reached from here.
  bool is_lost() const { return outlook() && !outlook()->cost; }
  /// The first move of a shortest route from here, once it has been asked for and is known.
  std::optional<Direction> hint() const;
  /// The move that has just been refused.
  std::optional<Direction> blocked() const { return blocked_; }
  Sentence sentence() const;

 private:
  struct Solved {
    std::optional<Answer> answer;
    // Only from the start.
    std::vector<RouteLine> lines;
    std::string why_no_path;
  };

  const std::optional<Answer>& outlook() const { return (game_.moves().empty() ? best_ : outlook_).answer; }
  void solve_into(Solved& solved, Worker& worker);
  Sentence opening_sentence() const;
  void arrive();

  const Document& document_;
  Notices& notices_;
  std::optional<std::uint64_t> revision_;
  Game game_{Maze()};
  Glide glide_;
  std::optional<Fog> fog_;
  std::vector<Cell> waypoints_{Cell()};
  Solved best_;
  Solved outlook_;
  std::optional<Direction> blocked_;
  std::string steering_doubt_;  // Why the last arrow key made no move, as a sentence.
  bool wants_hint_ = false;
  Worker solving_;
  Worker looking_ahead_;
};

}  // namespace mazescope
