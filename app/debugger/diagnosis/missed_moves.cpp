// Evidence in what a search left undone: the first move of a shortest route that it did not make.
#include <fmt/core.h>

#include "app/debugger/diagnosis/evidence.hpp"

namespace mazescope {
namespace {

/// Whether the program's small lists of numbers hold each straight direction, in any of the usual layouts.
bool lists_every_direction(const ProgramRecord& record, Step step) {
  std::vector<Fields> lists;
  for (const auto& [name, lines] : record.assigning_lines()) {
    if (const Fields numbers = numbers_in(record.value_at(step, name)); numbers.size >= 4)
      lists.push_back(numbers);
  }
  const auto is_complete = [](const Fields& rows, const Fields& cols, int apart, int stride) {
    std::set<Cell> offsets;
    for (int i = 0; i < 4; ++i) offsets.insert({rows[i * stride], cols[i * stride + apart]});
    return std::ranges::all_of(straight_offsets, [&](Cell offset) { return offsets.contains(offset); });
  };
  return std::ranges::any_of(lists, [&](const Fields& list) {
    return is_complete(list, list, 1, 1) || is_complete(list, list, 1, 2) ||
           std::ranges::any_of(lists, [&](const Fields& other) { return is_complete(list, other, 0, 1); });
  });
}

/// Whether the program writes its tables as `[row][col]`. The condition before each push shows that, unless
/// the pushed cell has the same row and column.
bool indexes_by_row_first(const ProgramSearch& search) {
  bool is_shown = false;
  for (const ProgramFrontier::Entry& entry : search.frontier.entries) {
    if (!entry.parent || entry.cell.row == entry.cell.col) continue;
    Step step = entry.pushed;
    while (step > 1 && !search.is_condition(step)) --step;
    const std::set<Cell> cells = cells_indexed(search, step);
    if (!cells.empty() && !cells.contains(entry.cell)) return false;
    is_shown = is_shown || !cells.empty();
  }
  return is_shown;
}

/// One visit, and a successor that it should have pushed.
class MissedMove {
 public:
  MissedMove(const ReferenceSolution& reference, std::size_t visit, Node missed)
      : reference_(reference),
        search_(reference.search),
        record_(search_.record()),
        source_(search_.source()),
        from_(search_.frontier.entries[visit].cell),
        missed_(missed),
        to_(reference.cell_of(missed)) {
    steps_ = steps_of(visit);
    for (std::size_t i = 0; i < search_.frontier.entries.size(); ++i) {
      const ProgramFrontier::Entry& entry = search_.frontier.entries[i];
      children_ += entry.parent == visit ? 1 : 0;
      if (entry.parent == visit && entry.cell == to_ && entry.popped != never) skipped_entry_ = i;
    }
  }

  Fault fault() const {
    std::optional<Fault> found = rejected_by_condition();
    if (!found) found = skipped();
    if (!found) found = never_tried();
    if (!found) {
      const std::string duty =
          is_flood() ? "take in " + to_name() : fmt::format("give {} a route of {}", to_name(), due());
      found =
          Fault{fmt::format("The visit of {} should {}, and does not.", from_name(), duty), steps_.back()};
    }
    found->cell = to_;
    found->from = from_;
    found->remark = is_flood()     ? "left out"
                    : has_states() ? reference_.clause_for(missed_)
                                   : "should be " + due();
    return *found;
  }

 private:
  std::vector<Step> steps_of(std::size_t visit) const {
    const ProgramFrontier::Entry& entry = search_.frontier.entries[visit];
    std::vector<Step> steps;
    for (Step step = entry.popped; step <= record_.steps(); ++step) {
      if (search_.frontier.visits.at(step) == visit) {
        steps.push_back(step);
      } else if (!search_.frontier.is_recursion || step >= entry.gone) {
        break;
      }
    }
    return steps;
  }

