// Solvers that walk through the maze a cell at a time, and see only the sides of the cell that they stand on.
#include <climits>

#include "core/base/words.hpp"
#include "core/replay/journal.hpp"
#include "core/search/algorithm.hpp"
#include "core/search/search.hpp"

namespace mazescope {
namespace {

/// The sides of one cell, by their place in clockwise order. A tunnel or a wrap takes the place of the side
/// that it leaves through, and stairs follow the last side.
class Surroundings {
 public:
  Surroundings(const Maze& maze, Cell cell)
      : maze_(maze),
        cell_(cell),
        ways_(directions_of(maze.tiling, cell)),
        links_(maze.links.from(cell)),
        stairs_(std::ranges::find_if(links_, is_stairs, &CellSide::direction), links_.end()) {}

  int count() const { return static_cast<int>(ways_.size() + stairs_.size()); }
  /// count() if the cell has no such side.
  int place_of(Direction way) const {
    if (is_stairs(way))
      return std::min(static_cast<int>(ways_.size() + index(way) - index(Direction::Stairs)), count());
    const auto found = std::ranges::find(ways_, side_taken(way));
    return found != ways_.end() ? static_cast<int>(found - ways_.begin()) : count();
  }
  /// A place may go once round the cell, either way.
  CellSide side(int place) const {
    const std::size_t own = (place + 2 * count()) % count();
    if (own >= ways_.size()) return stairs_[own - ways_.size()];
    for (const CellSide& link : links_) {
      if (side_taken(link.direction) == ways_[own]) return link;
    }
    return side_of(maze_.tiling, cell_, ways_[own]);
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
  std::span<const CellSide> links_;
  std::span<const CellSide> stairs_;
};

constexpr std::string_view until_on_a_goal = "until the walker is on a goal:";

constexpr Script walker_script(std::span<const std::string_view> code, int hand) {
  return {.code = code,
          .done = "Walked, near to far",
          .route = "Route",
          .passage_mark = hand == 0 ? "Mark, one for each pass" : "",
          .walker_hand = hand};
}

/// Keeps the walker's route, which is its walk without the parts that it has undone.
class Walker {
 public:
  Walker(const Search& search, bool marks_passages)
      : search_(search),
        journal_(search.journal),
        marks_passages_(marks_passages),
        route_{{search.starts[0]}} {
    const std::string_view first_line = journal_ != nullptr ? journal_->script().code[0] : "";
    if (journal_ != nullptr)
      journal_->step({first_line, "The walker sees only the sides of the cell that it stands on."});
    visit({first_line, "The walker stands on the start {cell}."}, std::nullopt);
  }

  Node node() const { return route_.back().node; }
  Surroundings surroundings() const { return {search_.space.terrain().ground, search_.space.cell(node())}; }
  bool is_on_goal() const { return search_.space.wins(node()); }
  bool is_on_start() const { return route_.size() == 1; }
  std::uint64_t moves() const { return result_.stats.moves; }

  void go_on(const CellSide& side, const Statement& statement) {
    const Node from = node();
    const Node next = search_.space.node(side.beyond);
    route_.push_back({next, 0,
                      route_.back().distance + search_.space.terrain().entry_cost(next) +
                          search_.space.terrain().surcharge(side.direction)});
    visit(statement, from);
  }

  /// To a cell that is on the route.
  void go_back_to(Node earlier, const Statement& statement) {
    const Node from = node();
    do {
      route_.pop_back();
    } while (node() != earlier);
    visit(statement, from);
  }

  Node before() const { return route_[route_.size() - 2].node; }

  /// Only right while the route has no cell twice.
  bool is_on_route(Node other) const {
    if (!search_.labels.reached(other)) return false;
    const auto found = std::ranges::lower_bound(route_, +search_.labels[other].distance, {}, &Stop::distance);
    return found != route_.end() && found->node == other;
  }

  /// The walk ends off the goal. `why` is empty if there is certainly no route.
  SearchResult stop(const Sentence& sentence, std::string_view code, const std::string& why = "") {
    if (journal_ != nullptr) journal_->ending = {sentence, code};
    return {.why_it_gave_up = why, .stats = result_.stats};
  }

