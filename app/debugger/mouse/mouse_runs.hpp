// Runs a user's mouse: in one maze, in many, and in ever simpler ones.
#pragma once

#include "app/debugger/mouse/mouse_program.hpp"
#include "core/mouse/contest.hpp"

namespace mazescope {

/// When a run ends, unless the program exits first.
struct MouseLimits {
  int actions = 10'000;                             ///< Moves and turns.
  double seconds = 5;                               ///< Without one of those.
  std::function<bool(const MouseRun&)> is_settled;  ///< It may be empty.
  std::function<void()> on_idle;  ///< Called while the program hardly works. It may be empty.
};

/// With a title, the run is recorded.
MouseRun run_mouse(const MouseProgram& program, const Maze& maze, const Progress& progress,
                   const std::string& title = "", const MouseLimits& limits = {});

/// Uses all cores, and runs more while some sleep. A run may keep only its telling_messages().
std::vector<MouseRun> run_mouse_in_all(const MouseProgram& program, std::span<const Maze> mazes,
                                       const Progress& progress);

/// The last few, up to any first crash.
std::deque<MouseMessage> telling_messages(const MouseRun& run);

struct FailedMaze {
  Maze maze;
  MouseRun run;
};

/// Takes the failed run that met the fewest walls, and removes walls while the mouse fails in the same way.
/// Nothing if no run has failed. With a title the run is recorded, unless the mouse never fails again.
std::optional<FailedMaze> simplest_failure(const MouseProgram& program, std::span<const Maze> mazes,
                                           std::span<const MouseRun> runs, const Progress& progress,
                                           const std::string& title = "");

/// Such as "Of 50 mazes, the mouse hits a wall in 8."
std::string summary_of(std::span<const MouseRun> runs);

}  // namespace mazescope