  bool is_flood() const { return search_.maze.find == Find::Regions; }
  bool has_states() const { return reference_.moves.space().has_layers(); }
  std::string due() const { return reference_.expected_value(missed_); }
  std::string from_name() const { return search_.maze.name_of(from_); }
  std::string to_name() const { return search_.maze.name_of(to_); }
  bool is_condition(Step step) const { return search_.is_condition(step); }
  bool is_loop(Step step) const { return source_.is_loop(record_.line_at(step)); }

  /// The last condition that runs for the missed cell.
  std::optional<Step> deciding_condition() const {
    std::optional<Step> deciding;
    if (skipped_entry_) {
      for (const Step step : steps_of(*skipped_entry_)) deciding = is_condition(step) ? step : deciding;
      return deciding;
    }
    // A visit that has pushed an entry for every direction has rejected nothing.
    if (children_ >= (info(search_.maze.rule).goes_straight() ? 4 : 8)) return deciding;
    std::vector<Step> conditions =
        search_.neighbour.names.empty() ? conditions_by_index() : conditions_by_variable();
    // Where walls may be entered, a branch for the other kind of cell does not decide.
    while (conditions.size() > 1 && admits_only_the_other_kind(record_.line_at(conditions.back())))
      conditions.pop_back();
    return conditions.empty() ? deciding : conditions.back();
  }

  /// The conditions that index a table with the missed cell.
  std::vector<Step> conditions_by_index() const {
    std::vector<Step> conditions;
    if (!indexes_by_row_first(search_)) return conditions;
    std::ranges::copy_if(steps_, std::back_inserter(conditions),
                         [&](Step step) { return cells_indexed(search_, step).contains(to_); });
    return conditions;
  }

  /// The conditions that run while the neighbour variables hold the missed cell.
  std::vector<Step> conditions_by_variable() const {
    constexpr std::size_t no_call = -1;
    std::size_t trying_call = no_call;
    std::size_t trying_indent = 0;
    std::vector<Step> conditions;
    for (const Step step : steps_) {
      const std::size_t indent = source_.indent(record_.line_at(step));
      const std::uint32_t call = record_.lines[step].call;
      const bool is_in_helper = record_.calls[call].caller == trying_call;
      // The next turn of a loop tries another cell, unless that loop rolls the ball.
      if (trying_call == call && is_loop(step) && indent < trying_indent && !info(search_.maze.rule).rolls)
        trying_call = no_call;
      // Until they are assigned, the variables hold what an earlier visit left in them.
      if (search_.neighbour.assigning_lines.contains(record_.line_at(step)) && !is_in_helper) {
        trying_indent = trying_call != no_call ? std::min(trying_indent, indent) : indent;
        trying_call = search_.neighbour.at(record_, step) == to_ ? call : no_call;
      }
      if (trying_call == call && is_condition(step) && !record_.lines[step].resumes)
        conditions.push_back(step);
    }
    return conditions;
  }

  /// Whether the condition's branch pushes only walls while the missed cell is floor, or the reverse.
  bool admits_only_the_other_kind(int line) const {
    const Maze& maze = search_.maze;
    if (maze.breaks == 0 && maze.count != Count::Walls) return false;
    int end = line + 1;
    while (end <= source_.lines() &&
           (source_.indent(end) > source_.indent(line) || source_.words(end).size() < 2))
      ++end;
    std::set<bool> kinds;
    for (const ProgramFrontier::Entry& entry : search_.frontier.entries) {
      if (const int at = record_.line_at(entry.pushed); at >= line && at < end)
        kinds.insert(maze.grid.is_open(entry.cell));
    }
    return kinds == std::set{!maze.grid.is_open(to_)};
  }

  /// If the condition calls a function, the step in that function that decides its result.
  Step within_helper(Step condition) const {
    const Step first = condition + 1;
    if (condition == record_.steps() || record_.call_at(first).first != first) return condition;
    Step deciding = condition;
    for (Step step = first; step <= std::min(record_.call_at(first).last, record_.steps()); ++step) {
      const int line = record_.line_at(step);
      if (is_condition(step) || (source_.count(line, "return") > 0 && source_.words(line).size() > 3))
        deciding = step;
    }
    return deciding;
  }

