// The kinds of evidence that find_fault() looks for. Each function gives nothing unless the record shows it.
#pragma once

#include "app/debugger/diagnosis/fault.hpp"
#include "app/debugger/record/search_finding.hpp"

namespace mazescope {

/// The true distances of a maze, and how a program's search compares with them.
class ReferenceSolution {
 public:
  static constexpr Cost unreached = std::numeric_limits<Cost>::max() / 2;

  explicit ReferenceSolution(const ProgramSearch& run);

  const ProgramSearch& search;
  const Maze& maze;
  Moves moves;
  /// The starts and the goals, swapped if the program searches backwards from the goal.
  std::vector<Cell> sources;
  std::vector<Cell> targets;
  /// For each entry, the state that the program's own route leads to, and what that route truly costs.
  std::vector<Move> states;
  /// For each entry, whether the program popped it and then skipped it.
  std::vector<bool> is_skipped;
  /// For each entry, whether its visit pushed another.
  std::vector<bool> is_expanded;

  /// Whether the program searches from the starts. If it does not, the distances here prove nothing.
  bool starts_as_expected() const;
  bool leaves_the_grid() const;
  /// Whether the entry belongs to the spread of the fire, and not to the runner's search.
  bool is_fire(std::size_t entry) const;

  bool is_source(Cell cell) const { return std::ranges::count(sources, cell) > 0; }
  bool is_target(Cell cell) const { return std::ranges::count(targets, cell) > 0; }
  Cell cell_of(Node node) const { return moves.space().cell(node); }
  Cost distance(Node node) const { return distances_[node]; }
  /// Whether the program ever pushes the state, or writes its distance, at the end of a shortest route.
  bool is_reached_optimally(Node node) const { return optimal_arrivals_.contains(node); }
  Step optimal_arrival_step(Node node) const { return optimal_arrivals_.at(node); }
  /// The nearest states that win or, for the farthest cell, all that can be reached.
  std::vector<Node> ends() const;
  /// The moves that lie on some shortest route to one of ends().
  std::vector<std::pair<Node, Node>> shortest_moves() const;
  /// Whether the table holds distances, and not just visited flags.
  bool holds_distances(const ProgramTable& table) const;
  /// The state's true distance, counted from the value that the program's own table gives the start.
  std::string expected_value(Node node) const;
  /// Such as "holding key a". Empty where a cell has one state.
  std::string clause_for(Node node) const;

 private:
  void find_distances();
  Move first_state(Cell cell) const;
  Move step_to(Move from, Cell cell) const;
  void find_skipped_entries();
  void follow_the_run();

  bool is_reversed_ = false;
  std::vector<Cost> distances_;
  std::vector<Node> reached_;  // The nearest first.
  std::map<Node, Step> optimal_arrivals_;
};

/// Marks the evidence as being against the fault's own line.
inline Fault directly(Fault fault) {
  fault.is_direct = true;
  return fault;
}

/// A fault on the line that runs at `step`. "Line N " is put before the text.
Fault fault_at(const ProgramSearch& search, Step step, std::string_view text, std::optional<Cell> cell = {},
               std::optional<Cell> from = {});

// conditions.cpp
/// The cells that the condition at `step` writes as `[row][col]`, such as `grid[r + 1][c]`.
std::set<Cell> cells_indexed(const ProgramSearch& search, Step step);
/// The clause that gave the condition at `step` its outcome. Empty if it has only one, or if that is unsure.
std::string deciding_clause(const ProgramSearch& search, Step step, bool outcome);

// wrong_moves.cpp
std::optional<Fault> illegal_entry(const ReferenceSolution& reference);
std::optional<Fault> wrong_value(const ReferenceSolution& reference, std::optional<double> answer);

// missed_moves.cpp
std::optional<Fault> missed_move(const ReferenceSolution& reference);
/// Finds the line at which a visit lost a successor that it should have pushed.
Fault missed_in_visit(const ReferenceSolution& reference, std::size_t visit, Node missed);

// wrong_ends.cpp
/// How far the search had got when the program answered.
struct SearchStanding {
  /// Correct means that every distance is right, and Exhausted that there is no route.
  enum class Kind : std::uint8_t { Correct, Exhausted, Unfinished, Other };

  Kind kind;
  std::string clause;  ///< Follows "Line 9 answers 4".
  std::optional<Cell> cell;
};
std::optional<Fault> wrong_report(const ReferenceSolution& reference, const Reply& reply);
/// Blames the line that prints or returns the answer.
std::optional<Fault> wrong_report(const ProgramSearch& search, const Reply& reply,
                                  const SearchStanding& standing);
std::optional<Fault> repeated_visits(const ProgramSearch& search);
std::optional<Fault> endless_loop(const ProgramSearch& search);
// wrong_regions.cpp
std::optional<Fault> wrong_flood(const ReferenceSolution& reference, const Reply& reply);
std::optional<Fault> uncleared_table(const ProgramSearch& search);

}  // namespace mazescope
