// Iterative deepening: depth-first passes, each with a higher bound than the last. IDDFS bounds the number of
// moves, and IDA* bounds f = g + h.
//
// Within a pass, a cell is entered again only by a cheaper way. Without that, a pass over open ground would
// take exponential time. The next bound comes from the cells that were cut off and never entered, since a
// cell that was entered in the end gives no reason for another pass.
#include <limits>
#include <vector>

#include "core/replay/journal.hpp"
#include "core/rules/shown_costs.hpp"
#include "core/search/search.hpp"

namespace mazescope {
namespace {
namespace deepening {

#define PASS "Pass {pass}, with a bound of {bound}. "

struct Wording {
  Statement begin, first_pass, next_pass, next_start, skip, cut_off, enter, enter_again;
};

constexpr std::string_view define_enter = "enter(cell):";
constexpr std::string_view stop_if_none_is_cut = "  if no cell is left cut off: stop";
constexpr Statement back_up{"  back up",
                            PASS "Every move from {cell} has been tried, so the search backs up."};

constexpr std::string_view new_depth_pass = "repeat: clear depth; enter(start)";
constexpr std::string_view go_deeper = "    else: set depth[next]; enter(next)";
constexpr Wording by_depth{
    {"bound = 0", "The first pass has a bound of 0 moves, so it enters only the start."},
    {new_depth_pass, PASS "Entered the start {cell}."},
    {"  bound += 1",
     "The last pass cut cells off, so pass {pass} raises the bound to {bound}. It sets out from {cell} "
     "again."},
    {new_depth_pass, PASS "Entered the next start {cell}."},
    {"    if depth[next] is no worse: skip it",
     PASS "From {cell}, {next} would be no shallower than it has been in this pass."},
    {"    if it is past the bound: cut it off",
     PASS "From {cell}, {next} would be past the bound, so it is cut off."},
    {go_deeper, PASS "Entered {next} from {cell}, {depth} deep."},
    {go_deeper, PASS "Entered {next} again, from {cell}, since {depth} deep is shallower than before.", "",
     Landmark::Revision}};

constexpr std::string_view new_sum_pass = "repeat: clear g; enter(start)";
constexpr std::string_view go_on = "    else: set g[next]; enter(next)";
constexpr Wording by_sum{
    {"bound = f = g + h of the start", "The first bound is {bound}, which is the start's f."},
    {new_sum_pass, PASS "Entered the start {cell}, with {figures}."},
    {"  bound = the least f that was cut off",
     "The least f that the last pass left cut off is {bound}, so that is the bound of pass {pass}. It sets "
     "out from {cell} again."},
    {new_sum_pass, PASS "Entered the next start {cell}, with {figures}."},
    {"    if g[next] is no worse: skip it",
     PASS "From {cell} to {next}, {sum} does not beat its g in this pass."},
    {"    if its f > bound: cut it off",
     PASS "From {cell}, {next} would have {next figures}, so it is cut off."},
    {go_on, PASS "Entered {next} from {cell}, with {next figures}."},
    {go_on, PASS "Entered {next} again, by a cheaper way from {cell}, with {next figures}.", "",
     Landmark::Revision}};

#undef PASS

constexpr auto code_of(const Wording& wording) {
  return std::to_array<std::string_view>(
      {code_line::heuristic, wording.begin.code, wording.first_pass.code, stop_if_none_is_cut,
       wording.next_pass.code, define_enter, code_line::budget, code_line::goal, code_line::each_move,
       code_line::move, wording.skip.code, wording.cut_off.code, wording.enter.code, back_up.code});
}

constexpr Script script_of(std::span<const std::string_view> code, bool has_estimates) {
  return {.code = code,
          .frontier = "path",
          .frontier_order = "deepest first",
          .entry_figures = has_estimates ? "{figures}" : "{distance}",
          .revision = "cheaper way",
          .waiting = "Cut off",
          .done = "Entered in this pass, near to far",
          .route = "Current path",
          .shows_distances = true,
          .shows_estimates = has_estimates,
          .frontier_is_route = true};
}

constexpr auto depth_code = code_of(by_depth);
constexpr auto sum_code = code_of(by_sum);
constexpr Script depth_script = script_of(depth_code, false);
constexpr Script sum_script = script_of(sum_code, true);

/// A step enters one cell. Its checks are the moves that were turned down since the step before.
class Recorder {
 public:
  Recorder(Journal& journal, const Space& space, const Wording& wording)
      : journal_(journal), space_(space), wording_(wording) {}

  void begin_pass(std::uint64_t pass, const std::string& bound) {
    journal_.set_variables({{"pass", grouped(pass)}, {"bound", bound}});
    opening_ = pass == 1 ? &wording_.first_pass : &wording_.next_pass;
    pass == 1 ? journal_.step(wording_.begin) : journal_.mark_step(Landmark::WaveEnd);
  }

