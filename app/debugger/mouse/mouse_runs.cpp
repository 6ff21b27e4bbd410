#include "app/debugger/mouse/mouse_runs.hpp"

#include <mutex>
#include <thread>

#include "core/base/parallel.hpp"
#include "core/base/words.hpp"

namespace mazescope {
namespace {

/// Calls `take` with each finished line, until it returns false, and removes them. Of a line that never ends,
/// only the beginning is kept.
template <class Take>
void take_lines(std::string& text, const Take& take) {
  constexpr std::size_t longest_line = 1 << 12;
  std::size_t first = 0;
  for (std::size_t end = 0; (end = text.find('\n', first)) != std::string::npos;) {
    const std::string_view line = std::string_view(text).substr(first, end - first);
    first = end + 1;
    if (!take(line)) break;
  }
  text.erase(0, first);
  text.resize(std::min(text.size(), longest_line));
}

class IdleWatch {
 public:
  explicit IdleWatch(const Child& child) : child_(child) {}

  /// Whether a quarter of a second has just ended, in which the child hardly used the processor.
  bool has_been_idle() {
    if (seconds_since(since_) < 0.25) return false;
    since_ = std::chrono::steady_clock::now();
    const double before = std::exchange(used_, child_.processor_seconds());
    return used_ - before < 0.025;
  }

