// Finds the faulty line in a flood fill, and tables that are not reset between test cases.
#include "app/debugger/diagnosis/evidence.hpp"

namespace mazescope {
namespace {

std::optional<Fault> illegal_flood_move(const ReferenceSolution& reference,
                                        const std::vector<bool>& is_entered) {
  const ProgramSearch& search = reference.search;
  const std::vector<ProgramFrontier::Entry>& entries = search.frontier.entries;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const ProgramFrontier::Entry& entry = entries[i];
    if (!is_entered[i] || !entry.parent) continue;
    const Cell from = entries[*entry.parent].cell;
    if (!search.maze.grid.is_open(from) || from == entry.cell || reference.moves.cost(from, entry.cell))
      continue;
    const char* why = !search.maze.grid.contains(entry.cell)  ? "which lies off the grid"
                      : !search.maze.grid.is_open(entry.cell) ? "which is no land"
                                                              : "which is not its neighbour";
    Fault fault = fault_at(search, entry.pushed,
                           fmt::format("floods on from {} to {}, {}.", search.maze.name_of(from),
                                       search.maze.name_of(entry.cell), why),
                           entry.cell, from);
    fault.remark = "not of this region";
    fault.advice = "Look at the conditions under which a neighbour is pushed, and at the list of directions.";
    return fault;
  }
  return std::nullopt;
}

std::optional<Fault> missed_successor(const ReferenceSolution& reference,
                                      const std::vector<bool>& is_entered) {
  const ProgramSearch& search = reference.search;
  const ProgramFrontier& frontier = search.frontier;
  std::map<Cell, Step> first_pushes;
  for (std::size_t i = 0; i < frontier.entries.size(); ++i) {
    if (!reference.is_skipped[i])
      first_pushes.try_emplace(frontier.entries[i].cell, frontier.entries[i].pushed);
  }
  // A program that starts a flood fill at every border cell need not push border cells as successors.
  const bool may_skip_border_cells = search.program->problem->answers_with_a_grid();
  const CellRange inner{{1, 1}, search.maze.grid.last_cell()};
  for (std::size_t i = 0; i < frontier.pops.size(); ++i) {
    const std::size_t pop = frontier.pops[i];
    const ProgramFrontier::Entry& entry = frontier.entries[pop];
    if (!entry.is_finished || !is_entered[pop] || !search.maze.grid.is_open(entry.cell)) continue;
    const Step end = frontier.is_recursion          ? entry.gone
                     : i + 1 < frontier.pops.size() ? frontier.entries[frontier.pops[i + 1]].popped
                                                    : never;
    for (const Move move : reference.moves.space().moves(reference.moves.space().node(entry.cell), no_node)) {
      const Cell cell = reference.cell_of(move.end);
      const auto push = first_pushes.find(cell);
      const bool was_pushed =
          push != first_pushes.end() &&
          (push->second < entry.popped || (push->second < end && frontier.visits.at(push->second)) ||
           (may_skip_border_cells && !inner.contains(cell)));
      if (!was_pushed) return missed_in_visit(reference, pop, move.end);
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Fault> wrong_flood(const ReferenceSolution& reference, const Reply& reply) {
  const ProgramSearch& search = reference.search;
  const std::vector<ProgramFrontier::Entry>& entries = search.frontier.entries;
  // A search may test a cell as it pops it, so only a cell that it expands or marks counts as entered.
  std::vector<bool> is_entered = reference.is_expanded;
  std::set<Cell> entered;
  for (const ProgramTable& table : search.tables) {
    for (const ProgramTable::Write& write : table.writes) {
      if (const auto visit = search.frontier.visits.at(write.step);
          visit && entries[*visit].cell == write.cell)
        is_entered[*visit] = true;
    }
  }
  const bool tests_before_pushing =
      std::ranges::all_of(entries, [&](const auto& entry) { return search.maze.grid.is_open(entry.cell); });
  for (std::size_t i = 0; i < entries.size(); ++i) {
    if (tests_before_pushing && entered.insert(entries[i].cell).second && !reference.is_skipped[i])
      is_entered[i] = true;
    if (is_entered[i]) entered.insert(entries[i].cell);
  }
  if (auto fault = illegal_flood_move(reference, is_entered)) return fault;
  if (auto fault = missed_successor(reference, is_entered)) return fault;
  bool floods_just_the_land = true;
  search.maze.grid.cells().for_each([&](Cell cell) {
    floods_just_the_land = floods_just_the_land && search.maze.grid.is_open(cell) == entered.contains(cell);
  });
  if (!floods_just_the_land || search.program->problem->answers_with_a_grid()) return std::nullopt;
  return wrong_report(
      search, reply,
      {SearchStanding::Kind::Other, ", although the floods have covered just what they should"});
}

std::optional<Fault> uncleared_table(const ProgramSearch& search) {
  std::optional<Fault> first;
  for (const auto& [name, collection] : search.record().collections) {
    if (collection.renewals.size() != 1 || collection.changes.empty() || name == search.frontier.name)
      continue;
    // Looks for a table that is created once, written to, and never reset to its initial values.
    std::map<int, std::string_view> made;
    std::optional<Step> written;
    bool is_cleared = false;
    for (const Collection::Change& change : collection.changes) {
      if (collection.is_renewed_at(change.step)) {
        made[change.index] = change.after;
      } else {
        is_cleared = is_cleared || change.after.empty() || (written && made[change.index] == change.after);
        if (!written && !change.before.empty()) written = change.step;
      }
    }
    if (is_cleared || !written || !collection.changes[0].after.starts_with('[')) continue;
    // With two uncleared tables, neither is blamed: one may be the input, which each case overwrites.
    if (first) return std::nullopt;
    first = fault_at(
        search, *written,
        fmt::format(
            "writes to {}, which is never cleared, so the next test case starts with this stale value.",
            name));
  }
  return first;
}

}  // namespace mazescope
