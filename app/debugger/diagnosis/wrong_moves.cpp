// Evidence in what a search did: a cell that it may not enter, or a distance that does not add up.
#include <fmt/core.h>

#include "app/debugger/diagnosis/evidence.hpp"

namespace mazescope {
namespace {

/// The write with which the parent's visit marks the entry's cell, just before or after the push.
const ProgramTable::Write* mark_of(const ProgramSearch& search, const ProgramFrontier::Entry& entry) {
  const Grid& grid = search.maze.grid;
  // A negative index counts from the end in Python.
  const Cell wrapped{entry.cell.row + (entry.cell.row < 0 ? grid.rows() : 0),
                     entry.cell.col + (entry.cell.col < 0 ? grid.cols() : 0)};
  for (const ProgramTable& table : search.tables) {
    const ProgramTable::Write* write = table.write_at(wrapped, std::min(entry.pushed + 3, entry.popped - 1));
    if (write != nullptr && !write->is_setup && search.frontier.visits.at(write->step) == entry.parent)
      return write;
  }
  return nullptr;
}

std::string why_illegal(const ReferenceSolution& reference, Move state, Cell to, bool is_marked) {
  is_marked = is_marked && reference.search.source().is_python() && std::min(to.row, to.col) < 0;
  const Maze& maze = reference.maze;
  const Cell from = reference.cell_of(state.end);
  if (!maze.grid.contains(to))
    return is_marked ? "which lies off the maze: a negative index counts from the far end"
                     : "which lies off the maze";
  if (const std::optional<Move> move = reference.moves.leg(state.end, to))
    return fmt::format("on turn {}, although the fire is there on turn {}", state.cost + move->cost,
                       reference.moves.space().mechanics()->fire_times()[maze.grid.index(to)]);
  if (!maze.grid.is_open(to))
    return maze.breaks > 0 ? "which is a wall, with no break left" : "which is a wall";
  if (const Feature feature = maze.features.at(to); feature.kind == FeatureKind::Door)
    return fmt::format(
        "which is {}, while {}", describe(feature),
        reference.moves.space().has_layers() ? reference.clause_for(state.end) : "there is no key");
  if (!info(maze.rule).rolls || (from.row != to.row && from.col != to.col))
    return "which is not one move away";
  for (Cell cell = from; cell != to; cell = cell + step_towards(cell, to)) {
    if (!maze.grid.is_open(cell)) return "although a wall stands between";
  }
  return "although nothing stops the ball there";
}

/// A table, or a field of the entries, that may hold distances.
struct DistanceHolder {
  struct Given {
    Step step;
    Cell cell;
    double value;
    std::optional<std::size_t> visit;
  };