  std::pair<const ProgramTable*, const ProgramTable::Write*> earlier_mark(Step step) const {
    for (const ProgramTable& table : search_.tables) {
      // A mark in one of several layers may be that of another state.
      if (const auto* write = table.write_at(to_, step);
          write != nullptr && !write->is_setup && (table.layers.size() == 1 || !has_states()))
        return {&table, write};
    }
    return {};
  }

  /// Whether the step's line names the table, by its own name or by the one through which it was marked.
  bool reads(Step step, const ProgramTable& table, const ProgramTable::Write& mark) const {
    const std::vector<std::string_view> marking = source_.words(record_.line_at(mark.step));
    const int line = record_.line_at(step);
    return source_.count(line, table.name) > 0 ||
           (marking.size() > 1 && marking[1] == "[" && source_.count(line, marking[0]) > 0);
  }

  /// Whether the condition on that line guards a continue, a return or a break.
  bool guards_an_exit(int line) const {
    const int body =
        source_.words(line + 1).size() == 1 && source_.count(line + 1, "{") == 1 ? line + 2 : line + 1;
    return leaves(line) || (source_.indent(body) > source_.indent(line) && leaves(body));
  }

  bool leaves(int line) const { return source_.mentions(line, {"continue", "return", "break"}); }

  /// Whether the condition at that step kept the cell out, by taking an exit or by passing its own body.
  bool rejects(Step step) const {
    const int line = record_.line_at(step);
    Step next = step + 1;
    while (next <= record_.steps() && next <= record_.call_at(step).last &&
           (record_.lines[next].call != record_.lines[step].call || record_.line_at(next) == line))
      ++next;
    const int next_line =
        next <= std::min(record_.steps(), record_.call_at(step).last) ? record_.line_at(next) : 0;
    if (leaves(line)) return next_line < line || source_.indent(next_line) < source_.indent(line);
    const bool enters = next_line > line && source_.indent(next_line) > source_.indent(line);
    return guards_an_exit(line) == enters;
  }

  std::optional<Fault> rejected_by_condition() const {
    const std::optional<Step> step = deciding_condition();
    if (!step || !rejects(*step)) return std::nullopt;
    const auto [table, mark] = earlier_mark(*step);
    const std::string route = "skips " + to_name() +
                              (is_flood()     ? ""
                               : has_states() ? " " + reference_.clause_for(missed_)
                                              : ", which is reachable at distance " + due());
    if (table == nullptr) {
      const bool outcome = guards_an_exit(record_.line_at(*step));
      const std::string clause =
          within_helper(*step) == *step ? deciding_clause(search_, *step, outcome) : "";
      Fault fault = fault_at(
          search_, within_helper(*step),
          fmt::format("{}. The move is legal, and the {} is new{}.", route, has_states() ? "state" : "cell",
                      clause.empty() ? "" : fmt::format(", but “{}” is {}", clause, outcome)));
      // With states, the condition may be right to refuse one that was worked out wrongly before it.
      fault.is_direct = !has_states() && search_.maze.features.empty();
      return fault;
    }
    // The mark is the reason only if the condition reads it.
    if (!reads(*step, *table, *mark) && !reads(within_helper(*step), *table, *mark))
      return fault_at(search_, *step, route + ".");
    const bool was_queued = std::ranges::any_of(
        search_.frontier.entries,
        [&](const ProgramFrontier::Entry& entry) { return entry.cell == to_ && entry.pushed < *step; });
    Fault fault = fault_at(search_, *step,
                           reference_.holds_distances(*table)
                               ? fmt::format("{}, while {} holds {} for it.", route, table->name, mark->value)
                               : fmt::format("{}, after line {} has marked it in {}.", route,
                                             record_.line_at(mark->step), table->name));
    if (has_states() && table->layers.size() == 1 && was_queued) {
      fault.advice = fmt::format(
          "{} has one entry for the cell, and a shortest route needs this state. Index it by {} too.",
          table->name, reference_.moves.space().mechanics()->layers().title());
      fault.is_direct = true;
    } else if (!was_queued) {
      fault.advice = "That cell was marked, but never queued.";
    } else if (!search_.maze.moves_cost_the_same()) {
      fault.advice = "A later route can be shorter: compare the two distances.";
      fault.is_direct = search_.frontier.order == ProgramFrontier::Order::OldestFirst;
    } else if (search_.frontier.order != ProgramFrontier::Order::OldestFirst) {
      fault.advice = "The first route to a cell is the shortest only if the oldest entry is taken first.";
    }
    return fault;
  }

