// Scores each possible frontier, for each way in which its entries could name a cell.
#include <ranges>

#include "app/debugger/record/search_finding.hpp"

namespace mazescope {
namespace {

constexpr std::size_t most_scored = 200;

/// The indices that are written to in the visit that pushes an entry, and in its own.
std::set<Cell> touched_near(const ProgramFrontier::Entry& entry, std::span<const IndexedCollection> indexed,
                            std::string_view own_name) {
  constexpr Step near = 8;
  std::set<Cell> touched;
  for (const IndexedCollection& table : indexed) {
    if (table.collection->name == own_name || table.sides.size < 2) continue;
    for (const Step step : {entry.pushed, entry.popped}) {
      auto write = std::ranges::lower_bound(table.writes, step - std::min(step, near), {},
                                            &IndexedCollection::Write::step);
      for (int seen = 0;
           step != never && write != table.writes.end() && write->step <= step + near && seen < 64;
           ++write, ++seen) {
        if (table.is_bulk(*write)) continue;
        for (int i = 1; i < write->key.size; ++i) {
          touched.insert({write->key[i - 1], write->key[i]});
          // A key need not have the row first.
          if (table.is_keyed()) touched.insert({write->key[i], write->key[i - 1]});
        }
      }
    }
  }
  return touched;
}

class FrontierScorer {
 public:
  FrontierScorer(const InputGrid& grid, std::span<const IndexedCollection> indexed)
      : grid_(grid), indexed_(indexed) {
    if (grid.maze != nullptr) moves_.emplace(*grid.maze);
  }

  /// Gives the entries their cells, and returns a score for how much the frontier looks like a search.
  double place(ProgramFrontier& frontier, const std::optional<CellFields>& given) const {
    std::vector<std::set<Cell>> touched;
    for (std::size_t i = 0; i < std::min(frontier.entries.size(), most_scored); ++i)
      touched.push_back(touched_near(frontier.entries[i], indexed_, frontier.name));
    double best = -std::numeric_limits<double>::infinity();
    for (const CellFields& way :
         given ? std::vector{*given} : possible_cell_fields(frontier.entries[0].fields.size, grid_.size)) {
      const double score = weigh(frontier, way, touched);
      if (score > best) frontier.cell = way;
      best = std::max(best, score);
    }
    for (ProgramFrontier::Entry& entry : frontier.entries) entry.cell = frontier.cell.cell_in(entry.fields);
    return best;
  }

 private:
  double weigh(const ProgramFrontier& frontier, const CellFields& way,
               std::span<const std::set<Cell>> touched) const {
    const CellFields usual = grid_.placement.value_or(CellFields());
    const Cell first = way.cell_in(frontier.entries[0].fields);
    const Maze* maze = grid_.maze;
    if (maze != nullptr && maze->features.has(FeatureKind::Fire) && !has_the_runner(frontier, way)) return 0;
    double score = 0;
    const bool begins_at_a_start = maze != nullptr && maze->is_start(first);
    if (maze != nullptr) score += begins_at_a_start ? 4 : maze->is_goal(first) ? 1 : 0;
    std::set<std::size_t> expanded;
    for (std::size_t i = 0; i < touched.size(); ++i) {
      if (const auto parent = frontier.entries[i].parent) expanded.insert(*parent);
    }
    std::set<Cell> seen;
    for (std::size_t i = 0; i < touched.size(); ++i) {
      const ProgramFrontier::Entry& entry = frontier.entries[i];
      const Cell cell = way.cell_in(entry.fields);
      // A repeated cell counts for little, or a constant field would agree with everything. But a search for
      // keys does walk back.
      const bool comes_back = entry.parent && moves_ && grid_.maze->features.has(FeatureKind::Key) &&
                              moves_->cost(way.cell_in(frontier.entries[*entry.parent].fields), cell);
      double own = seen.insert(cell).second || comes_back ? 1 : 0.2;
      const Cell indices =
          (usual.row < usual.col ? cell : Cell{cell.col, cell.row}) + Cell{way.origin, way.origin};
      double signs = touched[i].contains(indices)                      ? 3
                     : touched[i].contains({indices.col, indices.row}) ? 1.5
                                                                       : 0;
      if (grid_.placement && way.origin == usual.origin) signs += 1;
      signs += cell_score(cell, first, expanded.contains(i));
      if (entry.parent) signs += move_score(way.cell_in(frontier.entries[*entry.parent].fields), cell);
      if (entry.popped == never) own *= 0.5;
      score += own * signs;
    }
    // A list of input rows is read one by one too, but reading a row never pushes another.
    const bool branches = std::ranges::any_of(frontier.entries, &ProgramFrontier::Entry::has_parent);
    const bool is_removed = !frontier.pops.empty() && !is_indexed(frontier.name);
    if (!branches && !is_removed)
      return frontier.entries.size() == 1 && !is_as_large_as_the_grid(frontier.name) ? score / 4 : 0;
    // A search of states repeats cells, which lowers the score of the right fields.
    if (begins_at_a_start && moves_ && moves_->space().has_layers()) score *= 1.5;
    if (mistakes_distance_for_coordinate(frontier, way)) score *= 0.5;
    return way.stride > 0 ? score * 0.9 : score;
  }

