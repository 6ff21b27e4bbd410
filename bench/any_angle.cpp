// Theta* against a plain one, on 40 queries a map. Ours prepares its map inside the clock too.
#include <cmath>
#include <queue>

#include "app/io/maze_files.hpp"
#include "bench/bench.hpp"
#include "core/base/random.hpp"
#include "core/search/solver.hpp"

namespace mazescope {
namespace {
namespace plain_theta {

double distance(const PaddedMap& map, int a, int b) {
  const double down = map.row_of(b) - map.row_of(a), across = map.col_of(b) - map.col_of(a);
  return std::sqrt(down * down + across * across);
}

// Visits every cell that the segment touches.
bool in_sight(const PaddedMap& map, int from, int to) {
  const int down = map.row_of(to) - map.row_of(from), across = map.col_of(to) - map.col_of(from);
  const int row_step = down < 0 ? -map.stride() : map.stride(), col_step = across < 0 ? -1 : 1;
  const int height = std::abs(down), width = std::abs(across);
  // Positive if the segment leaves the cell by a side, negative by the top or bottom, zero by a corner.
  int error = width - height;
  for (int cell = from; cell != to;) {
    if (error > 0) {
      cell += col_step;
      error -= 2 * height;
    } else if (error < 0) {
      cell += row_step;
      error += 2 * width;
    } else {
      if (map.wall[cell + col_step] || map.wall[cell + row_step]) return false;
      cell += col_step + row_step;
      error += 2 * (width - height);
    }
    if (map.wall[cell]) return false;
  }
  return true;
}

// Returns the route's length, or 0 if there is none.
double theta_star(const PaddedMap& map, int start, int goal) {
  if (map.wall[start] || map.wall[goal]) return 0;
  std::vector<double> g(map.wall.size(), std::numeric_limits<double>::infinity());
  std::vector<int> parent(map.wall.size());
  std::vector<char> closed(map.wall.size(), false);
  using Entry = std::pair<double, int>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;

  g[start] = 0;
  parent[start] = start;
  open.push({distance(map, start, goal), start});
  while (!open.empty()) {
    const int cell = open.top().second;
    open.pop();
    if (cell == goal) return g[goal];
    if (closed[cell]) continue;
    closed[cell] = true;
    for (int row_step : {-map.stride(), 0, map.stride()}) {
      for (int col_step : {-1, 0, 1}) {
        const int next = cell + row_step + col_step;
        if (closed[next] || map.wall[next] || map.wall[cell + row_step] || map.wall[cell + col_step])
          continue;
        const int from = in_sight(map, parent[cell], next) ? parent[cell] : cell;
        const double length = g[from] + distance(map, from, next);
        if (length >= g[next]) continue;
        g[next] = length;
        parent[next] = from;
        open.push({length + distance(map, next, goal), next});
      }
    }
  }
  return 0;
}

}  // namespace plain_theta

constexpr std::size_t theta_queries = 40;

/// Between random cells that a route joins.
Scenario scattered_scenario(const std::string& kind, int side) {
  Scenario scenario{.maze = bench_maze(kind, side)};
  scenario.maze.rule = Rule::Octile;
  const Grid& grid = scenario.maze.grid;
  Solver solver(scenario.maze);
  for (Random random(1); scenario.queries.size() < theta_queries;) {
    const Query query{.start = grid.cell(random.below(grid.area())),
                      .goal = grid.cell(random.below(grid.area()))};
    solver.set_markers(query.start, {query.goal});
    if (solver.solve().cost) scenario.queries.push_back(query);
  }
  return scenario;
}

double our_lengths(const Scenario& scenario) {
  Solver solver(scenario.maze, {&algorithm_named("theta")});
  double sum = 0;
  for (const Query& query : scenario.queries) {
    solver.set_markers(query.start, {query.goal});
    sum += std::max(solver.solve().value(), 0.0);
  }
  return sum;
}

double textbook_lengths(const Scenario& scenario) {
  const PaddedMap map(scenario.maze.grid);
  double sum = 0;
  for (const Query& query : scenario.queries)
    sum += plain_theta::theta_star(map, map.cell(query.start.row, query.start.col),
                                   map.cell(query.goal.row, query.goal.col));
  return sum;
}

void add_theta_pair(const std::string& name, const std::function<Scenario()>& make) {
  for (const auto& [contender, lengths] :
       {std::pair("ours", &our_lengths), {"textbook", &textbook_lengths}}) {
    add_benchmark(fmt::format("theta/{}/{}", name, contender), [make,
                                                                run = lengths](benchmark::State& state) {
      const Scenario scenario = make();
      // The two break ties differently, which moves a route a little.
      require(std::abs(our_lengths(scenario) / textbook_lengths(scenario) - 1) < 0.001, "Theta*'s lengths");
      while (state.KeepRunning()) benchmark::DoNotOptimize(run(scenario));
    });
  }
}

}  // namespace

void add_any_angle_benchmarks(const Path& maps) {
  for (const std::string kind : {"scatter2", "scatter10", "scatter25", "perfect"})
    add_theta_pair(kind, [=] { return scattered_scenario(kind, 511); });
  for (const std::string name : benchmark_maps) {
    if (const Path file = maps / (name + ".map.scen"); exists(file))
      add_theta_pair(name, [=] { return sampled_scenario(file, theta_queries); });
  }
}

}  // namespace mazescope