  std::optional<Step> first_loop() const {
    const auto found =
        std::find_if(steps_.begin() + 1, steps_.end(), [&](Step step) { return is_loop(step); });
    return found == steps_.end() ? std::nullopt : std::optional(*found);
  }

  /// Evidence that the visit ended before it tried any move.
  std::optional<Fault> skipped() const {
    const auto tests = [&](Step step) { return is_condition(step); };
    const auto conditions = std::ranges::count_if(steps_, tests);
    const auto last = std::find_if(steps_.rbegin(), steps_.rend(), tests);
    const auto ends_the_visit = [&](Step step) {
      return source_.mentions(record_.line_at(step), {"continue", "return"});
    };
    if (children_ > 0 || first_loop() || conditions == 0 ||
        (conditions > 3 && std::none_of(steps_.rbegin(), last + 1, ends_the_visit)))
      return std::nullopt;
    return fault_at(search_, *last,
                    fmt::format("gives up on {}, although the {} goes on from there to {}.", from_name(),
                                is_flood() ? "region" : "shortest route", to_name()));
  }

  /// False only if every later condition of the visit is known to index other cells.
  bool may_test_missed_cell_after(Step loop) const {
    bool has_conditions = false;
    for (const Step step : steps_) {
      if (step <= loop || !is_condition(step)) continue;
      const std::set<Cell> cells = cells_indexed(search_, step);
      if (cells.empty() || cells.contains(to_)) return true;
      has_conditions = true;
    }
    return has_conditions && !indexes_by_row_first(search_);
  }

  std::optional<Fault> never_tried() const {
    const std::optional<Step> loop = first_loop();
    if (!loop || (search_.neighbour.names.empty() && may_test_missed_cell_after(*loop))) return std::nullopt;
    const auto* leap = std::ranges::find(knight_offsets, to_ - from_);
    const std::string_view way =
        name(info(search_.maze.rule).leaps ? static_cast<Direction>(8 + (leap - knight_offsets.begin()))
                                           : heading(from_, to_));
    const auto inner = std::ranges::find_if(steps_, [&](Step step) {
      return step > *loop && is_loop(step) && record_.line_at(step) != record_.line_at(*loop);
    });
    const auto turns =
        std::ranges::count(steps_, record_.line_at(*loop), [&](Step step) { return record_.line_at(step); });
    const bool goes_every_way = info(search_.maze.rule).goes_straight() && turns > 4 &&
                                (lists_every_direction(record_, *loop) || holds_offset());
    if (goes_every_way && !info(search_.maze.rule).rolls) return std::nullopt;
    if (goes_every_way && inner != steps_.end())
      return fault_at(
          search_, *inner,
          fmt::format("never brings the ball {} from {} to rest at {}.", way, from_name(), to_name()));
    Fault fault = fault_at(
        search_, *loop, fmt::format("never tries the move {} from {} to {}.", way, from_name(), to_name()));
    fault.advice = "Look at the list of directions, and at how far the loop runs.";
    return fault;
  }

  /// Whether the loop's own variables ever hold each of the four directions.
  bool holds_offset() const {
    std::set<Cell> offsets;
    const int line = record_.line_at(*first_loop());
    for (const Step step : steps_) {
      if (record_.line_at(step) != line) continue;
      Fields numbers;
      for (const std::string_view word : source_.words(line))
        numbers.add(numbers_in(record_.value_at(step, word, 2)));
      offsets.insert({numbers[0], numbers[1]});
    }
    return std::ranges::all_of(straight_offsets, [&](Cell offset) { return offsets.contains(offset); });
  }