  /// Whether a coordinate grows by one with every move, even with those that the maze does not allow.
  bool mistakes_distance_for_coordinate(const ProgramFrontier& frontier, const CellFields& way) const {
    if (!moves_ || frontier.entries[0].fields.size < 3) return false;
    bool row_grows = true;
    bool col_grows = true;
    int strays = 0;
    for (const ProgramFrontier::Entry& entry : frontier.entries | std::views::take(most_scored)) {
      if (!entry.parent) continue;
      const Cell from = way.cell_in(frontier.entries[*entry.parent].fields);
      const Cell to = way.cell_in(entry.fields);
      row_grows = row_grows && to.row == from.row + 1;
      col_grows = col_grows && to.col == from.col + 1;
      if (to.row != from.row && to.col != from.col && !moves_->cost(from, to)) ++strays;
    }
    return (row_grows || col_grows) && strays >= 2;
  }

  /// The fire's queue is a search too, and may be the longer one.
  bool has_the_runner(const ProgramFrontier& frontier, const CellFields& way) const {
    bool has_start = false;
    for (const ProgramFrontier::Entry& entry : frontier.entries) {
      const Cell cell = way.cell_in(entry.fields);
      if (entry.parent || (grid_.contains(cell) && grid_.maze->features.at(cell).kind == FeatureKind::Fire))
        continue;
      if (!has_start && !grid_.maze->is_start(cell)) return false;
      has_start = true;
    }
    return has_start;
  }

  bool is_indexed(std::string_view name) const {
    return std::ranges::any_of(
        indexed_, [&](const IndexedCollection& table) { return table.collection->name == name; });
  }

  bool is_as_large_as_the_grid(std::string_view name) const {
    return std::ranges::any_of(indexed_, [&](const IndexedCollection& table) {
      return table.collection->name == name && (table.sides[1] > 4 || table.extent() == grid_.size);
    });
  }

  double cell_score(Cell cell, Cell first, bool is_expanded) const {
    // A search may push a cell just off the grid, but seldom expands it. A field far outside is a counter.
    if (!grid_.contains(cell)) return is_expanded || CellRange{{}, grid_.size}.steps_from(cell) > 2 ? -4 : -1;
    if (grid_.maze != nullptr) return grid_.maze->grid.is_open(cell) ? 1 : -0.5;
    return grid_.symbol(cell) == grid_.symbol(first) ? 1 : 0.5;
  }

  double move_score(Cell from, Cell to) const {
    if (moves_ && moves_->cost(from, to)) return 2.5;
    if (CellRange::of(from).steps_from(to) == 1) return moves_ ? 1 : 2;
    return could_be_a_move(from, to) ? 0.75 : from == to ? 0 : -1.5;
  }

  const InputGrid& grid_;
  std::span<const IndexedCollection> indexed_;
  std::optional<Moves> moves_;
};

}  // namespace

ProgramFrontier choose_frontier(std::vector<ProgramFrontier> frontiers, const InputGrid& grid,
                                std::span<const IndexedCollection> indexed, const Roles& roles,
                                const Progress& progress) {
  const FrontierScorer scorer(grid, indexed);
  ProgramFrontier chosen;
  double best = 1;
  for (ProgramFrontier& frontier : frontiers) {
    progress.check();
    const bool is_given = frontier.name == roles.frontier;
    const double score = scorer.place(frontier, is_given ? roles.cell : std::nullopt);
    if (is_given) return std::move(frontier);
    if (score <= best) continue;
    best = score;
    chosen = std::move(frontier);
  }
  return chosen;
}

}  // namespace mazescope