  SearchResult arrive() {
    for (Node parent = no_node; const Stop& stop : route_)
      search_.labels.set(stop.node, std::exchange(parent, stop.node), stop.distance);
    if (journal_ != nullptr)
      journal_->ending = {
          {{fmt::format(" That is the goal, after a walk of {}.", counted(moves(), "move"))}}};
    return {.end = node(), .distance = route_.back().distance, .ended_on_goal = true, .stats = result_.stats};
  }

 private:
  struct Stop {
    Node node;
    Journal::Id route;
    Cost distance;
  };

  void visit(const Statement& statement, std::optional<Node> from) {
    search_.labels.set(node(), no_node, route_.back().distance);
    result_.stats.moves = result_.stats.expanded;
    if (++result_.stats.expanded % pops_between_checks == 0) search_.progress.check();
    if (journal_ != nullptr) record_visit(statement, search_.space.cell(from.value_or(node())));
  }

  void record_visit(const Statement& statement, Cell from) {
    const Cell cell = search_.space.cell(node());
    Look look = journal_->look(cell);
    look.distance = route_.back().distance;
    look.shade = shade::by_distance;
    if (from != cell) look.parent = journal_->index_of(from);
    if (from != cell && marks_passages_) {
      if (const Direction back = journal_->first_maze().direction_between(cell, from); !is_stairs(back))
        look.marked_sides |= 1 << surroundings().place_of(back);
    }
    journal_->paint(cell, look);
    Journal::Id& route = route_.back().route;
    if (route == 0) route = journal_->extend(is_on_start() ? 0 : route_[route_.size() - 2].route, cell);
    journal_->show_route(route);
    journal_->step(statement, {from, cell});
    journal_->mark_step(Landmark::WaveEnd);
  }

