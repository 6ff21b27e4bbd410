// The search that a run of a user's program made: its tables and its frontier, placed on the maze. They are
// found by their shape and by what happens to them, never by their names.
#pragma once

#include <span>

#include "app/debugger/record/items.hpp"
#include "app/debugger/record/program_record.hpp"
#include "app/debugger/record/source_text.hpp"
#include "core/base/progress.hpp"
#include "core/maze/maze.hpp"
#include "core/problems/problem.hpp"

namespace mazescope {

struct TracedProgram {
  std::string name;
  SourceText source;
  ProgramRecord record;
  std::string input;
  std::string output;
  std::optional<Maze> maze;      ///< If the problem is known.
  bool is_whole_program = true;  ///< Otherwise a function was called, and its value is the answer.
  const JudgeProblem* problem = nullptr;
  bool has_earlier_cases = false;  ///< `maze` is the last one.
  int breaks = 0;                  ///< As the input gives them.
};

/// The user's corrections, where find_search() has guessed the wrong frontier or tables.
struct Roles {
  std::string frontier;
  std::optional<CellFields> cell;  ///< Of the frontier's entries.
  std::set<std::string> tables;    ///< Shown even if they do not look like tables of the maze.

  bool operator==(const Roles&) const = default;
};

inline constexpr Step never = Position::last_step;

struct ProgramTable {
  struct Write {
    Step step;
    Cell cell;
    int layer;
    std::string_view value;  ///< Empty if a set or a map loses the cell.
    bool is_setup;           ///< The write initialises the table, and is no part of the search.
  };

  std::string_view name;
  CellRange extent;            ///< The part that lies on the maze.
  std::vector<Fields> layers;  ///< The indices beyond the cell's.
  std::vector<Write> writes;
  std::map<Cell, std::vector<std::uint32_t>> writes_of;
  std::size_t search_writes = 0;
  /// The least and the most that the search writes, if it writes only numbers.
  std::optional<std::pair<double, double>> range;

  /// The cell's last write up to that step, in any layer if none is given. Null if there is none.
  const Write* write_at(Cell cell, Step step, std::optional<int> layer = std::nullopt) const;
  std::span<const Write> writes_in(Step step) const;
};

/// A queue, a stack or a heap, or the calls of a recursive function.
struct ProgramFrontier {
  enum class Order : std::uint8_t { OldestFirst, NewestFirst, Other };

  struct Entry {
    std::string_view text;
    Fields fields;
    Step pushed = 0;
    Step popped = never;  ///< The step at which the entry's visit (its expansion) begins.
    Step gone = never;    ///< The step at which it leaves the frontier, or at which the call returns.
    Cell cell;            ///< It may lie off the maze.
    std::optional<std::size_t> parent;
    bool is_finished = false;  ///< The run did not end during the entry's visit.

    bool has_parent() const { return parent.has_value(); }
  };

  std::string name;  ///< Empty if there is none.
  bool is_recursion = false;
  Order order = Order::OldestFirst;
  CellFields cell;
  std::vector<Entry> entries;     ///< In the order of their pushes.
  std::vector<std::size_t> pops;  ///< Indices of `entries`, in the order of their pops.
  /// For each step, the entry that is being visited.
  History<std::optional<std::size_t>> visits;
};

/// The variables, such as `nr` and `nc`, that hold the neighbour that a visit is trying.
struct NeighbourVariables {
  std::vector<std::string_view> names;  ///< None if they were not found.
  CellFields cell;
  std::set<int> assigning_lines;

  std::optional<Cell> at(const ProgramRecord& record, Step step) const;
};

struct ProgramSearch {
  std::shared_ptr<const TracedProgram> program;
  Maze maze;  ///< If the problem is unknown, the maze has no markers and its walls are a guess.
  bool has_grid = false;
  std::vector<ProgramTable> tables;  ///< Distances first, then visited flags, then the input.
  ProgramFrontier frontier;
  NeighbourVariables neighbour;
  /// The names of the other candidates, from which the user may choose Roles.
  std::vector<std::string> other_frontiers;
  std::vector<std::string> other_tables;

  const ProgramRecord& record() const { return program->record; }
  const SourceText& source() const { return program->source; }
  bool is_condition(Step step) const { return source().is_condition(record().line_at(step)); }
  /// Null between visits.
  const ProgramFrontier::Entry* visit_at(Step step) const {
    const auto entry = frontier.visits.at(step);
    return entry ? &frontier.entries[*entry] : nullptr;
  }
};

ProgramSearch find_search(std::shared_ptr<const TracedProgram> program, const Roles& roles = {},
                          const Progress& progress = {});

/// Every way in which that many fields could name a cell, the usual ways first.
std::vector<CellFields> possible_cell_fields(int fields, Cell maze_size);

}  // namespace mazescope
