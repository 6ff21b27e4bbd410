#include "app/modes/code/mouse_session.hpp"

#include "core/generate/generator.hpp"
#include "core/search/comparison.hpp"
#include "core/search/solver.hpp"

namespace mazescope {
namespace {

/// Chooses the maze that says most about the program: the simplest that it fails, or else its longest walk.
MouseSession::Result try_all_contests(const MouseProgram& program, const std::string& title,
                                      const Progress& progress) {
  const std::vector<Maze> mazes = contest_mazes();
  const std::vector<MouseRun> runs = run_mouse_in_all(program, mazes, progress);
  if (const std::optional<FailedMaze> failed = simplest_failure(program, mazes, runs, progress, title))
    return {failed->maze, failed->run,
            failed->run.replay ? "in the simplest maze that was found to fail"
                               : "in a maze that it fails only now and then",
            summary_of(runs)};
  const auto longest =
      std::ranges::max_element(runs, {}, [](const MouseRun& run) { return run.arrival->moves; });
  return {mazes[longest - runs.begin()], {}, "in the contest maze where it walks farthest", summary_of(runs)};
}

}  // namespace

void MouseSession::meet(const Source& source, const Path& file) {
  forget();
  is_chosen = is_mouse_program(source, file);
  // Most programs assume a contest's size.
  const bool is_of_contest_size = document_.maze().grid.size() == Cell{contest_side, contest_side};
  course = is_of_contest_size && objection_to_the_open_maze().empty() ? MouseCourse::OpenMaze
                                                                      : MouseCourse::OneContest;
}

Worker::Job MouseSession::job(const Source& source, const Path& file, const std::function<void()>& then) {
  return [this, source, file, then, where = course,
          open = document_.maze()](const Progress& progress) -> Worker::Delivery {
    const MouseProgram program(source, file, progress);
    const auto made = std::make_shared<Result>(
        where == MouseCourse::AllContests ? try_all_contests(program, source.name, progress)
        : where == MouseCourse::OpenMaze  ? Result{as_mouse_maze(open), {}, "in the open maze"}
                                          : Result{contest_maze(0), {}, "in a contest maze"});
    if (!made->run.replay) made->run = run_mouse(program, made->maze, progress, source.name);
    return [this, made, then] {
      if (!result_ || result_->maze != made->maze) stepper_.reset();
      result_ = made;
      race(rival_);
      stepper_.playback.pause();
      // Many a mouse goes to and fro for ever, so the end says little.
      const MouseRun& run = made->run;
      stepper_.playback.seek({run.crashes > 0 ? run.first_crash
                              : run.arrival   ? run.arrival->step
                                              : Position::last_step},
                             stepper_.length());
      then();
    };
  };
}

void MouseSession::race(const Algorithm* rival) {
  rival_ = rival;
  rival_worker_.cancel();
  stepper_.show({result_->run.replay});
  conclusions_ = {conclusion_of(result_->run)};
  if (rival == nullptr) return;
  rival_worker_.submit(
      [this, rival, raced = result_](const Progress& progress) -> Worker::Delivery {
        const Recording robot = record_search(raced->maze, {rival}, progress);
        return
            [this, raced, robot, conclusion = conclusion_of(robot.answer, solve(raced->maze), raced->maze)] {
              if (result_ != raced) return;
              stepper_.show({raced->run.replay, robot.replay});
              conclusions_.push_back(conclusion);
            };
      },
      notices_.on_failure("Cannot run the robot"));
  rival_worker_.collect(Worker::same_frame);
}

}  // namespace mazescope