  void forget(Node node) {
    journal_.paint(state_of(node), journal_.look(space_.cell(node), 0), CellEvent::Kind::Made);
  }

  void skip(Node from, Move move) {
    journal_.check(wording_.skip, facts_of(from, move, Attempt::Result::TurnedAway));
  }

  void cut_off(Node from, Move move) {
    Look look = journal_.look(state_of(move.end));
    if (std::exchange(look.shade, shade::waiting) != shade::waiting)
      journal_.paint(state_of(move.end), look, CellEvent::Kind::Made);
    if (from != no_node) journal_.check(wording_.cut_off, facts_of(from, move, Attempt::Result::TurnedAway));
  }

  void enter(Node from, Move move, Cost distance) {
    const SearchState state = state_of(move.end);
    Look look = journal_.look(state);
    const bool is_new = std::exchange(look.distance, distance) == Look::no_distance;
    look.parent = from == no_node ? Look::no_parent : journal_.index_of(state_of(from));
    look.shade = shade::by_distance;
    journal_.paint(state, look);
    routes_.push_back(journal_.extend(routes_.back(), state));
    journal_.show_route(routes_.back());
    const Statement& by_move = is_new ? wording_.enter : wording_.enter_again;
    const Statement& statement = from == no_node ? *std::exchange(opening_, &wording_.next_start) : by_move;
    const Facts facts =
        from == no_node ? Facts{.cell = state.cell, .layer = state.layer}
                        : facts_of(from, move, is_new ? Attempt::Result::Queued : Attempt::Result::Revised);
    journal_.check(statement, facts);
    journal_.step(statement, facts);
  }

  void leave(Node node) {
    journal_.check(back_up, {.cell = space_.cell(node), .layer = space_.layer(node)});
    routes_.pop_back();
    journal_.show_route(routes_.back());
  }

  void end_search(const SearchResult& result) {
    if (!result.why_it_gave_up.empty()) {
      journal_.ending.sentence = {{fmt::format(" The search {}.", result.why_it_gave_up)}};
    } else if (result.ended_on_goal) {
      journal_.ending = {{{" That is the goal, so the search ends."}}, code_line::goal};
    } else {
      journal_.ending = {{{" This pass leaves no cell cut off, so the search ends."}}, stop_if_none_is_cut};
    }
  }

 private:
  SearchState state_of(Node node) const { return {space_.cell(node), space_.layer(node)}; }

  Facts facts_of(Node from, Move move, Attempt::Result result) const {
    return {space_.cell(from),  space_.cell(move.end), move.cost, result,
            space_.layer(from), space_.layer(move.end)};
  }

  Journal& journal_;
  const Space& space_;
  const Wording& wording_;
  const Statement* opening_ = nullptr;  // For the next start that is entered.
  std::vector<Journal::Id> routes_{0};  // To each cell of the path.
};

class Passes {
 public:
  Passes(const Search& search, bool has_estimates)
      : search_(search),
        space_(search.space),
        has_estimates_(has_estimates),
        known_(space_.node_count(), space_.content_by_node()) {
    if (search.journal != nullptr)
      recorder_.emplace(*search.journal, space_, has_estimates ? by_sum : by_depth);
  }

  SearchResult run() {
    for (const Node start : search_.starts) bound_ = std::min(bound_, bounded_value(start, cost_of_start()));
    for (std::uint64_t pass = 1; bound_ != unbounded && !has_ended(); ++pass) {
      if (recorder_) recorder_->begin_pass(pass, bound_text());
      forget_last_pass();
      for (const Node start : search_.starts) {
        if (!has_ended()) try_move(no_node, {start, 0}, search_.first_distance, cost_of_start());
        while (!path_.empty() && !has_ended()) advance();
      }
      bound_ = least_cut_off();
    }
    if (!result_.why_it_gave_up.empty()) result_.end = no_node;
    if (result_.end != no_node) result_.distance = search_.labels[result_.end].distance;
    if (recorder_) recorder_->end_search(result_);
    return result_;
  }

 private:
  static constexpr Cost unbounded = std::numeric_limits<Cost>::max();

  /// What this pass knows of a node. Its cost is its g, or for IDDFS its depth.
  struct Known {
    enum class State : std::uint8_t { Unseen, CutOff, Entered };

    Cost cost;
    State state;
  };

  struct PathStop {
    Node node;
    std::uint32_t moves_left;  // They are the last of `moves_`.
  };

  bool has_ended() const { return result_.ended_on_goal || !result_.why_it_gave_up.empty(); }
  Cost cost_of_start() const { return has_estimates_ ? search_.first_distance : 0; }

  /// What the bound is held against.
  Cost bounded_value(Node node, Cost cost) const {
    return has_estimates_ ? cost * space_.estimate_scale() + space_.estimate(node) : cost;
  }

