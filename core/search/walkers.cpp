// Solvers that walk through the maze a cell at a time, and see only the sides of the cell that they stand on.
// Each cell that the walker enters is a push and then a pop, so a Trace records the walk like any search.
#include "core/search/algorithm.hpp"
#include "core/search/search.hpp"

namespace mazescope {
namespace {

/// The sides of one cell, by their place in clockwise order.
class Surroundings {
 public:
  Surroundings(const Maze& maze, Cell cell)
      : maze_(maze), cell_(cell), ways_(directions_of(maze.tiling, cell)) {}

  int count() const { return static_cast<int>(ways_.size()); }
  /// count() if the cell has no such side.
  int place_of(Direction way) const {
    return static_cast<int>(std::ranges::find(ways_, way) - ways_.begin());
  }
  /// A place may go once round the cell, either way.
  CellSide side(int place) const {
    return side_of(maze_.tiling, cell_, ways_[(place + 2 * count()) % count()]);
  }
  bool is_open(int place) const { return maze_.is_passage(side(place)); }

  /// The first open side from `place` on, turning clockwise if `turn` is 1 and anticlockwise if it is -1.
  std::optional<int> first_open(int place, int turn) const {
    for (int tried = 0; tried < count(); ++tried, place += turn) {
      if (is_open(place)) return (place + 2 * count()) % count();
    }
    return std::nullopt;
  }

 private:
  const Maze& maze_;
  Cell cell_;
  std::span<const Direction> ways_;
};

/// Keeps the walker's route, which is its walk without the parts that it has undone.
class Walker {
 public:
  explicit Walker(const Search& search) : search_(search), route_{{search.starts[0], 0}} { visit(); }

  Node node() const { return route_.back().node; }
  Surroundings surroundings() const { return {search_.space.terrain().ground, search_.space.cell(node())}; }
  bool is_on_goal() const { return search_.space.wins(node()); }
  bool is_on_start() const { return route_.size() == 1; }
  std::uint64_t steps() const { return result_.stats.expanded; }

  void go_on(const CellSide& side) {
    const Node next = search_.space.node(side.beyond);
    route_.push_back({next, route_.back().distance + search_.space.terrain().entry_cost(next)});
    visit();
  }

  /// To a cell that is on the route.
  void go_back_to(Node earlier) {
    do {
      route_.pop_back();
    } while (node() != earlier);
    visit();
  }

  Node before() const { return route_[route_.size() - 2].node; }
  /// Only right while the route has no cell twice.
  bool is_on_route(Node other) const {
    if (!search_.labels.reached(other)) return false;
    const auto found = std::ranges::lower_bound(route_, +search_.labels[other].distance, {}, &Stop::distance);
    return found != route_.end() && found->node == other;
  }

  SearchResult finish(bool gives_up, std::uint64_t opening_steps = 0) {
    result_.gave_up = gives_up;
    result_.stats.opening_steps = opening_steps;
    if (!is_on_goal()) return result_;
    for (Node parent = no_node; const auto [stop, distance] : route_)
      search_.labels.set(stop, std::exchange(parent, stop), distance);
    return {.end = node(), .distance = route_.back().distance, .ended_on_goal = true, .stats = result_.stats};
  }

 private:
  struct Stop {
    Node node;
    Cost distance;
  };

  void visit() {
    const Cost distance = route_.back().distance;
    search_.labels.set(node(), no_node, distance);
    if (++result_.stats.expanded % pops_between_checks == 0) search_.progress.check();
    if (search_.listener == nullptr) return;
    search_.listener->pushed(node(), Side::Start, std::nullopt, distance);
    search_.listener->popped(node(), Side::Start, distance, distance);
  }

