#include "core/analysis/analysis.hpp"

#include <ranges>

#include "core/analysis/obstacles.hpp"
#include "core/base/words.hpp"
#include "core/rules/space.hpp"
#include "core/search/frontiers.hpp"
#include "core/search/solver.hpp"

namespace mazescope {
namespace {

class Analyst {
 public:
  Analyst(const Maze& maze, const Progress& progress)
      : maze_(maze),
        progress_(progress),
        space_(maze, directions_for(maze.rule)),
        stops_(space_.node_count(), space_.content_by_node()) {
    analysis_.marks.resize(maze.grid.area());
  }

  Analysis run() {
    count_routes();
    mark_shortest_routes();
    if (analysis_.shortest_routes > 0 && can_be_trapped(maze_)) find_traps();
    if (analysis_.shortest_routes == 0 && info(maze_.rule).can_overshoot)
      analysis_.crossings = solve(maze_, {}, progress_).crossings;
    if (maze_.rule == Rule::Walk && !maze_.goals.empty() && maze_.is_plain()) find_walls_to_remove();
    analysis_.structure = structure_of(maze_, progress_, analysis_.marks);
    return std::move(analysis_);
  }

 private:
  struct Stop {
    Cost distance;
    std::uint64_t routes;  // 0 until it is reached.
  };

  std::uint8_t& marks(Cell cell) { return analysis_.marks[maze_.grid.index(cell)]; }
  static void add_routes(std::uint64_t& total, std::uint64_t more) {
    total = std::min(total + more, most_counted_routes);
  }

  template <class Visit>
  void plays_from(Node node, const Visit& visit) const {
    progress_.check();
    if (space_.wins(node)) return;
    space_.with_rule([&](const auto& rule) {
      rule.moves(node, no_node, [&](Node end, Cost cost) {
        if (space_.is_in_time(end, stops_[node].distance + cost))
          visit(end, has_free_moves_ ? (cost << 32) + 1 : cost);
      });
    });
  }

  void find_walls_to_remove() {
    std::optional<WallsInTheWay> walls =
        analysis_.shortest_routes > 0 ? WallsInTheWay() : fewest_walls_to_remove(maze_, progress_);
    if (!walls) return;
    for (const Cell cell : walls->blocks) marks(cell) |= Analysis::InTheWay;
    analysis_.walls_to_remove = std::move(walls->blocks);
    analysis_.thin_walls_to_remove = std::move(walls->thin_walls);
  }

  void count_routes() {
    Heap frontier;
    for (const Cell start : maze_.starts) {
      if (maze_.grid.is_open(start) && std::exchange(stops_[space_.node(start)].routes, 1) == 0)
        frontier.push(space_.node(start), 0);
    }
    while (!frontier.empty()) {
      const Waiting popped = frontier.pop();
      const Stop here = stops_[popped.node];
      if (popped.priority != here.distance) continue;
      nearest_first_.push_back(popped.node);
      if (std::exchange(marks(space_.cell(popped.node)), Analysis::Reachable) == 0) ++analysis_.reachable;
      plays_from(popped.node, [&](Node end, Cost cost) {
        Stop& there = stops_[end];
        if (there.routes == 0 || here.distance + cost < there.distance) {
          there = {here.distance + cost, here.routes};
          frontier.push(end, there.distance);
        } else if (here.distance + cost == there.distance) {
          add_routes(there.routes, here.routes);
        }
      });
    }
  }

  void mark_shortest_routes() {
    const auto is_goal = [&](Node node) { return space_.wins(node); };
    const auto nearest_goal = std::ranges::find_if(nearest_first_, is_goal);
    if (nearest_goal == nearest_first_.end()) return;

    std::vector<bool> leads_there(space_.node_count());
    for (const Node node : std::views::reverse(nearest_first_)) {
      if (is_goal(node) && stops_[node].distance == stops_[*nearest_goal].distance) {
        leads_there[node] = true;
        add_routes(analysis_.shortest_routes, stops_[node].routes);
      }
      plays_from(node, [&](Node end, Cost cost) {
        if (!leads_there[end] || stops_[node].distance + cost != stops_[end].distance) return;
        leads_there[node] = true;
        mark_move(node, end);
      });
      if (leads_there[node]) marks(space_.cell(node)) |= Analysis::OnShortestRoute;
    }
  }

  void mark_move(Node from, Node to) {
    if (const Mechanics* mechanics = space_.mechanics()) {
      for (const std::vector<Cell>& stretch :
           mechanics->stretches(from, mechanics->direction_between(from, to))) {
        for (const Cell cell : stretch) marks(cell) |= Analysis::OnShortestRoute;
      }
      return;
    }
    for (Cell cell = space_.cell(from); info(maze_.rule).rolls && cell != space_.cell(to);
         cell = cell + step_towards(cell, space_.cell(to)))
      marks(cell) |= Analysis::OnShortestRoute;
  }

  void find_traps() {
    // The plays that end on one node make a list, which is linked from the latest to the earliest.
    struct Play {
      Node from;
      std::uint32_t earlier;
    };
    std::vector<Play> plays(1);
    Buffer<std::uint32_t> latest_play_to(space_.node_count(), space_.content_by_node());
    for (const Node node : nearest_first_) {
      plays_from(node, [&](Node end, Cost) {
        plays.push_back({node, std::exchange(latest_play_to[end], static_cast<std::uint32_t>(plays.size()))});
      });
    }

    std::vector<bool> can_win(space_.node_count());
    std::vector<Node> winning = nearest_first_;
    std::erase_if(winning, [&](Node node) { return !space_.wins(node); });
    while (!winning.empty()) {
      progress_.check();
      const Node node = winning.back();
      winning.pop_back();
      if (can_win[node]) continue;
      can_win[node] = true;
      for (std::uint32_t play = latest_play_to[node]; play != 0; play = plays[play].earlier)
        winning.push_back(plays[play].from);
    }
    // A cell is a trap only if it is one in every layer that reaches it.
    for (const Node node : nearest_first_) marks(space_.cell(node)) |= Analysis::Trap;
    for (const Node node : nearest_first_) {
      if (can_win[node]) marks(space_.cell(node)) &= ~Analysis::Trap;
    }
    maze_.for_each_cell([&](Cell cell) {
      if ((marks(cell) & Analysis::Trap) != 0) analysis_.traps.push_back(cell);
    });
  }

  const Maze& maze_;
  const Progress& progress_;
  const Space space_;
  // Moves that cost nothing would make the routes endless, so of the cheapest only the shortest count.
  const bool has_free_moves_ = maze_.count == Count::Walls || maze_.count == Count::Turns;
  Buffer<Stop> stops_;
  std::vector<Node> nearest_first_;
  Analysis analysis_;
};

}  // namespace

Analysis analyze(const Maze& maze, const Progress& progress) {
  Maze to_goal = maze;
  to_goal.find = Find::Goal;
  return Analyst(to_goal, progress).run();
}

bool can_be_trapped(const Maze& maze) {
  return info(maze.rule).rolls || maze.breaks > 0 || maze.features.has_surface() ||
         maze.features.has(FeatureKind::Portal) || maze.features.has(FeatureKind::Fire) ||
         maze.starts.size() > 1;
}

std::string routes_text(const Analysis& analysis) {
  return analysis.shortest_routes == most_counted_routes ? "10^18 or more"
                                                         : grouped(analysis.shortest_routes);
}

}  // namespace mazescope