  std::string bound_text() const {
    if (!has_estimates_) return counted(bound_, "move");
    return ShownCosts(search_.journal->first_maze(), space_.estimate_scale()).sum_text(0, bound_);
  }

  void forget_last_pass() {
    for (const Node node : seen_) {
      known_[node] = {};
      if (recorder_) recorder_->forget(node);
    }
    seen_.clear();
  }

  Cost least_cut_off() const {
    Cost least = unbounded;
    for (const Node node : seen_) {
      if (known_[node].state == Known::State::CutOff)
        least = std::min(least, bounded_value(node, known_[node].cost));
    }
    return least;
  }

  void advance() {
    const Node from = path_.back().node;
    if (path_.back().moves_left == 0) {
      path_.pop_back();
      if (recorder_) recorder_->leave(from);
      return;
    }
    --path_.back().moves_left;
    const Move move = moves_.back();
    moves_.pop_back();
    const Cost distance = search_.labels[from].distance + move.cost;
    if (space_.is_in_time(move.end, distance)) {
      try_move(from, move, distance, has_estimates_ ? distance : std::ssize(path_));
    } else {
      result_.came_too_late = true;
    }
  }

  void try_move(Node from, Move move, Cost distance, Cost cost) {
    Known& known = known_[move.end];
    if (known.state == Known::State::Unseen) seen_.push_back(move.end);
    if (known.state == Known::State::Entered && known.cost <= cost) {
      if (recorder_ && from != no_node) recorder_->skip(from, move);
    } else if (bounded_value(move.end, cost) > bound_) {
      if (known.state == Known::State::Unseen || cost < known.cost) known = {cost, Known::State::CutOff};
      if (recorder_) recorder_->cut_off(from, move);
    } else if (result_.stats.expanded == search_.pop_budget) {
      result_.why_it_gave_up = spent_budget(search_.pop_budget, "step");
    } else {
      if (known.state == Known::State::Entered) ++result_.stats.improved;
      known = {cost, Known::State::Entered};
      if (recorder_) recorder_->enter(from, move, distance);
      enter(move.end, from, distance);
    }
  }

  void enter(Node node, Node parent, Cost distance) {
    search_.labels.set(node, parent, distance);
    if (++result_.stats.expanded % pops_between_checks == 0) search_.progress.check();
    if (result_.end == no_node && space_.wins(node)) {
      result_.end = node;
      result_.ended_on_goal = !search_.flood;
    }
    const std::size_t earlier = moves_.size();
    space_.with_rule([&](const auto& rule) {
      rule.moves(node, no_node, [&](Node end, Cost cost) { moves_.push_back({end, cost}); });
    });
    std::reverse(moves_.begin() + static_cast<std::ptrdiff_t>(earlier), moves_.end());
    path_.push_back({node, static_cast<std::uint32_t>(moves_.size() - earlier)});
    result_.stats.largest_queue = std::max<std::uint64_t>(result_.stats.largest_queue, path_.size());
  }

  const Search& search_;
  const Space& space_;
  bool has_estimates_;
  std::optional<Recorder> recorder_;
  Cost bound_ = unbounded;
  Buffer<Known> known_;
  std::vector<Node> seen_;
  std::vector<PathStop> path_;
  std::vector<Move> moves_;  // Those that the path's cells have yet to try, with the next one last.
  SearchResult result_;
};

/// Every pass walks the earlier ones again, so the time grows at least with the cells times the distance.
constexpr std::uint64_t most_compared_states = 2'500;

}  // namespace deepening
}  // namespace

Algorithm iddfs() {
  return {
      .name = "iddfs",
      .label = "Iterative deepening",
      .summary =
          "Depth-first search to one move, then to two, and so on. It finds the fewest moves, as BFS does.",
      .other_names = "IDS, DFID, iterative deepening depth-first search, depth-limited search",
      .family = Family::Deepening,
      .script = &deepening::depth_script,
      .run = [](Search& search) { return deepening::Passes(search, false).run(); },
      .is_exact = [](const Maze& maze) { return maze.moves_cost_the_same(); },
      .has_pop_budget = true,
      .most_compared_states = deepening::most_compared_states,
  };
}

Algorithm idastar() {
  return {
      .name = "idastar",
      .label = "IDA*",
      .summary =
          "Depth-first search that cuts off each cell whose f = g + h is past a bound, and then raises the "
          "bound. It finds a shortest route, unless the heuristic guesses too high.",
      .other_names = "iterative deepening A*, IDA star",
      .family = Family::Deepening,
      .ordering = Ordering::LeastSum,
      .script = &deepening::sum_script,
      .run = [](Search& search) { return deepening::Passes(search, true).run(); },
      .has_pop_budget = true,
      .most_compared_states = deepening::most_compared_states,
  };
}

}  // namespace mazescope
