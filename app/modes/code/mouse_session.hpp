// The part of My code's state that is about a micromouse program: where it runs, and its last run.
#pragma once

#include "app/debugger/mouse/mouse_runs.hpp"
#include "app/editor/document.hpp"
#include "app/editor/stepper.hpp"
#include "app/jobs/worker.hpp"
#include "core/trace/recording.hpp"

namespace mazescope {

enum class MouseCourse : std::uint8_t { OpenMaze, OneContest, AllContests };

class MouseSession {
 public:
  struct Result {
    Maze maze;
    MouseRun run;
    std::string which_maze;  ///< Such as "in the open maze".
    std::string summary;     ///< Of all the contest mazes. Empty if it ran in one.
  };

  MouseSession(const Document& document, Stepper& stepper, Notices& notices, const Wake& wake)
      : document_(document), stepper_(stepper), notices_(notices), rival_worker_(wake) {}

  bool is_chosen = false;  ///< The program is taken for a mouse, and not for a judge's solution.
  MouseCourse course = MouseCourse::OneContest;

  /// Forgets the last run, and guesses what the program is.
  void meet(const Source& source, const Path& file);
  void forget() { result_.reset(); }
  /// Why the program cannot run in the open maze, as a clause. Empty if it can.
  std::string objection_to_the_open_maze() const { return objection_to_a_mouse(document_.maze()); }

  /// The job that builds and runs the program. Its delivery shows the run, and then calls `then`.
  Worker::Job job(const Source& source, const Path& file, const std::function<void()>& then);
  void collect() { rival_worker_.collect(); }

  const std::shared_ptr<const Result>& result() const { return result_; }
  const Algorithm* rival() const { return rival_; }
  /// Shows that robot in a second pane. Null for none.
  void race(const Algorithm* rival);
  /// One for each pane.
  const std::vector<Conclusion>& conclusions() const { return conclusions_; }

 private:
  const Document& document_;
  Stepper& stepper_;
  Notices& notices_;
  std::shared_ptr<const Result> result_;
  const Algorithm* rival_ = nullptr;
  std::vector<Conclusion> conclusions_;
  Worker rival_worker_;
};

}  // namespace mazescope
