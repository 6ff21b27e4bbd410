// D* Lite against the unoptimised one of Koenig and Likhachev's paper, and the mouse's simulator against a
// program that only echoes.
#include <sys/wait.h>
#include <unistd.h>

#include <queue>

#include "app/debugger/mouse/mouse_runs.hpp"
#include "bench/bench.hpp"
#include "core/search/solver.hpp"

namespace mazescope {
namespace {
namespace plain_dstar {

constexpr int infinity = 1'000'000'000;

class Robot {
 public:
  Robot(const PaddedMap& world, int start, int end)
      : map(world),
        steps{-world.stride(), 1, world.stride(), -1},
        here(start),
        last(start),
        goal(end),
        known_wall(world.wall.size(), 1),
        g(world.wall.size(), infinity),
        rhs(g) {
    for (int row = 0; row < map.rows; ++row)
      for (int col = 0; col < map.cols; ++col) known_wall[map.cell(row, col)] = 0;
    rhs[goal] = 0;
    queue.push({key(goal), goal});
  }

  long walk() {
    long moves = 0;
    for (; here != goal; ++moves) {
      if (sense() || moves == 0) plan();
      if (g[here] == infinity) return -1;
      here = best_neighbour(here);
    }
    return moves;
  }

 private:
  using Key = std::pair<int, int>;
  using Entry = std::pair<Key, int>;

  int manhattan(int a, int b) const {
    return std::abs(a / map.stride() - b / map.stride()) + std::abs(a % map.stride() - b % map.stride());
  }

  Key key(int cell) const {
    const int distance = std::min(g[cell], rhs[cell]);
    return {distance + manhattan(here, cell) + key_offset, distance};
  }

  // A known wall's g is always infinite, so it wins only if no neighbour leads to the goal.
  int best_neighbour(int cell) const {
    int best = cell + steps[0];
    for (int step : steps)
      if (g[cell + step] < g[best]) best = cell + step;
    return best;
  }

  void update(int cell) {
    if (known_wall[cell] != 0) return;
    if (cell != goal) rhs[cell] = std::min(infinity, g[best_neighbour(cell)] + 1);
    if (g[cell] != rhs[cell]) queue.push({key(cell), cell});
  }

  void update_neighbours(int cell) {
    for (int step : steps) update(cell + step);
  }

  // Returns whether a new wall was seen.
  bool sense() {
    bool changed = false;
    for (int step : steps) {
      const int cell = here + step;
      if (map.wall[cell] == 0 || known_wall[cell] != 0) continue;
      key_offset += manhattan(last, here);
      last = here;
      known_wall[cell] = 1;
      g[cell] = rhs[cell] = infinity;
      update_neighbours(cell);
      changed = true;
    }
    return changed;
  }

  // Nothing is removed from the queue early: an entry that is out of date is dealt with when it is popped.
  void plan() {
    while (!queue.empty() && (queue.top().first < key(here) || g[here] != rhs[here])) {
      const auto [old_key, cell] = queue.top();
      queue.pop();
      if (g[cell] == rhs[cell]) continue;
      if (old_key < key(cell)) {
        queue.push({key(cell), cell});
      } else if (g[cell] > rhs[cell]) {
        g[cell] = rhs[cell];
        update_neighbours(cell);
      } else {
        g[cell] = infinity;
        update(cell);
        update_neighbours(cell);
      }
    }
  }

  const PaddedMap& map;
  const std::array<int, 4> steps;
  int here;
  int last;  // Where the robot stood at the last change
  const int goal;
  int key_offset = 0;  // The paper's k_m
  std::vector<char> known_wall;
  std::vector<int> g;
  std::vector<int> rhs;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
};

}  // namespace plain_dstar

double our_walk(const Maze& maze) { return solve(maze, {&algorithm_named("dstar-lite")}).value(); }

double textbook_walk(const Maze& maze) {
  const PaddedMap map(maze.grid);
  const auto number = [&](Cell cell) { return map.cell(cell.row, cell.col); };
  return static_cast<double>(plain_dstar::Robot(map, number(maze.starts[0]), number(maze.goals[0])).walk());
}

/// Sends each line of the program back to it, with one read and one write.
void echo_to(const CommandWords& command) {
  std::array<int, 2> input{};
  std::array<int, 2> output{};
  require(pipe(input.data()) == 0 && pipe(output.data()) == 0, "two pipes");
  const pid_t pid = fork();
  if (pid == 0) {
    dup2(input[0], 0);
    dup2(output[1], 1);
    _exit(execl(command[0].c_str(), command[0].c_str(), command[1].c_str(), nullptr));
  }
  close(output[1]);
  std::array<char, 1 << 16> chunk{};
  for (ssize_t count = 0; (count = read(output[0], chunk.data(), chunk.size())) > 0;) {
    // Only a question, which ends the chunk, gets an answer.
    if (std::string_view(chunk.data(), count).ends_with("t\n"))
      require(write(input[1], "true\n", 5) == 5, "a reply");
  }
  for (const int end : {input[0], input[1], output[0]}) close(end);
  waitpid(pid, nullptr, 0);
}

}  // namespace

void add_robot_benchmarks() {
  for (const std::string kind : {"scatter25", "perfect", "winding"}) {
    for (const int side : {255, 1023}) {
      for (const auto& [contender, walk] : {std::pair("ours", &our_walk), {"textbook", &textbook_walk}}) {
        add_benchmark(fmt::format("dstar-lite/{}-{}/{}", kind, side, contender),
                      [=, run = walk](benchmark::State& state) {
                        const Maze& maze = bench_maze(kind, side);
                        require(our_walk(maze) == textbook_walk(maze), "D* Lite's walk");
                        while (state.KeepRunning()) benchmark::DoNotOptimize(run(maze));
                      });
      }
    }
  }
  for (const std::string style : {"asks", "draws", "draws-at-once"}) {
    const CommandWords command{EAGER_MOUSE, style};
    add_benchmark("mouse/" + style + "/ours", [=](benchmark::State& state) {
      const Maze maze = contest_maze(0);
      while (state.KeepRunning())
        require(run_mouse(MouseProgram(command), maze, {}, "recorded").ending == MouseEnding::Exit,
                "the mouse's run");
    });
    add_benchmark("mouse/" + style + "/echo", [=](benchmark::State& state) {
      while (state.KeepRunning()) echo_to(command);
    });
  }
}

}  // namespace mazescope