 private:
  const Child& child_;
  std::chrono::steady_clock::time_point since_ = std::chrono::steady_clock::now();
  double used_ = 0;
};

}  // namespace

MouseRun run_mouse(const MouseProgram& program, const Maze& maze, const Progress& progress,
                   const std::string& title, const MouseLimits& limits) {
  constexpr std::size_t most_unread_replies = 1 << 20;
  MouseSimulator simulator(maze, title);
  const TemporaryFolder scratch;
  const std::unique_ptr<Child> child = program.start(scratch.path());
  const std::string folder = (scratch.path() / "").string();
  IdleWatch watch(*child);
  std::string replies;
  std::string commands;
  std::string errors;
  const auto note_errors = [&] {
    take_lines(errors, [&](std::string_view line) {
      // A traceback names the copy of the source.
      simulator.note(replaced(replaced(line, folder, ""), "\"./", "\""));
      return true;
    });
  };
  const auto finish = [&](MouseEnding ending, const std::string& why) {
    child->read_errors(errors);
    if (!errors.empty() && !errors.ends_with('\n')) errors += '\n';
    note_errors();
    return simulator.finish(ending, why);
  };
  const auto goes_on = [&] {
    return simulator.actions() < limits.actions &&
           !(limits.is_settled && limits.is_settled(simulator.so_far()));
  };
  for (auto acted = std::chrono::steady_clock::now(); child->converse(replies, commands, errors);) {
    progress.check();
    const int actions = simulator.actions();
    // One that has finished often waits for the Reset button, in a loop.
    if (commands.starts_with("wasReset") && seconds_since(acted) > 0.1)
      std::this_thread::sleep_for(std::chrono::milliseconds(2));
    if (limits.on_idle && watch.has_been_idle()) limits.on_idle();
    // What it wrote before it asked to move belongs to the step before the move.
    if (commands.find("moveForward") != std::string::npos) child->read_errors(errors);
    note_errors();
    take_lines(commands, [&](std::string_view line) {
      simulator.answer(line, replies);
      return goes_on();
    });
    replies.resize(std::min(replies.size(), most_unread_replies));
    if (!goes_on())
      return finish(MouseEnding::Moves,
                    fmt::format("The run ends after {} moves and turns.", grouped(simulator.actions())));
    if (simulator.actions() != actions) {
      acted = std::chrono::steady_clock::now();
    } else if (seconds_since(acted) > limits.seconds) {
      return finish(MouseEnding::Stalled,
                    fmt::format("The run ends after {:g} seconds with no move or turn.", limits.seconds));
    }
  }
  return finish(MouseEnding::Exit, child->status() == 0 ? "The program exits."
                                                        : fmt::format("The program fails ({}).",
                                                                      describe_status(child->status())));
}

std::vector<MouseRun> run_mouse_in_all(const MouseProgram& program, std::span<const Maze> mazes,
                                       const Progress& progress) {
  std::vector<MouseRun> runs(mazes.size());
  std::mutex reporting;
  double done = 0;
  std::atomic<bool> were_crowded = false;
  share_among_idle_cores(mazes.size(), [&](std::size_t task, const std::function<void()>& leave_core) {
    const auto on_idle = [&] {
      were_crowded = mazes.size() > std::thread::hardware_concurrency();
      leave_core();
    };
    runs[task] = run_mouse(program, mazes[task], progress.quiet(), "", {.on_idle = on_idle});
    runs[task].messages = telling_messages(runs[task]);
    const std::scoped_lock lock(reporting);
    progress.report(++done, static_cast<double>(mazes.size()));
  });
  // A program that woke up in the crowd may only have been short of a core. The first stall that comes again
  // alone, at the same place, shows that it stalls by itself.
  for (std::size_t i = 0; were_crowded && i < runs.size(); ++i) {
    if (runs[i].ending != MouseEnding::Stalled) continue;
    const Step steps = runs[i].steps;
    runs[i] = run_mouse(program, mazes[i], progress);
    if (runs[i].ending == MouseEnding::Stalled && runs[i].steps == steps) break;
  }
  return runs;
}

std::deque<MouseMessage> telling_messages(const MouseRun& run) {
  constexpr std::ptrdiff_t most = 8;
  const auto end = run.crashes > 0
                       ? std::ranges::upper_bound(run.messages, run.first_crash, {}, &MouseMessage::step)
                       : run.messages.end();
  return {end - std::min(most, end - run.messages.begin()), end};
}

std::optional<FailedMaze> simplest_failure(const MouseProgram& program, std::span<const Maze> mazes,
                                           std::span<const MouseRun> runs, const Progress& progress,
                                           const std::string& title) {
  constexpr double seconds_of_shrinking = 20;
  const auto chosen = std::ranges::min_element(
      runs, {}, [](const MouseRun& run) { return std::pair(!run.has_failed(), count_walls(run.met)); });
  if (chosen == runs.end() || !chosen->has_failed()) return std::nullopt;
  const Maze& original = mazes[chosen - runs.begin()];
  const bool crashes = chosen->crashes > 0;
  const auto fails_alike = [&](const MouseRun& run) {
    return crashes ? run.crashes > 0 : !run.arrival && run.crashes == 0;
  };
  // A trial has less patience than a real run, so the result is confirmed by one.
  const MouseLimits brief{
      .actions =
          std::min(8 * static_cast<int>(original.grid.area()) + 3 * static_cast<int>(chosen->first_crash),
                   MouseLimits().actions),
      .seconds = 1,
      .is_settled = [&](const MouseRun& run) { return run.crashes > 0 || (!crashes && run.arrival); }};
  const auto fails = [&](const Maze& maze) {
    return fails_alike(run_mouse(program, maze, progress, "", brief));
  };
  Maze met = chosen->met;
  for (const CellSide& side : original.sides(original.starts[0]))
    met.set_wall(side, original.walls.has(side.wall));
  for (const Maze& maze : {with_fewer_walls(met, fails, seconds_of_shrinking), met, original}) {
    if (MouseRun run = run_mouse(program, maze, progress, title); fails_alike(run))
      return FailedMaze{maze, std::move(run)};
  }
  return FailedMaze{original, *chosen};
}

std::string summary_of(std::span<const MouseRun> runs) {
  const auto count = static_cast<double>(runs.size());
  const auto crashed = std::ranges::count_if(runs, [](const MouseRun& run) { return run.crashes > 0; });
  const auto missed = std::ranges::count_if(runs, [](const MouseRun& run) { return !run.arrival; });
  std::vector<std::string> faults;
  if (crashed > 0) faults.push_back(fmt::format("hits a wall in {}", crashed));
  if (missed > 0) faults.push_back(fmt::format("misses the centre of {}", missed));
  if (!faults.empty())
    return fmt::format("Of {}, the mouse {}.", counted(runs.size(), "maze"), listed(faults));
  double moves = 0;
  double score = 0;
  for (const MouseRun& run : runs) {
    moves += run.arrival->moves / count;
    score += run.score / count;
  }
  return fmt::format(
      "The mouse reaches the centre of all {} mazes and hits no wall. On average that takes {:.0f} moves, "
      "and it scores {:.1f}.",
      runs.size(), moves, score);
}

}  // namespace mazescope
