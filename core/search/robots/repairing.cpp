// Robots that keep each cell's distance to the goal, and repair those that a discovery makes wrong.
//
// g is a cell's distance as it was last settled, and rhs is the least that its neighbours' g now offer. A
// cell waits in the queue while the two differ. Flood fill works until the queue is empty. D* Lite (Koenig
// and Likhachev, 2002) adds the estimate to the robot, and stops once the robot's own cell is certain.
#include "core/search/robots/robot.hpp"

namespace mazescope {
namespace robots {
namespace {

constexpr Statement first_flood{"dist = distances to the goal",
                                "The flood reaches {cell}, at distance {number}."};
constexpr Statement clear_distance{
    "    clear each dist that relied on it",
    "No neighbour of {cell} bears out its distance of {old}, so that is cleared."};
constexpr Statement flood_again{"    flood the cleared cells again",
                                "The flood reaches {cell} again, now at distance {number}."};
constexpr RobotLines flood_lines{"  look at this cell's sides", first_flood.code, flood_again.code,
                                 "  move to the neighbour of least dist"};
constexpr auto flood_code = std::to_array<std::string_view>(
    {"assume that unseen sides are open", first_flood.code, until_on_a_goal, flood_lines.look,
     "  if a wall is new:", clear_distance.code, flood_again.code, flood_lines.move});
constexpr Script flood_script{.code = flood_code,
                              .frontier = "queue",
                              .frontier_order = "nearest the goal first",
                              .entry_figures = "{key}",
                              .waiting = "To be corrected",
                              .revised = "Distance changed",
                              .is_robot = true,
                              .tie_rule = "Of equally good moves it takes the first."};

constexpr Statement renew_key{"    if its key is old: queue it again",
                              "The robot has moved since {cell} was queued, so its key is raised."};
constexpr Statement lower_g{"    else if g > rhs: g = rhs",
                            "Took {cell}. Its g of {old} is above its rhs, so g becomes {number}, and its "
                            "neighbours may get a lower rhs."};
constexpr Statement raise_g{
    "    else: g = ∞",
    "Took {cell}. Its g of {old} is below its rhs of {working}, so g becomes ∞, and the "
    "neighbours that relied on it get a new rhs."};
constexpr std::string_view until_certain = "  until the robot's g is certain:";
constexpr RobotLines dstar_lines{"  look; update rhs where moves changed", until_certain, until_certain,
                                 "  move to the least cost + g"};
constexpr auto dstar_code = std::to_array<std::string_view>(
    {"rhs[goal] = 0; cells wait while g ≠ rhs", until_on_a_goal, dstar_lines.look, until_certain,
     "    cell = pop the least key", renew_key.code, lower_g.code, raise_g.code, "    update rhs around cell",
     dstar_lines.move});
constexpr Script dstar_script{
    .code = dstar_code,
    .frontier = "queue",
    .frontier_order = "least key first",
    .entry_figures = "[{key}; {least}]",
    .waiting = "In the queue",
    .revised = "g changed",
    .is_robot = true,
    .tie_rule =
        "Of equally good moves it takes the first. A key is [min(g, rhs) + h + km; min(g, rhs)], with h "
        "measured to the robot. km grows by the h between the places of two discoveries.",
    .working = "rhs"};

template <bool IsDStar>
class Repairer {
 public:
  explicit Repairer(Robot& robot)
      : robot_(robot),
        belief_(robot.belief()),
        numbers_(belief_.unexplored().node_count()),
        queue_(numbers_.size()) {}

  void think(std::span<const Node> changed) {
    if (!has_begun_ || !changed.empty()) take_in(changed);
    if (!robot_.has_plan() && numbers_[robot_.here()].g != unreachable)
      robot_.plan_greedily([&](Node node) { return best_move(node).end; });
  }

 private:
  struct Numbers {
    Cost g = unreachable;
    Cost rhs = unreachable;
  };

  void take_in(std::span<const Node> changed) {
    const Cell here = belief_.cell(robot_.here());
    // Keys that are queued stay lower bounds if later ones are raised by as much as the robot has moved.
    if (has_begun_) key_offset_ += belief_.least_cost(robot_cell_, here);
    robot_cell_ = here;
    if (RobotJournal* journal = robot_.journal(); journal != nullptr && IsDStar)
      journal->set_variables({{"km", cost_text(key_offset_, belief_.unit(), 1)}});
    for (const Node node : has_begun_ ? changed : belief_.unexplored().goals().nodes()) find_rhs(node);
    repair();
    has_begun_ = true;
  }