  std::vector<Given> values;
  const ProgramTable* table = nullptr;
};

std::vector<DistanceHolder> distance_holders(const ReferenceSolution& reference) {
  const ProgramFrontier& frontier = reference.search.frontier;
  std::vector<DistanceHolder> all;
  for (const ProgramTable& table : reference.search.tables) {
    if (!reference.holds_distances(table)) continue;
    all.push_back({.table = &table});
    for (const ProgramTable::Write& write : table.writes) {
      if (write.is_setup) continue;
      std::optional<std::size_t> visit = frontier.visits.at(write.step);
      // A cell that is written in its own visit has its distance from its parent.
      if (visit && frontier.entries[*visit].cell == write.cell) visit = frontier.entries[*visit].parent;
      all.back().values.push_back({write.step, write.cell, *number_of(write.value), visit});
    }
  }
  const int spare_fields =
      frontier.entries.empty() ? 0 : frontier.cell.rest_of(frontier.entries[0].fields).size;
  for (int field = 0; field < spare_fields; ++field) {
    DistanceHolder holder;
    for (const ProgramFrontier::Entry& entry : frontier.entries)
      holder.values.push_back(
          {entry.pushed, entry.cell, 1.0 * frontier.cell.rest_of(entry.fields)[field], entry.parent});
    const auto differs = [&](const DistanceHolder::Given& given) {
      return given.value != holder.values[0].value;
    };
    if (spare_fields == 1 || std::ranges::any_of(holder.values, differs)) all.push_back(std::move(holder));
  }
  return all;
}

/// Whether the answer could have come from the holder. Many programs add one at the end.
bool carries(const DistanceHolder& holder, const ReferenceSolution& reference, double answer) {
  const ProgramFrontier& frontier = reference.search.frontier;
  const Cell last_visited = frontier.entries[frontier.pops.back()].cell;
  return std::ranges::any_of(holder.values, [&](const DistanceHolder::Given& given) {
    return (given.cell == last_visited || reference.maze.find == Find::Farthest ||
            reference.is_target(given.cell)) &&
           std::abs(given.value - answer) <= 1;
  });
}

std::optional<Fault> first_wrong_sum(const DistanceHolder& holder, const ReferenceSolution& reference) {
  const ProgramSearch& search = reference.search;
  std::map<Cell, std::vector<double>> held;
  for (const auto& [step, cell, value, visit] : holder.values) {
    const std::vector<double> before = held[cell];
    held[cell].push_back(value);
    // A start's own distance comes from no neighbour.
    if (!visit || (before.empty() && reference.is_source(cell) &&
                   value == static_cast<double>(start_cost(search.maze))))
      continue;
    const Cell from = search.frontier.entries[*visit].cell;
    const std::optional<Cost> cost = from == cell ? 0 : reference.moves.cost(from, cell);
    if (!cost) continue;
    if (holder.table != nullptr && !before.empty() && value > before.back() && !reference.is_source(cell)) {
      Fault fault = fault_at(search, step,
                             fmt::format("replaces the {} that {} held for {} with {}, which is longer.",
                                         before.back(), holder.table->name, search.maze.name_of(cell), value),
                             cell, from);
      fault.remark = fmt::format("was {}", before.back());
      return fault;
    }
    const auto sum = [&](double own) { return own + static_cast<double>(*cost); };
    // A start that keeps the value that its table was made with has no write.
    std::vector<double> bases = from == cell ? before : held[from];
    if (!search.frontier.entries[*visit].parent && holder.table != nullptr && bases.size() < 2) {
      const ProgramTable::Write* standing =
          holder.table->write_at(from, search.frontier.entries[*visit].popped);
      const bool is_unwritten = standing == nullptr || standing->is_setup;
      if (is_unwritten && (value == sum(0) || value == sum(1))) continue;
      if (is_unwritten && standing != nullptr && number_of(standing->value))
        bases.push_back(*number_of(standing->value));
    }
    if (bases.empty() || std::ranges::any_of(bases, [&](double base) { return sum(base) == value; }))
      continue;
    Fault fault = fault_at(
        search, step,
        fmt::format("gives {} the distance {}, but it comes from {}, which has {}, by a move that costs {}.",
                    search.maze.name_of(cell), value, search.maze.name_of(from), bases.back(), *cost),
        cell, from);
    fault.remark = fmt::format("should be {}", sum(bases.back()));
    return directly(fault);
  }
  return std::nullopt;
}

}  // namespace

std::optional<Fault> illegal_entry(const ReferenceSolution& reference) {
  const ProgramSearch& search = reference.search;
  const std::vector<ProgramFrontier::Entry>& entries = search.frontier.entries;
  // A ball may be rolled one cell at a time, with its heading in the entry.
  if (entries.empty() ||
      (info(search.maze.rule).rolls && search.frontier.cell.rest_of(entries[0].fields).size > 1 &&
       !search.frontier.is_recursion))
    return std::nullopt;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const ProgramFrontier::Entry& entry = entries[i];
    const ProgramTable::Write* mark = mark_of(search, entry);
    const bool is_target = reference.is_target(entry.cell);
    // A runner may see the way out from the cell before it.
    const bool is_by_the_way_out =
        mark != nullptr && search.maze.features.has(FeatureKind::Fire) &&
        search.maze.grid.is_open(entry.cell) && std::ranges::any_of(reference.targets, [&](Cell target) {
          return target == entry.cell ||
                 (!reference.leaves_the_grid() && reference.moves.cost(entry.cell, target));
        });
    const bool ends_the_run =
        entry.popped != never &&
        ((is_target && !entry.is_finished) || (is_by_the_way_out && i == search.frontier.pops.back()));
    if (reference.states[i].cost != ReferenceSolution::unreached || reference.is_fire(i) ||
        (reference.leaves_the_grid() && !search.maze.grid.contains(entry.cell)) ||
        (entry.parent && reference.states[*entry.parent].cost == ReferenceSolution::unreached))
      continue;
    // The maze keeps only as many breaks as a shortest route can use, and the program was given more.
    if (search.program->breaks > search.maze.breaks && search.maze.grid.contains(entry.cell) &&
        !search.maze.grid.is_open(entry.cell))
      continue;
    // A search may test a cell as it pops it, so only a cell that it expands or ends on counts as entered.
    const bool is_entered = reference.is_expanded[i] || ends_the_run;
    if (!is_entered && (mark == nullptr || (!is_target && mark->cell == entry.cell)) &&
        (entry.parent || i > 0))
      continue;
    const Step step = mark != nullptr ? std::min(mark->step, entry.pushed) : entry.pushed;
    if (!entry.parent) {
      // It may be searching from both ends.
      if (i > 0 && is_target) return std::nullopt;
      const Cell start = search.maze.first_start();
      const std::string why =
          entry.cell == start ? "which is a wall" : "but the start is " + search.maze.name_of(start);
      return fault_at(search, step,
                      fmt::format("begins the search at {}, {}.", search.maze.name_of(entry.cell), why),
                      entry.cell);
    }
    const Cell from = entries[*entry.parent].cell;
    Fault fault = fault_at(
        search, step,
        fmt::format("goes from {} to {}, {}.", search.maze.name_of(from), search.maze.name_of(entry.cell),
                    why_illegal(reference, reference.states[*entry.parent], entry.cell, mark != nullptr)),
        entry.cell, from);
    fault.remark = "no legal move";
    // A move that the rules allow can only have come too late.
    const bool is_too_late = search.maze.grid.contains(entry.cell) &&
                             reference.moves.leg(reference.states[*entry.parent].end, entry.cell);
    fault.advice = is_too_late ? "The fire moves first, so the runner must get there strictly earlier."
                               : "Look at the conditions that let it in.";
    return fault;
  }
  return std::nullopt;
}

std::optional<Fault> wrong_value(const ReferenceSolution& reference, std::optional<double> answer) {
  const JudgeProblem* problem = reference.search.program->problem;
  const bool answers_with_a_table = problem != nullptr && problem->answers_with_a_grid();
  // With states, the other numbers of an entry or a table could be taken for distances.
  if (reference.search.frontier.pops.empty() || (!answers_with_a_table && answer.value_or(-1) < 0) ||
      reference.ends().empty() || !reference.maze.features.empty() || reference.moves.space().has_layers() ||
      reference.leaves_the_grid())
    return std::nullopt;
  std::optional<Fault> first;
  for (const DistanceHolder& holder : distance_holders(reference)) {
    if (answer && !carries(holder, reference, *answer)) continue;
    const std::optional<Fault> fault = first_wrong_sum(holder, reference);
    // If another holder adds up and gives the answer, the faulty one was a heuristic or a direction.
    if (!fault) return std::nullopt;
    if (!first || fault->step < first->step) first = fault;
  }
  return first;
}

}  // namespace mazescope
