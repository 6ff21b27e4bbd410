// Any second solution follows the first for a while, and then takes a wrong turning. So one flood from each
// turning, which stays off the route so far, either finds a second solution or measures that turning.
#include "core/analysis/design.hpp"

#include "core/rules/space.hpp"
#include "core/search/solver.hpp"

namespace mazescope {
namespace {

/// Turns change what a route costs, and not which routes there are.
Maze without_turns(Maze maze) {
  maze.find = Find::Goal;
  maze.turn_cost = 0;
  if (maze.count == Count::Turns) maze.count = Count::Steps;
  return maze;
}

Solver plain_solver(const Maze& maze) {
  return Solver(maze, {.algorithm = &algorithm_named(maze.moves_cost_the_same() ? "bfs" : "dijkstra")});
}

class WrongTurnings {
 public:
  WrongTurnings(const Maze& maze, const Space& space, std::vector<Node> route, const Progress& progress)
      : maze_(maze),
        space_(space),
        route_(std::move(route)),
        progress_(progress),
        floods_(space.node_count(), space.content_by_node()) {}

  Solutions explore() {
    return space_.with_rule([&](const auto& rule) { return explore(rule); });
  }

 private:
  struct Visit {
    Node node;
    std::uint32_t parent;  // Its place in `visits_`.
  };

  static constexpr std::uint32_t on_the_route = std::numeric_limits<std::uint32_t>::max();
  static constexpr std::int64_t depth_in_plain_sight = 2;

  template <class MovementRule>
  Solutions explore(const MovementRule& rule) {
    Solutions found{.first = route_through(route_)};
    std::int64_t difficulty = std::ssize(route_) - 1;
    std::vector<Node> turnings;
    // Any other start is like a turning before the first move, but nobody takes it by mistake.
    for (const Cell start : maze_.starts) {
      if (maze_.grid.is_open(start)) turnings.push_back(space_.node(start));
    }
    for (std::size_t shared = 0; shared < route_.size(); ++shared) {
      for (const Node turning : turnings) {
        if (turning == route_[shared] || floods_[turning] == on_the_route) continue;
        const std::optional<std::int64_t> depth = flood(rule, turning, static_cast<Cost>(shared));
        if (!depth) {
          found.second = route_through(route_to_last_visit(shared));
          return found;
        }
        if (shared > 0) difficulty += 2 * std::max<std::int64_t>(*depth - depth_in_plain_sight, 0);
      }
      floods_[route_[shared]] = on_the_route;
      turnings.clear();
      rule.moves(route_[shared], no_node, [&](Node end, Cost /*cost*/) { turnings.push_back(end); });
    }
    if (is_plain_walk_) found.difficulty = difficulty;
    return found;
  }

  /// Gives the turning's depth, or nothing if it leads to a goal, which is then the last visit. `time` is the
  /// number of moves up to the turning.
  template <class MovementRule>
  std::optional<std::int64_t> flood(const MovementRule& rule, Node turning, Cost time) {
    progress_.check();
    if (floods_afresh_) ++flood_;
    visits_.clear();
    std::int64_t depth = 0;
    const auto visit = [&](Node node, std::uint32_t parent) {
      if (floods_[node] >= flood_ || !space_.is_in_time(node, time + depth)) return;
      floods_[node] = flood_;
      visits_.push_back({node, parent});
    };
    visit(turning, 0);
    for (std::uint32_t next = 0; next < visits_.size();) {
      ++depth;
      for (const std::size_t end_of_wave = visits_.size(); next < end_of_wave; ++next) {
        if (space_.wins(visits_[next].node)) {
          visits_.resize(next + 1);
          return std::nullopt;
        }
        rule.moves(visits_[next].node, no_node, [&](Node end, Cost /*cost*/) { visit(end, next); });
      }
    }
    return depth;
  }

  std::vector<Node> route_to_last_visit(std::size_t shared) const {
    std::vector<Node> backwards;
    for (std::size_t place = visits_.size() - 1; place > 0; place = visits_[place].parent)
      backwards.push_back(visits_[place].node);
    backwards.push_back(visits_[0].node);
    std::vector<Node> route(route_.begin(), route_.begin() + static_cast<std::ptrdiff_t>(shared));
    route.insert(route.end(), backwards.rbegin(), backwards.rend());
    return route;
  }

  Solutions::Route route_through(const std::vector<Node>& nodes) const {
    Solutions::Route route{std::vector<Cell>(nodes.size())};
    std::ranges::transform(nodes, route.cells.begin(), [&](Node node) { return space_.cell(node); });
    if (const Mechanics* mechanics = space_.mechanics()) route.lines = route_lines(*mechanics, nodes);
    return route;
  }

  const Maze& maze_;
  const Space& space_;
  std::vector<Node> route_;
  const Progress& progress_;
  const bool is_plain_walk_ = maze_.rule == Rule::Walk && !maze_.has_mechanics();
  // What one flood has found to lead nowhere, the next can skip. But a depth needs all of its turning, and
  // an earlier arrival may outrun the fire.
  const bool floods_afresh_ = is_plain_walk_ || maze_.features.has(FeatureKind::Fire);
  Buffer<std::uint32_t> floods_;  // For each node, the latest flood that has reached it.
  std::uint32_t flood_ = 1;
  std::vector<Visit> visits_;
};

}  // namespace

Solutions solutions_of(const Maze& maze, const Progress& progress) {
  const Maze searched = without_turns(maze);
  Solver solver = plain_solver(searched);
  const Answer answer = solver.solve(progress);
  if (answer.path.empty()) return {};
  const Space& space = *solver.space();
  std::vector<Node> route(answer.path.size());
  for (std::size_t i = 0; i < route.size(); ++i)
    route[i] = space.node(answer.path[i], answer.layers.empty() ? 0 : answer.layers[i]);
  return WrongTurnings(searched, space, std::move(route), progress).explore();
}

std::size_t count_sealed_cells(const Maze& maze, const Progress& progress) {
  Maze walk = without_turns(maze);
  if (info(walk.rule).rolls) walk.rule = Rule::Walk;
  if (walk.count != Count::Walls) walk.count = Count::Moves;
  walk.goals.clear();
  walk.collect = false;
  maze.features.for_each(maze.grid.cells(), [&](Cell cell, Feature feature) {
    if (feature.kind == FeatureKind::Ice || feature.kind == FeatureKind::Fire)
      walk.features.set(walk.grid, cell, {});
  });
  std::vector<int> distances = plain_solver(walk).distances(progress);
  // Whoever enters a portal stands only on its twin.
  for (const auto& [one, other] : walk.features.portals()) {
    int& distance = distances[maze.grid.index(one)];
    distances[maze.grid.index(other)] = distance = std::max(distance, distances[maze.grid.index(other)]);
  }
  std::size_t sealed = 0;
  const int* distance = distances.data();
  for (int row = 0; row < maze.grid.rows(); ++row) {
    for (const Weight weight : maze.grid.row(row)) sealed += (*distance++ < 0 && weight != wall) ? 1 : 0;
  }
  return sealed;
}

}  // namespace mazescope
