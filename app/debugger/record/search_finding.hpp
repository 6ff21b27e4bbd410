// The stages of find_search(), in order. Each is defined in the file that its comment names.
#pragma once

#include "app/debugger/record/program_search.hpp"
#include "core/rules/combinations.hpp"
#include "core/rules/space.hpp"

namespace mazescope {

/// A collection as writes to indices or keys, before it is known which indices are the row and column.
struct IndexedCollection {
  enum class Form : std::uint8_t { Nested, Flat, Keyed };

  struct Write {
    Step step;
    Fields key;
    std::string_view value;
  };

  const Collection* collection;
  Form form = Form::Flat;
  Fields sides;  ///< One more than the highest of each index.
  std::vector<Write> writes;

  bool is_keyed() const { return form == Form::Keyed; }
  bool is_nested() const { return form == Form::Nested; }
  /// The first two of `sides`.
  Cell extent() const { return {sides[0], sides[1]}; }
  /// Whether the write only fills a list that is made at that step.
  bool is_bulk(const Write& write) const { return !is_keyed() && collection->is_renewed_at(write.step); }
  /// The ways in which the indices could name the cells of a maze of that size.
  std::vector<CellFields> placements(Cell size) const;
  /// Each cell's value after that step, in reading order. Empty for a cell with no value.
  std::vector<std::string_view> content(const CellFields& placement, Cell size, Step step) const;
};

/// indexed_collections.cpp
std::vector<IndexedCollection> indexed_collections(const ProgramRecord& record, const Progress& progress);

/// frontiers.cpp. Every container or recursion that could be a frontier. The entries have no cells yet.
std::vector<ProgramFrontier> possible_frontiers(const TracedProgram& program, const Progress& progress);

/// visits.cpp. Finds when each entry is popped. `unproven` entries are array slots not seen to be written.
void find_pops(ProgramFrontier& queue, const TracedProgram& program, std::span<const std::size_t> unproven);
/// visits.cpp. After find_pops(), finds the queue's order, the steps of each visit, and each entry's parent.
void find_visits(ProgramFrontier& queue, const TracedProgram& program);

/// The moves of a known maze, by the rules that the solver uses.
class Moves {
 public:
  explicit Moves(const Maze& maze)
      : grid_(maze.grid),
        casts_rays_(maze.turns_matter()),
        space_(as_searched(maze), directions_for(maze.rule)) {}

  const Space& space() const { return space_; }

  /// The move from a state to a cell, if that is legal. Where only turns cost, a straight line is one move.
  std::optional<Move> leg(Node from, Cell to) const {
    const Cell start = space_.cell(from);
    const bool is_ray = casts_rays_ && (start.row == to.row || start.col == to.col);
    const Cell next = is_ray ? start + step_towards(start, to) : to;
    for (const Move move : space_.moves(from, no_node)) {
      if (space_.cell(move.end) != next) continue;
      const std::optional<Move> rest = next == to ? Move{move.end, 0} : leg(move.end, to);
      return rest ? std::optional(Move{rest->end, move.cost + rest->cost}) : rest;
    }
    return std::nullopt;
  }

  /// The cost of that move with no keys held and no walls broken.
  std::optional<Cost> cost(Cell start, Cell end) const {
    const std::optional<Move> move = grid_.is_open(start) ? leg(space_.node(start), end) : std::nullopt;
    return move ? std::optional(move->cost) : std::nullopt;
  }

 private:
  Grid grid_;
  bool casts_rays_;
  Space space_;
};

/// The grid as the program has read it.
struct InputGrid {
  Cell size;  ///< Zero if no grid was found.
  const Maze* maze = nullptr;
  std::vector<const IndexedCollection*> tables;  ///< The collections that hold the grid.
  std::optional<CellFields> placement;
  std::vector<std::string_view> symbols;  ///< In reading order, if no maze is known.

  bool contains(Cell cell) const { return CellRange{{}, size}.contains(cell); }
  std::string_view symbol(Cell cell) const {
    return contains(cell) && !symbols.empty() ? symbols[CellRange{{}, size}.index(cell)] : "";
  }
};

/// input_grid.cpp
InputGrid find_grid(const TracedProgram& program, std::span<const IndexedCollection> indexed,
                    std::span<const ProgramFrontier> frontiers);

/// frontier_choice.cpp. Picks the candidate that looks most like a search, and gives its entries their cells.
ProgramFrontier choose_frontier(std::vector<ProgramFrontier> frontiers, const InputGrid& grid,
                                std::span<const IndexedCollection> indexed, const Roles& roles,
                                const Progress& progress);

/// tables.cpp
void place_tables(std::span<const IndexedCollection> indexed, const InputGrid& grid, const Roles& roles,
                  ProgramSearch& search, const Progress& progress);

/// neighbour_variables.cpp
NeighbourVariables find_neighbour_variables(const ProgramSearch& search);

/// Whether a king's, a knight's or a rook's move could join the cells.
inline bool could_be_a_move(Cell from, Cell to) {
  const int rows = std::abs(from.row - to.row);
  const int cols = std::abs(from.col - to.col);
  return from != to && (rows == 0 || cols == 0 || rows + cols <= 3);
}

}  // namespace mazescope
