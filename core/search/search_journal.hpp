// A Journal in the terms of a search with one queue, for an algorithm that has such a search inside it.
#pragma once

#include "core/replay/journal.hpp"

namespace mazescope {

/// The lines of the algorithm's pseudocode that are lit.
struct SearchLines {
  std::string_view loop, pop, goal, move, test, update;
};

/// A step is take(), then a call for each direction, and then end_step().
class SearchJournal {
 public:
  SearchJournal(Journal& journal, const SearchLines& lines)
      : journal_(journal), lines_(lines), routes_(journal.first_maze().grid.area()) {}

  /// The queue is listed by rank, as in Journal::push(). This is part of whichever step ends next.
  Journal::Id queue_start(Cell start, std::int64_t rank);

  void take(Journal::Id entry, Cell cell);
  /// A whole step.
  void take_goal(Journal::Id entry, Cell goal);

  void block(Cell ahead);
  /// The cell keeps its distance, even if the move is shorter.
  void turn_away(Cell next, Cost cost);
  Journal::Id queue(Cell next, Cost cost, std::int64_t rank);
  /// Stores the shorter distance without queueing the cell again.
  void shorten(Cell next, Cost cost);

  void end_step();
  /// If the search ends without taking a goal.
  void end_search(std::string_view why);

 private:
  void expand(Journal::Id entry, Cell cell);
  Look reached(Cell next, Cost cost);
  void check(const Statement& statement, Cell next, Cost cost, Attempt::Result result);
  Journal::Id& route_to(Cell cell) { return routes_[journal_.first_maze().grid.index(cell)]; }

  Journal& journal_;
  SearchLines lines_;
  Buffer<Journal::Id> routes_;
  Cell cell_;
  Cost distance_ = Look::no_distance;
  /// The checks of this step that changed something, or should have.
  std::vector<std::pair<Statement, Facts>> news_;
};

}  // namespace mazescope
