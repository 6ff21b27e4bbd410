// A Journal in the terms of a user's mouse. A step is one move, with the turns before it as its checks. Only
// the net effect of what the program draws between two of those is written down.
#pragma once

#include <unordered_map>

#include "core/replay/journal.hpp"

namespace mazescope {

class MouseJournal {
 public:
  enum class Action : std::uint8_t { Start, Turn, Move, Arrive, Crash, Reset };

  MouseJournal(const Maze& maze, const std::string& title);

  /// `place` and `heading` are as in a RobotMoment, after the action. It is written at the next one, with all
  /// that is drawn until then.
  void act(Action action, Cell place, int heading);

  void set_wall(Cell cell, Direction way, bool is_closed);
  /// One of the mouse's colours, or shade::none.
  void set_color(Cell cell, Shade color) { touch(cell).color = color; }
  void set_text(Cell cell, std::string_view text) { touch(cell).text = text; }

  /// `ending` follows the last step's sentence. The journal is of no use afterwards.
  std::shared_ptr<const Replay> finish(const std::string& ending);

 private:
  struct Drawing {
    std::string text;
    Shade color = shade::none;
    ThinWalls::Digit walls = 0;
    bool is_walked = false;
    bool is_touched = false;
  };

  Drawing& touch(Cell cell);
  void write_drawing(Cell cell);
  void write_action(bool ends_step);

  const Maze& maze_;
  std::shared_ptr<Journal> journal_;
  std::vector<int> distances_;  // To the centre.
  std::vector<Drawing> drawings_;
  std::vector<Cell> touched_;
  std::unordered_map<std::string, Cost> text_numbers_;
  // The latest action, which is written once the drawing that follows it is known.
  Action action_ = Action::Start;
  RobotMoment now_;
  bool has_turned_ = false;
};

}  // namespace mazescope