  const Search& search_;
  Journal* journal_;
  bool marks_passages_;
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

constexpr Statement go_straight{"else go straight on until any wall",
                                "Went {way} to {next}, straight on, with no wall to follow yet."};
constexpr std::string_view give_up = "  if it has gone this way before: give up";

/// `Turn` is 1 for the left hand: from the way back, the leftmost side is the next one clockwise.
template <int Turn>
constexpr Statement follow =
    Turn == 1
        ? Statement{"  take the leftmost open side", "Went {way} to {next}, with its left hand on the wall."}
        : Statement{"  take the rightmost open side",
                    "Went {way} to {next}, with its right hand on the wall."};
template <int Turn>
constexpr auto hand_code =
    std::to_array<std::string_view>({"beside the outer wall: put a hand on it", go_straight.code,
                                     until_on_a_goal, follow<Turn>.code, give_up});
template <int Turn>
constexpr Script hand_script = walker_script(hand_code<Turn>, -Turn);

template <int Turn>
SearchResult follow_wall(Search& search) {
  Walker walker(search, false);
  const auto give_up_since = [&](const std::string& why) {
    return walker.stop({{fmt::format(" It {}.", why), Tone::Improved}}, walker.moves() > 0 ? give_up : "",
                       why);
  };
  // For each cell, the sides through which the walker has left it: a byte before it had a wall, and a byte
  // since.
  Buffer<std::uint16_t> exits(search.space.node_count());
  std::optional<CellSide> last;
  bool has_wall = false;
  while (!walker.is_on_goal()) {
    const Surroundings here = walker.surroundings();
    std::optional<int> exit = here.first_open(0, 1);
    if (!exit) return give_up_since("gave up, since the start has no open side");
    if (last) {
      const int back = here.place_of(last->back);
      const int same_way = here.place_of(last->direction);
      const int straight = same_way < here.count() ? same_way : back + here.count() / 2;
      const bool follows = has_wall || !here.is_open(back + Turn);
      exit = here.first_open(follows ? back + Turn : straight, Turn);
      has_wall = follows || !here.is_open(straight);
    } else {
      exit = exit_along_outer_wall(search.space.terrain().ground, search.space.cell(walker.node()), Turn)
                 .value_or(*exit);
      has_wall = !here.is_open(*exit - Turn);
    }
    const int bit = 1 << (*exit + (has_wall ? 8 : 0));
    if ((exits[walker.node()] & bit) != 0)
      return give_up_since(
          fmt::format("gave up after {}, since it was about to walk the same way round again",
                      counted(walker.moves(), "move")));
    exits[walker.node()] |= bit;
    last = here.side(*exit);
    const Node next = search.space.node(last->beyond);
    const Statement& statement = has_wall ? follow<Turn> : go_straight;
    walker.is_on_route(next) ? walker.go_back_to(next, statement) : walker.go_on(*last, statement);
  }
  return walker.arrive();
}

constexpr Statement turn_back{"  new passage, old cell: turn back",
                              "Went {way} to {next}, back the way it came, which now has two marks."};
constexpr Statement take_unmarked{"  else take an unmarked passage",
                                  "Went {way} to {next}, and marked the passage."};
constexpr Statement meet_old_cell{
    take_unmarked.code,
    "Went {way} to {next} and marked the passage. It has been here before, so it will turn back."};
constexpr Statement take_marked{
    "  or else the one marked once",
    "Went {way} to {next}. No unmarked passage was left, so this one now has two marks."};
constexpr auto tremaux_code =
    std::to_array<std::string_view>({"mark each passage as it is walked", until_on_a_goal, turn_back.code,
                                     take_unmarked.code, take_marked.code});
constexpr Script tremaux_script = walker_script(tremaux_code, 0);

SearchResult mark_passages(Search& search) {
  Walker walker(search, true);
  Buffer<std::uint8_t> marked(search.space.node_count());  // For each cell, a bit for each side.
  bool has_met_old_cell = false;
  while (!walker.is_on_goal()) {
    const Surroundings here = walker.surroundings();
    int exit = 0;
    while (exit < here.count() && (!here.is_open(exit) || (marked[walker.node()] >> exit & 1) != 0)) ++exit;
    if (has_met_old_cell || exit == here.count()) {
      if (walker.is_on_start())
        return walker.stop({{" Every passage that it can reach has two marks, so there is no route."}}, "");
      walker.go_back_to(walker.before(), std::exchange(has_met_old_cell, false) ? turn_back : take_marked);
      continue;
    }
    const CellSide side = here.side(exit);
    marked[walker.node()] |= 1 << exit;
    has_met_old_cell = search.labels.reached(search.space.node(side.beyond));
    walker.go_on(side, has_met_old_cell ? meet_old_cell : take_unmarked);
    marked[walker.node()] |= 1 << walker.surroundings().place_of(side.back);
  }
  return walker.arrive();
}

Algorithm walker_algorithm(Algorithm named) {
  named.is_exact = [](const Maze&) { return false; };
  named.objection = [](const Maze& maze) -> std::string {
    // A cell's marks are a byte.
    const auto is_crowded = [&](Cell cell) { return Surroundings(maze, cell).count() > CHAR_BIT; };
    for (const Link& stairs : maze.links.of(LinkKind::Stairs)) {
      if (is_crowded(stairs.one) || is_crowded(stairs.other)) return "takes at most four stairs on one cell";
    }
    return objection_unless_a_plain_walk(maze);
  };
  named.can_improve = false;
  named.walks = true;
  named.family = Family::Inside;
  return named;
}

}  // namespace

Algorithm left_hand() {
  return walker_algorithm(
      {.name = "left-hand",
       .label = "Left hand on the wall",
       .summary =
           "Walks with one hand on the wall. It solves a maze without loops, and may circle in others.",
       .other_names = "wall follower, left-hand rule",
       .script = &hand_script<1>,
       .run = follow_wall<1>});
}

Algorithm right_hand() {
  return walker_algorithm({.name = "right-hand",
                           .label = "Right hand on the wall",
                           .summary = "The mirror image of the left hand.",
                           .other_names = "wall follower, right-hand rule",
                           .script = &hand_script<-1>,
                           .run = follow_wall<-1>});
}

Algorithm tremaux() {
  return walker_algorithm(
      {.name = "tremaux",
       .label = "Trémaux",
       .summary =
           "Walks and marks each passage, and takes none more than twice. Finds a route if there is one.",
       .script = &tremaux_script,
       .run = mark_passages});
}

}  // namespace mazescope
