// Places each of a program's tables on the maze, in the way that agrees best with the frontier.
#include "app/debugger/record/search_finding.hpp"

namespace mazescope {
namespace {

class TablePlacer {
 public:
  TablePlacer(const InputGrid& grid, const ProgramSearch& search) : grid_(grid), frontier_(search.frontier) {
    for (const ProgramFrontier::Entry& entry : frontier_.entries) {
      pushed_.emplace(entry.parent, entry.cell);
      if (!entry.parent) roots_.emplace(entry.cell, &entry);
    }
  }

  /// How many of the table's writes go to the cell that is being visited, or to a cell that the visit pushes.
  std::size_t agreement(const IndexedCollection& table, const CellFields& placement) const {
    std::size_t agreeing = 0;
    std::size_t weighed = 0;
    for (const IndexedCollection::Write& write : table.writes) {
      const auto visit = frontier_.visits.at(write.step);
      if (!visit || table.is_bulk(write)) continue;
      const Cell cell = placement.cell_in(write.key);
      if (cell == frontier_.entries[*visit].cell || pushed_.contains({visit, cell})) ++agreeing;
      if (++weighed == 400) break;
    }
    return 2 * agreeing >= weighed || table.is_nested() ? agreeing : 0;
  }

  /// A score for how well the table's shape suits the placement, whatever is written to it.
  double fit(const IndexedCollection& table, const CellFields& placement) const {
    const CellFields usual = grid_.placement.value_or(CellFields{.origin = frontier_.cell.origin});
    const bool is_input = std::ranges::count(grid_.tables, &table) > 0;
    const int origin = is_input || frontier_.entries.empty() ? usual.origin : frontier_.cell.origin;
    double score = (placement.origin == origin ? 0.3 : 0) +
                   ((placement.row < placement.col) == (usual.row < usual.col) ? 0.2 : 0);
    if (!table.is_nested()) return score;
    const Cell spare = sides_of(table, placement) - grid_.size;
    if (spare.row >= 0 && spare.col >= 0) score += spare.row == spare.col && spare.row <= 2 ? 0.8 : 0.4;
    return score;
  }

  static Cell sides_of(const IndexedCollection& table, const CellFields& placement) {
    return {table.sides[placement.row] - placement.origin, table.sides[placement.col] - placement.origin};
  }

  ProgramTable placed(const IndexedCollection& table, const CellFields& placement) const {
    ProgramTable result{table.collection->name, {{}, grid_.size}};
    if (table.is_nested()) {
      const Cell sides = sides_of(table, placement);
      result.extent.end = {std::min(sides.row, grid_.size.row), std::min(sides.col, grid_.size.col)};
    }
    std::map<Fields, int> layers;
    for (const IndexedCollection::Write& write : table.writes) {
      if (grid_.contains(placement.cell_in(write.key))) layers[placement.rest_of(write.key)];
    }
    for (auto& [indices, layer] : layers) {
      layer = static_cast<int>(result.layers.size());
      result.layers.push_back(indices);
    }
    for (const IndexedCollection::Write& write : table.writes) {
      const Cell cell = placement.cell_in(write.key);
      if (!grid_.contains(cell)) continue;
      result.writes_of[cell].push_back(result.writes.size());
      result.writes.push_back({write.step, cell, layers[placement.rest_of(write.key)], write.value,
                               is_setup(table, write, cell)});
    }
    summarise(result);
    return result;
  }

 private:
  bool is_setup(const IndexedCollection& table, const IndexedCollection::Write& write, Cell cell) const {
    if (table.is_bulk(write)) return true;
    const bool is_one_of_many =
        !table.is_keyed() && ((&write != &table.writes.front() && std::prev(&write)->step == write.step) ||
                              (&write != &table.writes.back() && std::next(&write)->step == write.step));
    if (frontier_.pops.empty()) return is_one_of_many;
    if (frontier_.visits.at(write.step)) return false;
    // Outside its visits, a search only marks a start, just before or after pushing it.
    const auto [first, end] = roots_.equal_range(cell);
    return is_one_of_many || std::none_of(first, end, [&](const auto& root) {
             return write.step + 8 >= root.second->pushed && write.step <= root.second->popped;
           });
  }

  static void summarise(ProgramTable& table) {
    bool has_only_numbers = true;
    for (const ProgramTable::Write& write : table.writes) {
      if (write.is_setup) continue;
      ++table.search_writes;
      const auto number = number_of(write.value);
      has_only_numbers = has_only_numbers && number;
      if (!has_only_numbers) continue;
      const auto [least, most] = table.range.value_or(std::pair(*number, *number));
      table.range = {std::min(least, *number), std::max(most, *number)};
    }
    if (!has_only_numbers) table.range.reset();
  }

  const InputGrid& grid_;
  const ProgramFrontier& frontier_;
  std::set<std::pair<std::optional<std::size_t>, Cell>> pushed_;
  std::multimap<Cell, const ProgramFrontier::Entry*> roots_;
};

/// Distances are more useful to see than visited flags, and flags more than the input.
int usefulness(const ProgramTable& table) {
  if (table.range && table.range->first < table.range->second) return 2;
  return table.search_writes > 0 ? 1 : 0;
}

}  // namespace

void place_tables(std::span<const IndexedCollection> indexed, const InputGrid& grid, const Roles& roles,
                  ProgramSearch& search, const Progress& progress) {
  const TablePlacer placer(grid, search);
  for (const IndexedCollection& table : indexed) {
    progress.check();
    const std::string name(table.collection->name);
    const std::vector<CellFields> placements = table.placements(grid.size);
    if (placements.empty() ||
        (", " + search.frontier.name + ", ").find(", " + name + ", ") != std::string::npos)
      continue;
    const CellFields best = std::ranges::max(placements, {}, [&](const CellFields& placement) {
      return static_cast<double>(placer.agreement(table, placement)) + placer.fit(table, placement);
    });
    ProgramTable placed = placer.placed(table, best);
    const bool covers = placed.extent.end == grid.size;
    // A list that is made anew again and again is an entry, a row or a level, and no table.
    const bool is_lasting = table.is_keyed() ||
                            table.collection->renewals.size() < 2 + placed.search_writes / 4 ||
                            (table.is_nested() && covers && table.sides[1] > 3);
    const bool only_grows =
        !table.is_keyed() && std::ranges::all_of(table.collection->changes,
                                                 [](const auto& change) { return change.before.empty(); });
    const bool is_searched =
        placer.agreement(table, best) > 0 ||
        (placed.search_writes > 0 && (table.is_nested() ? covers : table.sides.size > 1));
    const bool is_table =
        std::ranges::count(grid.tables, &table) > 0 || (is_lasting && !only_grows && is_searched);
    if (placed.writes.empty()) continue;
    if (is_table || roles.tables.contains(name)) {
      search.tables.push_back(std::move(placed));
    } else {
      search.other_tables.push_back(name);
    }
  }
  std::ranges::stable_sort(search.tables, std::greater(), usefulness);
}

}  // namespace mazescope