  Key key_of(Node node) const {
    const Cost least = std::min(numbers_[node].g, numbers_[node].rhs);
    const Cost ahead = IsDStar ? belief_.least_cost(robot_cell_, belief_.cell(node)) + key_offset_ : 0;
    return {least + ahead, belief_.in_moves(least), node};
  }

  /// The first of the moves that begin the shortest way by the neighbours' g, with the cost of that way.
  Move best_move(Node node) const {
    Move best{no_node, unreachable};
    belief_.for_each_move(node, [&](Node next, Length length) {
      if (const Cost way = length.into(belief_.weight(next)) + numbers_[next].g; way < best.cost)
        best = {next, way};
    });
    return best;
  }

  void requeue(Node node) {
    const auto [g, rhs] = numbers_[node];
    g == rhs ? queue_.remove(node) : queue_.put(key_of(node));
    if (RobotJournal* journal = robot_.journal()) [[unlikely]]
      journal->show(node, g, g == rhs ? unreachable : rhs,
                    g == rhs ? std::nullopt : std::optional(key_of(node)));
  }

  void find_rhs(Node node) {
    Numbers& own = numbers_[node];
    if (belief_.weight(node) == wall) {
      own = {};
    } else if (const Cost rhs = belief_.unexplored().wins(node) ? 0 : best_move(node).cost;
               std::exchange(own.rhs, rhs) == rhs) {
      return;
    }
    requeue(node);
  }

  bool is_robot_certain(Key top) const {
    const Numbers& own = numbers_[robot_.here()];
    return own.g == own.rhs && !(top < Key(own.g + key_offset_, belief_.in_moves(own.g), no_node));
  }

  void repair() {
    while (!queue_.empty()) {
      const Key key = queue_.top();
      const Node node = key.node();
      if (IsDStar && is_robot_certain(key)) return;
      const Cost old = numbers_[node].g;
      const Statement* done = &renew_key;
      if (IsDStar && key < key_of(node)) {
        requeue(node);
      } else if (robot_.count_expansion(queue_.size()); old > numbers_[node].rhs) {
        lower(node);
        done = IsDStar ? &lower_g : has_begun_ ? &flood_again : &first_flood;
      } else {
        raise(node);
        done = IsDStar ? &raise_g : &clear_distance;
      }
      if (RobotJournal* journal = robot_.journal()) [[unlikely]]
        journal->check(*done, node, old);
    }
  }

  void lower(Node node) {
    const Cost g = numbers_[node].g = numbers_[node].rhs;
    requeue(node);
    belief_.for_each_move(node, [&, weight = belief_.weight(node)](Node neighbour, Length length) {
      if (g + length.into(weight) >= numbers_[neighbour].rhs) return;
      numbers_[neighbour].rhs = g + length.into(weight);
      requeue(neighbour);
    });
  }

  void raise(Node node) {
    const Cost g = std::exchange(numbers_[node].g, unreachable);
    requeue(node);
    belief_.for_each_move(node, [&, weight = belief_.weight(node)](Node neighbour, Length length) {
      if (numbers_[neighbour].rhs == g + length.into(weight)) find_rhs(neighbour);
    });
  }

  Robot& robot_;
  const Belief& belief_;
  std::vector<Numbers> numbers_;
  KeyedQueue queue_;
  Cell robot_cell_;
  Cost key_offset_ = 0;  // The paper's km.
  bool has_begun_ = false;
};

template <bool IsDStar>
SearchResult walk_and_repair(Search& search) {
  Robot robot(search, IsDStar ? dstar_lines : flood_lines);
  Repairer<IsDStar> repairer(robot);
  return robot.walk([&](std::span<const Node> changed) { repairer.think(changed); });
}

}  // namespace
}  // namespace robots

Algorithm flood_fill() {
  return robots::robot_algorithm(
      {.name = "flood-fill",
       .label = "Flood fill (micromouse)",
       .summary = "A robot that keeps every cell's distance to the goal, and corrects them at each new wall.",
       .other_names = "modified flood fill, robot",
       .script = &robots::flood_script,
       .run = robots::walk_and_repair<false>,
       .most_compared_states = 2'500});
}

Algorithm dstar_lite() {
  return robots::robot_algorithm(
      {.name = "dstar-lite",
       .label = "D* Lite",
       .summary = "A robot that searches from the goal, and repairs only what its next move depends on.",
       .other_names = "D star, dynamic A*, incremental search, robot",
       .script = &robots::dstar_script,
       .run = robots::walk_and_repair<true>,
       .most_compared_states = robots::most_compared_cells});
}

}  // namespace mazescope