  const ReferenceSolution& reference_;
  const ProgramSearch& search_;
  const ProgramRecord& record_;
  const SourceText& source_;
  Cell from_;
  Node missed_;
  Cell to_;
  std::vector<Step> steps_;
  int children_ = 0;
  std::optional<std::size_t> skipped_entry_;  // The cell's entry, if it was pushed and then skipped.
};

/// The moves on shortest routes whose first state the program reached optimally, but not the second.
std::multimap<Node, Node> broken_moves(const ReferenceSolution& reference) {
  const std::vector<std::pair<Node, Node>> moves = reference.shortest_moves();
  // A program may drop a state if another state of the same cell is just as near.
  std::set<std::pair<Cell, Cost>> served;
  for (const auto& [from, to] : moves) {
    if (reference.is_reached_optimally(to)) served.emplace(reference.cell_of(to), reference.distance(to));
  }
  std::multimap<Node, Node> broken;
  for (const auto& [from, to] : moves) {
    if (reference.is_reached_optimally(from) &&
        !served.contains({reference.cell_of(to), reference.distance(to)}))
      broken.emplace(from, to);
  }
  return broken;
}

std::optional<Fault> late_start(const ReferenceSolution& reference) {
  const ProgramFrontier& frontier = reference.search.frontier;
  const auto spread = std::ranges::find_if(frontier.entries, &ProgramFrontier::Entry::has_parent);
  const auto late =
      std::ranges::find_if_not(spread, frontier.entries.end(), &ProgramFrontier::Entry::has_parent);
  if (late == frontier.entries.end() || reference.maze.find != Find::Farthest) return std::nullopt;
  const std::string text = fmt::format(
      "sets out from the start {} only now, after the search from {} has taken cells that lie nearer to "
      "another.",
      reference.maze.name_of(late->cell), reference.maze.name_of(frontier.entries[0].cell));
  Fault fault = fault_at(reference.search, late->pushed, text, late->cell);
  fault.remark = "too late";
  fault.advice = "Queue every start before the first pop, so that they spread at once.";
  return directly(fault);
}

}  // namespace

Fault missed_in_visit(const ReferenceSolution& reference, std::size_t visit, Node missed) {
  return MissedMove(reference, visit, missed).fault();
}

std::optional<Fault> missed_move(const ReferenceSolution& reference) {
  const ProgramSearch& search = reference.search;
  const ProgramFrontier& frontier = search.frontier;
  const auto is_right = [&](Node node) { return reference.is_reached_optimally(node); };
  const std::vector<Node> ends = reference.ends();
  if (reference.maze.find == Find::Farthest ? std::ranges::all_of(ends, is_right)
                                            : std::ranges::any_of(ends, is_right))
    return std::nullopt;
  if (auto fault = late_start(reference)) return fault;
  const std::multimap<Node, Node> broken = broken_moves(reference);
  for (const std::size_t pop : frontier.pops) {
    const auto [node, cost] = reference.states[pop];
    if (frontier.entries[pop].is_finished && broken.contains(node) && cost == reference.distance(node))
      return missed_in_visit(reference, pop, broken.find(node)->second);
  }
  if (!search.record().limit_met.empty()) return std::nullopt;
  for (const auto& move : broken) {
    const Step step = reference.optimal_arrival_step(move.first);
    const Cell from = reference.cell_of(move.first);
    const Cell to = reference.cell_of(move.second);
    const auto waits = [&](const ProgramFrontier::Entry& entry) {
      return entry.cell == from && (entry.pushed >= step || entry.gone > step);
    };
    if (std::ranges::any_of(frontier.entries, waits)) continue;
    const std::string text = fmt::format(
        "gives {} its shortest route, but it is not queued afterwards, so {} never hears of that.",
        search.maze.name_of(from), search.maze.name_of(to));
    Fault fault = fault_at(search, step, text, from);
    fault.remark = "not queued";
    return directly(fault);
  }
  return std::nullopt;
}

}  // namespace mazescope