  const Search& search_;
  std::vector<Stop> route_;
  SearchResult result_;
};

/// Whether a hand that leaves the cell through `exit` follows the outer wall. It does unless its circuit goes
/// round an island, in which case the circuit encloses an area on the hand's side.
bool follows_outer_wall(const Maze& maze, Cell first, int exit, int turn) {
  double area_on_the_right = 0;
  Cell cell = first;
  int place = exit;
  do {
    const CellSide side = Surroundings(maze, cell).side(place);
    const Point from = centre_of(maze.tiling, cell);
    const Point step = centre_of(maze.tiling, side.beyond) - from;
    area_on_the_right += (from.x * step.y - from.y * step.x) / 2;
    cell = side.beyond;
    const Surroundings next(maze, cell);
    place = *next.first_open(next.place_of(side.back) + turn, turn);
  } while (cell != first || place != exit);
  constexpr double smallest_island = 0.3;
  return area_on_the_right * turn > -smallest_island / 2;
}

/// The first side of the start through which the walker can leave with its hand on the outer wall.
std::optional<int> exit_along_outer_wall(const Maze& maze, Cell start, int turn) {
  const Surroundings here(maze, start);
  for (int exit = 0; exit < here.count(); ++exit) {
    if (!here.is_open(exit) || here.is_open(exit - turn)) continue;
    if (!maze.contains(here.side(exit - turn).beyond) || follows_outer_wall(maze, start, exit, turn))
      return exit;
  }
  return std::nullopt;
}

/// `Turn` is 1 for the left hand: from the way back, the leftmost side is the next one clockwise.
template <int Turn>
SearchResult follow_wall(Search& search) {
  Walker walker(search);
  // For each cell, the sides through which the walker has left it: a byte before it had a wall, and a byte
  // since.
  Buffer<std::uint16_t> exits(search.space.node_count());
  std::optional<CellSide> last;
  std::optional<std::uint64_t> wall_found_at;
  while (!walker.is_on_goal()) {
    const Surroundings here = walker.surroundings();
    std::optional<int> exit = here.first_open(0, 1);
    if (!exit) return walker.finish(true);
    if (!last)
      exit = exit_along_outer_wall(search.space.terrain().ground, search.space.cell(walker.node()), Turn)
                 .value_or(*exit);
    bool has_wall = !here.is_open(*exit - Turn);
    if (last) {
      const int back = here.place_of(last->back);
      const int same_way = here.place_of(last->direction);
      const int straight = same_way < here.count() ? same_way : back + here.count() / 2;
      const bool follows = wall_found_at || !here.is_open(back + Turn);
      exit = here.first_open(follows ? back + Turn : straight, Turn);
      has_wall = follows || !here.is_open(straight);
    }
    if (has_wall && !wall_found_at) wall_found_at = walker.steps();
    const int bit = 1 << (*exit + (wall_found_at ? 8 : 0));
    if ((exits[walker.node()] & bit) != 0) return walker.finish(true, wall_found_at.value_or(walker.steps()));
    exits[walker.node()] |= bit;
    last = here.side(*exit);
    const Node next = search.space.node(last->beyond);
    walker.is_on_route(next) ? walker.go_back_to(next) : walker.go_on(*last);
  }
  return walker.finish(false, wall_found_at.value_or(walker.steps()));
}

SearchResult mark_passages(Search& search) {
  Walker walker(search);
  Buffer<std::uint8_t> marked(search.space.node_count());  // For each cell, a bit for each side.
  bool has_met_old_cell = false;
  while (!walker.is_on_goal()) {
    const Surroundings here = walker.surroundings();
    int exit = 0;
    while (exit < here.count() && (!here.is_open(exit) || (marked[walker.node()] >> exit & 1) != 0)) ++exit;
    if (std::exchange(has_met_old_cell, false) || exit == here.count()) {
      if (walker.is_on_start()) break;
      walker.go_back_to(walker.before());
      continue;
    }
    const CellSide side = here.side(exit);
    marked[walker.node()] |= 1 << exit;
    has_met_old_cell = search.labels.reached(search.space.node(side.beyond));
    walker.go_on(side);
    marked[walker.node()] |= 1 << walker.surroundings().place_of(side.back);
  }
  return walker.finish(false);
}

constexpr auto hand_code(std::string_view follow) {
  return std::to_array<CodeLine>({
      {CodeRole::Start, "beside the outer wall: put a hand on it"},
      {CodeRole::Opening, "else go straight on until any wall"},
      {CodeRole::Loop, "until the walker is on a goal:"},
      {CodeRole::Move, follow},
      {CodeRole::Test, "  if it has gone this way before: give up"},
  });
}

constexpr auto left_hand_code = hand_code("  take the leftmost open side");
constexpr auto right_hand_code = hand_code("  take the rightmost open side");
constexpr auto tremaux_code = std::to_array<CodeLine>({
    {CodeRole::Start, "mark each passage as it is walked"},
    {CodeRole::Loop, "until the walker is on a goal:"},
    {CodeRole::Test, "  new passage, old cell: turn back"},
    {CodeRole::Move, "  else take an unmarked passage"},
    {CodeRole::Update, "  or else the one marked once"},
});

Algorithm walker_algorithm(Algorithm named) {
  named.is_exact = [](const Maze&) { return false; };
  named.objection = objection_to_solving_inside;
  named.ordering = Ordering::Newest;
  named.can_improve = false;
  return named;
}

}  // namespace

std::string objection_to_solving_inside(const Maze& maze) {
  if (maze.rule != Rule::Walk) return "needs the walk rule";
  return maze.is_plain() ? "" : "needs a plain maze: one start, a goal to find, and no mechanics";
}

Algorithm left_hand() {
  return walker_algorithm(
      {.name = "left-hand",
       .label = "Left hand on the wall",
       .summary =
           "Walks with one hand on the wall. It solves a maze without loops, and may circle in others.",
       .code = left_hand_code,
       .run = follow_wall<1>,
       .method = Method::LeftHand});
}

Algorithm right_hand() {
  return walker_algorithm({.name = "right-hand",
                           .label = "Right hand on the wall",
                           .summary = "The mirror image of the left hand.",
                           .code = right_hand_code,
                           .run = follow_wall<-1>,
                           .method = Method::RightHand});
}

Algorithm tremaux() {
  return walker_algorithm(
      {.name = "tremaux",
       .label = "Trémaux",
       .summary =
           "Walks and marks each passage, and takes none more than twice. Finds a route if there is one.",
       .code = tremaux_code,
       .run = mark_passages,
       .method = Method::Tremaux});
}

}  // namespace mazescope
