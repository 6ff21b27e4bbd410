// Answers a program that was written for the micromouse simulator mms, and scores it as mms does.
#pragma once

#include <deque>

#include "core/maze/blocks.hpp"
#include "core/mouse/mouse_journal.hpp"

namespace mazescope {

enum class MouseEnding : std::uint8_t { Exit, Moves, Stalled };

/// A line of standard error, or one that was no command.
struct MouseMessage {
  Step step;
  std::string text;
  bool is_ignored;
};

struct MouseRun {
  /// Up to where a move first ended in the centre.
  struct Arrival {
    double moves;  ///< In cells. A half step is a half, on a diagonal too.
    std::int64_t turns;
    std::int64_t crashes;
    Step step;
  };

  /// Past this many messages, only the first and the last are kept.
  static constexpr std::size_t most_messages = 20'000;
  static constexpr std::size_t longest_message = 300;

  Step steps = 0;  ///< Its moves, crashes and resets. A turn is no step.
  std::optional<Arrival> arrival;
  std::int64_t crashes = 0;
  Step first_crash = 0;
  double score = 0;  ///< Lower is better.
  MouseEnding ending = MouseEnding::Exit;
  std::string why_it_ended;  ///< A sentence.
  std::deque<MouseMessage> messages;
  std::size_t dropped_messages = 0;
  Maze met;                              ///< The maze with only the walls that the mouse has sensed or hit.
  std::shared_ptr<const Replay> replay;  ///< If the run was recorded.

  bool has_failed() const { return !arrival || crashes > 0; }
};

class MouseSimulator {
 public:
  /// The maze is one from as_mouse_maze(), and must outlive it. With a title, the run is recorded.
  explicit MouseSimulator(const Maze& maze, const std::string& title = "");

  /// Takes one line without its end, and appends the reply, if it has one, with a line end.
  void answer(std::string_view line, std::string& replies);
  void note(std::string_view message, bool is_ignored = false);

  /// How many moves and turns it has asked for.
  int actions() const { return actions_; }
  const MouseRun& so_far() const { return run_; }
  MouseRun finish(MouseEnding ending, std::string why);

 private:
  struct Tally {
    double distance = 0;
    double effective_distance = 0;  // Past one cell, a straight run costs half.
    double turns = 0;

    double cost() const { return turns + effective_distance; }
  };

  enum class Spot : std::uint8_t { Free, Wall, MetWall };

  std::optional<std::string> reply_to(std::string_view command, std::optional<std::string_view> argument);
  bool draw(std::string_view line, std::span<const std::string_view> words);
  std::int64_t room_ahead(int heading, std::int64_t most);
  bool move(std::int64_t asked);
  void turn(int eighths);
  void reset();
  void charge(double Tally::*part, double amount);
  void come_to_rest();
  void record(MouseJournal::Action action);
  double score() const;
  std::optional<std::string> statistic(std::string_view name) const;

  const Maze& maze_;
  std::optional<MouseJournal> journal_;
  // Places are in half cells, as in a RobotMoment. Two even numbers are a post.
  CellRange places_{{}, maze_.grid.size() * 2 + Cell{1, 1}};
  std::vector<Spot> spots_;
  Cell start_ = block_of_room(maze_.starts[0]);
  Cell place_ = start_;
  int heading_ = 0;

  Tally total_;
  Tally current_;
  std::optional<Tally> best_;
  bool is_running_ = false;  // It has left the start, and has reached neither the centre nor the start since.
  double penalty_ = 0;       // For its next run.
  std::int64_t half_steps_ = 0;
  int actions_ = 0;
  MouseRun run_;
};

}  // namespace mazescope
